//! What our kinds of node share.

use fyrox::{
    asset::manager::ResourceManager,
    core::{
        type_traits::prelude::*,
        visitor::{error::VisitError, prelude::*},
    },
    scene::node::{Node, NodeTrait},
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Remakes a node with the code of a new build, if it is a `T`.
pub fn renew_as<T: NodeTrait + TypeUuidProvider + Default>(
    node: &mut Node,
    resources: &ResourceManager,
) -> Result<(), VisitError> {
    if node.id() != T::type_uuid() {
        return Ok(());
    }
    // The base ties the node to its graph, and is the engine's own, so it moves across as it is.
    let base = std::mem::take(&mut ***node);
    let mut writer = Visitor::new();
    writer.flags = fyrox::core::visitor::VisitorFlags::SERIALIZE_EVERYTHING;
    let mut renewed = T::default();
    let copied = node.visit("Node", &mut writer).and_then(|()| {
        let mut reader = Visitor::load_from_memory(&writer.save_binary_to_vec()?)?;
        reader.blackboard.register(Arc::new(resources.clone()));
        renewed.visit("Node", &mut reader)
    });
    *renewed = base;
    *node = Node::new(renewed);
    copied
}

/// What a node works out while it is drawn. It is never saved, and a copy starts without it.
#[derive(Default)]
pub struct Scratch<T>(Mutex<T>);

impl<T> Scratch<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> std::fmt::Debug for Scratch<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Scratch")
    }
}

/// The glue that the engine asks of every kind of node with a `base` field.
macro_rules! deref_to_base {
    ($node:ty $(, $kind:ident)?) => {
        impl$(<$kind: $crate::foliage::Substance>)? std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl$(<$kind: $crate::foliage::Substance>)? std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }
    };
}
pub(crate) use deref_to_base;
