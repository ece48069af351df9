//! The player's settings: read at the start, saved on each change, and handed round as [`Words`].

use crate::{
    input::Devices,
    settings::{Language, Settings},
    storage::{SettingsFile, Unusable},
    ui::{font, words::Words},
};
use fyrox::core::{log::Log, visitor::prelude::*};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Profile {
    /// Without one, as in the benchmark, nothing is read or saved.
    file: Option<SettingsFile>,
    /// From the command line, until the player chooses another.
    pub(super) language: Option<Language>,
    /// The last thing that went wrong, for the foot of the menus.
    pub notice: String,
    /// Users' own text, whose letters the Chinese font must bring too.
    pub(super) names: String,
    #[visit(skip)]
    pub words: Arc<Words>,
    #[visit(skip)]
    has_chinese: Option<bool>,
}

impl Profile {
    pub fn new(file: SettingsFile, language: Option<Language>) -> Self {
        Self { file: Some(file), language, ..Self::default() }
    }

    pub(super) fn load(&mut self) {
        let read = self
            .file
            .as_mut()
            .map_or(Ok(Settings { lessons: false, ..Settings::default() }), SettingsFile::load);
        let settings = read.inspect_err(|error| self.add_notice(error)).unwrap_or_default();
        self.adopt(settings);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.words.settings.clone();
        change(&mut settings);
        if settings == self.words.settings {
            return;
        }
        if settings.language != self.words.settings.language {
            (self.language, self.notice) = (None, String::new());
        }
        if let Some(Err(error)) = self.file.as_ref().map(|file| file.save(&settings)) {
            self.complain(&error);
        }
        self.adopt(settings);
    }

    pub(super) fn complain(&mut self, error: &Unusable) {
        let text = error.to_string();
        if self.notice != text {
            Log::warn(&text);
            self.notice = text;
        }
    }

    /// For the start, when several things may be wrong and none has been seen yet.
    pub fn add_notice(&mut self, text: impl ToString) {
        let text = text.to_string();
        if !self.notice.contains(&text) {
            Log::warn(&text);
            self.notice = self.notice.lines().chain([text.as_str()]).collect::<Vec<_>>().join("\n");
        }
    }

    /// Adds users' text that the screens will show.
    pub(super) fn learn_names(&mut self, names: impl IntoIterator<Item = String>) {
        let new: String = names
            .into_iter()
            .collect::<String>()
            .chars()
            .filter(|letter| *letter >= '\u{2e80}' && !self.names.contains(*letter))
            .collect();
        if !new.is_empty() {
            self.names += &new;
            self.has_chinese = Some(font::add_chinese(&self.names));
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let system = || sys_locale::get_locale().map(|tag| Language::of_locale(&tag));
        let mut language = self.language.or(settings.language).or_else(system).unwrap_or_default();
        if language == Language::Chinese
            && !*self.has_chinese.get_or_insert_with(|| font::add_chinese(&self.names))
        {
            language = Language::English;
            self.add_notice(Words::default().say("menu.no_font"));
        }
        self.words = Arc::new(Words { settings, language, ..(*self.words).clone() });
    }

    pub(super) fn follow(&mut self, devices: &Devices) {
        if self.words.device != devices.last_used || self.words.letters != devices.letters {
            let (device, letters) = (devices.last_used, devices.letters.clone());
            self.words = Arc::new(Words { device, letters, ..(*self.words).clone() });
        }
    }
}
