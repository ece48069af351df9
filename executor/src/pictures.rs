//! `quarrel pictures`: takes the pictures that the menus show of levels and their challenges.

use crate::{studio::Studio, window};
use anyhow::{Context, anyhow, ensure};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    plugin::error::GameError,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
        node::Node,
    },
};
use game::{
    app::{Order, Play, Simulation},
    bus::{Archer, find},
    round::Round,
    rules::{TICK_RATE, Vec2, Vec3, view::View},
    scripts::{
        hud::director::Director, modes::challenge, target::Target, world::travel_point::TravelPoint,
    },
    storage::{DataFolder, FileError, RecordStore, pictures},
    tools::scenario::Step,
};
use image::{codecs::jpeg::JpegEncoder, imageops::FilterType};
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// A node of this name, under a challenge or a level's root, is where its picture is taken from.
const VIEWPOINT: &str = "picture";
const JPEG_QUALITY: u8 = 78;

#[derive(clap::Args)]
#[group(id = "pictures")]
pub struct Options {
    /// Names or files [default: every level in data/levels]
    levels: Vec<PathBuf>,
    /// Whose own levels may be named
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
}

/// Where the camera is, the way that it looks, and its view's height in degrees.
type Framing = (Vec3, View, f32);

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    let named = if options.levels.is_empty() { data.levels() } else { options.levels };
    let data =
        data.with_levels_in(RecordStore::new(options.profile.as_deref())?.folder().join("levels"));
    let levels =
        named.iter().map(|level| data.level(level, "".as_ref())).collect::<Result<Vec<_>, _>>()?;
    let [file] = &levels[..] else {
        // A process gets one event loop, and a level needs an engine to itself.
        for level in levels {
            let status =
                Command::new(std::env::current_exe()?).arg("pictures").arg(&level).status()?;
            ensure!(status.success(), "{} got no pictures", level.display());
        }
        return Ok(ExitCode::SUCCESS);
    };
    let data = data.with_assets_of(file);
    // Twice the size, which smooths the edges.
    let window = window::Options::of_size(pictures::SIZE.map(|side| 2 * side));
    let engine = game::app::new_engine(&data, window.graphics(false));
    let simulation = crate::console::loading(file, || Simulation::load_into(engine, file, &data))?;
    Studio::open(simulation, file, window, |studio| take_all(studio, file))
}

fn take_all(studio: &mut Studio, level: &Path) -> anyhow::Result<()> {
    let failed = |error: GameError| anyhow!("{}: {}", level.display(), error.kind);
    studio.simulation.warm_up().map_err(failed)?;
    studio.simulation.perform(&Step::Wait { ticks: TICK_RATE.into() }).map_err(failed)?;
    let framing = of_level(&studio.simulation.scene().graph).map_err(failed)?;
    take(studio, framing, &pictures::of_level(level))?;
    for listing in studio.simulation.listings() {
        let play = Play { challenge: listing.name.clone(), ..Play::default() };
        studio.simulation.order(Order::Play(play)).map_err(failed)?;
        // Time for the sky to change, and for a gallery's targets to come up.
        studio.simulation.perform(&Step::Wait { ticks: (4 * TICK_RATE).into() }).map_err(failed)?;
        let framing = of_challenge(&studio.simulation.scene().graph).map_err(failed)?;
        take(studio, framing, &pictures::of_challenge(level, &listing.name))?;
    }
    Ok(())
}

fn chosen(graph: &Graph, within: Handle<Node>) -> Option<Framing> {
    let node = graph[within]
        .children()
        .iter()
        .map(|child| &graph[*child])
        .find(|node| node.name() == VIEWPOINT)?;
    Some((node.global_position(), View::along(node.look_vector()), 45.0))
}

/// From above the first place that one can travel to.
fn of_level(graph: &Graph) -> Result<Framing, GameError> {
    let start = graph.try_get(Archer::viewed(graph)?.gear.eye)?;
    let place = TravelPoint::on_slot(graph, 1).unwrap_or(start);
    let view = View { pitch: -6.0, ..View::along(place.look_vector()) };
    let above = place.global_position() + Vec3::y() * 6.0 + view.level().direction() * 2.0;
    Ok(chosen(graph, graph.get_root()).unwrap_or((above, view, 48.0)))
}

/// The targets of its first firing area, from just ahead of the archer.
fn of_challenge(graph: &Graph) -> Result<Framing, GameError> {
    let round = Round::of(graph).ok_or_else(|| GameError::str("a challenge did not start"))?;
    let station = graph.try_get(round.station)?;
    let from = station.global_position() + Vec3::y() * 2.0;
    let face = |node| {
        Some(
            graph
                .try_get(*graph.try_get_script_of::<Target>(node).ok()?.face)
                .ok()?
                .global_position(),
        )
    };
    let ways: Vec<_> = (challenge::targets_of(graph, round.station).into_iter().filter_map(face))
        .map(|face| (face - from).normalize())
        .collect();
    let middle = ways.iter().sum::<Vec3>().try_normalize(1e-3).unwrap_or(station.look_vector());
    let spread = ways.iter().map(|way| way.angle(&middle).to_degrees()).fold(0.0, f32::max);
    // The targets sit low, which leaves room for the place behind them, and the more so downhill.
    let downhill = (-View::along(middle).pitch).max(0.0);
    let height = (spread * 1.3 + 15.0 + downhill).min(45.0);
    let view =
        View::along(middle).turned(Vec2::y() * (height * 0.14 + downhill * 0.4).min(height * 0.36));
    Ok(chosen(graph, round.root).unwrap_or((from + middle, view, height)))
}

fn take(studio: &mut Studio, (from, view, height): Framing, file: &Path) -> anyhow::Result<()> {
    let failed = |error: GameError| anyhow!("{}: {}", file.display(), error.kind);
    let graph = &mut studio.simulation.scene_mut().graph;
    let eye = Archer::viewed(graph).map_err(failed)?.gear.eye;
    let outside = find::the::<Director>(graph).map_err(failed)?.0;
    let switch = |graph: &mut Graph, is_outside: bool| {
        for (node, is_on) in [(eye, !is_outside), (outside, is_outside)] {
            graph[node]
                .cast_mut::<Camera>()
                .into_iter()
                .for_each(|camera| _ = camera.set_enabled(is_on));
        }
        // A figure this near would only be cropped.
        let figures: Vec<_> = Archer::all(graph).map(|archer| archer.figure).collect();
        for node in figures.into_iter().chain([eye]) {
            graph
                .try_get_mut(node)
                .into_iter()
                .for_each(|node| _ = node.set_visibility(!is_outside));
        }
    };
    switch(graph, true);
    graph.set_global_position(outside, from);
    graph.set_global_rotation(outside, view.rotation());
    graph.update_hierarchical_data();
    let camera = graph[outside].cast_mut::<Camera>().context("the Director is not on a camera")?;
    if let Projection::Perspective(lens) = camera.projection_mut() {
        lens.fov = height.to_radians();
    }
    camera.calculate_matrices(Vec2::from(pictures::SIZE.map(|side| side as f32)));
    let [wide, high] = pictures::SIZE;
    let picture = studio.picture(false)?.resize_to_fill(wide, high, FilterType::Lanczos3);
    switch(&mut studio.simulation.scene_mut().graph, false);
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(file, bytes))
        .map_err(|error| FileError::new(file, error))?;
    println!("{}", file.display());
    Ok(())
}
