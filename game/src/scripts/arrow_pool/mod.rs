//! Launches in; flying and stuck bolts, and strikes for the score keeper, out.

mod bolt;

pub use bolt::{Bolt, BoltState};

use super::{player::Player, prelude::*, score_keeper::Strike, target::Target};
use crate::{
    level::ray::Mover,
    round::{Round, Show},
    rules::{
        flight::{Air, Ballistics, BoltType, Flight},
        kit::Item,
    },
};
use fyrox::{
    core::algebra::Matrix4,
    resource::model::{ModelResource, ModelResourceExtension},
};

/// Asks the pool for a bolt.
#[derive(Debug)]
pub struct Launch {
    pub flight: Flight,
    pub air: Air,
    pub power: f32,
    pub speed: f32,
    pub diameter: f32,
    /// Where the bolt is seen to leave from.
    pub groove: Vec3,
    pub is_rivals: bool,
}

impl ScriptMessagePayload for Launch {}

/// The quiver, and every bolt in the level. Bolts are made once; a shot reuses the oldest.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4c9ead31-8f40-413d-bc76-aec05d9f7104")]
#[visit(optional)]
pub struct ArrowPool {
    /// The bolt. It points along +Z, and its origin is the point that stops at a surface.
    pub prefab: InheritableVariable<Option<ModelResource>>,
    /// How many bolts can be in the level at once.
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
    pub loaded: Item,
    #[reflect(hidden)]
    bolts: Vec<Bolt>,
    #[reflect(hidden)]
    oldest: usize,
    #[reflect(hidden)]
    quiver: u32,
    #[reflect(hidden)]
    last_seen: Vec<Sighting>,
}

/// Where a target's body was on the last tick.
#[derive(Clone, Debug, Default, Visit)]
struct Sighting {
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
            loaded: Item::Standard,
            bolts: Vec::new(),
            oldest: 0,
            quiver: 0,
            last_seen: Vec::new(),
        }
    }
}

impl ArrowPool {
    pub fn quiver(&self) -> u32 {
        self.quiver
    }

    pub fn bolts(&self) -> &[Bolt] {
        &self.bolts
    }

    pub fn loaded_type(&self) -> BoltType {
        match self.loaded {
            Item::Light => *self.light,
            Item::Heavy => *self.heavy,
            Item::Standard | Item::Butt => BoltType { speed: 1.0, ballistics: *self.ballistics },
        }
    }

    pub fn is_full(&self) -> bool {
        self.quiver >= *self.quiver_size
    }

    /// Gives the bolts now in the quiver, as does `pull`.
    pub fn refill(&mut self) -> u32 {
        self.quiver = *self.quiver_size;
        self.quiver
    }

    pub fn pull(&mut self, slot: usize) -> u32 {
        self.bolts[slot].pull();
        self.quiver += 1;
        self.quiver
    }

    /// Takes every bolt out of the level.
    pub fn clear(&mut self) {
        self.bolts.iter_mut().for_each(Bolt::pull);
        self.refill();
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

    fn track_movers(&mut self, graph: &Graph) -> Vec<Mover> {
        /// A target that goes further than this in a tick, in metres, has jumped, not flown.
        const JUMP: f32 = 1.0;
        let seen: Vec<_> = find::all::<Target>(graph)
            .filter_map(|(_, target)| graph.try_get(*target.face).ok())
            .map(|body| Sighting { body: body.handle(), transform: body.global_transform() })
            .collect();
        let before = std::mem::replace(&mut self.last_seen, seen);
        if self.bolts.iter().all(|bolt| bolt.state() != BoltState::Flying) {
            return Vec::new();
        }
        let moved = |now: &Sighting| {
            let then = before
                .iter()
                .find(|then| then.body == now.body && then.transform != now.transform)?;
            let (from, to) = (pose::rigid(&then.transform), pose::rigid(&now.transform));
            let travel = to.translation.vector - from.translation.vector;
            (travel.norm() < JUMP).then(|| Mover { body: now.body, carry: to * from.inverse() })
        };
        self.last_seen.iter().filter_map(moved).collect()
    }
}

impl ScriptTrait for ArrowPool {
    // A hot reload runs `on_start` again but not `on_init`, so the pool never doubles.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let prefab =
            self.prefab.as_ref().ok_or_else(|| GameError::str("ArrowPool has no prefab"))?;
        self.bolts = (0..(*self.pool_size).clamp(1, 256))
            .map(|_| {
                let node = prefab.instantiate(ctx.scene);
                Bolt::spare(&mut ctx.scene.graph[node])
            })
            .collect();
        self.quiver = *self.quiver_size;
        Ok(())
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Launch>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if Show::of(&ctx.scene.graph).is_some() {
            return Ok(());
        }
        if ctx.intent()?.pressed(Action::Refill) {
            self.refill();
            ctx.emit(GameEvent::Refill { quiver: self.quiver })?;
        }
        let graph = &mut ctx.scene.graph;
        let movers = self.track_movers(graph);
        let (shooter, _) = find::the::<Player>(graph)?;
        for (slot, bolt) in self.bolts.iter_mut().enumerate() {
            if let Some(contact) = bolt.advance(graph, &movers, shooter, ctx.dt) {
                ctx.message_sender.send_global(Strike {
                    bolt: slot,
                    bolt_node: bolt.node(),
                    shaft_diameter: bolt.diameter(),
                    velocity: bolt.flight().velocity,
                    is_rivals: bolt.is_rivals(),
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
        // A round counts its own bolts.
        if Round::of(&ctx.scene.graph).is_none() {
            self.quiver = self.quiver.saturating_sub(1);
        }
        ctx.emit(if launch.is_rivals {
            GameEvent::RivalShot { bolt }
        } else {
            GameEvent::Shot { power, speed, bolt }
        })
    }
}
