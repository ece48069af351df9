//! The pool of producers behind the effects on screens, with no window.

use crate::run::data;
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMessage},
    },
    rand::{Rng, SeedableRng, rngs::StdRng},
};
use game::{
    Game,
    rules::{TICK, Vec2},
    ui::effects::{EffectImage, Effects, IDLE_TIME, MOST_IDLE, Pixels, SizeClass},
};
use proptest::prelude::*;

const LOOPING: [&str; 7] =
    ["medal_gold", "medal_silver", "medal_bronze", "flame", "kit_light", "kit_heavy", "kit_butt"];

struct Screen {
    engine: Engine,
    ui: UserInterface,
    effects: Effects,
}

impl Screen {
    fn new() -> Self {
        let mut engine = crate::run::engine(&data());
        engine.add_plugin(Game::default());
        while !engine.resource_manager.registry_is_loaded() {
            std::thread::yield_now();
        }
        let mut effects = Effects::default();
        effects.waits_for_loads = true;
        Self { engine, ui: UserInterface::new(Vec2::repeat(100.0)), effects }
    }

    fn add(&mut self, width: f32, height: f32) -> Handle<EffectImage> {
        let ctx = &mut self.ui.build_ctx();
        let widget = WidgetBuilder::new().with_name("mine").with_width(width).with_height(height);
        ctx.add(EffectImage::new(widget.build(ctx), None, false))
    }

    fn play(&mut self, image: Handle<EffectImage>, effect: &str) {
        self.ui[image].play(&format!("data/prefabs/effects/{effect}.rgs"));
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..((seconds / TICK) as u32).max(1) {
            while self.ui.poll_message().is_some() {}
            self.effects.tick([&mut self.ui], &self.engine.resource_manager);
        }
    }

    /// Active, idle and created.
    fn counts(&mut self) -> (usize, usize, u32) {
        self.wait(0.0);
        let counts = self.effects.counts();
        (counts.active, counts.idle, counts.created)
    }

    fn class(&self, image: Handle<EffectImage>) -> Option<[u32; 2]> {
        self.ui[image].shown().map(|(_, class)| class.0.into())
    }
}

