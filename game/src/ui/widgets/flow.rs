//! Lays a widget's children out in a row or a column.
//!
//! The engine's stack offers each child endless room, so no text in it can wrap or shrink.

use fyrox::{
    core::{
        math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    gui::{HorizontalAlignment, UiNode, UserInterface, VerticalAlignment, widget::Widget},
};
use rules::Vec2;
use strum_macros::{AsRefStr, EnumString, VariantNames};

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
)]
#[type_uuid(id = "7d2f0c91-5a3e-4b68-8c17-e94b6a0d25f3")]
pub enum Flow {
    /// One over another.
    #[default]
    Overlay,
    Row,
    Column,
}

impl Flow {
    fn axis(self) -> Option<usize> {
        match self {
            Self::Overlay => None,
            Self::Row => Some(0),
            Self::Column => Some(1),
        }
    }

    fn stretches(self, child: &UiNode) -> bool {
        match self {
            Self::Row => {
                child.horizontal_alignment() == HorizontalAlignment::Stretch
                    && child.width().is_nan()
            }
            _ => {
                child.vertical_alignment() == VerticalAlignment::Stretch && child.height().is_nan()
            }
        }
    }

    /// Children that do not stretch are served first. The others share the rest by their needs.
    pub(super) fn measure(self, parent: &Widget, gap: f32, room: Vec2, ui: &UserInterface) -> Vec2 {
        let Some(axis) = self.axis() else {
            return parent.measure_override(ui, room);
        };
        let measure = |child: Handle<UiNode>, length: f32| {
            let mut offered = room;
            offered[axis] = length.max(0.0).floor();
            ui.measure_node(child, offered);
            ui[child].desired_size()[axis]
        };
        let (stretching, fixed): (Vec<_>, Vec<_>) =
            parent.children().iter().partition(|child| self.stretches(&ui[**child]));
        let mut left = room[axis];
        for child in fixed {
            let taken = measure(child, left);
            left -= if taken > 0.0 { taken + gap } else { 0.0 };
        }
        let mut needs: Vec<_> =
            stretching.into_iter().map(|child| (child, measure(child, left))).collect();
        needs.retain(|(_, need)| *need > 0.0);
        left -= gap * needs.len().saturating_sub(1) as f32;
        let mut needed: f32 = needs.iter().map(|(_, need)| need).sum();
        // The smallest first, since what they cannot give up must come from the larger.
        needs.sort_by(|a, b| a.1.total_cmp(&b.1));
        for (child, need) in needs {
            if needed > left {
                let least = ui[child].min_size()[axis];
                left -= measure(child, (left * need / needed).max(least));
                needed -= need;
            }
        }
        let mut size = Vec2::zeros();
        for child in self.occupants(parent, ui) {
            size[axis] += child.desired_size()[axis] + gap;
            size[1 - axis] = size[1 - axis].max(child.desired_size()[1 - axis]);
        }
        size[axis] = (size[axis] - gap).max(0.0);
        size
    }

    /// An empty text or a hidden widget leaves no gap.
    fn occupants<'a>(
        self,
        parent: &'a Widget,
        ui: &'a UserInterface,
    ) -> impl Iterator<Item = &'a UiNode> {
        let children = parent.children().iter().map(|child| &ui[*child]);
        children.filter(move |child| child.desired_size()[self.axis().unwrap_or(0)] > 0.0)
    }

    pub(super) fn arrange(self, parent: &Widget, gap: f32, room: Rect<f32>, ui: &UserInterface) {
        let Some(axis) = self.axis() else {
            return parent.children().iter().for_each(|child| _ = ui.arrange_node(*child, &room));
        };
        let lengths = self.occupants(parent, ui).map(|child| child.desired_size()[axis] + gap);
        let spare = (room.size[axis] + gap - lengths.sum::<f32>()).max(0.0);
        let children = || parent.children().iter().map(|child| &ui[*child]);
        let grows = |child: &UiNode| child.visibility() && self.stretches(child);
        let share = spare / children().filter(|child| grows(child)).count().max(1) as f32;
        let mut place = room;
        for child in children() {
            let need = child.desired_size()[axis];
            place.size[axis] = need + if grows(child) { share.floor() } else { 0.0 };
            ui.arrange_node(child.handle(), &place);
            place.position[axis] += place.size[axis] + if need > 0.0 { gap } else { 0.0 };
        }
    }
}
