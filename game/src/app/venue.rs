//! The level that is open, and the list of the others with their challenges.

use super::{Account, session::Session};
use crate::{
    level::{fingerprint, load::Level},
    scripts::{
        modes::challenge,
        world::{
            self, lettering::Lettering, range_trigger::RangeTrigger, travel_point::TravelPoint,
        },
    },
    storage::{DataFolder, FileError},
    text::Phrase,
};
use fyrox::{
    core::visitor::prelude::*,
    plugin::PluginContext,
    scene::{Scene, SceneContainer},
};
use rules::round::{Listing, level_identity::KnownLevel};
use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Venue {
    /// Decides the gusts and rivals of the rounds to come.
    pub seed: u64,
    pub(super) data: DataFolder,
    pub(super) level: PathBuf,
    pub(super) levels: Vec<PathBuf>,
    pub(super) session: Session,
    are_listings_stale: bool,
}

impl Venue {
    /// Starts to play a level in place of the open one, if there is one.
    pub(super) fn enter(
        &mut self,
        scene: Scene,
        level: PathBuf,
        account: &mut Account,
        scenes: &mut SceneContainer,
    ) -> Result<(), FileError> {
        let titles = scene.graph.linear_iter().filter_map(|node| {
            let place = node.try_get_script::<TravelPoint>().map(|point| &point.title);
            let range = node.try_get_script::<RangeTrigger>().map(|range| &range.title);
            let sign = node.try_get_script::<Lettering>().map(|sign| &sign.text);
            Some(place.or(range).or(sign)?.to_string())
        });
        account.profile.learn_names(titles);
        let seen = fingerprint::of(&scene.graph, &level, &self.levels, &self.data);
        account.career.note_levels(vec![seen], &self.data);
        let next = Session::start(scene, &level, scenes)?;
        let last = std::mem::replace(&mut self.session, next);
        if last.scene.is_some() {
            last.end(scenes);
        }
        (self.session.effects, self.level) = (last.effects, level);
        let graph = &mut scenes[self.session.scene].graph;
        scenery::take_over(graph, &world::scenery::faces(graph));

        // The list may be of a level as it was before an edit, or of another with this one's name.
        let (here, listed) = (self.listings_here(account, scenes), &account.career.listings);
        let namesakes = listed.iter().filter(|listing| listing.level == self.session.stage.level);
        self.are_listings_stale |=
            namesakes.count() != here.len() || here.iter().any(|listing| !listed.contains(listing));
        account.profile.learn_names_in(&here);
        Ok(())
    }

    pub(super) fn list_levels(&mut self, account: &mut Account) {
        let (mut levels, unlisted) = self.data.levels_and_troubles();
        levels
            .sort_by_key(|level| ["valley.rgs", "quarry.rgs"].map(|first| !level.ends_with(first)));
        account.profile.learn_names(levels.iter().map(|level| level.display().to_string()));
        self.are_listings_stale |= levels != self.levels;
        (self.levels, account.notices.unlisted) = (levels, unlisted);
    }

    /// Tries again whatever could not be saved, read or listed.
    pub(super) fn try_troubles_again(&mut self, account: &mut Account) {
        account.try_troubles_again();
        if !account.notices.unlisted.is_empty() {
            self.list_levels(account);
        }
    }

    pub(super) fn known_level(&self, file: &Path, account: &Account) -> KnownLevel {
        account.career.level_at(&self.data.place_of(file).0)
    }

    pub(super) fn is_open(&self, level: &Path) -> bool {
        self.data.place_of(level) == self.data.place_of(&self.level)
    }

    fn placed(&self, listings: Vec<Listing>, file: &Path, account: &Account) -> Vec<Listing> {
        let identity = self.known_level(file, account).identity;
        let place = |listing| Listing { identity: identity.clone(), file: file.into(), ..listing };
        listings.into_iter().map(place).collect()
    }

    pub(super) fn listings_here(&self, account: &Account, scenes: &SceneContainer) -> Vec<Listing> {
        self.placed(self.session.stage.listings(scenes), &self.level, account)
    }

    /// Loads each other level, once, to see what it holds. A level from `--level` takes the place of
    /// one with its name, whose cards would look the same.
    pub(super) fn list_challenges(&mut self, account: &mut Account, ctx: &mut PluginContext) {
        if !std::mem::take(&mut self.are_listings_stale) && !account.career.listings.is_empty() {
            return;
        }
        let (mut others, mut seen) = (Vec::new(), Vec::new());
        for file in &self.levels {
            let name = challenge::level_name(file);
            match (name != self.session.stage.level).then(|| read_level(file, ctx)) {
                Some(Ok(Level { scene, .. })) => {
                    seen.push(fingerprint::of(&scene.graph, file, &self.levels, &self.data));
                    others.push((challenge::listings(&scene.graph, &name), file));
                }
                Some(Err(error)) => account.notices.tell(error),
                None => {}
            }
        }
        account.career.note_levels(seen, &self.data);
        let mut listings = self.listings_here(account, ctx.scenes);
        listings
            .extend(others.into_iter().flat_map(|(found, file)| self.placed(found, file, account)));
        let place =
            |name: &str| self.levels.iter().position(|level| challenge::level_name(level) == name);
        listings.sort_by_cached_key(|listing| {
            (listing.terms.order, place(&listing.level).unwrap_or(usize::MAX))
        });
        account.profile.learn_names_in(&listings);
        account.career.listings = listings;
        *ctx.lag = 0.0;
    }
}

pub(super) fn read_level(file: &Path, ctx: &PluginContext) -> Result<Level, FileError> {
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
        .unwrap_or_else(|_| Err(FileError::told(file, Phrase::new("fault.damaged"))))
}
