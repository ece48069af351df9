//! The level is drawn into a picture, which a screen under the HUD shows. So it can be drawn
//! smaller than the window, and need not be drawn at all while the game is paused.

use crate::{Quality, shader_variant};
use fyrox::{
    asset::Resource,
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        UiContainer, UserInterface,
        brush::Brush,
        image::{Image, ImageBuilder, ImageMessage},
        screen::ScreenBuilder,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    material::{Material, shader::Shader},
    plugin::error::{GameError, GameResult},
    resource::texture::{TextureMagnificationFilter, TextureMinificationFilter},
    scene::Scene,
};
use support::{Vec2, render_target};

/// The texture that a level is drawn to, and the screen that shows it.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Picture {
    /// The screen that shows it.
    pub screen: Handle<UserInterface>,
    image: Handle<Image>,
}

impl Picture {
    /// Screens are drawn in the order in which they are added, so this comes before the HUD.
    pub(crate) fn new(screens: &mut UiContainer) -> Self {
        let mut ui = UserInterface::new(Vec2::repeat(1.0));
        ui.node_mut(ui.root()).clip_to_bounds.set_value_silent(false);
        let ctx = &mut ui.build_ctx();
        let white = WidgetBuilder::new().with_background(Brush::Solid(Default::default()).into());
        let image = ImageBuilder::new(white)
            .with_flip(true)
            .with_uv_rect(render_target::flipped())
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false)
            .build(ctx);
        ScreenBuilder::new(WidgetBuilder::new().with_child(image)).build(ctx);
        Self { screen: screens.add(ui), image }
    }

    pub(crate) fn set_quality(&self, quality: Quality, screens: &mut UiContainer) -> GameResult {
        let shader = Shader::from_string(include_str!("picture.shader")).expect("it is valid RON");
        let material =
            Material::from_shader(shader_variant::of(&shader, "EDGE_TAPS", quality.edge_taps()));
        let image = screens.try_get_mut(self.screen)?.try_get_mut(self.image)?;
        image.material.set_value_silent(WidgetMaterial(Resource::new_embedded(material)));
        image.invalidate_visual();
        Ok(())
    }

    /// Call on each tick. `scale` is its share of the window's pixels along each side.
    /// True if it has made a new picture, which is black until the level is drawn.
    pub fn fit(
        &self,
        scale: f32,
        scene: &mut Scene,
        screens: &UiContainer,
    ) -> Result<bool, GameError> {
        let ui = screens.try_get(self.screen)?;
        let size = (ui.screen_size() * scale).map(|side| (side.round() as u32).max(1));
        // Pixel for pixel there is nothing to filter, and in software filtering doubles the cost.
        let filters = if scale == 1.0 {
            (TextureMinificationFilter::Nearest, TextureMagnificationFilter::Nearest)
        } else {
            (TextureMinificationFilter::Linear, TextureMagnificationFilter::Linear)
        };
        let target = &mut scene.rendering_options.render_target;
        let fits = target.as_ref().map(|target| target.data_ref()).is_some_and(|target| {
            target.kind().rectangle_size() == Some(size)
                && target.minification_filter() == filters.0
        });
        if !fits {
            // The renderer would go on showing the old picture in a target that is only resized.
            let picture = render_target::new(size);
            picture.data_ref().set_minification_filter(filters.0);
            picture.data_ref().set_magnification_filter(filters.1);
            *target = Some(picture);
            ui.send(self.image, ImageMessage::Texture(target.clone()));
        }
        Ok(!fits)
    }
}
