//! Fills in the screens that designers lay out in `data/ui`.

pub mod commentary;
pub mod docks;
pub mod effects;
pub mod emblems;
pub mod font;
pub mod frame;
pub mod gauges;
pub mod hud;
pub mod menu;
pub mod moments;
pub mod plot;
pub mod screen;
pub mod sheet;
pub mod touch;
pub mod widgets;
pub mod words;
