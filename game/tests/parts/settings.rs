//! The settings file, as the game writes it and as people edit it.

use game::{
    rules::{
        intent::Action,
        kit::{Assigned, Item},
    },
    scenery::Quality,
    settings::{Control, Device, Ranged, Settings},
    storage::{SettingsFile, merge},
    text::Language,
    ui::menu::Row,
};
use proptest::prelude::*;
use std::fs;
use strum::IntoEnumIterator;
use tempfile::TempDir;

const FIRST_RELEASES: &str = include_str!("../fixtures/profile-1/settings.toml");

struct Folder(TempDir);

impl Folder {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), bytes).unwrap();
        Self(folder)
    }

    fn file(&self) -> SettingsFile {
        SettingsFile::new(Some(self.0.path())).unwrap()
    }

    fn load(&self) -> (Settings, Vec<String>) {
        let (settings, mistakes) = self.file().load().unwrap();
        (settings, mistakes.into_iter().map(|mistake| mistake.cause).collect())
    }

    fn change(&self, change: impl FnOnce(&mut Settings)) -> String {
        let (before, mut after) = (self.load().0, self.load().0);
        change(&mut after);
        self.file().save(&before, &after).unwrap();
        assert_eq!(self.load().0, after);
        fs::read_to_string(self.0.path().join("settings.toml")).unwrap()
    }
}

/// As a strict reader of TOML has it.
fn clean(text: &str) -> Settings {
    toml::from_str(text).unwrap()
}

fn menu_changes() -> impl Strategy<Value = Vec<(usize, bool)>> {
    prop::collection::vec((0..Row::iter().len(), any::<bool>()), 0..40)
}

fn adjust(settings: &mut Settings, changes: &[(usize, bool)]) {
    for (row, more) in changes {
        Row::iter().nth(*row).unwrap().adjust(settings, if *more { 1.0 } else { -1.0 });
    }
}

/// Lines as people leave them, sound or not.
const LINES: [&str; 16] = [
    "# mine",
    "",
    "rumble = false # too loud",
    "Rumble: yes",
    "field_of_view = 100",
    "music_volum = 0,5",
    "quality = Low",
    "what is this",
    "theme = \"dark\"",
    "[bindings.keyboard]",
    "[bindings.pad",
    "jump = [\n  \"KeyJ\", # first\n]",
    "fire = [\"KeyK\"",
    "bindings.pad.kit = \"LB\"",
    "bindings = { keyboard = { kit = [\"Tab\"], jump = [] } }",
    "slots = heavy, light",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..crate::seeded() })]

    #[test]
    fn whatever_the_menus_make_is_read_back_and_is_plain_toml(first in menu_changes(), second in menu_changes(), slot in 0..9usize) {
        let folder = Folder::with("");
        folder.change(|settings| adjust(settings, &first));
        let text = folder.change(|settings| {
            adjust(settings, &second);
            settings.slots[slot] = Assigned::Item(Item::Heavy);
            settings.bindings.bind(Action::SLOTS[slot], Control::Pad(gilrs::Button::RightThumb));
        });
        prop_assert_eq!(folder.load(), (clean(&text), Vec::new()));
    }

    #[test]
    fn a_change_to_any_file_is_read_back_and_keeps_its_comments_and_strange_lines(
        lines in prop::collection::vec(prop::sample::select(&LINES[..]), 1..12),
        ending in prop::sample::select(&["\n", "\r\n"][..]),
        changes in menu_changes(),
        resets: bool,
    ) {
        let before = lines.join("\n").replace('\n', ending);
        let after = Folder::with(&before).change(|settings| {
            adjust(settings, &changes);
            if resets {
                settings.bindings.reset(Device::Keyboard);
            }
            settings.bindings.bind(Action::Kit, Control::Pad(gilrs::Button::LeftThumb));
        });
        for kept in ["# mine", "# too loud", "# first", "what is this", "theme = \"dark\""] {
            prop_assert_eq!(after.matches(kept).count(), before.matches(kept).count(), "{}", after);
        }
    }

    #[test]
    fn no_text_at_all_makes_it_panic(text in "[a-z_=:\\[\\]{}\"',.#0-9 \r\n“é]{0,80}", key in "(jump|slots|rumble|dead_zone|language|version)") {
        Folder::with(format!("{key} = {text}")).change(|settings| settings.dead_zone = Ranged(0.31));
    }
}

