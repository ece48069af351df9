//! The places that the player may shoot from.

use crate::{
    bus::Bus,
    round::{Round, Show},
    scripts::prelude::*,
};
use rules::wind;

/// A firing area: drawing and firing work only with the player's feet in its box. The node's
/// name is the range's name.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5dafbe42-9051-424e-8d87-bfd16ea08205")]
#[visit(optional)]
pub struct RangeTrigger {
    /// Shown to the player on entering.
    pub title: InheritableVariable<String>,
    /// The box's width, height and depth. It is centred on the node, and scales with it.
    #[reflect(display_name = "Size (m)", min_value = 0.1, max_value = 1000.0, step = 0.5)]
    pub size: InheritableVariable<Vec3>,
    /// The wind that bolts shot from here fly through, along the world's axes.
    #[reflect(display_name = "Wind (m/s)", min_value = -30.0, max_value = 30.0, step = 0.5)]
    pub wind: InheritableVariable<Vec3>,
    /// The most that the wind rises and falls by. A bolt flies through the wind that it left in.
    #[reflect(display_name = "Gusts (m/s)", min_value = 0.0, max_value = 15.0, step = 0.5)]
    pub gusts: InheritableVariable<f32>,
    /// How far the aim of a drawn crossbow wanders here. 0.1 is 9 cm at 50 m.
    #[reflect(display_name = "Sway (deg)", min_value = 0.0, max_value = 2.0, step = 0.02)]
    pub sway: InheritableVariable<f32>,
    /// The bodies that stood in it on the last tick.
    #[reflect(hidden)]
    occupants: Vec<Handle<Node>>,
}

impl Default for RangeTrigger {
    fn default() -> Self {
        Self {
            title: String::from("Firing area").into(),
            size: Vec3::new(8.0, 6.0, 4.0).into(),
            wind: Vec3::zeros().into(),
            gusts: 0.0.into(),
            sway: 0.0.into(),
            occupants: Vec::new(),
        }
    }
}

impl RangeTrigger {
    /// In a round, only its present firing area.
    fn open(graph: &Graph) -> impl Iterator<Item = (&Node, &Self)> {
        let ranges = find::all::<Self>(graph).filter(|(node, _)| Self::is_open(*node, graph));
        ranges.map(|(handle, range)| (&graph[handle], range))
    }

    fn is_open(node: Handle<Node>, graph: &Graph) -> bool {
        Round::of(graph).is_none_or(|round| round.station == node)
    }

    /// The one that the archer in view stands in.
    pub fn around_player(graph: &Graph) -> Result<Option<(&Node, &Self)>, GameError> {
        Ok(Self::around(graph, Archer::viewed(graph)?.feet(graph)))
    }

    pub fn around(graph: &Graph, feet: Vec3) -> Option<(&Node, &Self)> {
        Self::open(graph).find(|(node, range)| range.contains(node, feet))
    }

    pub fn nearest(graph: &Graph, point: Vec3) -> Option<(&Node, &Self)> {
        let distance = |node: &Node| (node.global_position() - point).norm();
        Self::open(graph).min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
    }

    /// The one that `node` is under, as a challenge's targets are.
    pub fn above(graph: &Graph, node: Handle<Node>) -> Option<(&Node, &Self)> {
        tree::lineage(graph, node).find_map(|node| Some((node, node.try_get_script()?)))
    }

    /// The one that a face is meant to be shot from.
    pub fn serving(graph: &Graph, face: Handle<Node>) -> Option<(&Node, &Self)> {
        Self::above(graph, face)
            .or_else(|| Self::nearest(graph, graph.try_get(face).ok()?.global_position()))
    }

    pub fn wind_now(&self, graph: &Graph) -> Vec3 {
        Bus::read(graph).map_or(*self.wind, |bus| {
            wind::gusting(*self.wind, *self.gusts, bus.seconds(), bus.seed)
        })
    }

    fn contains(&self, node: &Node, point: Vec3) -> bool {
        pose::to_local(&node.global_transform(), point)
            .is_some_and(|local| local.abs() <= *self.size / 2.0)
    }
}

impl ScriptTrait for RangeTrigger {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let ready = ctx.is_ready()?
            && Self::is_open(ctx.handle, &ctx.scene.graph)
            && Show::of(&ctx.scene.graph).is_none();
        let (graph, node) = (&ctx.scene.graph, &ctx.scene.graph[ctx.handle]);
        let is_inside = |archer: &&Archer| {
            ready && archer.gear.body.is_some() && self.contains(node, archer.feet(graph))
        };
        let inside: Vec<_> = Archer::all(graph)
            .filter(is_inside)
            .map(|archer| (archer.id, archer.gear.body))
            .collect();
        let before =
            std::mem::replace(&mut self.occupants, inside.iter().map(|(_, body)| *body).collect());
        for (archer, _) in inside.into_iter().filter(|(_, body)| !before.contains(body)) {
            let (range, title) = (ctx.scene.graph[ctx.handle].name_owned(), self.title.to_string());
            ctx.emit_by(archer, GameEvent::Enter { range, title })?;
        }
        Ok(())
    }
}
