//! Owns every bolt in the scene. It launches them, flies them, and tells the score keeper what they strike.

mod bolt;

pub use bolt::{Bolt, BoltState};

use super::crossbow::Crossbow;
use crate::{
    round::{Round, Show},
    scripts::{prelude::*, score_keeper::Strike, target::Target},
};
use fyrox::{
    core::algebra::Matrix4,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::Scene,
};
use rules::{
    flight::{Air, Ballistics, BoltType, Flight},
    kit::Item,
};
use support::ray::MovingBody;

/// Asks the pool for a bolt.
#[derive(Debug)]
pub struct Launch {
    pub archer: ArcherId,
    pub flight: Flight,
    pub air: Air,
    pub power: f32,
    pub speed: f32,
    pub diameter: f32,
    /// Where the bolt is seen to leave from.
    pub groove: Vec3,
}

impl ScriptMessagePayload for Launch {}

/// Every archer's bolts, and the size of their quivers. Bolts are made once; a shot reuses the oldest.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4c9ead31-8f40-413d-bc76-aec05d9f7104")]
#[visit(optional)]
pub struct ArrowPool {
    /// The bolt. It points along +Z, and its origin is the point that stops at a surface.
    pub prefab: InheritableVariable<Option<ModelResource>>,
    /// How many bolts can be in the level at once, for each archer who has a body.
    #[reflect(display_name = "Pool Size (bolts)", min_value = 10.0, max_value = 256.0, step = 1.0)]
    pub pool_size: InheritableVariable<u32>,
    /// Shots between refills.
    #[reflect(
        display_name = "Quiver Size (bolts)",
        min_value = 1.0,
        max_value = 999.0,
        step = 1.0
    )]
    pub quiver_size: InheritableVariable<u32>,
    /// How the standard bolt flies.
    pub ballistics: InheritableVariable<Ballistics>,
    /// The kit's light bolt: flatter, and more easily blown aside.
    pub light: InheritableVariable<BoltType>,
    /// The kit's heavy bolt: slower, and steadier in wind.
    pub heavy: InheritableVariable<BoltType>,
    #[reflect(hidden)]
    bolts: Vec<Bolt>,
    #[reflect(hidden)]
    oldest: usize,
    #[reflect(hidden)]
    archers_served: usize,
    #[reflect(hidden)]
    last_seen: Vec<LastSeen>,
}

/// Where a target's body was on the last tick.
#[derive(Clone, Debug, Default, Visit)]
struct LastSeen {
    body: Handle<Node>,
    transform: Matrix4<f32>,
}

impl Default for ArrowPool {
    fn default() -> Self {
        Self {
            prefab: Default::default(),
            pool_size: 32.into(),
            quiver_size: 10.into(),
            ballistics: Default::default(),
            light: BoltType::new(1.18, 0.016).into(),
            heavy: BoltType::new(0.82, 0.045).into(),
            bolts: Vec::new(),
            oldest: 0,
            archers_served: 0,
            last_seen: Vec::new(),
        }
    }
}

impl ArrowPool {
    pub fn bolts(&self) -> &[Bolt] {
        &self.bolts
    }

    pub fn bolt_type(&self, item: Item) -> BoltType {
        match item {
            Item::Light => *self.light,
            Item::Heavy => *self.heavy,
            Item::Standard | Item::Butt => BoltType { speed: 1.0, ballistics: *self.ballistics },
        }
    }

    /// Takes a spent bolt out of the level.
    pub fn pull(&mut self, slot: usize) {
        self.bolts[slot].pull();
    }

    /// Takes an archer's bolts out of the level.
    pub fn take_back(&mut self, archer: ArcherId) {
        self.bolts.iter_mut().filter(|bolt| bolt.archer() == archer).for_each(Bolt::pull);
    }

    /// Takes every bolt out of the level.
    pub fn clear(&mut self) {
        self.bolts.iter_mut().for_each(Bolt::pull);
    }

    /// Makes the bolts that are lacking for so many archers. They are next to be shot.
    fn grow(&mut self, archers: usize, scene: &mut Scene) -> GameResult {
        let prefab =
            self.prefab.as_ref().ok_or_else(|| GameError::str("ArrowPool has no prefab"))?;
        let (had, wanted) = (self.bolts.len(), (*self.pool_size).clamp(1, 256) as usize * archers);
        for _ in had..wanted {
            let node = prefab.instantiate(scene);
            self.bolts.push(Bolt::spare(&mut scene.graph[node]));
            self.oldest = had;
        }
        self.archers_served = archers;
        Ok(())
    }

