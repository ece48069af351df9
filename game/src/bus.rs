//! The one place where the app and a level's scripts meet: intent goes in, events come out.

use crate::{
    event::GameEvent,
    input::Intent,
    level::find::Index,
    round::{Round, Show},
    rules::{TICK_RATE, Vec3},
    ui::words::Words,
};
use fyrox::{
    core::{
        dyntype::{DynTypeContainer, DynTypeWrapper},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    plugin::error::{GameError, GameResult},
    scene::graph::Graph,
    script::{ScriptContext, ScriptMessageContext, ScriptMessageSender},
};
use std::sync::Arc;

/// Lives in the graph's user data, so that no script needs the plugin.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8d0e7f52-93b1-4c6a-b1d4-3a5f2c9e6b70")]
#[visit(optional)]
pub struct Bus {
    #[reflect(hidden)]
    pub intent: Intent,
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
    #[reflect(hidden)]
    #[visit(skip)]
    pub events: Vec<GameEvent>,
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

/// Gives a script's context `intent` and `emit`.
pub trait OnBus {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender);

    fn intent(&mut self) -> Result<Intent, GameError> {
        Ok(Bus::of(self.parts().0)?.intent)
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
        Bus::of(graph)?.events.push(event);
        Ok(())
    }
}

impl OnBus for ScriptContext<'_, '_, '_> {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender) {
        (&mut self.scene.graph, self.message_sender)
    }
}

impl OnBus for ScriptMessageContext<'_, '_, '_> {
    fn parts(&mut self) -> (&mut Graph, &ScriptMessageSender) {
        (&mut self.scene.graph, self.message_sender)
    }
}
