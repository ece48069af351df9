//! Catches scripts' errors when there is no window.
//!
//! The engine reports them only once it has a graphics context; without one, a script can fail on
//! every tick unnoticed. So a simulation wraps each script, and scripts need know nothing of it.

use crate::bus::Bus;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::{GameError, GameResult},
    scene::graph::Graph,
    script::{
        BaseScript, Script, ScriptContext, ScriptDeinitContext, ScriptMessageContext,
        ScriptMessagePayload, ScriptTrait,
    },
};
use std::{
    any::{Any, TypeId},
    sync::{Arc, OnceLock},
};
use support::tree;

#[derive(Clone, Debug, Default)]
pub struct Watch {
    first_error: Arc<OnceLock<String>>,
    /// The edition of the index of scripts.
    covered: Option<u32>,
}

impl Watch {
    /// Wraps any scripts that are new.
    pub fn cover(&mut self, graph: &mut Graph) {
        let now = Bus::read(graph).map(|bus| bus.index.edition);
        if std::mem::replace(&mut self.covered, now) == now {
            return;
        }
        for (_, node) in graph.pair_iter_mut() {
            let node_name = node.name_owned();
            for script in
                node.scripts_mut().filter(|script| script.query_component_ref::<Watch>().is_none())
            {
                // A script that another spawned has been initialised by now, and must not be again.
                let initialised = script.summary().starts_with("init ");
                let inner = script.clone();
                *script = Script::new(Watched {
                    inner,
                    initialised,
                    node_name: node_name.clone(),
                    watch: self.clone(),
                });
            }
        }
    }

    pub fn verdict(&self) -> GameResult {
        self.first_error.get().map_or(Ok(()), |error| Err(GameError::str(error)))
    }
}

#[derive(Clone, Debug, Reflect)]
#[reflect(hide_all)]
struct Watched {
    inner: Script,
    initialised: bool,
    node_name: String,
    watch: Watch,
}

impl Watched {
    fn note(&self, result: GameResult) -> GameResult {
        if let Err(error) = result {
            let script = tree::short_name(Reflect::type_name(&self.inner));
            let text =
                || format!("the {script} script on {:?} failed: {}", self.node_name, error.kind);
            self.watch.first_error.get_or_init(text);
        }
        Ok(())
    }
}

impl Visit for Watched {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        (*self.inner).visit(name, visitor)
    }
}

// Written out so that asking a node for a script by its type finds the wrapped one.
impl BaseScript for Watched {
    fn clone_box(&self) -> Box<dyn ScriptTrait> {
        self.inner.clone_box()
    }

    fn as_any_ref(&self) -> &dyn Any {
        (*self.inner).as_any_ref()
    }

    fn as_any_ref_mut(&mut self) -> &mut dyn Any {
        (*self.inner).as_any_ref_mut()
    }

    fn id(&self) -> Uuid {
        self.inner.id()
    }
}

impl ComponentProvider for Watched {
    fn query_component_ref(&self, type_id: TypeId) -> Option<&dyn Any> {
        if type_id == TypeId::of::<Watch>() {
            Some(&self.watch)
        } else {
            (*self.inner).query_component_ref(type_id)
        }
    }

    fn query_component_mut(&mut self, type_id: TypeId) -> Option<&mut dyn Any> {
        (*self.inner).query_component_mut(type_id)
    }
}

impl ScriptTrait for Watched {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = if self.initialised { Ok(()) } else { self.inner.on_init(ctx) };
        self.note(result)
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = self.inner.on_start(ctx);
        self.note(result)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = self.inner.on_update(ctx);
        self.note(result)
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let result = self.inner.on_message(message, ctx);
        self.note(result)
    }

    fn on_deinit(&mut self, ctx: &mut ScriptDeinitContext) -> GameResult {
        let result = self.inner.on_deinit(ctx);
        self.note(result)
    }
}
