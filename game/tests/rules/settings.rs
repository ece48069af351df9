//! The settings file, as the game writes it and as people edit it.

use game::{
    input::{Action, Control, Device},
    rules::kit::{Assigned, Item},
    settings::{Language, Ranged, Settings},
    storage::SettingsFile,
    ui::menu::Row,
};
use proptest::prelude::*;
use std::{fs, path::Path};
use strum::IntoEnumIterator;

fn load(folder: &Path, bytes: &[u8]) -> Result<Settings, String> {
    fs::write(folder.join("settings.toml"), bytes).unwrap();
    SettingsFile::new(Some(folder)).unwrap().load().map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn whatever_the_menus_make_is_read_back(changes in prop::collection::vec((0..Row::iter().len(), any::<bool>()), 0..80), slot in 0..9usize) {
        let mut settings = Settings::default();
        for (row, more) in changes {
            Row::iter().nth(row).unwrap().adjust(&mut settings, if more { 1.0 } else { -1.0 });
        }
        settings.slots[slot] = Assigned::Item(Item::Heavy);
        settings.bindings.bind(Action::SLOTS[slot], Control::Pad(gilrs::Button::RightThumb));
        let folder = tempfile::tempdir().unwrap();
        let mut file = SettingsFile::new(Some(&folder.path().join("new"))).unwrap();
        file.save(&settings).unwrap();
        prop_assert_eq!(file.load().unwrap(), settings);
    }
}

#[test]
fn missing_keys_take_their_defaults_however_notepad_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = "# 我的设置\nfield_of_view = 75\n[bindings.keyboard]\njump = [\"KeyJ\"]\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
        let mut settings = load(folder.path(), bytes).unwrap();
        assert_eq!(settings.bindings.of(Action::Jump, Device::Keyboard)[0].legend(), "J");
        settings.bindings.reset(Device::Keyboard);
        assert_eq!(settings, Settings { field_of_view: Ranged(75.0), ..Settings::default() });
    }
    assert_eq!(load(folder.path(), b"").unwrap(), Settings::default());
}

#[test]
fn a_file_that_cannot_be_read_is_kept_aside_and_the_line_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (deep, huge) = (format!("slots = {}", "[".repeat(100_000)), "#".repeat(1_000_001));
    let faults = [
        ("rumble = true\nfield_of_view = 900", "line 2: expected a number from 45 to 90"),
        ("\r\n\r\nmusic_volume = nan", "line 3: expected a number"),
        ("rumble = true\nrumbel = false", "line 2: unknown field `rumbel`"),
        ("[bindings.pad]\nfire = [\"Trigger\"]", "line 2: no key or button is named \"Trigger\""),
        ("rumble = tr", "line 1"),
        ("new_thing = 1\nversion = 2", "line 2: this game reads version 1, not 2"),
        (&deep, "line 1"),
        (&huge, "limit of 1 MB"),
    ];
    for (number, (text, told)) in (1..).zip(faults) {
        let error = load(folder.path(), text.as_bytes()).unwrap_err();
        let aside = format!("settings.unread-{number}.toml");
        assert!(error.contains(told) && error.contains(&aside), "{error}");
        SettingsFile::new(Some(folder.path())).unwrap().save(&Settings::default()).unwrap();
        assert!(fs::read_to_string(folder.path().join(aside)).unwrap() == text);
    }
}

#[test]
fn the_systems_language_is_followed() {
    for tag in ["zh-CN", "zh", "zh_SG.UTF-8", "zh-Hans-HK"] {
        assert_eq!(Language::of_locale(tag), Language::Chinese);
    }
    for tag in ["en-GB", "zh-TW", "zha", "", "fr"] {
        assert_eq!(Language::of_locale(tag), Language::English);
    }
}
