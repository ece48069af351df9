//! Decides what the gauges show: how the round stands, the wind, and where the last bolts went.

use crate::{
    bus::Bus,
    round::Round,
    scripts::{
        archer::scope::Scope, prelude::*, spotter::Spotter, world::range_trigger::RangeTrigger,
    },
    ui::{
        commentary,
        gauges::{self, Marker, Readout, Side},
        plot::Plot,
        screen,
        sheet::Sheet,
        words::Words,
    },
};
use fyrox::{asset::Resource, gui::UserInterface};
use rules::{draw::Phase, view::View};

/// Shows how a round stands, the wind, the breath, the sight, and where the last bolts went.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "376ed431-3acf-4503-825f-b21e5d31432b")]
#[visit(optional)]
pub struct RoundHud {
    /// The .ui file with the widgets.
    pub layout: InheritableVariable<Option<Resource<UserInterface>>>,
    /// How long the group stays after a miss in free play. In a round it always shows.
    #[reflect(display_name = "Group Time (s)", min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub group_time: InheritableVariable<f32>,
    #[reflect(hidden)]
    sheet: Sheet,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Option<Readout>,
}

impl Default for RoundHud {
    fn default() -> Self {
        Self {
            layout: Default::default(),
            group_time: 8.0.into(),
            sheet: Sheet::default(),
            shown: None,
        }
    }
}

/// Where to go, or else what to shoot until the first draw there.
fn waypoint(
    round: &Round,
    graph: &Graph,
    words: &Words,
) -> Result<Option<(String, Marker)>, GameError> {
    /// The share of the way to the window's edge within which a marker has room.
    const ROOM: f32 = 0.86;
    let archer = Archer::viewed(graph)?;
    let (eye, scope) = (archer.gear.eye, archer.gear.script::<Scope>(graph)?);
    let is_there = RangeTrigger::around_player(graph)?.is_some();
    let is_aiming = archer.draw.phase() != Phase::Idle
        || scope.is_up()
        || !find::the::<Spotter>(graph)?.1.group.is_empty();
    let (node, height) = if is_there { (round.targets[0], 2.6) } else { (round.station, 1.5) };
    let node = graph.try_get(node).ok().filter(|_| !(round.is_over || is_there && is_aiming));
    let seen = node.and_then(|node| {
        pose::to_local(
            &pose::next(graph, eye),
            pose::to_world(&node.global_transform(), Vec3::y() * height),
        )
    });
    let edge = words.frame.shape();
    Ok(seen.map(|seen| {
        let label = if is_there {
            words.say("round.target")
        } else {
            words.fill("unit.m", seen.norm().round())
        };
        // What is behind is reached by turning, however high or low it is.
        let place = scope.place_of(seen);
        let way = place.unwrap_or(Vec2::x() * -seen.x.signum());
        let reach = way.component_div(&edge).abs().max();
        let is_in_view = place.is_some() && reach < ROOM;
        (label, if is_in_view { Marker::Over(way) } else { Marker::Towards(way / reach) })
    }))
}

