//! `quarrel bench`: measures frames in the valley, with as many plants as are asked for.

mod extras;
mod flight;
mod planting;

use self::extras::{Cost, Extras};
use crate::window::{self, Window};
use anyhow::Context;
use game::storage::DataFolder;
use serde::Serialize;
use std::{
    fs,
    io::{self, Write},
    process::ExitCode,
    sync::mpsc,
    time::{Duration, Instant},
};

#[derive(clap::Args)]
pub struct Options {
    /// How many plants the valley's own are thinned or thickened to
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    plants: u32,
    /// How many frames to time, evenly along the path
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    /// Draws each plant as a node of its own, on the engine's terrain
    #[arg(long)]
    stock: bool,
    /// Holds the scope up
    #[arg(long)]
    scope: bool,
    #[command(flatten)]
    extras: extras::Options,
    #[command(flatten)]
    window: window::FrameOptions,
}

struct Frame {
    time: Duration,
    plants: usize,
    draw_calls: usize,
    triangles: usize,
    effect: Option<Cost>,
    inset: Option<Cost>,
}

#[derive(Default)]
struct Measured {
    renderer: String,
    first_frame: Option<Instant>,
    frames: Vec<Frame>,
}

/// The counts are those of the heaviest frame.
#[derive(Serialize)]
struct Report {
    renderer: String,
    plants_drawn: usize,
    draw_calls: usize,
    triangles: usize,
    frame_ms_median: f64,
    frame_ms_p99: f64,
    load_ms: f64,
    peak_rss_mb: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<Extra>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inset: Option<Extra>,
}

#[derive(Serialize)]
struct Extra {
    draw_calls: usize,
    ms_median: f64,
}

impl Extra {
    fn of(costs: impl Iterator<Item = Cost>) -> Option<Self> {
        let mut costs: Vec<_> = costs.collect();
        costs.sort_by_key(|cost| cost.time);
        Some(Self {
            draw_calls: costs.iter().map(|cost| cost.draw_calls).max()?,
            ms_median: milliseconds(costs[costs.len() / 2].time),
        })
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let start = Instant::now();
    let data = DataFolder::find()?;
    let level = data.level("valley".as_ref(), "".as_ref())?;
    let scale = |scene: &mut fyrox::scene::Scene| {
        planting::scale_to(options.plants as usize, &mut scene.graph)
    };
    let mut window = Window::load(&level, &data, &options.window, None, scale)?;
    let scene = window.engine.scenes.iter_mut().next().context("the valley is open")?;
    let stock_plants = options.stock.then(|| planting::make_stock(&mut scene.graph));
    let (sender, results) = mpsc::channel();
    let flight = flight::Flight::new(
        &scene.graph,
        options.frames,
        options.scope,
        stock_plants,
        Extras::new(options.extras),
        sender,
    );
    window.engine.add_plugin(flight);
    window.run();

    let Measured { renderer, first_frame, mut frames } =
        results.try_recv().context("the window closed before the flight ended")?;
    frames.sort_by_key(|frame| frame.time);
    let slower_than =
        |share: f64| milliseconds(frames[(frames.len() as f64 * share).ceil() as usize - 1].time);
    let most = |count: fn(&Frame) -> usize| frames.iter().map(count).max().unwrap_or_default();
    let report = Report {
        renderer,
        plants_drawn: most(|frame| frame.plants),
        draw_calls: most(|frame| frame.draw_calls),
        triangles: most(|frame| frame.triangles),
        frame_ms_median: slower_than(0.5),
        frame_ms_p99: slower_than(0.99),
        load_ms: milliseconds(first_frame.unwrap_or(start) - start),
        peak_rss_mb: peak_memory(),
        effect: Extra::of(frames.iter().filter_map(|frame| frame.effect)),
        inset: Extra::of(frames.iter().filter_map(|frame| frame.inset)),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    Ok(ExitCode::SUCCESS)
}

/// Linux alone says.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some((kibibytes * 1024.0 / 1e6).round())
}
