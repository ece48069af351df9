//! The one place where the app and a level's scripts meet. The app puts each archer's intent here,
//! and takes the events away.

mod archers;
pub mod find;

pub use archers::{Archer, Archers, Controller, Gear};

use self::find::Index;
use crate::{
    event::{Deed, GameEvent},
    round::{Round, Show},
    ui::words::Words,
};
use fyrox::{
    core::{
        dyntype::{DynTypeContainer, DynTypeWrapper},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    plugin::error::{GameError, GameResult},
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptMessageSender},
};
use rules::{TICK_RATE, Vec3, archer::ArcherId, intent::Intent};
use std::sync::Arc;

/// Lives in the graph's user data, so that no script needs the plugin.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8d0e7f52-93b1-4c6a-b1d4-3a5f2c9e6b70")]
#[visit(optional)]
pub struct Bus {
    #[reflect(hidden)]
    pub archers: Archers,
    /// False for the first few ticks, while the engine makes its colliders.
    #[reflect(hidden)]
    pub ready: bool,
    /// Ticks of play since the level or the round began, and the seed for its gusts.
    #[reflect(hidden)]
    pub clock: u64,
    #[reflect(hidden)]
    pub seed: u64,
    /// What the `Weather` script blows, in m/s.
    #[reflect(hidden)]
    pub wind: Vec3,
    /// Both are `None` in free play.
    #[reflect(hidden)]
    pub round: Option<Round>,
    #[reflect(hidden)]
    pub show: Option<Show>,
    /// The picture is not from the eye of the archer in view.
    #[reflect(hidden)]
    pub is_outside: bool,
    /// The share by which a window slows its ticks, for a dramatic moment.
    #[reflect(hidden)]
    pub slowing: f32,
    /// For the log, each with the archer who caused it.
    #[reflect(hidden)]
    #[visit(skip)]
    pub events: Vec<(GameEvent, Option<ArcherId>)>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub words: Arc<Words>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub index: Index,
}

impl Bus {
    pub fn install(graph: &mut Graph) {
        graph.user_data = DynTypeContainer(Some(DynTypeWrapper(Box::new(Self::default()))));
    }

    pub fn of(graph: &mut Graph) -> Result<&mut Self, GameError> {
        Ok(graph.user_data.data_mut()?)
    }

    /// `None` in a level that is not being played, as in the editor.
    pub fn read(graph: &Graph) -> Option<&Self> {
        graph.user_data.data_ref().ok()
    }

    pub fn seconds(&self) -> f64 {
        self.clock as f64 / f64::from(TICK_RATE)
    }
}

impl Archer {
    pub fn of(graph: &Graph, id: ArcherId) -> Result<&Self, GameError> {
        graph.user_data.data_ref::<Bus>()?.archers.get(id)
    }

    pub fn of_mut(graph: &mut Graph, id: ArcherId) -> Result<&mut Self, GameError> {
        Bus::of(graph)?.archers.get_mut(id)
    }

    /// The one whose eye, HUD and sounds the window has.
    pub fn viewed(graph: &Graph) -> Result<&Self, GameError> {
        Self::of(graph, graph.user_data.data_ref::<Bus>()?.archers.viewed)
    }

    /// The one whose gear `node` is part of, or else the one in view.
    pub fn owning(graph: &Graph, node: Handle<Node>) -> Result<&Self, GameError> {
        Self::of(graph, graph.user_data.data_ref::<Bus>()?.archers.owner_of(graph, node))
    }

    pub fn all(graph: &Graph) -> impl Iterator<Item = &Self> {
        Bus::read(graph).into_iter().flat_map(|bus| bus.archers.iter())
    }
}

impl Round {
    /// `None` in free play.
    pub fn of(graph: &Graph) -> Option<&Self> {
        Bus::read(graph)?.round.as_ref()
    }

    /// The round that the mode at `node` is running, until it is over.
    pub fn run_by(node: Handle<Node>, graph: &mut Graph) -> Option<&mut Self> {
        Bus::of(graph).ok()?.round.as_mut().filter(|round| round.root == node && !round.is_over)
    }
}

impl Show {
    /// `None` unless a replay is being watched.
    pub fn of(graph: &Graph) -> Option<&Self> {
        Bus::read(graph)?.show.as_ref()
    }
}

/// Gives a script's context `intent`, `archer` and `emit`.
pub trait OnBus {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender);

    /// The script's own node.
    fn node(&self) -> Handle<Node>;

    /// The archer whose gear this node is part of, or else the one in view.
    fn archer(&mut self) -> Result<&mut Archer, GameError> {
        let node = self.node();
        let graph = self.parts().0;
        Archer::of_mut(graph, Archer::owning(graph, node)?.id)
    }

    /// What that archer wants on this tick.
    fn intent(&mut self) -> Result<Intent, GameError> {
        Ok(self.archer()?.intent)
    }

    /// The event in a message, if that archer caused it. Subscribe to [`Deed`] for this.
    fn own_deed<'a>(&mut self, message: &'a dyn ScriptMessagePayload) -> Option<&'a GameEvent> {
        let Deed { archer, event } = message.downcast_ref()?;
        (self.archer().ok()?.id == *archer).then_some(event)
    }

    fn is_viewed(&mut self, archer: ArcherId) -> bool {
        Bus::read(self.parts().0).is_some_and(|bus| bus.archers.viewed == archer)
    }

    /// The player's settings, and text in their language.
    fn words(&mut self) -> Result<Arc<Words>, GameError> {
        Ok(Bus::of(self.parts().0)?.words.clone())
    }

    fn is_ready(&mut self) -> Result<bool, GameError> {
        Ok(Bus::of(self.parts().0)?.ready)
    }

    /// Tells every listening script, on this tick, and the event log.
    fn emit(&mut self, event: GameEvent) -> GameResult {
        let (graph, sender) = self.parts();
        sender.send_global(event.clone());
        Bus::of(graph)?.events.push((event, None));
        Ok(())
    }

    /// The same for something that an archer did.
    fn emit_by(&mut self, archer: ArcherId, event: GameEvent) -> GameResult {
        self.tell_by(archer, event.clone());
        Bus::of(self.parts().0)?.events.push((event, Some(archer)));
        Ok(())
    }

    /// The same for something that this node's own archer did.
    fn emit_own(&mut self, event: GameEvent) -> GameResult {
        let archer = self.archer()?.id;
        self.emit_by(archer, event)
    }

    /// Tells the scripts, and not the log.
    fn tell_by(&mut self, archer: ArcherId, event: GameEvent) {
        let is_for_all = matches!(event, GameEvent::Hit(_) | GameEvent::RivalShot { .. });
        if is_for_all || self.is_viewed(archer) {
            self.parts().1.send_global(event.clone());
        }
        self.parts().1.send_global(Deed { archer, event });
    }
}

impl OnBus for ScriptContext<'_, '_, '_> {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender) {
        (&mut self.scene.graph, self.message_sender)
    }

    fn node(&self) -> Handle<Node> {
        self.handle
    }
}

impl OnBus for ScriptMessageContext<'_, '_, '_> {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender) {
        (&mut self.scene.graph, self.message_sender)
    }

    fn node(&self) -> Handle<Node> {
        self.handle
    }
}
