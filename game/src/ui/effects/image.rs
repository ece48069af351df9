//! The widget that a designer puts on a screen.

use super::size::{Pixels, SizeClass};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        math::Rect, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::{
        SceneGraph,
        constructor::{ConstructorProvider, GraphNodeConstructor},
    },
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        message::UiMessage,
        widget::Widget,
    },
    material::MaterialResource,
    resource::{model::ModelResource, texture::TextureResource},
};
use rules::Vec2;
use std::path::Path;

/// Shows a 3D effect, over the widgets that come before it and under those that come after.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1c7a0e-6d52-4f0b-9a43-c2f8e1d7b364")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct EffectImage {
    widget: Widget,
    /// The effect: a prefab or a model, with meshes, particles, sprites and animations.
    pub prefab: InheritableVariable<Option<ModelResource>>,
    /// It plays whenever it is on the screen. Without this it waits for a script.
    pub plays_by_itself: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

/// Kept apart from the designer's fields, which playing must not change.
#[derive(Clone, Debug, Default)]
struct Live {
    switched: Option<bool>,
    /// It has been turned on since its effect last began.
    is_cued: bool,
    chosen: Chosen,
    picture: Option<Picture>,
}

#[derive(Clone, Debug, Default)]
enum Chosen {
    #[default]
    Designers,
    Path(String),
    Found(ModelResource),
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Picture {
    pub texture: TextureResource,
    pub class: SizeClass,
    pub view: Pixels,
    pub material: MaterialResource,
}

define_widget_deref!(EffectImage);

/// Each image with its size in pixels, or `None` while it is hidden. It needs no layout pass, so
/// that it holds with no window and on a screen's first tick.
pub(super) fn all_in(ui: &mut UserInterface) -> Vec<(&mut EffectImage, Option<Pixels>)> {
    let size = |image: &EffectImage| {
        let mut line = std::iter::successors(Some(&**image), |widget| {
            ui.try_get_node(widget.parent()).ok().map(|parent| &***parent)
        });
        let scale = line.try_fold(1.0, |scale, widget| {
            widget.visibility().then(|| scale * widget.render_transform().column(0).norm())
        })?;
        let set = Vec2::new(image.width(), image.height());
        let size = set.zip_map(
            &image.actual_local_size(),
            |set, actual| if set.is_nan() { actual } else { set },
        );
        Some((size * scale).map(|side| side.round() as u32)).filter(|size| size.min() > 0)
    };
    let widgets = ui.linear_iter().enumerate();
    let sizes: Vec<_> =
        widgets.filter_map(|(place, widget)| Some((place, size(widget.cast()?)))).collect();
    let mut widgets = ui.linear_iter_mut().enumerate();
    let image_at =
        |(place, size)| Some((widgets.find(|(at, _)| *at == place)?.1.cast_mut()?, size));
    sizes.into_iter().filter_map(image_at).collect()
}

impl EffectImage {
    pub fn new(widget: Widget, prefab: Option<ModelResource>, plays_by_itself: bool) -> Self {
        Self {
            widget,
            prefab: prefab.into(),
            plays_by_itself: plays_by_itself.into(),
            live: Live::default(),
        }
    }

    /// Shows the prefab at this path in place of the designer's. It appears once it has loaded.
    pub fn play(&mut self, prefab: &str) {
        self.live.chosen = Chosen::Path(prefab.into());
        self.turn_on();
    }

    /// An effect that ends starts again, and one that loops goes on.
    pub fn turn_on(&mut self) {
        (self.live.switched, self.live.is_cued) = (Some(true), true);
    }

    pub fn turn_off(&mut self) {
        self.live.switched = Some(false);
    }

    pub fn is_on(&self) -> bool {
        self.live.switched.unwrap_or(*self.plays_by_itself)
    }

    /// The render target that it now shows, and that target's size class.
    pub fn shown(&self) -> Option<(&TextureResource, SizeClass)> {
        self.live.picture.as_ref().map(|picture| (&picture.texture, picture.class))
    }

    pub(super) fn take_cue(&mut self) -> bool {
        std::mem::take(&mut self.live.is_cued)
    }

    pub(super) fn load_chosen(&mut self, resources: &ResourceManager) -> Result<(), String> {
        let Chosen::Path(path) = &self.live.chosen else {
            return Ok(());
        };
        let io = resources.resource_io();
        let file = io.canonicalize_path(Path::new(path)).ok().filter(|file| io.exists_sync(file));
        let found = file
            .ok_or("is not a file in the game's data")
            .and_then(|file| resources.try_request(file).ok_or("is not a prefab or a model"));
        let found = found
            .map_err(|cause| format!("The image \"{}\" stays empty: {path} {cause}.", self.name()));
        self.live.chosen = found.clone().map_or(Chosen::Missing, Chosen::Found);
        found.map(drop)
    }

    /// The prefab to show, while it is on.
    pub(super) fn wanted(&self) -> Option<&ModelResource> {
        let prefab = match &self.live.chosen {
            Chosen::Designers => self.prefab.as_ref(),
            Chosen::Found(prefab) => Some(prefab),
            Chosen::Path(_) | Chosen::Missing => None,
        };
        prefab.filter(|_| self.is_on())
    }

    pub(super) fn connect(&mut self, picture: Option<Picture>) {
        if self.live.picture != picture {
            self.live.picture = picture;
            self.invalidate_visual();
        }
    }
}

impl Control for EffectImage {
    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(Picture { texture, class, view, material }) = &self.live.picture else {
            return;
        };
        // An image that shares its effect with one of another shape leaves margins.
        let (bounds, view): (_, Vec2) = (self.bounding_rect(), view.cast());
        let size = view * bounds.size.component_div(&view).min();
        let used = view.component_div(&class.0.cast());
        // A render target's rows run upwards.
        let corners = [Vec2::new(0.0, used.y), used, Vec2::new(used.x, 0.0), Vec2::zeros()];
        ctx.push_rect_filled(
            &Rect { position: bounds.center() - size / 2.0, size },
            Some(&corners),
        );
        ctx.commit(
            self.clip_bounds(),
            Brush::Solid(Default::default()),
            CommandTexture::Texture(texture.clone()),
            material,
            None,
        );
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ConstructorProvider<UiNode, UserInterface> for EffectImage {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
    }
}
