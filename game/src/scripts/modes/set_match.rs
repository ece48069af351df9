//! The script of a match, which says who the rival is, where they stand, and what each side shoots at.

use super::{
    challenge::{Challenge, Duel},
    referee,
};
use crate::scripts::prelude::*;
use rules::{
    modes::{Mode, set_match::Match},
    rival::Rival,
    round::Terms,
};

/// A match from this firing area in sets of three, first to six: against the rival, or friends.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a0ff3fd5-fe95-4c85-9b01-7faacc6e6fe2")]
#[visit(optional)]
pub struct SetMatch {
    /// Its name and medals. The score is the mean set, and ten for each set point. Bronze also takes
    /// a set point, and silver a win.
    pub terms: InheritableVariable<Terms>,
    /// Who the player meets here.
    pub rival: InheritableVariable<Rival>,
    /// The ten-ring target for the player, and for friends.
    pub target: InheritableVariable<Handle<Node>>,
    /// The rival's.
    pub rival_target: InheritableVariable<Handle<Node>>,
    /// Where the rival's bolts leave from.
    pub rival_post: InheritableVariable<Handle<Node>>,
    /// Where the rival stands. Their figure takes its place in play. Without it they stand behind the post.
    #[reflect(tag = "optional")]
    pub rival_marker: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    mode: Match,
}

impl Challenge for SetMatch {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn new_mode(&self) -> Box<dyn Mode> {
        Box::new(Match::default())
    }

    fn mode_mut(&mut self) -> &mut dyn Mode {
        &mut self.mode
    }

    fn duel(&self) -> Option<Duel<'_>> {
        let targets = [*self.target, *self.rival_target];
        Some(Duel {
            rival: &self.rival,
            post: *self.rival_post,
            marker: *self.rival_marker,
            targets,
        })
    }
}

referee::script_for!(SetMatch);
