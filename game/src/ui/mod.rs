//! Fills in the screens that designers lay out in `data/ui`.

pub mod font;
pub mod hud;
pub mod menu;
pub mod screen;
pub mod touch;
pub mod words;
