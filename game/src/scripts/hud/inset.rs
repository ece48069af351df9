//! Shows a close-up of the face that was struck, in a corner of the HUD.

use crate::{
    scripts::{archer::scope::Scope, prelude::*, target::Target},
    ui::{
        effects::{Pixels, SizeClass},
        frame::Form,
        screen,
    },
};
use fyrox::{
    core::algebra::UnitQuaternion,
    gui::{
        UiContainer,
        image::{Image, ImageMessage},
    },
    renderer::Renderer,
    scene::{Scene, camera::Camera, collider::BitMask, particle_system::ParticleSystem},
};
use support::render_target;

/// Seconds.
const FADE_TIME: f32 = 0.25;
/// The close-up leaves out this render layer, since a burst of straw would fill it.
const PARTICLES: BitMask = BitMask(1 << 31);

/// Put on a second camera, which stays off but for one frame after each hit on a face. The HUD's
/// image named "inset" shows that picture, and "inset-panel" is shown with it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0f6f3c1d-84a7-4c59-8d2e-7b9a51e0c6f2")]
#[visit(optional)]
pub struct Inset {
    /// How long the picture stays. 0 turns it off.
    #[reflect(display_name = "Show Time (s)", min_value = 0.0, max_value = 10.0, step = 0.5)]
    pub show_time: InheritableVariable<f32>,
    /// How much of the picture's height the face fills.
    #[reflect(display_name = "Fill (0-1)", min_value = 0.1, max_value = 1.0, step = 0.05)]
    pub fill: InheritableVariable<f32>,
    /// How far round from straight on the camera stands, so that a bolt's shaft shows.
    #[reflect(display_name = "Slant (deg)", min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub slant: InheritableVariable<f32>,
    #[reflect(hidden)]
    target: Handle<Node>,
    #[reflect(hidden)]
    time_left: f32,
    #[reflect(hidden)]
    is_due: bool,
}

impl Default for Inset {
    fn default() -> Self {
        Self {
            show_time: 2.5.into(),
            fill: 0.85.into(),
            slant: 22.0.into(),
            target: Handle::NONE,
            time_left: 0.0,
            is_due: false,
        }
    }
}

impl Inset {
    /// The target that is in the picture, while it shows.
    pub fn subject(&self) -> Option<Handle<Node>> {
        (self.time_left > 0.0).then_some(self.target)
    }

    /// Asks for a picture of `target` by the camera at `node`, and hands it to the HUD.
    pub fn spot(
        &mut self,
        target: Handle<Node>,
        node: Handle<Node>,
        graph: &mut Graph,
        screens: &UiContainer,
    ) -> GameResult {
        let (screen, image) = screen::anywhere(screens, "inset")?;
        let ui = &screens[screen];
        let size: Pixels = (Vec2::new(ui[image].width(), ui[image].height()) * screen::scale(ui))
            .map(|side| side.round() as u32);
        let view = SizeClass::fitting(size).view(size);
        let camera = graph.try_get_mut_of_type::<Camera>(node)?;
        if camera.render_target().and_then(|picture| picture.data_ref().kind().rectangle_size())
            != Some(view)
        {
            camera.set_render_target(Some(render_target::new(view)));
        }
        ui.send(image, ImageMessage::Flip(true));
        ui.send(image, ImageMessage::UvRect(render_target::flipped()));
        ui.send(image, ImageMessage::Texture(camera.render_target().cloned()));
        (self.target, self.time_left, self.is_due) = (target, *self.show_time, true);
        Ok(())
    }

