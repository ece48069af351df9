//! Stores a serde value as JSON, so that it survives a hot reload.

use fyrox_core::visitor::{error::VisitError, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::{Deref, DerefMut};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Json<T>(pub T);

impl<T: Serialize + DeserializeOwned> Visit for Json<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let failed = |error: serde_json::Error| VisitError::User(error.to_string());
        let mut text = serde_json::to_string(&self.0).map_err(failed)?;
        text.visit(name, visitor)?;
        if visitor.is_reading() {
            self.0 = serde_json::from_str(&text).map_err(failed)?;
        }
        Ok(())
    }
}

impl<T> Deref for Json<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Json<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
