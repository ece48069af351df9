use proptest::prelude::*;
use rules::{
    Vec3,
    aim::ShotSetup,
    flight::{Ballistics, Flight},
    view::View,
};

#[test]
fn flight_matches_the_reference_table() {
    let rows = crate::fixture(include_str!("../fixtures/ballistics.csv"));
    assert_eq!(rows.len(), 85);
    for row in rows {
        let bolt = Ballistics {
            mass: row["mass_kg"],
            diameter: row["diameter_m"],
            drag_coefficient: row["cd"],
            air_density: row["air_density_kg_m3"],
        };
        let air = bolt.in_wind(Vec3::new(-row["crosswind_m_s"], 0.0, row["tailwind_m_s"]));
        let launch = Flight::new(
            Vec3::zeros(),
            View { yaw: 0.0, pitch: row["launch_deg"] }.direction() * row["v0_m_s"],
        );
        let there = launch.at_depth(row["distance_m"], air).unwrap();
        assert!((there.position.y - row["height_m"]).abs() < 0.002, "{there:?} {row:?}");
        assert!((-there.position.x - row["drift_m"]).abs() < 0.002, "{there:?} {row:?}");
        assert!((there.time - row["time_s"]).abs() < 0.0005, "{there:?} {row:?}");
        assert!((there.velocity.norm() - row["speed_m_s"]).abs() < 0.05, "{there:?} {row:?}");
    }
}

fn shot(speed: f32, wind: Vec3) -> ShotSetup {
    ShotSetup { origin: Vec3::zeros(), speed, air: Ballistics::default().in_wind(wind) }
}

#[test]
fn a_mark_out_of_reach_has_no_holdover() {
    assert!(shot(20.0, Vec3::zeros()).holdover(30.0).is_some());
    assert_eq!(shot(20.0, Vec3::zeros()).holdover(45.0), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn an_aimed_bolt_meets_its_mark(
        speed in 35f32..60.0, x in -20f32..20.0, y in -8f32..8.0, z in 5f32..55.0, wind in -8f32..8.0,
    ) {
        let (shot, mark) = (shot(speed, Vec3::x() * wind), Vec3::new(x, y, z));
        let there = shot.fired(shot.aim_at(|_| mark).unwrap()).at_depth(z, shot.air).unwrap();
        prop_assert!((there.position - mark).norm() < 0.001, "{there:?}");
    }

    #[test]
    fn drag_never_adds_energy(mass in 0.001f32..1.0, cd in 0f32..10.0, speed in 1f32..150.0, pitch in -89f32..89.0) {
        let air = Ballistics { mass, drag_coefficient: cd, diameter: 0.05, ..Default::default() }.in_wind(Vec3::zeros());
        let launch = Flight::new(Vec3::zeros(), View { yaw: 0.0, pitch }.direction() * speed);
        let energy = |flight: Flight| flight.velocity.norm_squared() / 2.0 + 9.80665 * flight.position.y;
        prop_assert!(launch.path(air).take(200).all(|flight| energy(flight) <= energy(launch) * 1.001 + 0.01));
    }
}
