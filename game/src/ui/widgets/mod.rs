//! The widgets that the screens are built from, beside the engine's own.

mod flow;
mod label;
mod plate;
mod tiles;
pub mod wrapping;

pub use flow::Flow;
pub use label::Label;
pub use plate::Plate;
pub use tiles::Tiles;

use super::effects::EffectImage;
use fyrox::gui::{
    constructor::WidgetConstructorContainer, inspector::editors::PropertyEditorDefinitionContainer,
};

/// The engine cannot load a screen with a widget that is not listed here.
pub fn register(widgets: &WidgetConstructorContainer) {
    widgets.add::<EffectImage>();
    widgets.add::<Label>();
    widgets.add::<Plate>();
    widgets.add::<Tiles>();
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Flow, _>();
}
