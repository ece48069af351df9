//! A place to fill the quiver.

use crate::scripts::prelude::*;

/// A bolt rack: the interact action fills the quiver beside it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a7af55cc-3109-428b-a04b-f172b6fa631a")]
#[visit(optional)]
pub struct Rack {}

impl ScriptTrait for Rack {}
