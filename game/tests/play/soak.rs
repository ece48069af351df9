//! Seeded random input from every device, through every level, mode and menu.

use crate::console::Console;
use fyrox::{
    event::{MouseButton, TouchPhase, WindowEvent},
    gui::message::KeyCode,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
};
use game::{
    input::Signal,
    rules::Vec2,
    scripts::world::world_bounds::WorldBounds,
    settings::{Control, Settings},
    support::heights::Heights,
};
use gilrs::{Axis, Button};

#[cfg(target_os = "linux")]
const CHALLENGES: usize = 13;
const SIZES: [[f32; 2]; 6] =
    [[0.0, 0.0], [1.0, 900.0], [844.0, 390.0], [1280.0, 800.0], [3840.0, 2160.0], [900.0, 0.0]];

struct Monkey {
    console: Console,
    random: StdRng,
}

impl Monkey {
    fn press(&mut self, control: Control, share_down: f64) {
        let depth = self.random.gen_bool(share_down).into();
        self.console.signal(Signal::Button { control, depth, letter: None });
    }

    fn act(&mut self) {
        use {Button::*, KeyCode::*};
        const WALK: [KeyCode; 7] = [KeyW, KeyA, KeyS, KeyD, Space, ShiftLeft, KeyQ];
        const KEYS: [KeyCode; 19] = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, KeyE, KeyE,
            KeyL, KeyL, KeyT, KeyF, KeyZ, Enter, ArrowDown, ArrowRight,
        ];
        const PAD: [Button; 10] = [
            South,
            East,
            West,
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
            LeftTrigger,
            LeftTrigger2,
            RightTrigger2,
        ];
        const AXES: [Axis; 4] =
            [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
        const PHASES: [TouchPhase; 4] =
            [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
        let (random, console) = (&mut self.random, &mut self.console);
        let at = Vec2::from_fn(|_, _| random.gen_range(-0.1..1.1)).component_mul(&console.size);
        let pick = random.gen_range(0..1000);
        match random.gen_range(0..1000) {
            0..250 => self.press(Control::Key(WALK[pick % WALK.len()]), 0.5),
            250..400 => self.press(Control::Mouse(MouseButton::Left), 0.8),
            400..500 => self.press(Control::Mouse(MouseButton::Right), 0.5),
            500..650 => {
                console.mouse_motion(random.gen_range(-300.0..300.0), random.gen_range(-80.0..80.0))
            }
            650..720 => console.key(KEYS[pick % KEYS.len()], None),
            720..800 => self.press(Control::Pad(PAD[pick % PAD.len()]), 0.5),
            800..860 => {
                console.axis(AXES[pick % 4], *[0.0, 0.0, 1.0, -1.0, 0.4].choose(random).unwrap())
            }
            860..930 => console.touch(random.gen_range(0..3), PHASES[pick % 4], at),
            930..950 => console.signal(Signal::Cursor(at)),
            950..956 => console.size = SIZES[pick % SIZES.len()].into(),
            956..959 => console.key([Escape, KeyI, KeyR][pick % 3], None),
            959 => console.signal(Signal::Unplugged),
            960 => [true, false]
                .into_iter()
                .for_each(|is_in| console.window(WindowEvent::Focused(is_in))),
            _ if !matches!(console.page(), "" | "replay") => console.key(Escape, None),
            _ => {}
        }
    }

    fn play(&mut self, seconds: u32) {
        for _ in 0..seconds {
            for _ in 0..10 {
                self.act();
                self.console.wait(0.1);
            }
            let state = self.console.state();
            let graph = self.console.graph();
            let numbers = [state.position, state.velocity, state.wind];
            assert!(
                numbers
                    .iter()
                    .flatten()
                    .chain(&state.look)
                    .chain([&state.power, &state.zoom])
                    .all(|number| number.is_finite()),
                "{state:?}"
            );
            for node in graph.linear_iter() {
                assert!(
                    node.global_transform().iter().all(|number| number.is_finite()),
                    "{}",
                    node.name()
                );
            }
            let mut world = WorldBounds::of(graph);
            world.inflate([0.2; 3].into());
            let ground =
                Heights::of_all(graph).first().and_then(|ground| ground.at(state.position));
            assert!(
                world.is_contains_point(state.position)
                    && ground.is_none_or(|ground| state.position.y > ground - 0.5),
                "{state:?} has left the world"
            );
        }
    }

    /// Undoes what the monkey did to the menus, and goes this way from the title.
    fn go(&mut self, cells: &[String]) {
        let console = &mut self.console;
        console.size = Vec2::new(1280.0, 800.0);
        console.game.account.profile.change(|settings| *settings = Settings::default());
        console.mouse_button(MouseButton::Left, fyrox::event::ElementState::Released);
        [Axis::LeftStickX, Axis::LeftStickY].into_iter().for_each(|axis| console.axis(axis, 0.0));
        for _ in 0..20 {
            console.wait(0.2);
            match ["title", "leave"]
                .into_iter()
                .find(|cell| console.game.interface.board().page.command(cell).is_some())
            {
                _ if console.page() == "title" => break,
                Some(cell) => console.choose(cell),
                None => console.key(KeyCode::Escape, None),
            }
        }
        cells.iter().for_each(|cell| console.choose(cell));
    }

    /// Gives the count of nodes on the title after it.
    fn tour(&mut self, challenges: &[usize], seconds: u32) -> u32 {
        for level in 1..=2 {
            self.go(&["levels".into(), format!("level-{level}")]);
            self.play(seconds);
        }
        for nth in challenges {
            self.go(&["challenges".into(), format!("challenge-{nth}")]);
            let has_friend =
                self.console.widget("cell:friend").is_some() && self.random.gen_bool(0.5);
            self.console.start(has_friend);
            assert!(self.console.state().challenge.is_some());
            self.play(seconds);
        }
        self.go(&[]);
        let replay = crate::run::data().root().join("game/tests/fixtures/version-1.replay");
        self.console.window(WindowEvent::DroppedFile(replay));
        self.console.wait(0.2);
        assert!(self.console.state().replay.is_some());
        self.play(seconds);
        self.go(&["levels".into(), "level-1".into()]);
        self.console.state().nodes
    }
}

fn monkey(seed: u64) -> Monkey {
    Monkey { console: Console::at_title(), random: StdRng::seed_from_u64(seed) }
}

#[test]
fn a_few_minutes_of_random_input_break_nothing() {
    let mut monkey = monkey(1);
    let nodes = [(); 2].map(|()| monkey.tour(&[1, 2, 3], 20));
    assert_eq!(nodes[0], nodes[1]);
    assert!(
        ["shot", "hit", "jump", "pause"].iter().all(|event| monkey.console.events(event).len() > 2)
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it takes minutes; docs/performance.md has the command"]
fn two_hours_of_random_input_break_nothing_and_memory_is_flat() {
    let megabytes = || {
        let pages = std::fs::read_to_string("/proc/self/statm").unwrap();
        pages.split(' ').nth(1).unwrap().parse::<f32>().unwrap() * 4096.0 / 1e6
    };
    let (mut monkey, all) = (monkey(2), Vec::from_iter(1..=CHALLENGES));
    // Each is 17 turns of 85 s.
    let tours = [(); 5].map(|()| (monkey.tour(&all, 85), megabytes()));
    let count = |event| (event, monkey.console.events(event).len());
    println!(
        "nodes and MB: {tours:?}; {:?}",
        ["shot", "hit", "start", "round", "pause"].map(count)
    );
    assert!(tours.iter().all(|(nodes, _)| *nodes == tours[0].0));
    assert!(tours[4].1 < tours[1].1 * 1.1);
}