#[test]
fn a_request_takes_the_smallest_class_that_fits() {
    for (size, class) in [
        ([1, 1], [256, 144]),
        ([256, 144], [256, 144]),
        ([257, 10], [512, 288]),
        ([10, 145], [512, 288]),
        ([300, 300], [1280, 720]),
        ([1281, 720], [1560, 720]),
        ([100, 721], [1560, 720]),
        ([3840, 2160], [1560, 720]),
    ] {
        assert_eq!(SizeClass::fitting(size.into()).0, Pixels::from(class), "{size:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_view_keeps_its_shape_and_lies_within_its_class(width in 1u32..5000, height in 1u32..5000) {
        let size = Pixels::new(width, height);
        let class = SizeClass::fitting(size);
        let view = class.view(size);
        prop_assert!(view <= class.0);
        prop_assert!(view >= size || size.sup(&class.0) != class.0);
        prop_assert!((view.x * height).abs_diff(view.y * width) <= width.max(height));
    }
}

#[test]
fn twenty_images_share_one_producer_until_the_last_is_off() {
    let mut screen = Screen::new();
    let images: Vec<_> = (1..=20).map(|nth| screen.add(nth as f32 * 10.0, 64.0)).collect();
    images.iter().for_each(|image| screen.play(*image, "medal_gold"));
    assert_eq!((screen.counts(), screen.effects.counts().images), ((1, 0, 1), 20));
    assert!(images.iter().all(|image| screen.ui[*image].shown() == screen.ui[images[0]].shown()));
    images[1..].iter().for_each(|image| screen.ui[*image].turn_off());
    assert_eq!((screen.counts(), screen.class(images[1])), ((1, 0, 1), None));
    screen.ui[images[0]].turn_off();
    assert_eq!((screen.counts(), screen.class(images[0])), ((0, 1, 1), None));
}

#[test]
fn a_thousand_cycles_hold_no_more_of_a_class_than_were_on_at_once() {
    let mut screen = Screen::new();
    let sides = [50.0, 100.0, 140.0, 200.0, 280.0, 500.0, 900.0];
    let images = sides.map(|side| screen.add(side, side));
    let (mut random, mut most, mut cycles) = (StdRng::seed_from_u64(1), [0; 4], 0);
    while cycles < 1000 {
        for (image, effect) in images.into_iter().zip(LOOPING).filter(|_| random.gen_bool(0.4)) {
            if screen.ui[image].is_on() {
                screen.ui[image].turn_off();
                cycles += 1;
            } else {
                screen.play(image, effect);
            }
        }
        let (active, idle, _) = screen.counts();
        assert_eq!(active, images.iter().filter(|image| screen.ui[**image].is_on()).count());
        assert!(idle <= MOST_IDLE);
        for (class, most) in SizeClass::ALL.into_iter().zip(&mut most) {
            *most = images
                .iter()
                .filter(|image| screen.class(**image) == Some(class.0.into()))
                .count()
                .max(*most);
            assert!(screen.effects.held().filter(|held| *held == class).count() <= *most);
        }
    }
    assert_eq!(most, [3, 2, 1, 1]);
}

#[test]
fn an_idle_producer_serves_the_next_effect_and_is_released_after_a_minute() {
    let mut screen = Screen::new();
    let image = screen.add(64.0, 64.0);
    for effect in LOOPING {
        screen.play(image, effect);
        assert_eq!(screen.counts(), (1, 0, 1));
    }
    screen.ui[image].turn_off();
    screen.wait(IDLE_TIME - 1.0);
    assert_eq!(screen.counts(), (0, 1, 1));
    screen.wait(2.0);
    assert_eq!(screen.counts(), (0, 0, 1));
}

#[test]
fn a_one_shot_ends_by_itself_and_starts_again_when_it_is_played() {
    let mut screen = Screen::new();
    let image = screen.add(64.0, 64.0);
    for _ in 0..3 {
        screen.play(image, "burst");
        screen.wait(0.8);
        assert_eq!(screen.counts(), (1, 0, 1));
    }
    screen.wait(0.4);
    assert_eq!(
        (screen.counts(), screen.class(image), screen.ui[image].is_on()),
        ((0, 1, 1), None, false)
    );
}

#[test]
fn an_effect_moves_to_another_class_with_its_image_and_rests_while_hidden() {
    let mut screen = Screen::new();
    let image = screen.add(100.0, 100.0);
    screen.play(image, "burst");
    screen.wait(0.6);
    game::ui::screen::fit(&mut screen.ui, 3.0);
    assert_eq!((screen.counts(), screen.class(image)), ((1, 1, 2), Some([1280, 720])));
    screen.wait(0.6);
    assert_eq!(screen.counts(), (0, 2, 2), "it went on from where it was");

    screen.play(image, "flame");
    for (shown, active) in [(true, 1), (false, 0), (true, 1)] {
        screen.ui.send(screen.ui.root(), WidgetMessage::Visibility(shown));
        assert_eq!((screen.counts().0, screen.class(image).is_some()), (active, shown));
    }
}

#[test]
fn a_prefab_that_cannot_be_had_gives_one_error_and_an_empty_image() {
    for (path, cause) in [
        ("data/prefabs/effects/nothing.rgs", "is not a file in the game's data"),
        ("../outside.rgs", "is not a file in the game's data"),
        ("data/textures/ui/bolt.png", "is not a prefab or a model"),
    ] {
        let mut screen = Screen::new();
        let image = screen.add(64.0, 64.0);
        screen.play(image, "flame");
        screen.wait(0.1);
        for _ in 0..3 {
            screen.ui[image].play(path);
            assert_eq!((screen.counts(), screen.class(image)), ((0, 1, 1), None));
        }
        assert_eq!(
            screen.effects.errors,
            [format!("The image \"mine\" stays empty: {path} {cause}.")]
        );
    }
}