    /// Refills the quivers of those who ask, and shoots for those who have no crossbow to do it.
    fn serve(&self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        for archer in Archer::all(graph).filter(|archer| archer.gear.crossbow.is_none()) {
            if let Some(power) = archer.intent.power.filter(|_| archer.intent.pressed(Action::Fire))
            {
                let crossbow = Archer::viewed(graph)?.gear.script::<Crossbow>(graph)?;
                ctx.message_sender
                    .send_to_target(ctx.handle, crossbow.launch(archer, self, graph, power)?);
            }
        }
        let asking = Archer::all(graph).filter(|archer| archer.intent.pressed(Action::Refill));
        for id in asking.map(|archer| archer.id).collect::<Vec<_>>() {
            Archer::of_mut(&mut ctx.scene.graph, id)?.quiver.bolts = *self.quiver_size;
            ctx.emit_by(id, GameEvent::Refill { quiver: *self.quiver_size })?;
        }
        Ok(())
    }

    /// For a replay: shows only these bolts, each by its number, with its place and heading.
    pub fn pose(
        graph: &mut Graph,
        poses: impl Iterator<Item = (usize, (Vec3, Vec3))>,
    ) -> GameResult {
        let (node, _) = find::the::<Self>(graph)?;
        let mut bolts = std::mem::take(&mut graph.try_get_script_of_mut::<Self>(node)?.bolts);
        bolts.iter_mut().for_each(Bolt::pull);
        let count = bolts.len();
        poses.for_each(|(number, (at, heading))| bolts[number % count].pose(at, heading));
        let shown = bolts.iter().try_for_each(|bolt| bolt.show(graph));
        graph.try_get_script_of_mut::<Self>(node)?.bolts = bolts;
        shown
    }

    fn track_movers(&mut self, graph: &Graph) -> Vec<MovingBody> {
        /// A target that goes further than this in a tick, in metres, has jumped, not flown.
        const JUMP: f32 = 1.0;
        let seen: Vec<_> = find::all::<Target>(graph)
            .filter_map(|(_, target)| graph.try_get(*target.face).ok())
            .map(|body| LastSeen { body: body.handle(), transform: body.global_transform() })
            .collect();
        let before = std::mem::replace(&mut self.last_seen, seen);
        if self.bolts.iter().all(|bolt| bolt.state() != BoltState::Flying) {
            return Vec::new();
        }
        let moved = |now: &LastSeen| {
            let then = before
                .iter()
                .find(|then| then.body == now.body && then.transform != now.transform)?;
            let (from, to) = (pose::rigid(&then.transform), pose::rigid(&now.transform));
            let travel = to.translation.vector - from.translation.vector;
            (travel.norm() < JUMP)
                .then(|| MovingBody { body: now.body, carry: to * from.inverse() })
        };
        self.last_seen.iter().filter_map(moved).collect()
    }
}

impl ScriptTrait for ArrowPool {
    // A hot reload runs `on_start` again but not `on_init`, so the pool never doubles.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.archer()?.quiver.bolts = *self.quiver_size;
        self.grow(1, ctx.scene)
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Launch>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if Show::of(&ctx.scene.graph).is_some() {
            return Ok(());
        }
        self.serve(ctx)?;
        // Bolts pass through archers.
        let bodies = Archer::all(&ctx.scene.graph).map(|archer| archer.gear.body);
        let bodies: Vec<_> = bodies.filter(|body| body.is_some()).collect();
        if bodies.len() > self.archers_served {
            self.grow(bodies.len(), ctx.scene)?;
        }
        let graph = &mut ctx.scene.graph;
        let movers = self.track_movers(graph);
        for (slot, bolt) in self.bolts.iter_mut().enumerate() {
            if let Some(contact) = bolt.advance(graph, &movers, &bodies, ctx.dt) {
                ctx.message_sender.send_global(Strike {
                    bolt: slot,
                    bolt_node: bolt.node(),
                    shaft_diameter: bolt.diameter(),
                    power: bolt.power(),
                    velocity: bolt.flight().velocity,
                    archer: bolt.archer(),
                    contact,
                });
            }
            bolt.show(graph)?;
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (Some(launch), Some(bolt)) =
            (message.downcast_ref::<Launch>(), self.bolts.get_mut(self.oldest))
        else {
            return Ok(());
        };
        bolt.launch(launch);
        bolt.show(&mut ctx.scene.graph)?;
        let (power, speed, bolt) = (launch.power, launch.speed, self.oldest);
        self.oldest = (self.oldest + 1) % self.bolts.len();
        let is_in_round = Round::of(&ctx.scene.graph).is_some();
        let archer = Archer::of_mut(&mut ctx.scene.graph, launch.archer)?;
        // A round counts its own bolts.
        archer.quiver.bolts = archer.quiver.bolts.saturating_sub((!is_in_round).into());
        let event = if archer.is_rival() {
            GameEvent::RivalShot { bolt }
        } else {
            GameEvent::Shot { power, speed, bolt }
        };
        ctx.emit_by(launch.archer, event)
    }
}
