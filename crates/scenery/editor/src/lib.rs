//! The scenery crate's tool for the Fyrox editor: a brush that paints foliage on terrain.

#![deny(missing_docs)]

mod brush;

pub use brush::{FoliageBrush, FoliageTool};
