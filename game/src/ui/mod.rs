//! Fills in the screens that designers lay out in `data/ui`.

pub mod hud;
pub mod screen;
