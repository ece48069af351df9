//! Takes the picture away from the archer's eye: for the deciding bolt, the ceremony, and replays.

mod ceremony;

use self::ceremony::Ceremony;
use crate::{
    bus::Bus,
    round::{Round, Show, Viewpoint},
    scripts::{
        archer::arrow_pool::{ArrowPool, BoltState},
        prelude::*,
        world::sound_cue::{Cue, SoundCue},
    },
};
use fyrox::scene::camera::{Camera, Projection};
use rules::{spring::smoothstep, view::View};
use support::ray;

/// Any of these ends a flight or a ceremony. Draw is not among them: players draw again out of habit.
const SKIPS: [Action; 3] = [Action::Jump, Action::Fire, Action::Scope];

/// Put on a second camera, which is off while the archer's eye has the picture.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e8b27c46-91a5-4f3d-b06e-4d5a19c7f283")]
#[visit(optional)]
pub struct Director {
    /// How far behind a bolt the camera flies.
    #[reflect(display_name = "Trailing (m)", min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub trailing: InheritableVariable<f32>,
    /// Across the window's shorter side.
    #[reflect(
        display_name = "Field Of View (deg)",
        min_value = 20.0,
        max_value = 90.0,
        step = 1.0
    )]
    pub field_of_view: InheritableVariable<f32>,
    /// The same, while it follows a bolt.
    #[reflect(display_name = "Chase View (deg)", min_value = 10.0, max_value = 90.0, step = 1.0)]
    pub chase_view: InheritableVariable<f32>,
    /// The game's speed as the deciding bolt leaves.
    #[reflect(display_name = "Slow Motion (x)", min_value = 0.1, max_value = 1.0, step = 0.05)]
    pub slow_motion: InheritableVariable<f32>,
    /// Where a replay is seen from, along the archer's axes and from their feet.
    #[reflect(display_name = "Over Shoulder (m)", min_value = -10.0, max_value = 10.0, step = 0.1)]
    pub over_shoulder: InheritableVariable<Vec3>,
    /// The challenge that the next two belong to.
    #[reflect(hidden)]
    root: Handle<Node>,
    #[reflect(hidden)]
    pursuit: Option<Pursuit>,
    #[reflect(hidden)]
    ceremony: Option<Ceremony>,
    /// It trails the archer's, so that a flick of their aim does not swing the camera.
    #[reflect(hidden)]
    shoulder_view: Option<View>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
struct Pursuit {
    bolt: usize,
    /// Seconds since it struck.
    at_rest: f32,
}

/// Where the camera is, and the way that it looks.
type Framing = (Vec3, View);

impl Default for Director {
    fn default() -> Self {
        Self {
            trailing: 1.25.into(),
            field_of_view: 50.0.into(),
            chase_view: 30.0.into(),
            slow_motion: 0.3.into(),
            over_shoulder: Vec3::new(-1.0, 1.7, -2.9).into(),
            root: Handle::NONE,
            pursuit: None,
            ceremony: None,
            shoulder_view: None,
        }
    }
}

/// From `subject` towards `wanted`, and short of anything solid between them.
fn clear_place(subject: Vec3, wanted: Vec3, graph: &Graph) -> Vec3 {
    let is_archer = |body| Archer::all(graph).any(|archer| archer.gear.body == body);
    let contact = ray::cast(graph, subject, wanted, |collider| !is_archer(collider.parent()));
    contact.map_or(wanted, |contact| subject.lerp(&contact.point, 0.85))
}

impl Director {
    pub fn is_pursuing(&self) -> bool {
        self.pursuit.is_some()
    }

    /// Once the bolt has been at rest for a moment it is seen from the side, so that its shaft shows.
    fn behind(&self, at: Vec3, heading: Vec3, at_rest: f32) -> Framing {
        const SWING_TIME: f32 = 0.6;
        let (right, swung) =
            (View::along(heading).right(), smoothstep((at_rest / SWING_TIME).clamp(0.0, 1.0)));
        let aside = right * (0.26 + 0.6 * swung) + Vec3::y() * 0.12;
        let from = at + (aside - heading * (1.0 + 0.3 * swung)) * *self.trailing;
        (from, View::along(at + heading * *self.trailing * 0.2 * (1.0 - swung) - from))
    }

    fn film_replay(&mut self, show: &Show, graph: &Graph, dt: f32) -> Option<Framing> {
        if let Some(shot) = show.followed() {
            let (at, heading) = shot.at(show.seconds);
            return Some(self.behind(at, heading, show.seconds - shot.landed_at()));
        }
        let archer = Archer::viewed(graph).ok().filter(|_| show.viewpoint != Viewpoint::Archer)?;
        let view = self.shoulder_view.get_or_insert(archer.view);
        let lag = View { yaw: archer.view.yaw - view.yaw, pitch: archer.view.pitch - view.pitch };
        *view = view.turned(Vec2::new(-lag.limited(90.0).yaw, lag.pitch) * 2.5 * dt);
        let (feet, chest) = (archer.feet(graph), Vec3::y() * 1.3);
        let wanted = feet + view.level().rotation() * *self.over_shoulder;
        let from = clear_place(feet + chest, wanted, graph);
        Some((from, View::along(feet + chest + view.direction() * 7.0 - from)))
    }