    /// Call before each frame of a level that is drawn. A tick cannot do this, since it does not
    /// know how many frames will follow it.
    pub fn before_frame(
        handle: Handle<Scene>,
        scene: &mut Scene,
        renderer: &mut Renderer,
    ) -> GameResult {
        let graph = &mut scene.graph;
        let Some((node, inset)) =
            find::all::<Self>(graph).next().map(|(node, inset)| (node, inset.clone()))
        else {
            return Ok(());
        };
        graph.try_get_script_of_mut::<Self>(node)?.is_due = false;
        // A challenge's targets go when it is left or retried.
        let draws = inset.is_due && inset.aim(node, graph).is_ok();
        if draws {
            let bursts =
                graph.linear_iter_mut().filter(|node| node.cast::<ParticleSystem>().is_some());
            bursts.for_each(|burst| _ = burst.render_mask.set_value_silent(PARTICLES));
        }
        let camera = graph.try_get_mut_of_type::<Camera>(node)?;
        if camera.is_enabled() != draws {
            camera.set_enabled(draws);
        }
        if let Some(picture) = camera.render_target() {
            let kept =
                renderer.scene_data_map.get(&handle).and_then(|data| data.camera_data.get(&node));
            match kept.map(|kept| kept.ldr_scene_frame_texture().clone()) {
                _ if draws => renderer.unload_texture(picture),
                // In a long pause the renderer forgets the picture, and would then show a blank.
                Some(kept) => {
                    renderer.texture_cache.try_register(&*renderer.server, picture, kept)?
                }
                None => {}
            }
        }
        Ok(())
    }

    fn aim(&self, node: Handle<Node>, graph: &mut Graph) -> GameResult {
        let target = graph.try_get_script_of::<Target>(self.target)?;
        let face = graph.try_get(*target.face)?;
        let (width, face) =
            (*target.width * face.side_vector().norm(), pose::rigid(&face.global_transform()));
        let camera = graph.try_get_of_type::<Camera>(node)?;
        let size =
            camera.render_target().and_then(|picture| picture.data_ref().kind().rectangle_size());
        let size = size.map_or(Vec2::repeat(1.0), |size| size.cast());
        let distance = width / 2.0 / *self.fill * camera.projection().matrix(size).m22;
        let slant = self.slant.to_radians();
        let ahead =
            face.rotation * Vec3::new(slant.sin(), -slant.sin() / 3.0, slant.cos()).normalize();
        graph.set_global_position(node, face.translation.vector - ahead * distance);
        graph.set_global_rotation(
            node,
            UnitQuaternion::face_towards(&ahead, &(face.rotation * Vec3::y())),
        );
        graph.update_hierarchical_data_for_descendants(node);
        graph.try_get_mut_of_type::<Camera>(node)?.calculate_matrices(size);
        Ok(())
    }
}

impl ScriptTrait for Inset {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let camera = &mut ctx.scene.graph[ctx.handle];
        camera.set_tag(scenery::CLOSE_UP.into());
        camera.render_mask.set_value_silent(BitMask(!PARTICLES.0));
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        match message.downcast_ref() {
            Some(GameEvent::Hit(hit))
                if hit.counted
                    && *self.show_time > 0.0
                    && (hit.rival || ctx.is_viewed(hit.archer)) =>
            {
                self.spot(hit.target_node, ctx.handle, &mut ctx.scene.graph, ctx.user_interfaces)
            }
            _ => Ok(()),
        }
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.time_left > 0.0 {
            // A window that changes its form gets a new HUD, without the picture.
            let (screen, image) = screen::anywhere(ctx.user_interfaces, "inset")?;
            let is_blank = ctx.user_interfaces[screen][image]
                .cast::<Image>()
                .is_some_and(|image| image.texture.is_none());
            let is_gone = !ctx.scene.graph.is_valid_handle(self.target)
                || is_blank && self.time_left < *self.show_time;
            self.time_left = if is_gone { 0.0 } else { (self.time_left - ctx.dt).max(0.0) };
            self.is_due &= self.time_left > 0.0;
            let (screen, panel) = screen::anywhere(ctx.user_interfaces, "inset-panel")?;
            // In an upright window it would lie on the lens, which is a close-up already.
            let is_scoped =
                Archer::viewed(&ctx.scene.graph)?.gear.script::<Scope>(&ctx.scene.graph)?.is_up();
            let is_in_the_way = is_scoped && ctx.words()?.frame.form() == Form::Upright;
            let opacity = if is_in_the_way { 0.0 } else { (self.time_left / FADE_TIME).min(1.0) };
            screen::fade(&mut ctx.user_interfaces[screen], panel, opacity);
        }
        Ok(())
    }
}
