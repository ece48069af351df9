//! The list of levels and of their challenges, and the change from one level to another.

use super::Game;
use crate::{
    level::{challenge, load::Level, sighting},
    round::{Listing, identity::KnownLevel},
    storage::Unusable,
    ui::phrase::Phrase,
};
use fyrox::{plugin::PluginContext, scene::SceneContainer};
use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

impl Game {
    pub(super) fn list_levels(&mut self) {
        let (mut levels, unlisted) = self.data.levels_and_troubles();
        levels
            .sort_by_key(|level| ["valley.rgs", "quarry.rgs"].map(|first| !level.ends_with(first)));
        self.profile.learn_names(levels.iter().map(|level| level.display().to_string()));
        self.are_listings_stale |= levels != self.levels;
        (self.levels, self.notices.unlisted) = (levels, unlisted);
    }

    pub(super) fn known_level(&self, file: &Path) -> KnownLevel {
        self.career.level_at(&self.data.place_of(file).0)
    }

    pub(super) fn is_open(&self, level: &Path) -> bool {
        self.data.place_of(level) == self.data.place_of(&self.level)
    }

    fn placed(&self, listings: Vec<Listing>, file: &Path) -> Vec<Listing> {
        let identity = self.known_level(file).identity;
        let place = |listing| Listing { identity: identity.clone(), file: file.into(), ..listing };
        listings.into_iter().map(place).collect()
    }

    pub(super) fn listings_here(&self, scenes: &SceneContainer) -> Vec<Listing> {
        self.placed(self.session.stage.listings(scenes), &self.level)
    }

    /// Loads each other level, once, to see what it holds. A level from `--level` takes the place of
    /// one with its name, whose cards would look the same.
    pub(super) fn list_challenges(&mut self, ctx: &mut PluginContext) {
        if !std::mem::take(&mut self.are_listings_stale) && !self.career.listings.is_empty() {
            return;
        }
        let (mut others, mut seen) = (Vec::new(), Vec::new());
        for file in &self.levels {
            let name = challenge::level_name(file);
            match (name != self.session.stage.level).then(|| Self::read_level(file, ctx)) {
                Some(Ok(Level { scene, .. })) => {
                    seen.push(sighting::of(&scene.graph, file, &self.levels, &self.data));
                    others.push((challenge::listings(&scene.graph, &name), file));
                }
                Some(Err(error)) => self.notices.tell(error),
                None => {}
            }
        }
        self.career.note_levels(seen, &self.data);
        let mut listings = self.listings_here(ctx.scenes);
        listings.extend(others.into_iter().flat_map(|(found, file)| self.placed(found, file)));
        let place =
            |file| self.levels.iter().position(|level| challenge::level_name(level) == file);
        listings.sort_by_cached_key(|listing| {
            (listing.terms.order, place(listing.level.clone()).unwrap_or(usize::MAX))
        });
        self.learn_names_in(&listings);
        self.career.listings = listings;
        *ctx.lag = 0.0;
    }

    pub(super) fn learn_names_in(&mut self, listings: &[Listing]) {
        let names = listings
            .iter()
            .flat_map(|listing| [&listing.terms.title, &listing.terms.about, &listing.rival]);
        self.profile.learn_names(names.cloned());
    }

    fn read_level(file: &Path, ctx: &PluginContext) -> Result<Level, Unusable> {
        let load = || {
            Level::load_with(
                file,
                ctx.serialization_context,
                ctx.dyn_type_constructors,
                ctx.resource_manager,
            )
        };
        // The engine answers some kinds of damage with a panic.
        panic::catch_unwind(AssertUnwindSafe(load))
            .unwrap_or_else(|_| Err(Unusable::told(file, Phrase::new("fault.damaged"))))
    }

    /// False for a level that cannot be played, which leaves the present one, and the menu, as they are.
    pub(super) fn change_level(
        &mut self,
        level: PathBuf,
        to_title: bool,
        ctx: &mut PluginContext,
    ) -> bool {
        let loaded = Self::read_level(&level, ctx).and_then(|level| level.playable(&self.data));
        let begun = loaded.and_then(|scene| {
            self.session.end(ctx.scenes);
            self.begin(
                scene,
                level,
                to_title,
                ctx.scenes,
                ctx.user_interfaces,
                ctx.resource_manager,
            )
        });
        // The list may be of a level as it was before an edit, or of another with this one's name.
        let (here, listed) = (self.listings_here(ctx.scenes), &self.career.listings);
        let namesakes = listed.iter().filter(|listing| listing.level == self.session.stage.level);
        self.are_listings_stale |=
            namesakes.count() != here.len() || here.iter().any(|listing| !listed.contains(listing));
        // Time spent loading is not owed to the game.
        *ctx.lag = 0.0;
        begun.map_err(|error| self.notices.tell(error)).is_ok()
    }
}
