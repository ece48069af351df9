//! Gives an instance the scripts that its prefab has gained, and moves the nodes that it has moved.
//!
//! An instance that lacks a script may be older than the script, or its designer may have removed it.
//! Notes in the nodes' properties tell which. The prefab's root lists its first scripts and
//! parents, so any other is new. An instance's node lists the new ones that its designer undid,
//! and the new scripts that it took, which go again if the prefab loses them.

use super::{RESOURCES, handles_from_prefab, remove_scripts};
use crate::tree;
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable, visitor::prelude::*,
    },
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{
        base::{Property, PropertyValue},
        graph::Graph,
        node::Node,
    },
    script::{Script, ScriptTrait},
};

const FIRST_STRUCTURE: &str = "first structure";
const GAINED: &str = "scripts from its prefab";
const OWN_CHANGES: &str = "differs from its prefab";

/// Something that is so of a node in a prefab.
#[derive(Clone)]
enum Fact {
    Parent(Handle<Node>),
    Script(Script),
}

impl Fact {
    /// Each with the word that stands for it in a note.
    fn all(
        graph: &Graph,
        root: Handle<Node>,
    ) -> impl Iterator<Item = (Handle<Node>, Self, String)> {
        tree::family(graph, root).into_iter().flat_map(move |handle| {
            let node = &graph[handle];
            let parent = (handle != root).then(|| Self::Parent(node.parent()));
            parent.into_iter().chain(node.scripts().cloned().map(Self::Script)).map(move |fact| {
                let word = match &fact {
                    Self::Parent(parent) => format!("{}<{}", handle.index(), parent.index()),
                    Self::Script(script) => word_for(script, handle),
                };
                (handle, fact, word)
            })
        })
    }

    fn holds(&self, graph: &Graph, node: Handle<Node>) -> bool {
        match self {
            Self::Script(script) => graph[node].scripts().any(|own| own.id() == script.id()),
            Self::Parent(parent) => {
                let mut parent = *parent;
                handles_from_prefab(graph, node).try_map(&mut parent)
                    && graph[node].parent() == parent
            }
        }
    }
}

fn word_for(script: &Script, node: Handle<Node>) -> String {
    format!("{}+{:08x}", node.index(), script.id().as_fields().0)
}

fn note<'a>(node: &'a Node, name: &str) -> Option<FxHashSet<&'a str>> {
    match &node.find_first_property_ref(name)?.value {
        PropertyValue::String(words) => Some(words.split_whitespace().collect()),
        _ => None,
    }
}

fn set_note(node: &mut Node, name: &str, words: Option<Vec<String>>) {
    let wanted = words
        .map(|words| Property { name: name.into(), value: PropertyValue::String(words.join(" ")) });
    if node.find_first_property_ref(name) != wanted.as_ref() {
        node.properties.retain(|property| property.name != name);
        node.properties.extend(wanted);
    }
}

/// Call on a prefab before it is edited. What has stopped being so is struck out, and would be new
/// if it came back.
pub fn note_first_structure(graph: &mut Graph, root: Handle<Node>) {
    // A root that is an instance inherits a note that is about another file.
    let is_own = graph[root].resource().is_none() || graph[root].properties.is_modified();
    let first = note(&graph[root], FIRST_STRUCTURE).filter(|_| is_own);
    let words = Fact::all(graph, root).map(|(.., word)| word);
    let kept =
        words.filter(|word| first.as_ref().is_none_or(|first| first.contains(&**word))).collect();
    set_note(&mut graph[root], FIRST_STRUCTURE, Some(kept));
}

