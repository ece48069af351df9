//! Describes a target's face. The score keeper decides what a hit on it is worth.

use super::prelude::*;
use rules::scoring::{Face, Scoring, Shape};

/// Something to shoot at. The node's name is the target's name.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6eb0cf53-a162-435f-9e98-c0e27fb19306")]
#[visit(optional)]
pub struct Target {
    /// What a hit is worth when Scoring is Fixed.
    #[reflect(display_name = "Value (points)", min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub points: InheritableVariable<u32>,
    /// Fixed gives the same points anywhere on the face. Rings gives 10 in the middle, down to 1.
    pub scoring: InheritableVariable<Scoring>,
    /// The outline of the face. Rings are always round.
    pub shape: InheritableVariable<Shape>,
    /// The width of the face, before any scaling of the node.
    #[reflect(display_name = "Width (m)", min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub width: InheritableVariable<f32>,
    /// The rigid body that bolts strike. Its origin is the middle of the face, and its blue axis
    /// points away from the shooter.
    pub face: InheritableVariable<Handle<Node>>,
    /// A hit shows what it is worth, and adds nothing to the score.
    pub is_practice: InheritableVariable<bool>,
    /// It must not be shot: a hit scores nothing, and in a gallery costs points.
    pub is_spared: InheritableVariable<bool>,
    /// Hits score nothing while this is set. Other scripts set it.
    #[reflect(hidden)]
    pub down: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            points: 5.into(),
            scoring: Default::default(),
            shape: Default::default(),
            width: 1.2.into(),
            face: Default::default(),
            is_practice: false.into(),
            is_spared: false.into(),
            down: false,
        }
    }
}

impl Target {
    pub fn named<'a>(graph: &'a Graph, name: &str) -> Option<&'a Self> {
        find::all::<Self>(graph)
            .find(|(node, _)| graph[*node].name() == name)
            .map(|(_, target)| target)
    }

    /// Whether the reticle is on or beside any target's face.
    pub fn is_near_reticle(graph: &Graph) -> Result<bool, GameError> {
        /// In radians.
        const MARGIN: f32 = 0.025;
        let eye = graph.try_get(Archer::viewed(graph)?.gear.eye)?;
        Ok(find::all::<Self>(graph).any(|(_, target)| {
            let to_face = pose::next(graph, *target.face).column(3).xyz() - eye.global_position();
            !target.down
                && to_face.angle(&eye.look_vector()) < *target.width / 2.0 / to_face.norm() + MARGIN
        }))
    }

    pub fn markings(&self) -> Face {
        Face {
            shape: *self.shape,
            width: *self.width,
            scoring: *self.scoring,
            points: *self.points,
        }
    }

    /// Where on the face a bolt struck, from its middle. `None` for the rim or the back.
    pub fn spot(&self, graph: &Graph, point: Vec3, velocity: Vec3) -> Option<Vec2> {
        /// The deepest that the front surface may lie behind the face's plane, in metres.
        const RELIEF: f32 = 0.03;
        let face = graph.try_get(*self.face).ok()?;
        let local = pose::to_local(&face.global_transform(), point)?;
        (velocity.dot(&face.look_vector()) > 0.0 && local.z < RELIEF).then(|| local.xy())
    }
}

impl ScriptTrait for Target {}