#[test]
fn the_first_releases_file_opens_whole() {
    let (settings, mistakes) = Folder::with(FIRST_RELEASES).load();
    let mut expected: toml::Table = FIRST_RELEASES.parse().unwrap();
    expected.extend([
        ("name".into(), "".into()),
        ("look".into(), "forester".into()),
        ("fire_on_lift".into(), true.into()),
    ]);
    assert_eq!((settings.table(), mistakes), (expected, Vec::new()));
    assert_ne!(settings, Settings::default());
}

#[test]
fn a_name_is_any_short_line_and_a_look_is_spelt_freely() {
    for (typed, name) in
        [("\" 小明 \"", "小明"), ("\"auto\"", "auto"), ("7", "7"), ("\"{ $fire }\"", "{ $fire }")]
    {
        let (settings, mistakes) =
            Folder::with(format!("name = {typed}\nlook = \"Miller\"")).load();
        assert_eq!(
            (&*settings.name, settings.look.key(), mistakes),
            (name, "miller".into(), Vec::new())
        );
    }
    for typed in ["\"Seventeen letters\"", "\"two\\nlines\""] {
        let (settings, mistakes) = Folder::with(format!("name = {typed}")).load();
        assert!(settings.name.is_empty() && mistakes[0].to_string().contains("16 letters"));
    }
}

#[test]
fn missing_keys_take_their_defaults_however_notepad_saved_it() {
    let text = "# 我的设置\nfield_of_view = 75\n[bindings.keyboard]\njump = [\"KeyJ\"]\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
        assert_eq!(Folder::with(bytes).load(), (clean(text), Vec::new()));
    }
    assert_eq!(Folder::with("").load().0, Settings::default());
}

