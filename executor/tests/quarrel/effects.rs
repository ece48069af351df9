//! Effects between widgets, and the spotting inset, as they are really drawn.

use crate::{checkout, desktop::Desktop, quarrel};
use fyrox::{
    core::{color::Color, futures::executor::block_on, log::Log},
    gui::{UserInterface, brush::Brush, image::ImageBuilder, widget::WidgetBuilder},
};
use game::{Game, app::new_engine, rules::Vec2, storage::DataFolder, ui::effects::EffectImage};
use image::RgbImage;
use std::{fs, ops::Range, path::Path};

const BACKDROP: [u8; 3] = [40, 90, 200];
const WHITE: [u8; 3] = [255; 3];
const COVER: [u8; 3] = [0, 160, 60];

/// A medal over a panel and under a strip, and beside it a flame on white.
fn write_screen(file: &Path) {
    Log::set_log_info(false);
    let mut engine = new_engine(&DataFolder::at(checkout()), Default::default());
    engine.add_plugin(Game::default());
    let mut ui = UserInterface::new(Vec2::new(1280.0, 720.0));
    let ctx = &mut ui.build_ctx();
    let at = |x, y, width, height| {
        WidgetBuilder::new()
            .with_desired_position(Vec2::new(x, y))
            .with_width(width)
            .with_height(height)
    };
    let paint = |widget: WidgetBuilder, [red, green, blue]: [u8; 3]| {
        ImageBuilder::new(
            widget.with_background(Brush::Solid(Color::opaque(red, green, blue)).into()),
        )
    };
    paint(at(0.0, 0.0, 640.0, 720.0), BACKDROP).build(ctx);
    paint(at(640.0, 0.0, 640.0, 720.0), WHITE).build(ctx);
    for (x, name) in [(120.0, "medal_bronze"), (760.0, "flame")] {
        let prefab =
            block_on(engine.resource_manager.request(format!("data/prefabs/effects/{name}.rgs")));
        ctx.add(EffectImage::new(at(x, 160.0, 400.0, 400.0).build(ctx), prefab.ok(), true));
    }
    paint(at(0.0, 440.0, 640.0, 40.0), COVER).build(ctx);
    ui.save(file).unwrap();
}

fn photograph(
    desktop: &Desktop,
    steps: &str,
    arguments: &str,
) -> impl Fn(&str) -> RgbImage + use<> {
    let folder = desktop.path().to_owned();
    fs::write(folder.join("views.json"), format!(r#"{{"level": "gym", "steps": [{steps}]}}"#))
        .unwrap();
    let mut command = quarrel(&folder);
    command.args("photograph views.json . --window 640x360".split(' ')).args(arguments.split(' '));
    let output = desktop.host(&mut command).output().unwrap();
    assert!(
        output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("ERROR"),
        "{output:?}"
    );
    move |label| image::open(folder.join(format!("{label}.png"))).unwrap().into_rgb8()
}

fn pixels(picture: &RgbImage, columns: Range<u32>, rows: Range<u32>) -> Vec<[u8; 3]> {
    let within =
        picture.enumerate_pixels().filter(|(x, y, _)| columns.contains(x) && rows.contains(y));
    within.map(|(.., pixel)| pixel.0).collect()
}

#[test]
fn an_effect_lies_between_two_widgets_and_leaves_the_backdrop_as_it_is() {
    let desktop = Desktop::new();
    write_screen(&desktop.path().join("layers.ui"));
    for quality in ["low", "high"] {
        let steps = r#"{"wait": 1}, {"report": "layers"}"#;
        let picture =
            photograph(&desktop, steps, &format!("--screen layers.ui --quality {quality}"))(
                "layers",
            );
        let all_are = |columns, rows, colour| {
            pixels(&picture, columns, rows).iter().all(|pixel| *pixel == colour)
        };
        // The image is columns 60 to 260 and rows 80 to 280. Its disc is 130 wide, about row 205.
        let disc =
            [pixels(&picture, 130..190, 175..220), pixels(&picture, 145..175, 240..255)].concat();
        assert!(disc.iter().all(|[red, _, blue]| red > blue), "{quality}: bronze hides the panel");
        assert!(all_are(0..320, 220..240, COVER), "{quality}: the strip hides the medal");
        for columns in [0..88, 232..320] {
            assert!(
                all_are(columns.clone(), 0..220, BACKDROP) && all_are(columns, 240..360, BACKDROP),
                "{quality}"
            );
        }
        // Every colour in the flame is strong in red, so any loss of it is black from the film.
        let flame = pixels(&picture, 320..640, 0..360);
        assert!(flame.iter().filter(|[_, _, blue]| *blue < 150).count() > 1500, "{quality}");
        let faint: Vec<_> = flame.iter().filter(|[_, _, blue]| (200..250).contains(blue)).collect();
        assert!(
            faint.len() > 500 && faint.iter().all(|[red, ..]| *red > 235),
            "{quality}: a dark fringe"
        );
        assert!(all_are(320..385, 0..360, WHITE) && all_are(575..640, 0..360, WHITE), "{quality}");
    }
}

#[test]
fn the_inset_shows_the_face_close_up_and_then_goes() {
    let desktop = Desktop::new();
    let steps = r#"{"press": "draw"}, {"wait": 2}, {"release": "draw"}, {"aim": "face-60", "offset": [0.2, 0]}, {"tap": "fire"},
        {"wait": 0.6}, {"report": "taken"}, {"wait": 1}, {"report": "kept"}, {"wait": 2}, {"report": "gone"}"#;
    let picture = photograph(&desktop, steps, "--quality low");
    let [taken, kept, gone] =
        ["taken", "kept", "gone"].map(|label| pixels(&picture(label), 536..626, 13..104));
    let gold = |pixels: &[[u8; 3]]| {
        pixels.iter().filter(|[red, green, blue]| *red > 170 && *green > 120 && *blue < 100).count()
    };
    assert!(gold(&taken) > 30 && gold(&gone) == 0, "{} {}", gold(&taken), gold(&gone));
    assert!(taken == kept, "it is drawn once");
}
