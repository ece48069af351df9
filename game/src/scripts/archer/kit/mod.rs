//! The quick slots and the interact action: travel, a change of bolt, and the practice butt.

mod offer;

pub use offer::Offer;

use super::{arrow_pool::ArrowPool, player::Travel};
use crate::{
    round::Round,
    scripts::{
        prelude::*,
        world::{rack::Rack, travel_point::TravelPoint},
    },
    ui::{hud::SlotLabel, words::Words},
};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use rules::{
    draw::Refusal,
    kit::{Item, SLOTS, Slot},
};

/// What an archer carries, and the quick slots that reach it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "bce6a5a9-baaa-49f2-b794-e1d14e70b3dc")]
#[visit(optional)]
pub struct Kit {
    /// The node with the ArrowPool script.
    pub pool: InheritableVariable<Handle<Node>>,
    /// The practice butt: a prefab with a Target at its root.
    pub butt_prefab: InheritableVariable<Option<ModelResource>>,
    /// How far the player can reach, and how far ahead the butt is planted.
    #[reflect(display_name = "Reach (m)", min_value = 1.0, max_value = 6.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// The slot that the pad's marker is on, from 0.
    #[reflect(hidden)]
    pub selected: usize,
    #[reflect(hidden)]
    holds_butt: bool,
    #[reflect(hidden)]
    butt: Handle<Node>,
    #[reflect(hidden)]
    racks: Vec<Handle<Node>>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub offer: Option<Offer>,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            pool: Default::default(),
            butt_prefab: Default::default(),
            reach: 2.2.into(),
            selected: 0,
            holds_butt: false,
            butt: Handle::NONE,
            racks: Vec::new(),
            offer: None,
        }
    }
}

impl Kit {
    /// `index` counts from 0.
    pub fn slot(index: usize, graph: &Graph, words: &Words) -> Slot<Handle<Node>> {
        let place = TravelPoint::on_slot(graph, index as u32 + 1).map(|node| node.handle());
        Slot::resolve(index, words.settings.slots[index], place)
    }

    pub fn slot_labels(graph: &Graph, words: &Words) -> Vec<SlotLabel> {
        let is_free = Round::of(graph).is_none();
        let label = |index| match Self::slot(index, graph, words) {
            Slot::Empty => None,
            Slot::Place(node) => {
                graph.try_get_script_of::<TravelPoint>(node).ok().map(|point| SlotLabel {
                    name: words.own(&point.title),
                    icon: point.icon.as_ref().to_lowercase(),
                    is_usable: is_free,
                })
            }
            Slot::Item(item) => Some(SlotLabel {
                name: words.say(&format!("item.{}_short", item.as_ref())),
                icon: item.as_ref().into(),
                is_usable: is_free || item != Item::Butt,
            }),
        };
        (0..SLOTS).map(|index| label(index).unwrap_or_default()).collect()
    }

    /// The kind of bolt, and the butt while it is carried.
    pub fn equipped(&self, archer: &Archer) -> Vec<Item> {
        [archer.quiver.loaded].into_iter().chain(self.holds_butt.then_some(Item::Butt)).collect()
    }

    pub fn butt(&self) -> Handle<Node> {
        self.butt
    }

    fn equip(&mut self, item: Item, ctx: &mut ScriptContext) -> GameResult {
        if item == Item::Butt && Round::of(&ctx.scene.graph).is_some() {
            return ctx
                .emit_own(GameEvent::Refused { action: Action::Kit, reason: Refusal::InARound });
        }
        self.holds_butt = item == Item::Butt;
        if !self.holds_butt {
            ctx.archer()?.quiver.loaded = item;
        }
        ctx.emit_own(GameEvent::Equip { item })
    }

