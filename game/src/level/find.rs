//! Finds nodes by the scripts they carry, so that designers need wire no handles between prefabs.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    plugin::error::GameError,
    scene::{graph::Graph, mesh::Mesh, node::Node},
    script::ScriptTrait,
};

/// Every enabled node with a `T`. The engine lifts a script off its node while it runs, so a
/// script never finds itself.
pub fn all<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &T)> {
    graph
        .pair_iter()
        .filter_map(|(handle, node)| Some((handle, node.try_get_script::<T>()?)))
        .filter(|(handle, _)| graph[*handle].is_globally_enabled())
}

/// The level's one `T`, such as its `Player`.
pub fn the<T: ScriptTrait>(graph: &Graph) -> Result<(Handle<Node>, &T), GameError> {
    let missing = || format!("the level has no {} script", short_name(std::any::type_name::<T>()));
    all(graph).next().ok_or_else(|| GameError::str(missing()))
}

/// A script's name as the Inspector shows it, from its type's full path.
pub fn short_name(type_name: &str) -> &str {
    type_name.rsplit("::").next().unwrap_or(type_name)
}

/// `node`, then its parent, and so on up to the root.
pub fn lineage(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    })
}

pub fn is_within(graph: &Graph, node: Handle<Node>, ancestor: Handle<Node>) -> bool {
    lineage(graph, node).any(|node| node.handle() == ancestor)
}

/// The thing that a designer placed: the outermost prefab that `node` is part of, or else `node`.
pub fn whole(graph: &Graph, node: Handle<Node>) -> &Node {
    let prefab_parts = lineage(graph, node).take_while(|part| part.resource().is_some());
    let instance = prefab_parts
        .into_iter()
        .find(|part| part.is_resource_instance_root() && is_placed(graph, part));
    instance.unwrap_or(&graph[node])
}

/// Instances inside a prefab carry that prefab as their resource, as its root does.
fn is_placed(graph: &Graph, instance: &Node) -> bool {
    !graph
        .try_get_node(instance.parent())
        .is_ok_and(|parent| parent.resource() == instance.resource())
}

/// The material of the first surface of the mesh at `node`.
pub fn material(graph: &Graph, node: Handle<Node>) -> Result<MaterialResource, GameError> {
    let surface = graph.try_get_of_type::<Mesh>(node)?.surfaces().first();
    let material = surface.map(|surface| surface.material()).filter(|material| material.is_ok());
    material.cloned().ok_or_else(|| GameError::str("the mesh has no material"))
}
