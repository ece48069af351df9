//! Text that takes only the room that it needs, and never more than it is given.

use super::wrapping;
use fyrox::{
    core::{
        algebra::Matrix3, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, HorizontalAlignment, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::DrawingContext,
        font::{BUILT_IN_BOLD, BUILT_IN_FONT, FontResource},
        formatted_text::FormattedTextBuilder,
        message::UiMessage,
        text::TextMessage,
        widget::Widget,
    },
};
use rules::Vec2;
use std::cell::RefCell;

/// Nothing smaller reads on a phone.
const LEAST_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 1.2;
/// Letters are measured at this size, since each size gets a page of the font.
const MEASURING_SIZE: f32 = 16.0;
/// In pixels. A larger letter might not fit on a page, so it is enlarged from this.
const LARGEST_DRAWN: f32 = 280.0;

/// Text in its Foreground colour. Where it does not fit it wraps, then shrinks, and then is cut short.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3e9a64d0-7b15-4c82-a5f9-60c2d8e1b743")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Label {
    widget: Widget,
    pub text: InheritableVariable<String>,
    /// 14 for body text, and 22 for a title.
    #[reflect(min_value = 12.0, max_value = 96.0, step = 1.0)]
    pub size: InheritableVariable<f32>,
    /// It does not grow with the player's Text size.
    pub keeps_its_size: InheritableVariable<bool>,
    pub is_bold: InheritableVariable<bool>,
    /// A dark outline, for text that has no plate behind it.
    pub is_outlined: InheritableVariable<bool>,
    /// 0 for as many as there is room for.
    pub most_lines: InheritableVariable<u32>,
    pub line_alignment: InheritableVariable<HorizontalAlignment>,
    #[reflect(hidden)]
    #[visit(skip)]
    fitted: RefCell<Fitted>,
}

#[derive(Clone, Debug, Default)]
struct Fitted {
    size: f32,
    lines: Vec<String>,
    extent: Vec2,
    is_cut: bool,
}

define_widget_deref!(Label);

impl Label {
    pub fn new(widget: Widget) -> Self {
        let text = String::from("Label").into();
        Self { widget, text, size: 14.0.into(), ..Self::default() }
    }

    /// The size of its letters on the screen, in pixels.
    pub fn drawn_size(&self) -> f32 {
        (self.fitted.borrow().size * self.visual_max_scaling() + 0.01).floor()
    }

    /// It had to leave out or split a word.
    pub fn is_cut(&self) -> bool {
        self.fitted.borrow().is_cut
    }

    /// What its letters take up, in pixels.
    pub fn ink(&self) -> Rect<f32> {
        let (size, extent) = (self.actual_local_size(), self.fitted.borrow().extent);
        let corner = (size - extent).component_mul(&Vec2::new(self.leaning(), 0.5));
        Rect { position: corner, size: extent }.transform(self.visual_transform())
    }

    /// The share of a line's spare room that goes before it.
    fn leaning(&self) -> f32 {
        match *self.line_alignment {
            HorizontalAlignment::Center => 0.5,
            HorizontalAlignment::Right => 1.0,
            HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
        }
    }

    fn font(&self) -> FontResource {
        if *self.is_bold { BUILT_IN_BOLD.resource() } else { BUILT_IN_FONT.resource() }
    }

    fn fit(&self, room: Vec2) -> Fitted {
        let font = self.font();
        let mut font = font.data_ref();
        let mut size = self.size.max(LEAST_SIZE);
        loop {
            let mut length = |text: &str| {
                let advances =
                    text.chars().map(|letter| font.glyph_advance(letter, MEASURING_SIZE));
                advances.sum::<f32>() * size / MEASURING_SIZE
            };
            let allowed =
                if *self.most_lines == 0 { usize::MAX } else { *self.most_lines as usize };
            let most = (((room.y + 0.5) / (size * LINE_HEIGHT)) as usize).min(allowed);
            let wrapping::Wrapped { mut lines, splits_a_word } =
                wrapping::wrap(&self.text, room.x, &mut length);
            if size > LEAST_SIZE && (lines.len() > most || splits_a_word) {
                size = (size * 0.94).floor().max(LEAST_SIZE);
                continue;
            }
            let is_cut = lines.len() > most.max(1);
            if is_cut {
                wrapping::cut(&mut lines, most.max(1), room.x, &mut length);
            }
            let width = lines.iter().map(|line| length(line)).fold(0.0, f32::max);
            let extent = Vec2::new(width, lines.len() as f32 * size * LINE_HEIGHT);
            return Fitted { size, lines, extent, is_cut: is_cut || splits_a_word };
        }
    }
}

impl Control for Label {
    fn measure_override(&self, _: &UserInterface, room: Vec2) -> Vec2 {
        self.fitted.replace(self.fit(room));
        self.fitted.borrow().extent
    }

    /// In whole pixels. The engine's text puts each letter on a whole unit, which shows once scaled.
    fn draw(&self, ctx: &mut DrawingContext) {
        let (ink, pixels) = (self.ink(), self.drawn_size().max(1.0));
        let (size, lines) = (pixels.min(LARGEST_DRAWN), &self.fitted.borrow().lines);
        let (enlarging, pitch) = (pixels / size, ink.h() / lines.len() as f32);
        for (nth, line) in lines.iter().enumerate() {
            let mut text = FormattedTextBuilder::new(self.font())
                .with_text(line.clone())
                .with_font_size(size.into())
                .with_constraint(Vec2::repeat(f32::INFINITY))
                .build();
            let extent = text.measure_and_arrange() * enlarging;
            let spare = Vec2::new((ink.w() - extent.x) * self.leaning(), (pitch - extent.y) / 2.0);
            let corner = (ink.position + spare + Vec2::y() * pitch * nth as f32).map(f32::round);
            ctx.transform_stack.push(Matrix3::new_scaling(enlarging).append_translation(&corner));
            if *self.is_outlined {
                let reach = (size / 16.0).round().max(1.0);
                text.set_brush(Brush::Solid(Color::from_rgba(10, 20, 22, 200)));
                for way in [[-1.0, -0.7], [1.0, -0.7], [-1.0, 1.2], [1.0, 1.2]] {
                    let offset = (Vec2::from(way) * reach).map(f32::round);
                    ctx.draw_text(self.clip_bounds(), offset, &self.material, &text);
                }
            }
            text.set_brush(self.foreground());
            ctx.draw_text(self.clip_bounds(), Vec2::zeros(), &self.material, &text);
            ctx.transform_stack.pop();
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(TextMessage::Text(text)) = message.data_for(self.handle)
            && *text != *self.text
        {
            self.text.set_value_silent(text.clone());
            self.invalidate_layout();
            self.invalidate_visual();
        }
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Label {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
    }
}
