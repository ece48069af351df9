//! A box with smooth round corners, which lays out its children.

use super::Flow;
use fyrox::{
    core::{
        color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, Thickness, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext, Vertex},
        image::ImageMessage,
        message::UiMessage,
        widget::Widget,
    },
    resource::texture::TextureResource,
};
use rules::Vec2;
use std::f32::consts::FRAC_PI_2;

/// A panel, a button or a picture. With no colours it only lays out its children.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c81e5b37-92d4-4a0f-b6e3-1f7a08d94c52")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Plate {
    widget: Widget,
    /// In a row or a column, the children that are set to stretch share the room that is left.
    pub flow: InheritableVariable<Flow>,
    /// Between the children of a row or a column.
    pub gap: InheritableVariable<f32>,
    pub padding: InheritableVariable<Thickness>,
    /// The colour at the top.
    pub fill: InheritableVariable<Color>,
    /// The colour at the bottom.
    pub fill_below: InheritableVariable<Color>,
    /// It covers the fill, and is cropped to the plate's shape.
    pub picture: InheritableVariable<Option<TextureResource>>,
    pub corner_radius: InheritableVariable<f32>,
    pub edge: InheritableVariable<Color>,
    pub edge_width: InheritableVariable<f32>,
    /// How far its shadow reaches.
    pub shadow: InheritableVariable<f32>,
    /// The opacity that a script wants for a docked panel.
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) fade: f32,
}

define_widget_deref!(Plate);

impl Default for Plate {
    fn default() -> Self {
        Self::new(Widget::default())
    }
}

/// An outline of the plate, so far outside its edge, and its colours at the top and the bottom.
type Ring = (f32, [Color; 2]);

impl Plate {
    pub fn new(widget: Widget) -> Self {
        Self {
            widget,
            flow: Default::default(),
            gap: Default::default(),
            padding: Thickness::zero().into(),
            fill: Color::TRANSPARENT.into(),
            fill_below: Color::TRANSPARENT.into(),
            picture: Default::default(),
            corner_radius: Default::default(),
            edge: Color::TRANSPARENT.into(),
            edge_width: Default::default(),
            shadow: Default::default(),
            fade: 1.0,
        }
    }

    pub fn is_filled(&self) -> bool {
        self.fill.a > 0 || self.fill_below.a > 0
    }

    /// Joins each ring to the next. `crop` is the share of the texture that shows.
    fn push_rings(&self, rings: &[Ring], is_solid: bool, crop: Vec2, ctx: &mut DrawingContext) {
        let bounds = self.bounding_rect();
        let radius = self.corner_radius.min(bounds.size.min() / 2.0);
        let steps = (radius * self.visual_max_scaling()).sqrt().ceil().max(1.0) as u32 + 1;
        let (first, around) = (ctx.last_vertex_index(), 4 * (steps + 1));
        for (outset, [top, bottom]) in rings {
            let bend = (radius + outset).max(0.0);
            let reach = (bounds.size / 2.0).add_scalar(outset - bend);
            for (corner, way) in
                [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].iter().enumerate()
            {
                for step in 0..=steps {
                    let angle = (corner as f32 + step as f32 / steps as f32) * FRAC_PI_2;
                    let from_middle = reach.component_mul(&Vec2::from(*way))
                        + Vec2::new(angle.cos(), angle.sin()) * bend;
                    let share = from_middle.component_div(&bounds.size);
                    ctx.push_vertex_raw(Vertex {
                        pos: bounds.center() + from_middle,
                        tex_coord: share.component_mul(&crop).add_scalar(0.5),
                        color: top.lerp(*bottom, (share.y + 0.5).clamp(0.0, 1.0)),
                    });
                }
            }
        }
        if is_solid {
            (1..around - 1).for_each(|nth| ctx.push_triangle(first, first + nth, first + nth + 1));
        }
        for inner in (0..rings.len() as u32 - 1).map(|ring| first + ring * around) {
            for (this, next) in (0..around).map(|nth| (inner + nth, inner + (nth + 1) % around)) {
                ctx.push_triangle(this, next, next + around);
                ctx.push_triangle(this, next + around, this + around);
            }
        }
    }
}

impl Control for Plate {
    fn measure_override(&self, ui: &UserInterface, room: Vec2) -> Vec2 {
        let padding = self.padding.axes_margin();
        self.flow.measure(self, *self.gap, (room - padding).sup(&Vec2::zeros()), ui) + padding
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vec2) -> Vec2 {
        // The engine stretches a widget past its greatest size.
        let size = size.inf(&self.max_size());
        let inside = (size - self.padding.axes_margin()).sup(&Vec2::zeros());
        let room = Rect { position: self.padding.offset(), size: inside };
        self.flow.arrange(self, *self.gap, room, ui);
        size
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        let size = self.bounding_rect().size;
        if size.min() <= 0.0 {
            return;
        }
        // Screens are not anti-aliased, so each outline fades out over one pixel.
        let blur = 0.5 / self.visual_max_scaling();
        let clear = |colors: [Color; 2]| colors.map(|color| color.with_new_alpha(0));
        let disc = |colors| [(-blur, colors), (blur, clear(colors))];
        let commit = |ctx: &mut DrawingContext, texture| {
            ctx.commit(
                self.clip_bounds(),
                Brush::Solid(Color::WHITE),
                texture,
                &self.material,
                None,
            )
        };
        if *self.shadow > 0.0 {
            let shade =
                |share: f32| [20.0, 90.0].map(|a| Color::from_rgba(0, 0, 0, (a * share) as u8));
            let rings = [(0.0, 1.0), (0.4, 0.3), (1.0, 0.0)]
                .map(|(out, share)| (out * *self.shadow - blur, shade(share)));
            self.push_rings(&rings, false, Vec2::zeros(), ctx);
        }
        if self.is_filled() {
            self.push_rings(&disc([*self.fill, *self.fill_below]), true, Vec2::zeros(), ctx);
        }
        let pixels = |picture: &TextureResource| picture.state().data()?.kind().rectangle_size();
        if let Some((picture, pixels)) =
            self.picture.as_ref().and_then(|it| Some((it, pixels(it)?)))
        {
            commit(ctx, CommandTexture::None);
            let spans = size.component_div(&pixels.cast());
            self.push_rings(&disc([Color::WHITE; 2]), true, spans / spans.max(), ctx);
            commit(ctx, CommandTexture::Texture(picture.clone()));
        }
        if *self.edge_width > 0.0 {
            let (edge, inner) = ([*self.edge; 2], -self.edge_width.max(2.0 * blur));
            let [solid, outside] = disc(edge);
            let rings = [(inner - blur, clear(edge)), (inner + blur, edge), solid, outside];
            self.push_rings(&rings, false, Vec2::zeros(), ctx);
        }
        commit(ctx, CommandTexture::None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(ImageMessage::Texture(picture)) = message.data_for(self.handle) {
            self.picture.set_value_silent(picture.clone());
            self.invalidate_visual();
        }
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Plate {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
    }
}
