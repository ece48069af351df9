//! A level file as it lies on disk, before the engine makes a scene of it.
//!
//! The engine trusts the file's tree of nodes, and says nothing when it drops a script.

use crate::storage::{Unusable, read_scene};
use fyrox::{
    core::{
        pool::Handle,
        uuid::Uuid,
        visitor::{error::VisitError, prelude::*},
    },
    scene::node::Node,
};
use std::{collections::HashMap, path::Path};

const DEEPEST_TREE: usize = 100;

pub struct SavedLevel {
    pub contents: Visitor,
    pub nodes: Vec<SavedNode>,
}

#[derive(Clone, Debug, Default)]
pub struct SavedNode {
    pub handle: Handle<Node>,
    pub scripts: usize,
    parent: Handle<Node>,
    children: Vec<Handle<Node>>,
}

impl SavedLevel {
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        let bytes = read_scene(path)?;
        let unusable = |error| Unusable::new(path, explain(error));
        let mut contents = Visitor::load_from_memory(&bytes).map_err(unusable)?;
        if !contents.has_region("Scene") {
            return Err(unusable(VisitError::NotSupportedFormat));
        }
        let (root, nodes) = read_nodes(&mut contents).map_err(unusable)?;
        if !is_tree(root, &nodes) {
            let cause = format!(
                "the level is damaged: its nodes do not form one tree, at most {DEEPEST_TREE} deep"
            );
            return Err(Unusable::new(path, cause));
        }
        Ok(Self { contents, nodes })
    }
}

pub fn explain(error: VisitError) -> String {
    match error {
        VisitError::NotSupportedFormat => "this is not a level saved by the Fyrox editor".into(),
        other => format!("the level is damaged: {other}"),
    }
}

fn read_nodes(contents: &mut Visitor) -> Result<(Handle<Node>, Vec<SavedNode>), VisitError> {
    let mut scene = contents.enter_region("Scene")?;
    let mut graph = scene.enter_region("Graph")?;
    let root = field("Root", &mut graph)?;
    let mut pool = graph.enter_region("Pool")?;
    let mut records = pool.enter_region("Records")?;
    let mut nodes = Vec::new();
    for index in 0..field::<u32>("Length", &mut records)? {
        let mut record = records.enter_region(&format!("Item{index}"))?;
        let handle = Handle::new(index, field("Generation", &mut record)?);
        let mut payload = record.enter_region("Payload")?;
        if payload.has_region("Data") {
            let mut data = payload.enter_region("Data")?;
            nodes.push(read_base(handle, &mut *data.enter_region("NodeData")?)?);
        }
    }
    Ok((root, nodes))
}

/// Each kind of node keeps the part that all nodes share under one of a few names.
fn read_base(handle: Handle<Node>, node: &mut Visitor) -> Result<SavedNode, VisitError> {
    if let Some(inner) =
        ["Base", "Common", "BaseLight"].into_iter().find(|name| node.has_region(name))
    {
        return read_base(handle, &mut *node.enter_region(inner)?);
    }
    let (parent, children) = (field("Parent", node)?, field("Children", node)?);
    let mut list = node.enter_region("Scripts")?;
    let mut scripts = 0;
    for index in 0..field::<u32>("Length", &mut list)? {
        let mut script = list.enter_region(&format!("Item{index}"))?;
        scripts += usize::from(!field::<Uuid>("TypeUuid", &mut script)?.is_nil());
    }
    Ok(SavedNode { handle, scripts, parent, children })
}

fn field<T: Visit + Default>(name: &str, region: &mut Visitor) -> Result<T, VisitError> {
    let mut value = T::default();
    value.visit(name, region)?;
    Ok(value)
}

/// The engine would recurse for ever on a loop.
fn is_tree(root: Handle<Node>, nodes: &[SavedNode]) -> bool {
    let mut unseen: HashMap<_, _> = nodes.iter().map(|node| (node.handle, node)).collect();
    let mut waiting = vec![(root, Handle::NONE, 0)];
    while let Some((handle, parent, depth)) = waiting.pop() {
        match unseen.remove(&handle) {
            Some(node) if node.parent == parent && depth <= DEEPEST_TREE => {
                waiting.extend(node.children.iter().map(|child| (*child, handle, depth + 1)));
            }
            _ => return false,
        }
    }
    unseen.is_empty()
}
