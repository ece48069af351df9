//! The arc from a firing area to a target, and what is in its way: for the level check and the
//! editor's overlay.

use crate::{
    bus::find,
    scripts::{
        archer::{arrow_pool::ArrowPool, crossbow::Crossbow, player::Player, roster},
        modes::challenge,
        target::Target,
        world::{range_trigger::RangeTrigger, scenery::Foliage},
    },
};
use fyrox::{
    core::{algebra::Matrix4, math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        node::Node,
    },
};
use rules::{Vec3, aim::ShotSetup, draw::DrawTuning, flight::Ballistics};
use support::{heights::Heights, pose, ray, track::TrackPath, tree};

#[derive(Clone, Debug)]
pub struct Sightline {
    /// The bolt on each tick, from the eye to the target.
    pub points: Vec<Vec3>,
    /// The first point that the bolt does not get to, and why.
    pub stop: Option<(usize, Obstacle)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Node(Handle<Node>),
    TooFar,
    TooSteep,
    FacesAway,
}

impl Sightline {
    pub fn distance(&self) -> f32 {
        self.points.first().zip(self.points.last()).map_or(0.0, |(from, to)| (to - from).norm())
    }

    pub fn verdict(&self, graph: &Graph) -> String {
        match self.stop {
            None => "the shot is clear".into(),
            Some((_, Obstacle::Node(node))) => {
                format!("\"{}\" is in the way", tree::whole(graph, node).name())
            }
            Some((_, Obstacle::TooFar)) => "it is too far for a full draw".into(),
            Some((_, Obstacle::TooSteep)) => "the player cannot look so steeply".into(),
            Some((_, Obstacle::FacesAway)) => "its face is turned away".into(),
        }
    }
}

/// Tries shots as the level's own player could make them.
pub struct Surveyor<'a> {
    graph: &'a Graph,
    terrains: Vec<Heights>,
    foliage: Vec<&'a Foliage>,
    /// The player, and the targets that will not stay where they are.
    passable: Vec<Handle<Node>>,
    eye_height: f32,
    pitch_limit: f32,
    tuning: DrawTuning,
    ballistics: Ballistics,
}

impl<'a> Surveyor<'a> {
    /// `None` in a level with no player to shoot.
    pub fn new(graph: &'a Graph) -> Option<Self> {
        let gear = roster::start_gear(graph).ok()?;
        let (body, player) = (gear.body, gear.script::<Player>(graph).ok()?);
        let faces = find::all::<Target>(graph).map(|(_, target)| *target.face);
        Some(Self {
            graph,
            terrains: Heights::of_all(graph),
            foliage: Foliage::all(graph).collect(),
            passable: faces
                .filter(|face| TrackPath::of(graph, *face).lap_time() > 0.0)
                .chain([body])
                .collect(),
            eye_height: graph.try_get(*player.eye).ok()?.global_position().y
                - graph[body].global_position().y,
            pitch_limit: *player.pitch_limit,
            tuning: *gear.script::<Crossbow>(graph).ok()?.tuning,
            ballistics: *find::the::<ArrowPool>(graph).ok()?.1.ballistics,
        })
    }

    /// A full draw from the middle of its firing area at the face where it stands now.
    pub fn plainest(&self, target: &Target) -> Option<Sightline> {
        self.towards(target, &self.graph.try_get(*target.face).ok()?.global_transform(), 1.0)
    }

    /// The same at any power, with the face at `place`.
    pub fn towards(&self, target: &Target, place: &Matrix4<f32>, power: f32) -> Option<Sightline> {
        let (area, range) = RangeTrigger::serving(self.graph, *target.face)?;
        Some(self.trace(
            self.stance(area.handle(), range, (0.0, 0.0)),
            power,
            range,
            *target.face,
            place,
        ))
    }

    pub fn tuning(&self) -> DrawTuning {
        self.tuning
    }

    pub fn ballistics(&self) -> Ballistics {
        self.ballistics
    }

