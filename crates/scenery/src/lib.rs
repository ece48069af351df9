//! Instanced foliage, fast terrain, fog and quality levels for any game on Fyrox 1.0.1.
//!
//! Call [`register`] from your plugin, and [`take_over`] on a level that is about to be played.
//! The README has a whole example.

#![deny(missing_docs)]
// The engine asks for an `Arc` even in a browser, where its types are not `Send`.
#![cfg_attr(target_family = "wasm", allow(clippy::arc_with_non_send_sync))]

mod drawing;
pub mod foliage;
pub mod ground;
mod instancing;
pub mod light;
pub mod mesh;
mod node;
mod pass;
mod picture;
pub mod props;
mod quality;
mod renderer_memory;
mod shader_variant;
mod shaders;

pub use drawing::Drawing;
pub use pass::CLOSE_UP;
pub use picture::Picture;
pub use quality::Quality;

use self::{
    foliage::{Foliage, Substance},
    ground::Ground,
    props::Props,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, type_traits::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::PluginRegistrationContext,
    scene::{
        graph::Graph,
        node::{Node, constructor::NodeConstructor},
    },
};
use std::sync::Arc;

/// Lets scenes hold a [`Foliage`] layer. Call it from `Plugin::register`.
pub fn register<S: Substance>(context: &PluginRegistrationContext) {
    let layer = || Node::new(Foliage::<S>::default());
    let constructor = NodeConstructor {
        default: Arc::new(layer),
        variants: Vec::new(),
        group: "",
        // The engine loses the nodes that it takes for the plugin's in a hot reload, so ours go
        // under another name, and `renew` carries them over.
        assembly_name: "scenery",
    };
    let nodes = &context.serialization_context.node_constructors;
    nodes.remove(Foliage::<S>::type_uuid());
    nodes.add_custom(Foliage::<S>::type_uuid(), constructor);
    for shader in [&shaders::FOLIAGE, &shaders::GROUND, &shaders::PROP] {
        context.resource_manager.register_built_in_resource((*shader).clone());
    }
}

/// Lets the Inspector show a layer and a [`light::Daylight`]. Call it from
/// `Plugin::register_property_editors`, and register an editor for your [`Substance`] there too.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<foliage::Brush>();
    editors.register_inheritable_inspectable::<foliage::Kind>();
    editors.register_inheritable_vec_collection::<foliage::Kind>();
    editors.register_inheritable_vec_collection::<u32>();
    editors.register_inheritable_inspectable::<light::Daylight>();
    editors.register_inheritable_enum::<foliage::Plant, _>();
}

/// Draws the level's terrains and plain models in fewer draw calls from now on. Models at or under
/// the `highlighted` nodes glow a little, and keep their detail at any distance.
///
/// Call it only on a level that is played: one that is saved afterwards has no visible ground.
pub fn take_over(graph: &mut Graph, highlighted: &[Handle<Node>]) {
    Ground::replace_terrains(graph);
    Props::take_over(graph, highlighted);
}

/// After a hot reload, remakes each of our nodes with the new code. Call it from `Plugin::on_loaded`.
pub fn renew<S: Substance>(graph: &mut Graph, resources: &ResourceManager) -> VisitResult {
    graph.pair_iter_mut().try_for_each(|(_, node)| {
        node::renew_as::<Foliage<S>>(node, resources)?;
        node::renew_as::<Props>(node, resources)?;
        node::renew_as::<Ground>(node, resources)
    })
}
