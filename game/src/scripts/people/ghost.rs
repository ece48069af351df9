//! Plays the round that is being raced beside the player, as a see-through archer and their bolts.

use super::{cast::Cast, figure::Figure};
use crate::{
    round::{Race, Round},
    scripts::{archer::arrow_pool::ArrowPool, modes::challenge, prelude::*},
};
use fyrox::resource::model::ModelResourceExtension;
use rules::{TICK, acting::Act, view::View};
use support::ray;

/// More than can be in the air or lingering at once, at the quickest that the rules now allow.
const BOLTS: usize = 6;
/// Seconds for a bolt to merge from the figure's crossbow onto its true path, and to stay where it struck.
const MERGE_TIME: f32 = 0.25;
const LINGER: f32 = 1.2;

/// Shows the ghost of a raced round. Its bolts strike nothing and score nothing.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c2d85f70-3e19-4b6a-95c7-08a4e6b1d932")]
#[visit(optional)]
pub struct Ghost {
    /// From where the round was shot to where its ghost stands, along the nearest firing area's axes.
    /// On the very spot, the player would be inside it.
    #[reflect(display_name = "Aside (m)", min_value = -10.0, max_value = 10.0, step = 0.1)]
    pub aside: InheritableVariable<Vec3>,
    #[reflect(hidden)]
    offset: Vec3,
    /// They hang from the ghost's figure, and so go when it does.
    #[reflect(hidden)]
    bolts: Vec<Handle<Node>>,
}

impl Default for Ghost {
    fn default() -> Self {
        Self { aside: Vec3::new(1.7, 0.0, 4.4).into(), offset: Vec3::zeros(), bolts: Vec::new() }
    }
}

impl Ghost {
    fn make_bolts(&mut self, figure: Handle<Node>, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let prefab = find::the::<ArrowPool>(graph)?.1.prefab.clone_inner();
        let prefab = prefab.ok_or_else(|| GameError::str("ArrowPool has no prefab"))?;
        let material = find::the::<Cast>(graph)?.1.see_through.clone_inner();
        self.bolts = (0..BOLTS).map(|_| prefab.instantiate(ctx.scene)).collect();
        for bolt in &self.bolts {
            ctx.scene.graph[*bolt].remove_all_scripts();
            ctx.scene.graph.link_nodes(*bolt, figure);
            Cast::make_see_through(&material, *bolt, &mut ctx.scene.graph);
        }
        Ok(())
    }

    /// Where its feet are, beside an eye that was at `eye`.
    fn place(&mut self, eye: Vec3, round: &Round, graph: &Graph) -> Result<Vec3, GameError> {
        /// In m/s, from one peg's side to the next's.
        const DRIFT: f32 = 2.0;
        let stations = challenge::stations(graph, round.root).into_iter().map(|node| &graph[node]);
        let distance = |station: &&Node| (station.global_position() - eye).norm();
        let nearest = stations.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let facing = View::along(nearest.map_or(Vec3::z(), |station| station.look_vector()));
        let change = facing.level().rotation() * *self.aside - self.offset;
        self.offset += if round.ticks == 0 { change } else { change.cap_magnitude(DRIFT * TICK) };
        let level = eye + self.offset - Vec3::y() * Archer::viewed(graph)?.eye_height(graph)?;
        // Beyond a cliff's edge it stands on the air, as a ghost may.
        Ok(ray::ground_near(graph, level).unwrap_or(level))
    }

    fn follow(&mut self, race: &Race, round: &Round, graph: &Graph) -> Result<Archer, GameError> {
        let (mut ghost, seconds) = (Archer::of(graph, race.ghost)?.clone(), round.seconds());
        if let Some([x, y, z, yaw, pitch, power, _]) = race.replay.eye.at(seconds) {
            ghost.stand = Some(self.place(Vec3::new(x, y, z), round, graph)?);
            ghost.intent.view = View { yaw, pitch };
            ghost.intent.power = Some(if seconds < race.replay.seconds { power } else { 0.0 });
            ghost.view = ghost.intent.view;
        }
        ghost.score = race.replay.score_at(0, seconds);
        Ok(ghost)
    }
}

impl ScriptTrait for Ghost {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let Some((round, race)) =
            Round::of(graph).and_then(|round| Some((round, round.race.as_ref()?)))
        else {
            return Ok(());
        };
        let (ghost, now) = (self.follow(race, round, graph)?, round.seconds());
        let own = race.replay.shots.iter().filter(|shot| shot.side == 0);
        let showing: Vec<_> = (own.enumerate())
            .filter(|(_, shot)| (shot.loosed_at()..shot.landed_at() + LINGER).contains(&now))
            .map(|(number, shot)| (number % BOLTS, shot.clone()))
            .collect();
        let (id, figure, is_in_the_way) = (ghost.id, ghost.figure, round.ceremony().is_some());
        *Archer::of_mut(&mut ctx.scene.graph, id)? = ghost;
        if figure.is_none() {
            return Ok(());
        }
        if self.bolts.first().is_none_or(|bolt| !ctx.scene.graph.is_valid_handle(*bolt)) {
            self.make_bolts(figure, ctx)?;
        }
        let graph = &mut ctx.scene.graph;
        if is_in_the_way && graph[figure].is_enabled() {
            graph[figure].set_enabled(false);
        }
        for (slot, bolt) in self.bolts.iter().enumerate() {
            change::visibility(&mut graph[*bolt], showing.iter().any(|(each, _)| *each == slot));
        }
        for (slot, shot) in showing {
            let actor = &mut graph.try_get_script_of_mut::<Figure>(figure)?.actor;
            let has_just = |seconds: f32| (0.0..TICK).contains(&(now - seconds));
            if has_just(shot.loosed_at()) {
                actor.loosed();
            } else if has_just(shot.landed_at()) {
                actor.landed(Act::after_bolt(shot.points.max(0) as u32, None));
            }
            let merge_time = MERGE_TIME.min(shot.landed_at() - shot.loosed_at()).max(TICK);
            let unmerged = (1.0 - (now - shot.loosed_at()) / merge_time).max(0.0);
            let ((at, heading), bolt) = (shot.at(now), self.bolts[slot]);
            let upright = graph[figure].local_transform().rotation().inverse();
            graph[bolt].set_rotation(upright * View::along(heading).rotation());
            pose::put(graph, bolt, at + self.offset * unmerged);
        }
        Ok(())
    }
}
