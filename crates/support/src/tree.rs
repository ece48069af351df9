//! Walks up and down the scene graph.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    plugin::error::GameError,
    scene::{graph::Graph, mesh::Mesh, node::Node},
};

/// `node` and all that is under it, enabled or not, in the order of the editor's World Viewer.
pub fn family(graph: &Graph, node: Handle<Node>) -> Vec<Handle<Node>> {
    let children = graph.try_get(node).map(|node| node.children()).unwrap_or_default();
    std::iter::once(node).chain(children.iter().flat_map(|child| family(graph, *child))).collect()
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

/// Copies a node and those under it that are `wanted`, and gives the copy of each. `prepare` sees
/// each on its way.
pub fn copy(
    graph: &mut Graph,
    node: Handle<Node>,
    wanted: fn(&Node) -> bool,
    prepare: fn(&mut Node),
) -> impl Fn(Handle<Node>) -> Option<Handle<Node>> + use<> {
    // The engine's copy within one graph makes each node twice. So they go by way of another.
    let mut between = Graph::new();
    let copy = |from: &Graph, node, to: &mut Graph| {
        from.copy_node(
            node,
            to,
            false,
            &mut |_, node| wanted(node),
            &mut |_, node| prepare(node),
            &mut |_, _, _| {},
        )
    };
    let (halfway, outward) = copy(graph, node, &mut between);
    let (_, inward) = copy(&between, halfway, graph);
    move |mut node| (outward.try_map(&mut node) && inward.try_map(&mut node)).then_some(node)
}