impl RoundHud {
    fn read(&self, graph: &Graph, words: &Words) -> Result<Readout, GameError> {
        let (round, wind) =
            (Round::of(graph), Bus::read(graph).map_or(Vec3::zeros(), |bus| bus.wind));
        let (Archer { sight, view, .. }, spotter) =
            (Archer::viewed(graph)?, find::the::<Spotter>(graph)?.1);
        let [standing, detail] =
            round.map(|round| commentary::standing(round, words)).unwrap_or_default();
        let pace = round.and_then(|round| {
            let best = round.rivalled_score()?;
            let lead = format!("{:+}", i64::from(round.score()) - i64::from(best));
            Some(words.say_with(
                if round.is_pace_assisted { "round.pace_assisted" } else { "round.pace" },
                &[("one", &best.to_string()), ("other", &lead)],
            ))
        });
        let speed = wind.xz().norm();
        let is_outside = Bus::read(graph).is_some_and(|bus| bus.is_outside);
        let gauge =
            (speed > 0.0 && !is_outside).then(|| words.fill("unit.speed", format!("{speed:.1}")));
        let heading = view.yaw - View::along(wind).yaw;
        let [right, up] = sight.clicks;
        let clicks = (sight.clicks != [0; 2]).then(|| {
            words.say_with(
                "round.sight",
                &[("one", &format!("{right:+}")), ("other", &format!("{up:+}"))],
            )
        });
        let last = spotter
            .group
            .last()
            .filter(|last| !is_outside && last.side == round.map_or(0, |round| round.turn))
            .filter(|last| {
                round.is_some()
                    || spotter.quiet_time < *self.group_time && (last.points == 0 || speed > 0.0)
            });
        // Against the clock there is no time to read about a hit.
        let last = last
            .filter(|last| last.points <= 0 || round.is_none_or(|round| !round.mode.is_timed()));
        let waypoint = round
            .filter(|round| !is_outside && round.countdown == 0)
            .map(|round| waypoint(round, graph, words))
            .transpose()?
            .flatten();
        let marked = |is_over| {
            let waypoint = waypoint
                .as_ref()
                .filter(|(_, marker)| matches!(marker, Marker::Over(_)) == is_over);
            waypoint.map(|(label, _)| label.clone())
        };
        let duel = round.filter(|round| round.mode.has_two_sides);
        let mut names =
            duel.map(|round| commentary::names(round, words)).unwrap_or_default().into_iter();
        let side = |(side, id): (usize, &ArcherId)| {
            let points = duel?.sets.iter().flatten().nth(side).copied().unwrap_or(0);
            Some(Side {
                look: Archer::of(graph, *id).ok()?.look,
                points,
                is_shooting: duel?.turn == side,
            })
        };
        let multiplier = round.map(|round| round.multiplier).filter(|times| *times > 1);
        let texts = [
            ("standing", Some(standing)),
            ("detail", Some(detail)),
            ("multiplier", multiplier.map(|times| format!("×{times}"))),
            ("name-1", names.next()),
            ("name-2", names.next()),
            ("pace", pace),
            ("wind", gauge),
            ("sight", clicks),
            ("account", last.map(|shot| commentary::account(shot, words))),
            ("waypoint", marked(true)),
            ("pointer", marked(false)),
        ];
        Ok(Readout {
            texts: texts.map(|(name, text)| (name, text.unwrap_or_default())).into(),
            wind_heading: (speed > 0.0).then_some(heading.to_radians()),
            breath: (sight.breath.spent > 0.0).then_some(1.0 - sight.breath.spent),
            marker: waypoint.map(|(_, marker)| marker),
            group: last
                .filter(|last| last.spot.is_some() && !last.is_plain)
                .map(|_| Plot::group(spotter.group.iter())),
            sides: duel
                .iter()
                .flat_map(|round| round.sides.iter().enumerate())
                .filter_map(side)
                .collect(),
        })
    }
}

impl ScriptTrait for RoundHud {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.sheet.keep(self.layout.as_ref(), &ctx.words()?, ctx.user_interfaces).map(drop)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let words = ctx.words()?;
        if self.sheet.keep(self.layout.as_ref(), &words, ctx.user_interfaces)? {
            self.shown = None;
        }
        let ui = ctx.user_interfaces.try_get(self.sheet.screen)?;
        let bus = Bus::of(&mut ctx.scene.graph)?;
        screen::show_contents(
            ui,
            bus.round.as_ref().is_none_or(|round| round.ceremony().is_none()),
        );
        let readout = self.read(&ctx.scene.graph, &words)?;
        if self.shown.as_ref() != Some(&readout) {
            gauges::show(&readout, self.shown.as_ref(), ui, ctx.resource_manager)?;
            self.shown = Some(readout);
        }
        Ok(())
    }
}
