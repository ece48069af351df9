//! Rays through the level's colliders, still or moving.

use crate::Vec3;
use fyrox::{
    core::{algebra::Isometry3, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::Collider,
        graph::{Graph, physics::RayCastOptions},
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The rigid body that owns the collider.
    pub body: Handle<Node>,
    pub point: Vec3,
    pub normal: Vec3,
    /// How far along the ray, from 0 to 1.
    pub share: f32,
}

/// The first solid collider between two points that `accepts` lets in.
pub fn cast(
    graph: &Graph,
    from: Vec3,
    to: Vec3,
    accepts: impl Fn(&Collider) -> bool,
) -> Option<Contact> {
    // Rays that follow one another overlap by this much, or rounding could hide a surface between.
    const OVERLAP: f32 = 0.001;
    // Physics can lose an upright ray that runs exactly down an edge of the terrain's grid.
    const ASIDE: Vec3 = Vec3::new(0.00013, 0.0, 0.00007);
    let to = if from.xz() == to.xz() { to + ASIDE } else { to };
    let length = (to - from).norm();
    let mut hits = Vec::new();
    let options = RayCastOptions {
        ray_origin: from.into(),
        ray_direction: (to - from).try_normalize(f32::EPSILON)?,
        max_len: length + OVERLAP,
        groups: Default::default(),
        sort_results: true,
    };
    graph.physics.cast_ray(options, &mut hits);
    hits.into_iter().find_map(|hit| {
        let collider = graph.try_get(hit.collider).ok()?;
        (!collider.is_sensor() && accepts(collider)).then(|| Contact {
            body: collider.parent(),
            point: hit.position.coords,
            normal: hit.normal,
            share: hit.toi / length,
        })
    })
}

/// A body that moved in the last tick.
#[derive(Clone, Copy, Debug)]
pub struct MovingBody {
    pub body: Handle<Node>,
    /// Takes a point that rode on the body a tick ago to where it is now.
    pub carry: Isometry3<f32>,
}

/// What a point meets in one tick's travel. Each mover is tested in its own frame: a thin one
/// could otherwise step across the place where one tick's ray ends and the next begins.
pub fn sweep(
    graph: &Graph,
    from: Vec3,
    to: Vec3,
    movers: &[MovingBody],
    ignored: &[Handle<Node>],
) -> Option<Contact> {
    let still = cast(graph, from, to, |collider| {
        !ignored.contains(&collider.parent())
            && movers.iter().all(|mover| mover.body != collider.parent())
    });
    let moving = movers.iter().filter_map(|mover| {
        let from = mover.carry.transform_point(&from.into()).coords;
        cast(graph, from, to, |collider| collider.parent() == mover.body)
    });
    moving.chain(still).min_by(|a, b| a.share.total_cmp(&b.share))
}

/// The fixed ground within about a metre above or below a point.
pub fn ground_near(graph: &Graph, point: Vec3) -> Option<Vec3> {
    let is_fixed = |collider: &Collider| {
        let body = graph.try_get_of_type::<RigidBody>(collider.parent());
        body.is_ok_and(|body| body.body_type() == RigidBodyType::Static)
    };
    cast(graph, point + Vec3::y() * 0.8, point - Vec3::y() * 1.2, is_fixed)
        .map(|ground| ground.point)
}
