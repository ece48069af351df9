//! Moves the archer's left hand between the stock, the crank and the bolt.

use super::crossbow::Crossbow;
use crate::scripts::prelude::*;
use fyrox::core::algebra::{Isometry3, UnitQuaternion};
use rules::{draw::Phase, laying::Laying, spring::smoothstep};

/// The gloved hands on a crossbow. Put it on a node under the crossbow's root bone. Each of the left
/// hand's three meshes stands where it holds, and has its wrist as its first child.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6d13e5a7-48fb-4c90-a27d-f05b9e3c8146")]
#[visit(optional)]
pub struct Gloves {
    /// The node with the Crossbow script.
    pub crossbow: InheritableVariable<Handle<Node>>,
    /// The crank's bone.
    pub crank: InheritableVariable<Handle<Node>>,
    /// The left hand under the fore-stock.
    pub on_stock: InheritableVariable<Handle<Node>>,
    /// The left hand round the crank's knob, with the crank at rest.
    pub on_crank: InheritableVariable<Handle<Node>>,
    /// The left hand with the loaded bolt in its fingers, and the string slack.
    pub on_bolt: InheritableVariable<Handle<Node>>,
    /// Where the hand fetches a bolt from, out of the picture.
    pub quiver: InheritableVariable<Handle<Node>>,
    /// The forearm, which is put at the wrist with its blue axis away from the elbow.
    pub arm: InheritableVariable<Handle<Node>>,
    /// Out of the picture.
    pub elbow: InheritableVariable<Handle<Node>>,
    /// As the designer left them, by `Hold`.
    #[reflect(hidden)]
    places: Vec<Place>,
    #[reflect(hidden)]
    bolt_home: Vec3,
    #[reflect(hidden)]
    hold: Hold,
    /// Where the hand set out from, the mesh that it had, and the share of the way that it has come.
    #[reflect(hidden)]
    from: Place,
    #[reflect(hidden)]
    left: Hold,
    #[reflect(hidden)]
    way: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
enum Hold {
    #[default]
    Stock,
    Crank,
    Bolt,
    Quiver,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
struct Place {
    at: Vec3,
    turn: UnitQuaternion<f32>,
}

impl Place {
    fn of(node: &Node) -> Self {
        Self { at: **node.local_transform().position(), turn: **node.local_transform().rotation() }
    }
}

impl Gloves {
    fn mesh(&self, hold: Hold) -> Handle<Node> {
        match hold {
            Hold::Stock => *self.on_stock,
            Hold::Crank => *self.on_crank,
            Hold::Bolt | Hold::Quiver => *self.on_bolt,
        }
    }

    fn goal(&self, graph: &Graph) -> Result<Place, GameError> {
        let (place, crank) =
            (self.places[self.hold as usize], Place::of(graph.try_get(*self.crank)?));
        let on_knob = crank.at + crank.turn * (place.at - crank.at);
        Ok(if self.hold == Hold::Crank { Place { at: on_knob, ..place } } else { place })
    }

    /// It swings out to the left on the way, and over the limb with a bolt.
    fn place(&self, graph: &Graph) -> Result<Place, GameError> {
        let (goal, share) = (self.goal(graph)?, smoothstep(self.way));
        let is_over = self.hold == Hold::Bolt || self.left == Hold::Bolt;
        let swing = if is_over { Vec3::new(0.04, 0.07, 0.0) } else { Vec3::new(0.06, -0.02, 0.0) };
        Ok(Place {
            at: self.from.at.lerp(&goal.at, share) + swing * 4.0 * share * (1.0 - share),
            turn: self.from.turn.try_slerp(&goal.turn, share, 1e-6).unwrap_or(goal.turn),
        })
    }

    fn show(&self, hand: Place, bolt: Handle<Node>, graph: &mut Graph) -> GameResult {
        let shown = self.mesh(if self.way < 0.5 { self.left } else { self.hold });
        for mesh in [*self.on_stock, *self.on_crank, *self.on_bolt] {
            change::visibility(graph.try_get_mut(mesh)?, mesh == shown);
        }
        change::position(&mut graph[shown], hand.at);
        change::rotation(&mut graph[shown], hand.turn);
        let wrist = graph[shown].children().first().map(|wrist| Place::of(&graph[*wrist]).at);
        let wrist = hand.at + hand.turn * wrist.unwrap_or_default();
        let along = wrist - Place::of(graph.try_get(*self.elbow)?).at;
        let arm = graph.try_get_mut(*self.arm)?;
        change::position(arm, wrist);
        change::rotation(arm, UnitQuaternion::face_towards(&along, &Vec3::y()));

        // The string is slack meanwhile, so the bolt's own space is the hand's, but for a shift.
        let [held, seated] = [hand, self.places[Hold::Bolt as usize]]
            .map(|place| Isometry3::from_parts(place.at.into(), place.turn));
        let carry =
            if self.hold == Hold::Bolt { held * seated.inverse() } else { Isometry3::identity() };
        let socket = graph[graph.try_get(bolt)?.parent()].parent();
        let socket = Place::of(graph.try_get(socket)?).at;
        change::position(
            &mut graph[bolt],
            carry.transform_point(&(self.bolt_home + socket).into()).coords - socket,
        );
        change::rotation(&mut graph[bolt], carry.rotation);
        Ok(())
    }
}

impl ScriptTrait for Gloves {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        // A copy for another archer has them already, and its hand may be anywhere.
        if self.places.is_empty() {
            for node in [*self.on_stock, *self.on_crank, *self.on_bolt, *self.quiver] {
                self.places.push(Place::of(graph.try_get(node)?));
            }
            let crossbow = graph.try_get_script_of::<Crossbow>(*self.crossbow)?;
            (self.bolt_home, self.way) = (Place::of(graph.try_get(*crossbow.loaded_bolt)?).at, 1.0);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// Seconds between the stock and the crank.
        const REACH_TIME: f32 = 0.13;
        let graph = &mut ctx.scene.graph;
        let crossbow = graph.try_get_script_of::<Crossbow>(*self.crossbow)?;
        let is_cranking = Archer::owning(graph, ctx.handle)?.draw.phase() == Phase::Drawing;
        let lay_time = crossbow.tuning.lay_time;
        let (hold, time) = match crossbow.laying() {
            Some(stage @ Laying::Fetching) => (Hold::Quiver, stage.share() * lay_time),
            Some(stage @ Laying::Seating) => (Hold::Bolt, stage.share() * lay_time * 0.9),
            _ if is_cranking => (Hold::Crank, REACH_TIME),
            _ => (Hold::Stock, REACH_TIME * if self.left == Hold::Bolt { 2.0 } else { 1.0 }),
        };
        let bolt = *crossbow.loaded_bolt;
        if hold != self.hold {
            self.from = self.place(graph)?;
            self.left = if self.way < 0.5 { self.left } else { self.hold };
            (self.hold, self.way) = (hold, 0.0);
        }
        self.way = (self.way + ctx.dt / time).min(1.0);
        self.show(self.place(graph)?, bolt, graph)
    }
}
