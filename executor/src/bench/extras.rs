//! What an effect and the spotting inset add to a frame. Each is timed by itself, after the frame,
//! since either is smaller than the difference between one frame and the next.

use fyrox::{
    core::pool::Handle,
    gui::{UserInterface, widget::WidgetBuilder},
    plugin::{PluginContext, error::GameError},
    renderer::ui_renderer::UiRenderInfo,
    scene::{Scene, camera::Camera},
};
use game::{
    bus::find,
    fyrox::graph::SceneGraph,
    rules::{TICK, Vec2},
    scripts::{archer::player::Player, hud::inset::Inset, target::Target},
    ui::effects::{EffectImage, Effects},
};
use std::time::{Duration, Instant};

#[derive(clap::Args, Clone, Debug)]
#[group(id = "extras")]
pub struct Options {
    /// Also times this effect, such as data/prefabs/effects/burst.rgs
    #[arg(long, value_name = "PREFAB")]
    effect: Option<String>,
    /// How many images show the effect
    #[arg(long, default_value_t = 1, requires = "effect", value_parser = clap::value_parser!(u32).range(1..=100))]
    images: u32,
    /// The side of each image, in pixels
    #[arg(long, default_value_t = 128, requires = "effect", value_parser = clap::value_parser!(u32).range(8..=4096))]
    image_size: u32,
    /// Also times the spotting inset, on each target in turn
    #[arg(long)]
    inset: bool,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    /// Of the scene that is filmed. Each image takes one more.
    pub draw_calls: usize,
}

#[derive(Clone)]
pub struct Extras {
    options: Options,
    /// Kept from the engine, and so from the game's own effects.
    screen: UserInterface,
    effects: Effects,
}

impl Extras {
    pub fn new(options: Options) -> Self {
        let mut screen = UserInterface::new(Vec2::repeat(1.0));
        let (ctx, side) = (&mut screen.build_ctx(), options.image_size as f32);
        for _ in 0..options.images {
            ctx.add(EffectImage::new(
                WidgetBuilder::new().with_width(side).with_height(side).build(ctx),
                None,
                false,
            ));
        }
        let mut effects = Effects::default();
        effects.waits_for_loads = true;
        Self { options, screen, effects }
    }

    /// A tick of the effect, its filming, and its images. One that ends is played again.
    pub fn effect(&mut self, ctx: &mut PluginContext) -> Result<Option<Cost>, GameError> {
        let Some(prefab) = &self.options.effect else {
            return Ok(None);
        };
        let images =
            self.screen.linear_iter_mut().filter_map(|widget| widget.cast_mut::<EffectImage>());
        images.filter(|image| !image.is_on()).for_each(|image| image.play(prefab));
        let (renderer, resource_manager) =
            (&mut ctx.graphics_context.as_initialized_mut().renderer, ctx.resource_manager);
        renderer.server.finish();
        let start = Instant::now();
        self.effects.tick([&mut self.screen], resource_manager);
        self.screen.update(renderer.get_frame_bounds(), TICK, &Default::default());
        let draw_calls = self.effects.film(renderer, resource_manager, ctx.elapsed_time)?;
        renderer.render_ui(UiRenderInfo {
            ui: &self.screen,
            render_target: None,
            clear_color: Default::default(),
            resource_manager,
        })?;
        renderer.server.finish();
        Ok(Some(Cost { time: start.elapsed(), draw_calls }))
    }

    pub fn inset(
        &self,
        nth: usize,
        handle: Handle<Scene>,
        ctx: &mut PluginContext,
    ) -> Result<Option<Cost>, GameError> {
        if !self.options.inset {
            return Ok(None);
        }
        let (scene, renderer) =
            (&mut ctx.scenes[handle], &mut ctx.graphics_context.as_initialized_mut().renderer);
        let targets: Vec<_> = find::all::<Target>(&scene.graph).map(|(node, _)| node).collect();
        let eye = *find::the::<Player>(&scene.graph)?.1.eye;
        let (node, mut inset) =
            find::the::<Inset>(&scene.graph).map(|(node, inset)| (node, inset.clone()))?;
        inset.spot(targets[nth % targets.len()], node, &mut scene.graph, ctx.user_interfaces)?;
        *find::the_mut(&mut scene.graph)? = inset;

        let draws = |renderer: &fyrox::renderer::Renderer| {
            let camera =
                renderer.scene_data_map.get(&handle).and_then(|data| data.camera_data.get(&node));
            camera.map_or(0, |camera| camera.statistics.geometry.draw_calls)
        };
        scene.graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(false);
        renderer.server.finish();
        let (start, before) = (Instant::now(), draws(renderer));
        Inset::before_frame(handle, scene, renderer)?;
        renderer.render_scene(handle, scene, ctx.elapsed_time, TICK, ctx.resource_manager)?;
        renderer.server.finish();
        let cost = Cost { time: start.elapsed(), draw_calls: draws(renderer) - before };
        scene.graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(true);
        Ok(Some(cost))
    }
}
