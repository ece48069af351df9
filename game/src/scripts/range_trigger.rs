//! The places that the player may shoot from.

use super::{player::Player, prelude::*};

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
    #[reflect(hidden)]
    occupied: bool,
}

impl Default for RangeTrigger {
    fn default() -> Self {
        Self {
            title: String::from("Firing area").into(),
            size: Vec3::new(8.0, 6.0, 4.0).into(),
            wind: Vec3::zeros().into(),
            occupied: false,
        }
    }
}

impl RangeTrigger {
    pub fn around_player(graph: &Graph) -> Result<Option<(&Node, &Self)>, GameError> {
        let feet = Player::feet(graph)?;
        let mut ranges = find::all::<Self>(graph).map(|(handle, range)| (&graph[handle], range));
        Ok(ranges.find(|(node, range)| range.contains(node, feet)))
    }

    pub fn nearest(graph: &Graph, point: Vec3) -> Option<(&Node, &Self)> {
        let distance = |node: &Node| (node.global_position() - point).norm();
        let ranges = find::all::<Self>(graph).map(|(handle, range)| (&graph[handle], range));
        ranges.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
    }

    fn contains(&self, node: &Node, point: Vec3) -> bool {
        pose::to_local(&node.global_transform(), point)
            .is_some_and(|local| local.abs() <= *self.size / 2.0)
    }
}

impl ScriptTrait for RangeTrigger {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let ready = ctx.is_ready()?;
        let node = &ctx.scene.graph[ctx.handle];
        let inside = ready && self.contains(node, Player::feet(&ctx.scene.graph)?);
        let was_inside = std::mem::replace(&mut self.occupied, inside);
        if inside && !was_inside {
            ctx.emit(GameEvent::Enter { range: node.name_owned(), title: self.title.to_string() })?;
        }
        Ok(())
    }
}
