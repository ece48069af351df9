//! The stages that the hands go through as they lay a bolt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Laying {
    /// The hand goes to the quiver, while the string settles.
    Fetching,
    /// It brings the bolt to the groove.
    Seating,
    /// It goes to the crank or the stock.
    Returning,
    /// It winds in what was drawn meanwhile.
    CatchingUp,
}

impl Laying {
    const ALL: [Self; 4] = [Self::Fetching, Self::Seating, Self::Returning, Self::CatchingUp];

    /// Of the whole time.
    pub fn share(self) -> f32 {
        match self {
            Self::Fetching => 0.26,
            Self::Seating => 0.4,
            Self::Returning => 0.16,
            Self::CatchingUp => 0.18,
        }
    }

    /// The stage at this share of the whole time, and the share of that stage. `None` once it is laid.
    pub fn at(mut share: f32) -> Option<(Self, f32)> {
        Self::ALL.into_iter().find_map(|stage| {
            let within = share / stage.share();
            share -= stage.share();
            (within < 1.0).then_some((stage, within))
        })
    }
}
