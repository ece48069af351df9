//! A level file as it lies on disk, before the engine makes a scene of it.
//!
//! The engine trusts the file's tree of nodes, and says nothing when it drops a script.

use super::{Fault, node_pages::page_of, outline};
use fyrox::{
    core::{
        algebra::Vector2,
        pool::{Handle, PayloadContainer},
        reflect::Reflect,
        uuid::Uuid,
        variable::InheritableVariable,
        visitor::{error::VisitError, field::FieldKind, prelude::*},
    },
    scene::{
        Scene,
        graph::NodePool,
        node::{Node, container::NodeContainer},
        pivot::Pivot,
    },
};
use std::{collections::HashMap, ops::RangeInclusive};

pub const DEEPEST_TREE: usize = 100;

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
    pub fn read(file: Vec<u8>) -> Result<Self, Fault> {
        let mut contents = Visitor::load_from_memory(&outline::paged(file)?)?;
        if !contents.has_region("Scene") {
            return Err(Fault::NoScene);
        }
        let (root, nodes) = read_nodes(&mut contents)?;
        if !is_tree(root, &nodes) {
            return Err(Fault::NotATree);
        }
        Ok(Self { contents, nodes })
    }
}

/// What the engine's `SceneLoader` reads, but from pages. The blackboard of `contents` must be filled in.
pub fn read_scene(mut contents: Visitor) -> Result<Scene, VisitError> {
    let nodes = in_pool(&mut contents, read_pool)?;
    let (mut scene, mut saved) = (Scene::default(), contents.enter_region("Scene")?);
    scene.graph.visit("Graph", &mut saved)?;
    scene.enabled.visit("Enabled", &mut saved)?;
    scene.rendering_options.visit("RenderingOptions", &mut saved)?;
    let mut sky = InheritableVariable::new_non_modified(scene.skybox_ref().cloned());
    sky.visit("SkyBox", &mut saved)?;
    scene.set_skybox(sky.take());
    // A graph lends its pool to reflection alone.
    let mut nodes = Some(Box::new(nodes));
    scene.graph.field_mut("pool", &mut |pool| {
        if let Some((pool, nodes)) = pool.zip(nodes.take()) {
            pool.set(nodes).expect("it is a pool of nodes");
        }
    });
    Ok(scene)
}

fn in_pool<T>(
    contents: &mut Visitor,
    read: impl FnOnce(&mut Visitor) -> Result<T, VisitError>,
) -> Result<T, VisitError> {
    read(&mut *contents.enter_region("Scene")?.enter_region("Graph")?.enter_region("Pool")?)
}

/// Every place in the pool, with or without a node in it.
fn each_record(
    pool: &mut Visitor,
    mut read: impl FnMut(Handle<Node>, &mut Visitor) -> VisitResult,
) -> VisitResult {
    let mut records = pool.enter_region("Records")?;
    (0..field::<u32>("Length", &mut records)?).try_for_each(|index| {
        let mut page = records.enter_region(&page_of(index))?;
        let mut record = page.enter_region(&format!("Item{index}"))?;
        read(Handle::new(index, field("Generation", &mut record)?), &mut record)
    })
}

/// Leaves an empty list behind, for the engine to read.
fn read_pool(pool: &mut Visitor) -> Result<NodePool, VisitError> {
    let (mut nodes, mut gaps) = (NodePool::new(), Vec::new());
    each_record(pool, |handle, record| {
        let node = field::<NodeContainer>("Payload", record)?.take();
        let is_gap = node.is_none();
        let placed =
            nodes.spawn_at_handle(handle, node.unwrap_or_else(|| Node::new(Pivot::default())));
        gaps.extend(placed.ok().filter(|_| is_gap));
        Ok(())
    })?;
    // New nodes fill the gaps in the saved order, which is then the order that their scripts run in.
    let order: HashMap<_, _> = field::<Vec<u32>>("FreeStack", pool)?.into_iter().zip(0..).collect();
    gaps.sort_by_key(|gap| order.get(&gap.index()));
    gaps.into_iter().for_each(|gap| drop(nodes.free(gap)));
    if let Some(length) = pool.enter_region("Records")?.find_field("Length") {
        length.kind = FieldKind::U32(0);
    }
    Ok(nodes)
}

fn read_nodes(contents: &mut Visitor) -> Result<(Handle<Node>, Vec<SavedNode>), VisitError> {
    let root = field("Root", &mut *contents.enter_region("Scene")?.enter_region("Graph")?)?;
    let mut nodes = Vec::new();
    in_pool(contents, |pool| {
        each_record(pool, |handle, record| {
            let mut payload = record.enter_region("Payload")?;
            if payload.has_region("Data") {
                let mut data = payload.enter_region("Data")?;
                let mut node = data.enter_region("NodeData")?;
                check_terrain(&mut node)?;
                nodes.push(read_base(handle, &mut node)?);
            }
            Ok(())
        })
    })?;
    Ok((root, nodes))
}

/// The engine builds a terrain's meshes as it reads it, and hangs or crashes on these.
fn check_terrain(node: &mut Visitor) -> VisitResult {
    const BLOCK_SIDES: RangeInclusive<u32> = 2..=4097;
    if !node.has_region("BlockSize") || !node.has_region("Chunks") {
        return Ok(());
    }
    let refuse = |field: &str, size: Vector2<u32>, rule: &str| {
        Err(VisitError::User(format!("a terrain's {field} is {} by {}. {rule}", size.x, size.y)))
    };
    // A field that is inherited from a prefab has no value here.
    let mut own = |name| field::<Vector2<u32>>("Value", &mut *node.enter_region(name).ok()?).ok();
    let (heights, mut blocks) = (own("HeightMapSize"), Vec::from_iter(own("BlockSize")));
    let mut chunks = node.enter_region("Chunks")?;
    if let Ok(mut list) = chunks.enter_region("Value") {
        for index in 0..field::<u32>("Length", &mut list)? {
            let mut chunk = list.enter_region(&format!("Item{index}"))?;
            blocks.push(field("BlockSize", &mut chunk)?);
            let size: Vector2<u32> = field("HeightMapSize", &mut chunk)?;
            if let Some(heights) = heights.filter(|heights| *heights != size) {
                let rule = format!("Its chunks' is {} by {}.", size.x, size.y);
                return refuse("Height Map Size", heights, &rule);
            }
        }
    }
    let wrong = blocks.into_iter().find(|size| !size.iter().all(|side| BLOCK_SIDES.contains(side)));
    wrong.map_or(Ok(()), |size| refuse("Block Size", size, "Each must be from 2 to 4097."))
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
