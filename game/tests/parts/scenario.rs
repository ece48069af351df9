use game::tools::scenario::{Scenario, Step};
use proptest::prelude::*;

const SAMPLE: &str =
    r#"{"level": "gym", "steps": [{"tap": "slot_1"}, {"aim": "board", "offset": [0.1, 0]}]}"#;

fn error(step: &str) -> String {
    serde_json::from_str::<Step>(step).unwrap_err().to_string()
}

#[test]
fn a_bad_step_says_what_is_wrong_with_it() {
    for (step, cause) in [
        (r#"{"tap": "shoot"}"#, "unknown variant `shoot`"),
        (r#"{"sleep": 1}"#, "unknown field `sleep`"),
        (r#"{}"#, "exactly one of"),
        (r#"{"tap": "fire", "wait": 1}"#, "exactly one of"),
        (r#"{"wait": 1, "wait": 2}"#, "duplicate field `wait`"),
        (r#"{"wait": -1}"#, "takes 0 to 86400 seconds"),
        (r#"{"wait": 1e300}"#, "takes 0 to 86400 seconds"),
        (r#"{"move": [2, 0]}"#, "from -1 to 1"),
        (r#"{"place": [1e39, 0, 0]}"#, "not inf"),
        (r#"{"look": [1]}"#, "invalid length 1"),
        (r#"{"wait": 1, "offset": [0, 0]}"#, "belongs in an \"aim\" step"),
    ] {
        assert!(error(step).contains(cause), "{step}: {}", error(step));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_wait_is_rounded_to_the_nearest_tick(ticks in 1u64..5_000_000, error in -0.49f64..0.49) {
        let text = format!(r#"{{"wait": {}}}"#, (ticks as f64 + error) / 60.0);
        prop_assert_eq!(serde_json::from_str::<Step>(&text).unwrap(), Step::Wait { ticks });
    }

    #[test]
    fn a_scenario_cut_short_is_never_taken_for_a_whole_one(length in 0..SAMPLE.len()) {
        prop_assert!(serde_json::from_str::<Scenario>(SAMPLE).is_ok());
        prop_assert!(serde_json::from_str::<Scenario>(&SAMPLE[..length]).is_err());
    }
}