/// Each new fact of a prefab, for each node that is an instance of the one that it is about.
fn new_facts(graph: &Graph) -> Vec<(Handle<Node>, Fact, String)> {
    let of_prefab = |prefab: &ModelResource| {
        let prefab = prefab.state();
        let graph = &prefab.data_ref()?.get_scene().graph;
        let first = note(&graph[graph.get_root()], FIRST_STRUCTURE)?;
        let new = Fact::all(graph, graph.get_root()).filter(|(.., word)| !first.contains(&**word));
        Some(new.collect::<Vec<_>>())
    };
    let (mut by_prefab, mut found) = (FxHashMap::default(), Vec::new());
    for (handle, node) in graph.pair_iter() {
        let Some(prefab) = node.resource() else {
            continue;
        };
        let facts =
            by_prefab.entry(prefab.key()).or_insert_with(|| of_prefab(&prefab).unwrap_or_default());
        let own = facts
            .iter()
            .enumerate()
            .filter(|(_, (original, ..))| *original == node.original_handle_in_resource());
        found.extend(
            own.map(|(order, (_, fact, word))| (order, handle, fact.clone(), word.clone())),
        );
    }
    // Parents first, so that two nodes can change places.
    found.sort_by_key(|(order, ..)| *order);
    found.into_iter().map(|(_, handle, fact, word)| (handle, fact, word)).collect()
}

/// Call after each edit of a scene that has been restored. What it lacks now, its designer took out.
pub fn note_own_changes(graph: &mut Graph) {
    let mut notes = FxHashMap::<_, [Vec<_>; 2]>::default();
    for (node, fact, word) in new_facts(graph) {
        let [refused, gained] = notes.entry(node).or_default();
        match fact {
            _ if !fact.holds(graph, node) => refused.push(word),
            Fact::Script(_) => gained.push(word),
            Fact::Parent(_) => {}
        }
    }
    for (node, lists) in notes {
        for (name, words) in [OWN_CHANGES, GAINED].into_iter().zip(lists) {
            set_note(&mut graph[node], name, Some(words).filter(|words| !words.is_empty()));
        }
    }
}

/// Removes the scripts that a node took from its prefab, and that the prefab no longer has.
fn take_back(node: &mut Node) -> Option<()> {
    let (original, prefab) = (node.original_handle_in_resource(), node.resource()?);
    let mut lost: Vec<_> = note(node, GAINED)?.into_iter().map(String::from).collect();
    let prefab = prefab.state();
    let scripts = prefab.data_ref()?.get_scene().graph.try_get(original).ok()?.scripts();
    let present: Vec<_> = scripts.map(|script| word_for(script, original)).collect();
    let kept: Vec<_> = lost.extract_if(.., |word| present.contains(word)).collect();
    if !lost.is_empty() {
        remove_scripts(node, |script| lost.contains(&word_for(script, original)));
        set_note(node, GAINED, Some(kept).filter(|words| !words.is_empty()));
    }
    Some(())
}

pub(super) fn pass_on(graph: &mut Graph) {
    graph.linear_iter_mut().for_each(|node| _ = take_back(node));
    for (node, fact, word) in new_facts(graph) {
        let is_refused = note(&graph[node], OWN_CHANGES).is_some_and(|own| own.contains(&*word));
        if is_refused || fact.holds(graph, node) {
            continue;
        }
        let handles = handles_from_prefab(graph, node);
        match fact {
            Fact::Parent(mut parent) => {
                if handles.try_map(&mut parent) && !tree::is_within(graph, parent, node) {
                    graph.link_nodes(node, parent);
                }
            }
            Fact::Script(mut script) => {
                variable::mark_inheritable_properties_non_modified(&mut script, &RESOURCES);
                // On a node of its own, since this one's handles already point into this graph.
                let mut carrier = Node::new(fyrox::scene::pivot::Pivot::default());
                add_script(&mut carrier, script);
                handles.remap_inheritable_handles(&mut carrier, &RESOURCES);
                carrier.scripts().for_each(|script| add_script(&mut graph[node], script.clone()));
                remove_scripts(&mut carrier, |_| true);
            }
        }
    }
    graph.update_hierarchical_data();
}

/// The engine adds only a script whose type is known when compiling, so this one holds the place.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b1c52-7d0e-4b1a-9a36-52c1e8d4f7a9")]
struct Placeholder {}

impl ScriptTrait for Placeholder {}

fn add_script(node: &mut Node, script: Script) {
    node.add_script(Placeholder {});
    node.scripts_mut().last().into_iter().zip([script]).for_each(|(place, script)| *place = script);
}
