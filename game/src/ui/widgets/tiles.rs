//! A grid of equal tiles, with as many columns as there is room for.

use fyrox::{
    core::{
        math::Rect, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, UiNode, UserInterface, define_widget_deref, message::UiMessage, widget::Widget,
    },
};
use rules::Vec2;
use std::cell::Cell;

/// Lays out its children in rows, all the same size.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a40b7e2c-d6f8-4391-92ad-5c83e7f1069b")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Tiles {
    widget: Widget,
    /// The least width and height of a tile.
    pub least: InheritableVariable<Vec2>,
    /// The height that a tile may grow to.
    pub tallest: InheritableVariable<f32>,
    pub most_columns: InheritableVariable<u32>,
    /// A short row's tiles widen to fill it.
    pub fills_its_width: InheritableVariable<bool>,
    pub gap: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    room: Cell<Vec2>,
}

define_widget_deref!(Tiles);

impl Tiles {
    pub fn new(widget: Widget) -> Self {
        Self {
            widget,
            least: Vec2::new(140.0, 44.0).into(),
            tallest: 44.0.into(),
            most_columns: 4.into(),
            gap: 6.0.into(),
            ..Self::default()
        }
    }

    /// The columns and rows that fit in the room that it was last offered.
    pub fn capacity(&self) -> [usize; 2] {
        const MOST_ROWS: usize = 32;
        let fitting =
            self.room.get().add_scalar(*self.gap).component_div(&self.least.add_scalar(*self.gap));
        [(fitting.x as usize).min(*self.most_columns as usize), (fitting.y as usize).min(MOST_ROWS)]
            .map(|count| count.max(1))
    }

    /// Each child that shows, with its place.
    fn places<'a>(&'a self, ui: &'a UserInterface) -> Vec<(&'a UiNode, Rect<f32>)> {
        let children = self.children().iter().map(|child| &ui[*child]);
        let shown: Vec<_> = children.filter(|child| child.visibility()).collect();
        let [mut columns, rows] = self.capacity();
        let needed = shown.len().div_ceil(columns).max(1);
        if *self.fills_its_width {
            columns = shown.len().div_ceil(needed).max(1);
        }
        // A last page's tiles are the size of the others'.
        let rows = if *self.fills_its_width { needed } else { rows.max(needed) };
        let counts = Vec2::new(columns as f32, rows as f32);
        let share = self.room.get().add_scalar(*self.gap).component_div(&counts);
        let most = Vec2::new(f32::from(u16::MAX), self.tallest.max(self.least.y));
        let size = share.add_scalar(-*self.gap).inf(&most).map(f32::floor);
        let place = |nth: usize| {
            let mut size = size;
            if *self.fills_its_width && nth / columns == needed - 1 {
                let last = (shown.len() - (needed - 1) * columns) as f32;
                size.x = ((size.x + *self.gap) * columns as f32 / last - *self.gap).floor();
            }
            let cell = Vec2::new((nth % columns) as f32, (nth / columns) as f32);
            Rect { position: cell.component_mul(&size.add_scalar(*self.gap)), size }
        };
        shown.iter().enumerate().map(|(nth, child)| (*child, place(nth))).collect()
    }
}

impl Control for Tiles {
    fn measure_override(&self, ui: &UserInterface, room: Vec2) -> Vec2 {
        self.room.set(room);
        self.places(ui).into_iter().fold(Vec2::zeros(), |size, (child, place)| {
            ui.measure_node(child.handle(), place.size);
            size.sup(&place.right_bottom_corner())
        })
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vec2) -> Vec2 {
        for (child, place) in self.places(ui) {
            ui.arrange_node(child.handle(), &place);
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Tiles {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
    }
}
