//! What nearly every script imports.

pub use crate::{
    bus::OnBus,
    event::{GameEvent, Hit},
    input::Action,
    level::{change, find, pose},
    rules::{Vec2, Vec3},
};
pub use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
