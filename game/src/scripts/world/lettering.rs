//! Paints a line of text on a board, in the player's language.

use crate::{scripts::prelude::*, text::Language, ui::font};
use fyrox::{
    core::{algebra::Matrix4, color::Color},
    resource::texture::{TextureImportOptions, TextureResource, TextureResourceExtension},
    scene::{
        base::BaseBuilder,
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};
use rules::view::View;

/// The plaque's height in pixels.
const HEIGHT: u32 = 64;

/// A plaque with words on it, in this node's XY plane. It reads from in front and from behind.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "38c0f6d2-a7e4-4b59-91d3-c6e8257b0fa4")]
#[visit(optional)]
pub struct Lettering {
    /// One short line. It is translated as a challenge's title is. With none, there is no plaque.
    pub text: InheritableVariable<String>,
    /// Its width and height, and the thickness of the board between its two faces.
    #[reflect(display_name = "Size (m)", min_value = 0.01, max_value = 20.0, step = 0.01)]
    pub size: InheritableVariable<Vec3>,
    /// The letters' colour.
    pub ink: InheritableVariable<Color>,
    /// The plaque's colour.
    pub ground: InheritableVariable<Color>,
    #[reflect(hidden)]
    plaque: Handle<Node>,
    #[reflect(hidden)]
    #[visit(skip)]
    painted_in: Option<Language>,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            text: Default::default(),
            size: Vec3::new(1.0, 0.25, 0.06).into(),
            ink: Color::opaque(46, 28, 18).into(),
            ground: Color::opaque(214, 178, 122).into(),
            plaque: Handle::NONE,
            painted_in: None,
        }
    }
}

impl Lettering {
    fn texture(&self, text: &str) -> Result<TextureResource, GameError> {
        let failed = |error: &dyn std::fmt::Display| GameError::str(error.to_string());
        let width = (HEIGHT as f32 * self.size.x / self.size.y).clamp(1.0, 1024.0) as u32;
        let cover = font::rasterize(text, width, HEIGHT);
        // The engine's quad has its first row at the bottom.
        let picture = image::RgbImage::from_fn(width, HEIGHT, |x, y| {
            let color =
                self.ground.lerp(*self.ink, f32::from(cover[(x, HEIGHT - 1 - y)][0]) / 255.0);
            [color.r, color.g, color.b].into()
        });
        // The engine makes mip levels only for a picture that it decodes.
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, image::ImageFormat::Png).map_err(|error| failed(&error))?;
        let options = TextureImportOptions::default().with_anisotropy(1.0);
        TextureResource::load_from_memory(
            Uuid::new_v4(),
            Default::default(),
            file.get_ref(),
            options,
        )
        .map_err(|error| failed(&error))
    }

    fn paint(&mut self, text: &str, node: Handle<Node>, graph: &mut Graph) -> GameResult {
        let material = scenery::props::plain_material(self.texture(text)?);
        let face = |yaw| {
            let place = View { yaw, pitch: 0.0 }.rotation().to_homogeneous()
                * Matrix4::new_translation(&(Vec3::z() * -self.size.z / 2.0))
                * Matrix4::new_nonuniform_scaling(&self.size.xy().push(1.0));
            let quad = SurfaceResource::new_embedded(SurfaceData::make_quad(&place));
            SurfaceBuilder::new(quad).with_material(material.clone()).build()
        };
        let mesh =
            MeshBuilder::new(BaseBuilder::new().with_name("plaque").with_cast_shadows(false));
        let plaque = mesh.with_surfaces(vec![face(0.0), face(180.0)]).build(graph).to_base();
        graph.link_nodes(plaque, node);
        let outdated = std::mem::replace(&mut self.plaque, plaque);
        if graph.is_valid_handle(outdated) {
            graph.remove_node(outdated);
        }
        Ok(())
    }
}

impl ScriptTrait for Lettering {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let words = ctx.words()?;
        if self.text.is_empty() || self.painted_in.replace(words.language) == Some(words.language) {
            return Ok(());
        }
        self.paint(&words.own(&self.text), ctx.handle, &mut ctx.scene.graph)
    }
}
