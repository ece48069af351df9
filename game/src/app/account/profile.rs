//! The player's settings: kept in step with their file, and handed round as [`Words`].

use crate::{
    input::Devices,
    platform,
    settings::Settings,
    storage::{FileError, SettingsFile},
    text::Language,
    ui::{font, frame::Frame, words::Words},
};
use fyrox::core::visitor::prelude::*;
use rules::round::Listing;
use std::sync::Arc;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Profile {
    /// Without one, as in the benchmark, nothing is read or saved.
    pub(crate) file: Option<SettingsFile>,
    /// From the command line, until the player chooses another.
    pub(crate) language: Option<Language>,
    /// Users' own text, whose letters the Chinese font must bring too.
    pub(crate) names: String,
    #[visit(skip)]
    pub words: Arc<Words>,
    /// As the file last had them. Whatever differs from these is still to be saved.
    #[visit(skip)]
    pub(crate) stored: Settings,
    /// What the last reading or saving found wrong.
    #[visit(skip)]
    pub(crate) troubles: Vec<FileError>,
    /// Chinese is wanted, and no font has it.
    #[visit(skip)]
    pub(crate) lacks_font: bool,
    #[visit(skip)]
    has_chinese: Option<bool>,
}

impl Profile {
    pub fn new(file: SettingsFile, language: Option<Language>) -> Self {
        file.tidy();
        Self { file: Some(file), language, ..Self::default() }
    }

    /// Saves what is unsaved, and reads what a person or another copy of the game has written.
    pub fn sync(&mut self) {
        self.sync_with(self.words.settings.clone());
    }

    fn sync_with(&mut self, mut settings: Settings) {
        self.troubles.clear();
        let Some(file) = &self.file else {
            return self.adopt(Settings { lessons: false, ..settings });
        };
        match (settings != self.stored).then(|| file.save(&self.stored, &settings)) {
            Some(Ok(())) => self.stored = settings.clone(),
            Some(Err(error)) => self.troubles.push(error),
            None => {}
        }
        match file.load() {
            Ok((read, mistakes)) => {
                settings = read.with_changes(&self.stored, &settings);
                self.stored = read;
                self.troubles.extend(mistakes);
            }
            Err(error) => self.troubles = vec![error],
        }
        self.adopt(settings);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        // First, so that a step is taken from the value that the file has now.
        self.sync();
        let mut settings = self.words.settings.clone();
        change(&mut settings);
        if settings.language != self.words.settings.language {
            self.language = None;
        }
        if settings != self.words.settings {
            self.sync_with(settings);
        }
    }

    /// Adds users' text that the screens will show.
    pub(crate) fn learn_names(&mut self, names: impl IntoIterator<Item = String>) {
        let is_new = |letter: &char| *letter >= '\u{2e80}' && !self.names.contains(*letter);
        let new: String = names.into_iter().collect::<String>().chars().filter(is_new).collect();
        let new: String = new
            .chars()
            .filter(|letter| self.has_chinese != Some(true) || !font::is_ours(*letter))
            .collect();
        if !new.is_empty() {
            self.names += &new;
            self.has_chinese = Some(font::add_chinese(&self.names));
        }
    }

    pub(crate) fn learn_names_in(&mut self, listings: &[Listing]) {
        let names = listings
            .iter()
            .flat_map(|listing| [&listing.terms.title, &listing.terms.about, &listing.rival]);
        self.learn_names(names.cloned());
    }

    fn adopt(&mut self, settings: Settings) {
        let system = || sys_locale::get_locale().map(|tag| Language::of_locale(&tag));
        let mut language = self.language.or(settings.language).or_else(system).unwrap_or_default();
        self.lacks_font = language == Language::Chinese
            && !*self.has_chinese.get_or_insert_with(|| font::add_chinese(&self.names));
        if self.lacks_font {
            language = Language::English;
        }
        platform::set_language(language.as_ref());
        if (&settings, language) != (&self.words.settings, self.words.language) {
            self.words = Arc::new(Words { settings, language, ..(*self.words).clone() });
        }
    }

    pub(crate) fn follow(&mut self, devices: &Devices, frame: Frame) {
        let Words { device, letters, frame: known, .. } = &*self.words;
        if (*device, letters, *known) != (devices.last_used, &devices.letters, frame) {
            let (device, letters) = (devices.last_used, devices.letters.clone());
            self.words = Arc::new(Words { device, letters, frame, ..(*self.words).clone() });
        }
    }
}