    /// Gives the share by which the game is slowed, too.
    fn film_bolt(&mut self, graph: &Graph, dt: f32) -> Option<(Framing, f32)> {
        /// Seconds of flight that are slowed, and after which a miss is left; seconds to stay with a hit.
        const SLOWED: f32 = 0.6;
        const GIVEN_UP: f32 = 2.0;
        const LINGER: f32 = 1.25;
        let mut pursuit = self.pursuit.take()?;
        let bolt = find::the::<ArrowPool>(graph).ok()?.1.bolts().get(pursuit.bolt)?;
        let (flight, is_flying) = (bolt.flight(), bolt.state() == BoltState::Flying);
        pursuit.at_rest += if is_flying { 0.0 } else { dt };
        if pursuit.at_rest > LINGER || flight.time > GIVEN_UP {
            return None;
        }
        self.pursuit = Some(pursuit);
        let at = **graph.try_get(bolt.node()).ok()?.local_transform().position();
        let heading = flight.velocity.try_normalize(1e-3)?;
        // It starts beside the bolt and drops back, or it would begin inside the archer's head.
        let (from, view) = self.behind(at, heading, pursuit.at_rest);
        let closeness =
            (1.0 - flight.time * flight.velocity.norm() / *self.trailing / 2.0).max(0.0);
        let slowing = if is_flying && flight.time < SLOWED { 1.0 - *self.slow_motion } else { 0.0 };
        Some(((from + heading * *self.trailing * closeness, view), slowing))
    }

    fn film_round(&mut self, ctx: &mut ScriptContext) -> Result<Option<(Framing, f32)>, GameError> {
        let (intent, words) = (ctx.intent()?, ctx.words()?);
        let may_move = words.settings.bob_and_sway;
        let graph = &mut ctx.scene.graph;
        if SKIPS.into_iter().any(|action| intent.pressed(action)) {
            self.pursuit = None;
            Bus::of(graph)?.round.iter_mut().for_each(Round::cut_ceremony_short);
        }
        let Some(seconds) = Round::of(graph).and_then(Round::ceremony) else {
            return Ok(self.film_bolt(graph, ctx.dt));
        };
        self.pursuit = None;
        let ceremony = match self.ceremony {
            Some(ceremony) => ceremony,
            None => *self.ceremony.insert(Ceremony::open(graph)?),
        };
        ceremony.keep_up(graph)?;
        let reach = words.frame.shape() * (self.field_of_view.to_radians() / 2.0).tan();
        Ok(Some((ceremony.framing(if may_move { seconds } else { f32::MAX }, reach, graph), 0.0)))
    }
}

impl ScriptTrait for Director {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Deed { archer, event: GameEvent::Decider }) = message.downcast_ref() else {
            return Ok(());
        };
        if !ctx.words()?.settings.bob_and_sway {
            return Ok(());
        }
        let bolts = find::the::<ArrowPool>(&ctx.scene.graph)?.1.bolts().iter().enumerate();
        let newest = bolts
            .filter(|(_, bolt)| bolt.archer() == *archer && bolt.state() == BoltState::Flying)
            .min_by(|a, b| a.1.flight().time.total_cmp(&b.1.flight().time));
        self.pursuit = newest.map(|(bolt, _)| Pursuit { bolt, at_rest: 0.0 });
        SoundCue::sound(Cue::Decider, &mut ctx.scene.graph)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let root = Round::of(graph).map(|round| round.root).unwrap_or_default();
        if std::mem::replace(&mut self.root, root) != root {
            (self.pursuit, self.ceremony) = (None, None);
        }
        let filmed = match Show::of(graph) {
            Some(show) => self.film_replay(show, graph, ctx.dt).map(|framing| (framing, 0.0)),
            None => {
                self.shoulder_view = None;
                if root.is_some() { self.film_round(ctx)? } else { None }
            }
        };
        let (shape, graph) = (ctx.words()?.frame.shape(), &mut ctx.scene.graph);
        let is_chasing =
            self.is_pursuing() || Show::of(graph).is_some_and(|show| show.followed().is_some());
        let (bus, is_outside) = (Bus::of(graph)?, filmed.is_some());
        bus.slowing = filmed.map_or(0.0, |(_, slowing)| slowing);
        if std::mem::replace(&mut bus.is_outside, is_outside) != is_outside {
            let eye = Archer::viewed(graph)?.gear.eye;
            graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(!is_outside);
            graph.try_get_mut_of_type::<Camera>(ctx.handle)?.set_enabled(is_outside);
        }
        if let Some(((at, view), _)) = filmed {
            let across = if is_chasing { *self.chase_view } else { *self.field_of_view };
            if let Projection::Perspective(lens) =
                graph.try_get_mut_of_type::<Camera>(ctx.handle)?.projection_mut()
            {
                lens.fov = 2.0 * ((across.to_radians() / 2.0).tan() * shape.y).atan();
            }
            // An archer's body never turns, so this is also its turn in the world.
            graph[ctx.handle].set_rotation(view.rotation());
            pose::put(graph, ctx.handle, at);
        }
        Ok(())
    }
}
