//! The benchmark's counts. Its times are for people to read.

use crate::{desktop::Desktop, quarrel};
use serde_json::Value;

fn bench(desktop: &Desktop, arguments: &str) -> Value {
    let mut command = quarrel(desktop.path());
    command.args("bench --window 320x180 --quality medium".split(' ')).args(arguments.split(' '));
    let output = desktop.host(&mut command).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_forest_takes_few_draws_however_thick_and_the_stock_engine_one_a_plant() {
    let desktop = Desktop::new();
    for arguments in ["--plants 20000", "--plants 20000 --scope", "--plants 200000"] {
        let report = bench(&desktop, &format!("--frames 24 {arguments}"));
        assert!(report["draw_calls"].as_u64().unwrap() <= 400, "{arguments}: {report}");
        assert!(report["plants_drawn"].as_u64().unwrap() > 1000, "{arguments}: {report}");
    }
    let stock = bench(&desktop, "--frames 2 --plants 5000 --stock");
    assert!(stock["draw_calls"].as_u64().unwrap() > 2000, "{stock}");
}