    /// Whether any shot is clear: lobbed or flat, at any point of a track, and from any firing area
    /// unless a challenge gives it one.
    pub fn can_hit(&self, target: &Target) -> bool {
        const ACROSS: [f32; 5] = [0.0, -0.45, 0.45, -0.22, 0.22];
        const POWERS: [f32; 4] = [1.0, 0.6, 0.3, 0.05];
        let places: Vec<_> =
            TrackPath::of(self.graph, *target.face).lap(2).map(|(_, place)| place).collect();
        let own = RangeTrigger::above(self.graph, *target.face)
            .filter(|(area, _)| challenge::is_in_one(self.graph, area.handle()));
        let mut ranges = find::all::<RangeTrigger>(self.graph)
            .filter(|(node, _)| own.is_none_or(|(own, _)| own.handle() == *node));
        ranges.any(|(node, range)| {
            let spots = ACROSS.into_iter().flat_map(|x| ACROSS.map(|z| (x, z)));
            spots.map(|spot| self.stance(node, range, spot)).any(|eye| {
                let is_clear = |power, place| {
                    self.trace(eye, power, range, *target.face, place).stop.is_none()
                };
                POWERS.into_iter().any(|power| places.iter().any(|place| is_clear(power, place)))
            })
        })
    }

    /// The eye of a player at `spot`, given in shares of the firing area from its middle.
    fn stance(&self, node: Handle<Node>, range: &RangeTrigger, spot: (f32, f32)) -> Vec3 {
        let area = self.graph[node].global_transform();
        let at =
            |y: f32| pose::to_world(&area, Vec3::new(spot.0, y, spot.1).component_mul(&range.size));
        let (middle, bottom) = (at(0.0), at(-0.5));
        let floor =
            ray::cast(self.graph, middle + Vec3::y(), bottom, |collider| self.is_solid(collider));
        let heights = floor
            .map(|floor| floor.point.y)
            .into_iter()
            .chain(self.ground_height(middle).map(|ground| ground.1));
        let height = heights.reduce(f32::max).unwrap_or(middle.y);
        Vec3::new(middle.x, height + self.eye_height, middle.z)
    }

    fn trace(
        &self,
        eye: Vec3,
        power: f32,
        range: &RangeTrigger,
        face: Handle<Node>,
        place: &Matrix4<f32>,
    ) -> Sightline {
        let mark = place.position();
        let shot = ShotSetup {
            origin: eye,
            speed: self.tuning.speed(power),
            air: self.ballistics.in_wind(*range.wind),
        };
        let Some(view) = shot.aim_at(|_| mark) else {
            return Sightline { points: vec![eye, mark], stop: Some((1, Obstacle::TooFar)) };
        };
        let path = shot.fired(view).path(shot.air).map(|flight| flight.position);
        let short_of_mark = |point: &Vec3| (mark - point).xz().dot(&(mark - eye).xz()) > 0.0;
        let points: Vec<_> = path.take_while(short_of_mark).chain([mark]).collect();
        let stop = if view.pitch.abs() > self.pitch_limit {
            Some((1, Obstacle::TooSteep))
        } else if (mark - eye).dot(&place.look()) <= 0.0 {
            Some((1, Obstacle::FacesAway))
        } else {
            let solid = (1..points.len()).find_map(|index| {
                Some((index, self.blocker(points[index - 1], points[index], face)?))
            });
            let reached = &points[..solid.map_or(points.len(), |(index, _)| index + 1)];
            let plants = self
                .foliage
                .iter()
                .filter_map(|layer| Some((layer.blocks(self.graph, reached)?, layer.handle())));
            solid
                .into_iter()
                .chain(plants)
                .min_by_key(|(index, _)| *index)
                .map(|(index, node)| (index, Obstacle::Node(node)))
        };
        Sightline { points, stop }
    }

    fn blocker(&self, from: Vec3, to: Vec3, face: Handle<Node>) -> Option<Handle<Node>> {
        let contact = ray::cast(self.graph, from, to, |collider| {
            collider.parent() != face && self.is_solid(collider)
        });
        let ground = || {
            self.ground_height(to).filter(|(_, height)| *height > to.y).map(|(terrain, _)| terrain)
        };
        contact.map(|contact| contact.body).or_else(ground)
    }

    /// The editor does not rebuild a terrain's collider after sculpting, so its heights are read instead.
    fn is_solid(&self, collider: &Collider) -> bool {
        !matches!(collider.shape(), ColliderShape::Heightfield(_))
            && !self.passable.contains(&collider.parent())
    }

    fn ground_height(&self, point: Vec3) -> Option<(Handle<Node>, f32)> {
        self.terrains.iter().find_map(|terrain| Some((terrain.terrain, terrain.at(point)?)))
    }
}
