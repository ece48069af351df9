//! Reads touches as a floating stick, a drag to look, and held buttons.

use fyrox::{core::math::Rect, event::TouchPhase};
use rules::{Vec2, intent::Action, stick};

/// The stick's full travel, in points: about 9 mm on a phone.
const REACH: f32 = 56.0;
/// A touch in this share of the window, from the left, is the stick.
const STICK_SIDE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchButton {
    Action(Action),
    /// Opens the menu of quick slots.
    Slots,
    /// Unfolds the sight's four buttons, and folds them away.
    Sight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Stick { middle: Vec2 },
    Look,
    Button(TouchButton),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    role: Role,
    at: Vec2,
}

/// Everything here is in points, which are pixels over the window's scale factor.
#[derive(Clone, Debug, Default)]
pub struct Fingers {
    pub buttons: Vec<(TouchButton, Rect<f32>)>,
    pub width: f32,
    pub is_sighting: bool,
    /// Slots has been pressed, and its menu is not open yet.
    pub wants_slots: bool,
    /// A touch anywhere is a press of jump, which skips a ceremony.
    pub is_watching: bool,
    /// The string is drawn far enough for a lift to be meant as a shot.
    pub is_drawn: bool,
    down: Vec<Finger>,
}

impl Fingers {
    /// Gives the drag that turns the view.
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> Vec2 {
        let before = self.down.extract_if(.., |finger| finger.id == id).next();
        let (role, from) = match (phase, before) {
            (TouchPhase::Started, _) => (self.begin(at), at),
            (TouchPhase::Moved, Some(finger)) => (finger.role, finger.at),
            _ => return Vec2::zeros(),
        };
        let role = match role {
            // The stick follows a thumb that overshoots, so that turning back is immediate.
            Role::Stick { middle } => {
                Role::Stick { middle: at + (middle - at).cap_magnitude(REACH) }
            }
            other => other,
        };
        self.down.push(Finger { id, role, at });
        // One thumb can aim as it draws, or holds the breath.
        if matches!(
            role,
            Role::Look | Role::Button(TouchButton::Action(Action::Draw | Action::Steady))
        ) {
            at - from
        } else {
            Vec2::zeros()
        }
    }

    fn begin(&mut self, at: Vec2) -> Role {
        match self.buttons.iter().find(|(_, bounds)| bounds.contains(at)) {
            Some((button, _)) => {
                self.wants_slots |= *button == TouchButton::Slots;
                self.is_sighting ^= *button == TouchButton::Sight;
                Role::Button(*button)
            }
            None if self.is_watching => Role::Button(TouchButton::Action(Action::Jump)),
            None if at.x < self.width * STICK_SIDE && self.stick().is_none() => {
                Role::Stick { middle: at }
            }
            None => Role::Look,
        }
    }

    /// The stick's middle, and the thumb on it.
    pub fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.down.iter().find_map(|finger| match finger.role {
            Role::Stick { middle } => Some((middle, finger.at)),
            _ => None,
        })
    }

    pub(super) fn walk(&self) -> Vec2 {
        const DEAD_ZONE: f32 = 0.1;
        let tilt =
            self.stick().map(|(middle, at)| Vec2::new(at.x - middle.x, middle.y - at.y) / REACH);
        stick::response(tilt.unwrap_or_default(), DEAD_ZONE, 1.0)
    }

    pub(super) fn holds(&self, action: Action) -> bool {
        self.down.iter().any(|finger| finger.role == Role::Button(TouchButton::Action(action)))
    }

    pub(super) fn ids(&self) -> Vec<u64> {
        self.down.iter().map(|finger| finger.id).collect()
    }

    pub(super) fn lift_all(&mut self) {
        self.down.clear();
    }
}
