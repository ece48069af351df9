//! Finds nodes by the scripts they carry, so that designers need wire no handles between prefabs.

use super::Bus;
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    plugin::error::GameError,
    scene::{graph::Graph, node::Node},
    script::{BaseScript, ScriptTrait},
};
use std::any::{Any, TypeId};
use support::tree;

/// Which nodes have which scripts. They look each other up some forty times in a tick.
#[derive(Clone, Debug, Default)]
pub struct Index {
    by_kind: FxHashMap<TypeId, Vec<Handle<Node>>>,
    /// Each node that has scripts, and how many.
    scripted: Vec<(Handle<Node>, usize)>,
    /// Counts the times that those have changed.
    pub edition: u32,
    /// Only during a tick. So a script that is added in one is found from the next.
    pub is_in_force: bool,
}

impl Index {
    pub fn refresh(&mut self, graph: &Graph) {
        let scripted = || {
            graph
                .pair_iter()
                .map(|(handle, node)| (handle, node.script_count()))
                .filter(|(_, count)| *count > 0)
        };
        self.is_in_force = true;
        if scripted().eq(self.scripted.iter().copied()) {
            return;
        }
        self.edition = self.edition.wrapping_add(1);
        (self.scripted, self.by_kind) = (scripted().collect(), FxHashMap::default());
        for (handle, _) in &self.scripted {
            for script in graph[*handle].scripts() {
                let nodes = self
                    .by_kind
                    .entry(Any::type_id(BaseScript::as_any_ref(&**script)))
                    .or_default();
                nodes.extend((nodes.last() != Some(handle)).then_some(handle));
            }
        }
    }
}

/// Every enabled node with a `T`. The engine lifts a script off its node while it runs, so a
/// script never finds itself.
pub fn all<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &T)> {
    let index = Bus::read(graph).map(|bus| &bus.index).filter(|index| index.is_in_force);
    let indexed = index
        .and_then(|index| index.by_kind.get(&TypeId::of::<T>()))
        .map_or(&[][..], Vec::as_slice);
    let searched =
        (0..index.map_or(graph.capacity(), |_| 0)).map(|slot| graph.handle_from_index(slot));
    indexed.iter().copied().chain(searched).filter_map(|handle| {
        let node = graph.try_get(handle).ok()?;
        Some((handle, node.try_get_script::<T>().filter(|_| node.is_globally_enabled())?))
    })
}

/// The level's one `T`, such as its `ArrowPool`. An archer's own are in their `Gear`.
pub fn the<T: ScriptTrait>(graph: &Graph) -> Result<(Handle<Node>, &T), GameError> {
    let missing =
        || format!("the level has no {} script", tree::short_name(std::any::type_name::<T>()));
    all(graph).next().ok_or_else(|| GameError::str(missing()))
}

pub fn the_mut<T: ScriptTrait>(graph: &mut Graph) -> Result<&mut T, GameError> {
    let (node, _) = the::<T>(graph)?;
    Ok(graph.try_get_script_of_mut(node)?)
}
