//! The benchmark's counts. Its times are for people to read.

use crate::{desktop::Desktop, quarrel};
use serde_json::Value;

fn bench(desktop: &Desktop, arguments: &str) -> Value {
    let mut command = quarrel(desktop.path());
    command.args("bench --window 320x180 --quality medium".split(' ')).args(arguments.split(' '));
    let output = desktop.host(&mut command).output().unwrap();
    let is_faulty = String::from_utf8_lossy(&output.stderr).to_lowercase().contains("shader");
    assert!(output.status.success() && !is_faulty, "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_forest_takes_few_draws_however_thick_and_the_stock_engine_one_a_plant() {
    let desktop = Desktop::new();
    for arguments in ["--plants 20000", "--plants 20000 --scope", "--plants 200000"] {
        let report = bench(&desktop, &format!("--frames 24 --inset {arguments}"));
        let draws = [&report, &report["inset"]].map(|view| view["draw_calls"].as_u64().unwrap());
        assert!(draws[0] + draws[1] <= 400, "{arguments}: {report}");
        assert!(report["plants_drawn"].as_u64().unwrap() > 1000, "{arguments}: {report}");
    }
    let stock = bench(&desktop, "--frames 2 --plants 5000 --stock");
    assert!(stock["draw_calls"].as_u64().unwrap() > 2000, "{stock}");
}

#[test]
fn twenty_images_of_an_effect_cost_the_draws_of_one() {
    let desktop = Desktop::new();
    let [one, twenty] = [1, 20].map(|images| {
        bench(&desktop, &format!("--frames 3 --inset --effect data/prefabs/effects/medal_bronze.rgs --images {images}"))
    });
    assert_eq!([&one["effect"]["draw_calls"], &twenty["effect"]["draw_calls"]], [1, 1]);
    let inset = one["inset"]["draw_calls"].as_u64().unwrap();
    assert!(inset > 5 && inset < one["draw_calls"].as_u64().unwrap(), "{one}");
}