    fn use_slot(&mut self, index: usize, ctx: &mut ScriptContext) -> GameResult {
        self.selected = index;
        let words = ctx.words()?;
        match Self::slot(index, &ctx.scene.graph, &words) {
            Slot::Empty => ctx.emit_own(GameEvent::Refused {
                action: Action::SLOTS[index],
                reason: Refusal::EmptySlot,
            }),
            Slot::Place(_) if Round::of(&ctx.scene.graph).is_some() => {
                ctx.emit_own(GameEvent::Refused {
                    action: Action::SLOTS[index],
                    reason: Refusal::InARound,
                })
            }
            Slot::Item(item) => self.equip(item, ctx),
            Slot::Place(point) => {
                let body = ctx.archer()?.gear.body;
                ctx.message_sender.send_to_target(body, Travel(point));
                Ok(())
            }
        }
    }

    fn interact(&mut self, archer: ArcherId, graph: &mut Graph) -> Result<GameEvent, GameError> {
        let refused = |reason| GameEvent::Refused { action: Action::Interact, reason };
        let pool = graph.try_get_script_of_mut::<ArrowPool>(*self.pool)?;
        Ok(match self.offer {
            None => refused(Refusal::NothingNear),
            Some(Offer::Pull(slot)) => {
                pool.pull(slot);
                let quiver = &mut Archer::of_mut(graph, archer)?.quiver;
                quiver.bolts += 1;
                GameEvent::Pull { quiver: quiver.bolts }
            }
            Some(Offer::Refill) => {
                let quiver = *pool.quiver_size;
                Archer::of_mut(graph, archer)?.quiver.bolts = quiver;
                GameEvent::Refill { quiver }
            }
            Some(Offer::PickUp) => {
                graph.try_get_mut(self.butt)?.set_enabled(false);
                self.holds_butt = true;
                GameEvent::PickUp
            }
            Some(Offer::Plant) => match self.site(Archer::of(graph, archer)?, graph)? {
                Err(reason) => refused(reason),
                Ok((foot, facing)) => {
                    let butt = graph.try_get_mut(self.butt)?;
                    butt.local_transform_mut().set_position(foot).set_rotation(facing.rotation());
                    butt.set_enabled(true);
                    self.holds_butt = false;
                    GameEvent::Plant
                }
            },
        })
    }
}

impl ScriptTrait for Kit {
    // A hot reload runs `on_start` again but not `on_init`, so the butt never doubles.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let prefab = self.butt_prefab.as_ref().ok_or_else(|| GameError::str("Kit has no butt"))?;
        (self.butt, self.holds_butt) = (prefab.instantiate(ctx.scene), false);
        ctx.scene.graph[self.butt].set_enabled(false);
        self.racks = find::all::<Rack>(&ctx.scene.graph).map(|(node, _)| node).collect();
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Archer { id, intent, .. } = *ctx.archer()?;
        let is_in_round = Round::of(&ctx.scene.graph).is_some();
        self.holds_butt &= !is_in_round;
        if intent.pressed(Action::Retry) && !is_in_round {
            ctx.emit_own(GameEvent::Refused { action: Action::Retry, reason: Refusal::NoRound })?;
        }
        for (action, step) in [(Action::NextSlot, 1), (Action::PreviousSlot, SLOTS - 1)] {
            if intent.pressed(action) {
                // The bar shows only the slots that can be used.
                let words = ctx.words()?;
                let labels = Self::slot_labels(&ctx.scene.graph, &words);
                let mut onward = (1..=SLOTS).map(|steps| (self.selected + steps * step) % SLOTS);
                self.selected =
                    onward.find(|slot| labels[*slot].is_usable).unwrap_or(self.selected);
                ctx.emit_own(GameEvent::Select { slot: self.selected + 1 })?;
            }
        }
        let keyed = Action::SLOTS.iter().position(|slot| intent.pressed(*slot));
        if let Some(index) = keyed.or(intent.pressed(Action::UseSlot).then_some(self.selected)) {
            self.use_slot(index, ctx)?;
        }
        intent.equip.map_or(Ok(()), |item| self.equip(item, ctx))?;
        self.offer = self.find_offer(Archer::of(&ctx.scene.graph, id)?, &ctx.scene.graph)?;
        if intent.pressed(Action::Interact) {
            let event = self.interact(id, &mut ctx.scene.graph)?;
            ctx.emit_own(event)?;
        }
        Ok(())
    }
}
