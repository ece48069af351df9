//! Reads from a level what the records need to know it again.

use crate::{
    scripts::{modes::challenge, target::Target, targets::bonus::Bonus},
    storage::DataFolder,
};
use fyrox::scene::{graph::Graph, node::Node};
use rules::round::level_identity::Fingerprint;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// Any one is enough to know a level by.
const MOST_LANDMARKS: usize = 48;

/// `levels` is the list of them. `graph` must still hold its challenges.
pub fn of(graph: &Graph, file: &Path, levels: &[PathBuf], data: &DataFolder) -> Fingerprint {
    let (place, is_games_own) = data.place_of(file);
    let asset_id = DataFolder::asset_id(file).map(|id| id.to_string());
    let name = challenge::level_name(file);
    let is_namesake =
        |other: &Path| challenge::level_name(other) == name && data.place_of(other).0 != place;
    Fingerprint {
        landmarks: landmarks(graph).into_iter().chain(asset_id.as_deref().map(hash)).collect(),
        challenges: challenge::all(graph).map(|(node, _)| node.name_owned()).collect(),
        name: (!levels.iter().any(|other| is_namesake(other))).then(|| name.clone()),
        file: place,
        is_games_own,
        asset_id,
    }
}

/// Stored, so it must be the same on every machine and in every release, as no library's default is.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(65599).wrapping_add(byte.into()))
}

/// A node's own identity would not do: each instance of a prefab has the prefab's.
fn landmarks(graph: &Graph) -> BTreeSet<u32> {
    let has_challenges = challenge::all(graph).next().is_some();
    let is_landmark = |node: &&Node| match has_challenges {
        true => {
            challenge::on(node).is_some()
                || node.has_script::<Target>() && challenge::is_in_one(graph, node.handle())
        }
        false => node.has_script::<Bonus>(),
    };
    let described = graph.linear_iter().filter(is_landmark).map(|node| {
        let centimetres = node.global_position().map(|metres| (metres * 100.0).round() as i64);
        format!("{} {:?}", node.name(), centimetres.as_slice())
    });
    let all: BTreeSet<_> = described.map(|text| hash(&text)).collect();
    all.into_iter().take(MOST_LANDMARKS).collect()
}
