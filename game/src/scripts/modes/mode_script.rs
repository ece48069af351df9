//! Makes a script of any mode in the rules. The Inspector and the level file see only the mode's fields.

use super::{challenge::Challenge, referee};
use crate::scripts::prelude::*;
use rules::{
    modes::{Authored, Mode},
    round::Terms,
};
use std::any::{Any, TypeId};

#[derive(Clone, Debug, Default)]
pub struct ModeScript<M>(pub M);

impl<M: Authored> Challenge for ModeScript<M> {
    fn terms(&self) -> &Terms {
        self.0.terms()
    }

    fn new_mode(&self) -> Box<dyn Mode> {
        Box::new(self.0.clone())
    }

    fn mode_mut(&mut self) -> &mut dyn Mode {
        &mut self.0
    }
}

referee::script_for!(ModeScript<M>, M);

impl<M: Authored> TypeUuidProvider for ModeScript<M> {
    fn type_uuid() -> Uuid {
        M::type_uuid()
    }
}

impl<M: Authored> Visit for ModeScript<M> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}

// The engine's `delegate_reflect!` would name the rules as its crate, and a hot reload would pass it by.
impl<M: Authored> Reflect for ModeScript<M> {
    fn source_path() -> &'static str {
        M::source_path()
    }

    fn derived_types() -> &'static [TypeId] {
        &[]
    }

    fn query_derived_types(&self) -> &'static [TypeId] {
        &[]
    }

    fn try_clone_box(&self) -> Option<Box<dyn Reflect>> {
        Some(Box::new(self.clone()))
    }

    fn type_name(&self) -> &'static str {
        Reflect::type_name(&self.0)
    }

    fn doc(&self) -> &'static str {
        self.0.doc()
    }

    fn assembly_name(&self) -> &'static str {
        Self::type_assembly_name()
    }

    fn type_assembly_name() -> &'static str {
        env!("CARGO_PKG_NAME")
    }

    fn fields_ref(&self, read: &mut dyn FnMut(&[FieldRef])) {
        self.0.fields_ref(read)
    }

    fn fields_mut(&mut self, change: &mut dyn FnMut(&mut [FieldMut])) {
        self.0.fields_mut(change)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }

    fn as_any(&self, read: &mut dyn FnMut(&dyn Any)) {
        read(self)
    }

    fn as_any_mut(&mut self, change: &mut dyn FnMut(&mut dyn Any)) {
        change(self)
    }

    fn as_reflect(&self, read: &mut dyn FnMut(&dyn Reflect)) {
        read(self)
    }

    fn as_reflect_mut(&mut self, change: &mut dyn FnMut(&mut dyn Reflect)) {
        change(self)
    }

    fn set(&mut self, value: Box<dyn Reflect>) -> Result<Box<dyn Reflect>, Box<dyn Reflect>> {
        Ok(Box::new(std::mem::replace(self, value.take()?)))
    }
}
