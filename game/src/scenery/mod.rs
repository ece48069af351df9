//! How a level is drawn: its light and fog, and nodes for its plants, ground and props.

mod copies;
pub mod foliage;
pub mod ground;
pub mod light;
pub mod mesh;
mod pass;
pub mod props;
pub mod render_target;
pub mod variant;

use self::{foliage::Foliage, ground::Ground, props::Props};
use crate::storage::Unusable;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        futures::executor::block_on,
        type_traits::prelude::*,
        visitor::{error::VisitError, prelude::*},
    },
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::{
        graph::Graph,
        node::{
            Node, NodeTrait,
            constructor::{NodeConstructor, NodeConstructorContainer},
        },
    },
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub fn register(nodes: &NodeConstructorContainer) {
    let constructor = NodeConstructor {
        default: Arc::new(|| Node::new(Foliage::default())),
        variants: Vec::new(),
        group: "",
        // The engine loses the nodes that it takes for the plugin's in a hot reload, so ours go
        // under another name, and `renew` carries them over.
        assembly_name: "scenery",
    };
    nodes.remove(Foliage::type_uuid());
    nodes.add_custom(Foliage::type_uuid(), constructor);
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<foliage::Brush>();
    editors.register_inheritable_inspectable::<foliage::Kind>();
    editors.register_inheritable_vec_collection::<foliage::Kind>();
    editors.register_inheritable_vec_collection::<u32>();
    editors.register_inheritable_inspectable::<light::Daylight>();
}

/// Hands a level that is about to be played to our own ways of drawing its ground and props.
pub fn take_over(graph: &mut Graph, resources: &ResourceManager) -> Result<(), Unusable> {
    let shader = |path: &str| {
        block_on(resources.request(path)).map_err(|error| Unusable::new(path.as_ref(), error))
    };
    Ground::replace_terrains(graph, &shader(ground::SHADER)?);
    Props::take_over(graph, &shader(props::SHADER)?);
    Ok(())
}

/// After a hot reload, remakes each of our nodes with the new code.
pub fn renew(graph: &mut Graph, resources: &ResourceManager) -> VisitResult {
    graph.pair_iter_mut().try_for_each(|(_, node)| {
        renew_as::<Foliage>(node, resources)?;
        renew_as::<Props>(node, resources)?;
        renew_as::<Ground>(node, resources)
    })
}

fn renew_as<T: NodeTrait + TypeUuidProvider + Default>(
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
struct Scratch<T>(Mutex<T>);

impl<T> Scratch<T> {
    fn lock(&self) -> MutexGuard<'_, T> {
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
    ($node:ty) => {
        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }
    };
}
use deref_to_base;