#[test]
fn what_a_person_plainly_meant_is_read_as_meant() {
    for (typed, meant) in [
        ("invert_vertical = True", "invert_vertical = true"),
        ("Invert-Vertical = \"yes\"", "invert_vertical = true"),
        ("rumble: off // for now", "rumble = false"),
        ("field of view = \"75\"", "field_of_view = 75"),
        ("music_volume = 0,5", "music_volume = 0.5"),
        ("music_volume = .5;", "music_volume = 0.5"),
        ("music_volume = 50%", "music_volume = 0.5"),
        ("mouse_sensitivity = 0.005", "mouse_sensitivity = 0.005"),
        ("fov ＝ ７５", "field_of_view = 75"),
        ("music_volume = 0。5", "music_volume = 0.5"),
        ("frame_cap = 144 fps", "frame_cap = 144"),
        ("frame_cap = unlimited", ""),
        (
            "slots = [\"lihgt\"]",
            "slots = [\"light\", \"usual\", \"usual\", \"usual\", \"usual\", \"usual\", \"usual\", \"usual\", \"usual\"]",
        ),
        ("[bindings.joystick]\njump = \"B\"", "bindings.pad.jump = [\"PadEast\"]"),
        ("[bindings.gamepda]\njump = \"B\"", "bindings.pad.jump = [\"PadEast\"]"),
        ("back = \",\"", "bindings.keyboard.back = [\"Comma\"]"),
        ("fire = \"Left Mouse\"", "bindings.keyboard.fire = [\"MouseLeft\"]"),
        ("quality = Low", "quality = \"low\""),
        ("quality = “medium”", "quality = \"medium\""),
        ("quality = \"auto\"", ""),
        ("language = \"zh\"", "language = \"zh-CN\""),
        ("language ＝ en_US", "language = \"en\""),
        ("[bindings.pad]\nmusic_volume = 0.2", "music_volume = 0.2"),
        ("[bindings.keyboard]\njump = \"j\"", "bindings.keyboard.jump = [\"KeyJ\"]"),
        (
            "[bindings.keyboard\njump = [space, Shift]",
            "bindings.keyboard.jump = [\"Space\", \"ShiftLeft\"]",
        ),
        ("[bindings.pad]\njump = [\"B\"]", "bindings.pad.jump = [\"PadEast\"]"),
        ("[bindings.pad]\njump = [\"KeyJ\"]", "bindings.keyboard.jump = [\"KeyJ\"]"),
        ("jump = [\"KeyJ\"\nrumble = false", "rumble = false\nbindings.keyboard.jump = [\"KeyJ\"]"),
    ] {
        assert_eq!(Folder::with(typed).load(), (clean(meant), Vec::new()), "{typed}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line_and_the_rest_apply() {
    let deep = format!("slots = {}", "[".repeat(100_000));
    for (typed, meant, told) in [
        (
            "invert_verticle = true",
            "invert_vertical = true",
            "\"invert_verticle\" is read as invert_vertical",
        ),
        ("field_of_view = 100", "field_of_view = 90", "from 45 to 90, so 90 is used"),
        ("field_of_view = 900", "", "field_of_view takes a number from 45 to 90"),
        ("effects_volume = nan", "", "takes a number"),
        ("mouse_dpi = 1,600", "", "takes a number"),
        ("colour = 3", "", "no setting is named \"colour\""),
        ("slot_10 = \"0\"", "", "no setting is named \"slot_10\""),
        ("bindings.wheel.jump = \"A\"", "", "no device is named \"wheel\""),
        ("toggle = true", "", "no setting is named"),
        ("rumble = tr", "", "rumble takes true, false"),
        ("language = \"fr\"", "", "\"en\", \"zh-CN\""),
        ("lessons", "", "not of the form key = value"),
        (
            "bindings.pad.fire = [\"Trigger\", \"PadWest\"]",
            "bindings.pad.fire = [\"PadWest\"]",
            "named \"Trigger\"",
        ),
        ("version = 2", "", "this game reads version 1"),
        ("music_volume = 0.2", "", "takes the place of line 1"),
        (&deep, "", "slots takes"),
    ] {
        let text =
            format!("music_volume = 0.2\r\n{typed}\r\n[bindings.keyboard]\r\njump = [\"KeyJ\"]");
        let folder = Folder::with(&text);
        let (settings, mistakes) = folder.load();
        let meant = format!("music_volume = 0.2\n{meant}\nbindings.keyboard.jump = [\"KeyJ\"]");
        assert_eq!(settings, clean(&meant), "{typed:.40}");
        assert!(
            matches!(&mistakes[..], [only] if only.starts_with("line 2: ") && only.contains(told)),
            "{mistakes:?}"
        );
        assert!(folder.change(|settings| settings.dead_zone = Ranged(0.3)).contains(typed));
    }
}

#[test]
fn every_number_can_be_read() {
    let table = Settings::default().table();
    for (key, _) in table.iter().filter(|(_, value)| value.is_float()) {
        let (least, _) = Settings::limits(key).unwrap();
        let text = format!("{key} = {least}");
        assert_eq!(Folder::with(&text).load(), (clean(&text), Vec::new()));
    }
}

#[test]
fn a_change_touches_only_its_own_line() {
    let text = "# Mine\r\nquality = \"low\"   # old laptop\r\nfield_of_view=70\r\n\r\n# Keys\r\n[bindings.keyboard]\r\njump = [\"KeyJ\"]";
    let saved = Folder::with(text).change(|settings| {
        (settings.quality, settings.rumble) = (Some(Quality::High), false);
    });
    assert_eq!(
        saved,
        text.replace("low", "high").replace("70\r\n", "70\r\nrumble = false\r\n") + "\r\n"
    );
}

#[test]
fn a_file_that_is_not_settings_is_never_written_over() {
    for (text, told) in
        [("#".repeat(1_000_001), "limit of 1 MB"), ("{\n".repeat(400_000), "over 100 mistakes")]
    {
        let folder = Folder::with(&text);
        let changed = Settings { rumble: false, ..Settings::default() };
        assert!(
            folder.file().save(&Settings::default(), &changed).unwrap_err().cause.contains(told)
        );
        assert!(fs::read_to_string(folder.0.path().join("settings.toml")).unwrap() == text);
    }
}

#[test]
fn comments_in_an_older_encoding_are_kept_in_a_copy() {
    let bytes = b"# r\xe9glages\nrumble = false\n";
    let folder = Folder::with(bytes);
    folder.change(|settings| settings.lessons = false);
    assert_eq!(fs::read(folder.0.path().join("settings.original.toml")).unwrap(), bytes);
}

#[test]
fn two_tabs_changes_are_joined() {
    let [base, ours, theirs] =
        ["dead_zone = 0.1\n", "dead_zone = 0.2\n", "# hi\ndead_zone = 0.1\nrumble = false\n"];
    let joined = merge(
        "quarrel/settings.toml".as_ref(),
        base.as_bytes(),
        ours.as_bytes(),
        theirs.as_bytes(),
    );
    assert_eq!(joined.unwrap(), theirs.replace("0.1", "0.2").as_bytes());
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
