//! What is really drawn, through `quarrel photograph`.

use crate::{
    assert_one_message,
    desktop::{Desktop, eventually},
    levels::{Workshop, save},
    quarrel,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        camera::{Camera, Exposure},
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
    },
};
use image::RgbImage;
use std::{fs, process::Output};

fn photograph(desktop: &Desktop, steps: &str, quality: &str) -> Output {
    photograph_in("valley", desktop, steps, quality)
}

fn photograph_in(level: &str, desktop: &Desktop, steps: &str, quality: &str) -> Output {
    let scenario = format!(r#"{{"level": "{level}", "steps": [{steps}]}}"#);
    fs::write(desktop.path().join("views.json"), scenario).unwrap();
    let mut command = quarrel(desktop.path());
    command.args(["photograph", "views.json", ".", "--window", "640x360", "--quality", quality]);
    desktop.host(&mut command).output().unwrap()
}

fn picture(desktop: &Desktop, label: &str) -> RgbImage {
    image::open(desktop.path().join(format!("{label}.png"))).unwrap().into_rgb8()
}

/// The greys, darkest first, of the pixels between two distances from a point.
fn greys(picture: &RgbImage, (x, y): (f32, f32), ring: std::ops::Range<f32>) -> Vec<f32> {
    let within = picture
        .enumerate_pixels()
        .filter(|(column, row, _)| ring.contains(&(*column as f32 - x).hypot(*row as f32 - y)));
    let mut greys: Vec<_> = within
        .map(|(.., pixel)| {
            pixel
                .0
                .iter()
                .zip([0.299, 0.587, 0.114])
                .map(|(level, weight)| f32::from(*level) * weight)
                .sum()
        })
        .collect();
    greys.sort_by(f32::total_cmp);
    greys
}

#[test]
fn a_face_stands_out_in_greyscale_under_every_sky_at_every_quality() {
    let desktop = Desktop::new();
    let skies = ["afternoon", "dusk", "night", "morning"];
    let views =
        skies.map(|sky| format!(r#"{{"wait": 6}}, {{"report": "{sky}"}}, {{"tap": "next_sky"}}"#));
    // The third large target is 10 degrees to the left, and so 55 pixels.
    let steps = format!(r#"{{"tap": "slot_1"}}, {}"#, views.join(","));
    for quality in ["low", "medium", "high"] {
        let output = photograph(&desktop, &steps, quality);
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("ERROR"),
            "{output:?}"
        );
        let mut skies_seen = Vec::new();
        for sky in skies {
            let picture = picture(&desktop, sky);
            let (face, around) = (
                greys(&picture, (266.0, 183.0), 0.0..8.0),
                greys(&picture, (266.0, 183.0), 10.0..22.0),
            );
            let (bright, backing) = (face[face.len() * 4 / 5], around[around.len() / 2]);
            assert!(bright > backing + 50.0, "{sky} at {quality}: {bright} on {backing}");
            skies_seen.push(*picture.get_pixel(320, 20));
        }
        skies_seen.dedup();
        assert_eq!(skies_seen.len(), 4);
    }
}

#[test]
fn better_qualities_smooth_the_treeline_and_keep_the_colours() {
    let desktop = Desktop::new();
    let [low, medium, high] = ["low", "medium", "high"].map(|quality| {
        let steps = r#"{"tap": "slot_1"}, {"wait": 6}, {"report": "trees"}"#;
        assert!(photograph(&desktop, steps, quality).status.success());
        let picture = picture(&desktop, "trees");
        let blue = |x: u32, y: u32| picture.get_pixel(x, y)[2];
        let treeline = (120..520).flat_map(|x| (60..150).map(move |y| (x, y)));
        let hard_steps =
            treeline.filter(|&(x, y)| blue(x, y).abs_diff(blue(x + 1, y)) > 90).count();
        (hard_steps, *picture.get_pixel(320, 20))
    });
    for (hard_steps, sky) in [medium, high] {
        assert!(hard_steps * 2 < low.0, "{hard_steps} against {}", low.0);
        assert!((0..3).all(|channel| sky[channel].abs_diff(low.1[channel]) <= 1));
    }
}

#[test]
fn a_cameras_exposure_is_obeyed_whether_fixed_or_automatic() {
    let (desktop, workshop) = (Desktop::new(), Workshop::new());
    // The engine exposes for 9.6 times the luminance, and this leaves it no choice of that.
    let held = Exposure::Auto { min_luminance: 1.0 / 9.6 / 0.2, max_luminance: 1.0 / 9.6 / 0.2 };
    let [bright, dim, automatic] =
        [Exposure::Manual(0.8), Exposure::Manual(0.2), held].map(|exposure| {
            let mut level = workshop.open("gym");
            for camera in level.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Camera>())
            {
                camera.set_exposure(exposure);
            }
            save(level, &desktop.path().join("own.rgs"));
            let steps = r#"{"wait": 0.2}, {"report": "view"}"#;
            assert!(photograph_in("own.rgs", &desktop, steps, "medium").status.success());
            picture(&desktop, "view").get_pixel(560, 30)[2]
        });
    assert!(dim + 40 < bright && dim.abs_diff(automatic) <= 1, "{bright}, {dim}, {automatic}");
}

/// With two suns, the ambient light takes a pass of its own.
#[test]
fn a_second_sun_adds_its_own_light_and_nothing_else() {
    let (desktop, workshop) = (Desktop::new(), Workshop::new());
    let [alone, with_a_dark_one, with_a_bright_one] = [None, Some(0.0), Some(2.0)].map(|second| {
        let mut level = workshop.open("valley");
        if let Some(intensity) = second {
            let light = BaseLightBuilder::new(BaseBuilder::new()).with_intensity(intensity);
            DirectionalLightBuilder::new(light).build(&mut level.graph);
        }
        save(level, &desktop.path().join("own.rgs"));
        let steps = r#"{"tap": "slot_1"}, {"wait": 1}, {"report": "day"}, {"tap": "next_sky"},
            {"wait": 4}, {"tap": "next_sky"}, {"wait": 4}, {"report": "lamplight"}"#;
        assert!(photograph_in("own.rgs", &desktop, steps, "high").status.success());
        ["day", "lamplight"].map(|label| picture(&desktop, label))
    });
    for (nth, alone) in alone.iter().enumerate() {
        let changes = [&with_a_dark_one[nth], &with_a_bright_one[nth]].map(|other| {
            let changes = alone.iter().zip(other.iter()).map(|(a, b)| f32::from(a.abs_diff(*b)));
            changes.sum::<f32>() / alone.len() as f32
        });
        assert!(changes[0] < 0.7 && changes[1] > 5.0, "picture {nth}: {changes:?}");
    }
}

#[test]
fn a_label_cannot_lead_out_of_the_folder() {
    let desktop = Desktop::new();
    assert_one_message(
        &photograph(&desktop, r#"{"report": "../up"}"#, "low"),
        2,
        &["views.json", "cannot name a picture"],
    );
}

#[test]
fn a_stretched_picture_shows_no_line_of_the_ground_above_the_sky() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.path().join("quarrel")).unwrap();
    let settings = "full_screen = true\nrender_scale = 0.25";
    fs::write(desktop.path().join("quarrel/settings.toml"), settings).unwrap();
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    let blue_at = |rows: [usize; 3]| {
        let file = fs::read(desktop.path().join("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - 1280 * 720 * 4..];
        rows.map(|row| pixels[(row * 1280 + 900) * 4])
    };
    let [top, sky, _] = eventually(
        || format!("sky above ground, not {:?}", blue_at([0, 3, 719])),
        || Some(blue_at([0, 3, 719])).filter(|[_, sky, ground]| sky.saturating_sub(*ground) > 40),
    );
    assert!(top.abs_diff(sky) <= 2, "{top} above {sky}");
}

#[test]
fn a_designers_own_level_gets_a_picture_for_itself_and_for_each_challenge() {
    let desktop = Desktop::new();
    let levels = desktop.path().join("mine/levels");
    fs::create_dir_all(&levels).unwrap();
    save(Workshop::new().open("quarry"), &levels.join("my pit.rgs"));
    let listed = || {
        let output =
            quarrel(desktop.path()).args(["challenges", "mine/levels/my pit.rgs"]).output();
        let lines = String::from_utf8(output.unwrap().stdout).unwrap();
        let line = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
        Vec::from_iter(lines.lines().map(|text| line(text)["picture"].as_str().map(String::from)))
    };
    assert_eq!(listed(), [const { None }; 6]);

    let mut command = quarrel(desktop.path());
    command.args(["pictures", "my pit", "--profile", "mine"]);
    let output = desktop.host(&mut command).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let files = listed().into_iter().map(|file| file.unwrap().into());
    let mut seen = std::collections::HashSet::new();
    for file in files.chain([levels.join("my pit.pictures/level.jpg")]) {
        let picture = image::open(&file).unwrap().into_luma8();
        let shades = std::collections::HashSet::<_>::from_iter(picture.iter());
        assert!(picture.dimensions() == (640, 360) && shades.len() > 100, "{file:?}");
        assert!(seen.insert(picture.to_vec()), "{file:?}");
    }
}
