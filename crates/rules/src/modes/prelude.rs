//! What the file of a mode imports.

pub use super::{Authored, Bout, Call, Landing, Mode, ModeKind, Verdict};
pub use crate::round::{Standing, Terms};
pub use fyrox_core::{
    reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
    visitor::prelude::*,
};
