//! The places on the number keys.

use crate::scripts::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Each is a file in `data/textures/icons`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "58c3d1a7-0e6b-4f92-b8d4-2a97f5e0c361")]
pub enum PlaceIcon {
    #[default]
    Place,
    Range,
    Moving,
    Long,
    Camp,
    Lookout,
}

/// A place that a number key travels to. The player arrives facing along the node's blue axis.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "91e3f286-d495-4682-81cb-f315a2e4c609")]
#[visit(optional)]
pub struct TravelPoint {
    /// The number key that leads here.
    #[reflect(display_name = "Key (1-9)", min_value = 1.0, max_value = 9.0, step = 1.0)]
    pub slot: InheritableVariable<u32>,
    /// The place's name in the list of keys on the screen.
    pub title: InheritableVariable<String>,
    /// Its picture in the quick bar.
    pub icon: InheritableVariable<PlaceIcon>,
}

impl Default for TravelPoint {
    fn default() -> Self {
        Self { slot: 1.into(), title: String::from("Range").into(), icon: Default::default() }
    }
}

impl TravelPoint {
    pub fn on_slot(graph: &Graph, slot: u32) -> Option<&Node> {
        find::all::<Self>(graph)
            .find(|(_, point)| *point.slot == slot)
            .map(|(node, _)| &graph[node])
    }
}

impl ScriptTrait for TravelPoint {}
