//! What a level costs to open as it grows. The times are for people to read.

use crate::{
    levels::{Workshop, save},
    quarrel,
};
use fyrox::scene::Scene;
use game::{
    bus::find,
    rules::Vec3,
    scripts::{archer::player::Player, modes::challenge},
    support::tree,
};
use std::{fs, path::Path, process::Stdio, time::Instant};

/// All but the player, so many times side by side.
fn valleys(count: u16) -> Scene {
    let workshop = Workshop::new();
    let mut scene = workshop.open("valley");
    let graph = &mut scene.graph;
    for nth in 1..count {
        let valley = workshop.open("valley").graph;
        let player = tree::whole(&valley, find::the::<Player>(&valley).unwrap().0).handle();
        let (copy, _) = valley.copy_node(
            valley.get_root(),
            graph,
            false,
            &mut |node, _| node != player,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        graph[copy].local_transform_mut().offset(Vec3::x() * 1000.0 * f32::from(nth));
        for node in tree::family(graph, copy) {
            if challenge::on(&graph[node]).is_some() {
                let name = format!("{}-{nth}", graph[node].name());
                graph[node].set_name(name);
            }
        }
    }
    scene
}

/// Seconds and peak megabytes to read, check and start the level.
fn cost(folder: &Path) -> (f32, f32) {
    let start = Instant::now();
    let mut game =
        quarrel(folder).args(["simulate", "open.json"]).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    loop {
        if let Some(status) = game.try_wait().unwrap() {
            assert!(status.success());
            return (start.elapsed().as_secs_f32(), peak);
        }
        let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak =
            line.map_or(peak, |kibibytes| kibibytes.trim().parse::<f32>().unwrap() * 1024.0 / 1e6);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

#[test]
#[ignore = "it is a measurement; docs/performance.md has the command"]
fn ten_valleys_take_no_more_memory_than_their_share() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("open.json"), r#"{"level": "big.rgs", "steps": []}"#).unwrap();
    let [one, _, ten] = [1, 3, 10].map(|count| {
        let level = folder.path().join("big.rgs");
        save(valleys(count), &level);
        let mut runs = [(); 5].map(|()| cost(folder.path()));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (file, (seconds, peak)) = (level.metadata().unwrap().len() as f32 / 1e6, runs[2]);
        println!("{count} valleys: {file:.1} MB take {seconds:.2} s and {peak:.0} MB");
        peak / file
    });
    assert!(ten <= one);
}
