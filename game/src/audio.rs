//! The mixer: one bus for each kind of sound, so that each has a volume of its own.

use crate::settings::Settings;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::graph::Graph,
};
use fyrox_sound::bus::AudioBus;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter, EnumString, VariantNames};

/// Room for a shot, a hit and the music to peak together and stay under -1 dBFS.
pub const HEADROOM: f32 = 0.8;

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
    EnumIter,
)]
#[type_uuid(id = "04b9af92-a75d-474a-b618-8c0d829f60b1")]
pub enum SoundBus {
    #[default]
    Effects,
    Music,
    Ambience,
    /// As loud as the effects, and still heard while the game is paused.
    Menus,
}

/// Gives a level any buses that it lacks. A designer's own, with their effects, are kept.
pub fn install(graph: &Graph) {
    let mut mixer = graph.sound_context.state();
    let buses = mixer.bus_graph_mut();
    for name in SoundBus::iter() {
        if buses.buses_iter().all(|bus| bus.name() != name.as_ref()) {
            buses.add_bus(AudioBus::new(name.as_ref().into()), buses.primary_bus_handle());
        }
    }
}

/// The world falls silent in a pause, and the music plays on.
pub fn mix(graph: &Graph, settings: &Settings, paused: bool) {
    let mut mixer = graph.sound_context.state();
    let buses = mixer.bus_graph_mut();
    // The engine adds in each outermost bus in turn, and after each sends out the sum so far.
    // So of four, the first is heard four times over and the last once.
    let turns = buses.buses_iter().filter(|bus| bus.children().is_empty()).count();
    buses.primary_bus_mut().set_gain(HEADROOM / turns as f32);
    let mut turns_left = turns;
    for bus in buses.buses_iter_mut() {
        let times_heard = turns_left.max(1);
        turns_left -= usize::from(bus.children().is_empty());
        let volume = match bus.name().parse() {
            Ok(SoundBus::Effects | SoundBus::Ambience) if paused => 0.0,
            Ok(SoundBus::Effects | SoundBus::Menus) => settings.effects_volume.0,
            Ok(SoundBus::Ambience) => settings.ambience_volume.0,
            Ok(SoundBus::Music) => settings.music_volume.0,
            Err(_) => continue,
        };
        // Squared, so that each step of the setting sounds about as large.
        bus.set_gain(volume * volume * turns as f32 / times_heard as f32);
    }
}
