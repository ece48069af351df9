//! What nearly every script imports.

pub use crate::{
    bus::{Archer, OnBus, find},
    event::{Deed, GameEvent, Hit},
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
pub use rules::{Vec2, Vec3, archer::ArcherId, intent::Action};
pub use support::{change, pose, tree};
