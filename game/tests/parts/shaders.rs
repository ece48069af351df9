//! What GLSL leaves undefined, and a software renderer would not show.

use std::fs;
use walkdir::WalkDir;

#[test]
fn no_smoothstep_has_its_edges_plainly_reversed() {
    let folders = ["src", "../crates", "../data/shaders"]
        .map(|folder| format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let mut calls = 0;
    for file in folders.iter().flat_map(WalkDir::new).flatten().filter(|file| {
        file.path().extension().is_some_and(|kind| kind == "shader" || kind == "glsl")
    }) {
        for call in fs::read_to_string(file.path()).unwrap().split("smoothstep(").skip(1) {
            let edges: Vec<_> =
                call.split(',').take(2).map(|edge| edge.trim().parse::<f32>().ok()).collect();
            // Our variables are widths and distances, so none lies under zero.
            let is_reversed = edges[1].is_some_and(|upper| edges[0].unwrap_or(0.0) >= upper);
            assert!(!is_reversed, "{:?}: smoothstep({call:.30}", file.path());
            calls += 1;
        }
    }
    assert!(calls > 0);
}
