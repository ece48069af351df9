//! Carries the player round the travel points, one tick a frame, and times each frame.

use super::{Extras, Frame, Measured};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    event::Event,
    plugin::{
        Plugin, PluginContext,
        error::{GameError, GameResult},
    },
    renderer::{Renderer, ui_renderer::UiRenderInfo},
    scene::{Scene, graph::Graph, node::Node},
};
use game::{
    bus::{Archer, Bus, find},
    rules::{
        TICK, Vec3,
        archer::ArcherId,
        intent::{Action, Intent},
        view::View,
    },
    scenery::Quality,
    scripts::{
        archer::player::Player,
        world::{scenery::Foliage, travel_point::TravelPoint},
    },
    support::heights::Heights,
};
use std::{
    sync::{Arc, Mutex, mpsc::Sender},
    time::Instant,
};

/// Untimed frames, in which shaders compile and the scope comes up.
const WARM_UP_FRAMES: u32 = 10;

#[derive(Clone, Reflect)]
#[reflect(hide_all)]
pub struct Flight {
    stops: Vec<(Vec3, Vec3)>,
    ground: Vec<Heights>,
    frames: u32,
    scope: bool,
    stock_plants: Option<Handle<Node>>,
    extras: Extras,
    flown: u32,
    frame_start: Instant,
    has_ticked: bool,
    measured: Arc<Mutex<Measured>>,
    results: Sender<Measured>,
}

impl Flight {
    pub fn new(
        graph: &Graph,
        frames: u32,
        scope: bool,
        stock_plants: Option<Handle<Node>>,
        extras: Extras,
        results: Sender<Measured>,
    ) -> Self {
        let mut points: Vec<_> = find::all::<TravelPoint>(graph)
            .map(|(node, point)| (*point.slot, &graph[node]))
            .collect();
        points.sort_by_key(|(slot, _)| *slot);
        let stops =
            points.iter().map(|(_, node)| (node.global_position(), node.look_vector())).collect();
        let ground = Heights::of_all(graph);
        let measured = Arc::default();
        Self {
            stops,
            ground,
            frames,
            scope,
            stock_plants,
            extras,
            flown: 0,
            frame_start: Instant::now(),
            has_ticked: false,
            measured,
            results,
        }
    }

    /// Straight from each stop to the next at the ground's height, turning once round on the way.
    fn pose(&self) -> (Vec3, View) {
        let along = self.flown.saturating_sub(WARM_UP_FRAMES) as f32 / self.frames as f32
            * self.stops.len() as f32;
        let [(from, facing), (to, next_facing)] =
            [0, 1].map(|next| self.stops[(along as usize + next) % self.stops.len()]);
        let mut feet = from.lerp(&to, along.fract());
        feet.y = self.ground.iter().find_map(|ground| ground.at(feet)).unwrap_or(feet.y);
        let yaw = View::along(facing.lerp(&next_facing, along.fract())).yaw + 360.0 * along.fract();
        (feet, View { yaw, pitch: 0.0 })
    }

    /// Draws the frame here and not in the executor, which offers no moment between drawing and the swap.
    fn measure(
        &mut self,
        handle: Handle<Scene>,
        ctx: &mut PluginContext,
    ) -> Result<Frame, GameError> {
        let renderer = &mut ctx.graphics_context.as_initialized_mut().renderer;
        let (resource_manager, time) = (ctx.resource_manager, ctx.elapsed_time);
        let counts = |renderer: &Renderer| renderer.get_statistics().geometry;
        let draw_level = |renderer: &mut Renderer, scene: &Scene| {
            let drawn = renderer.render_scene(handle, scene, time, TICK, resource_manager);
            drawn.map(|drawn| drawn.scene_data.statistics.geometry.draw_calls)
        };
        let ticking = self.frame_start.elapsed();

        // Each stock plant is one draw, so they are counted by drawing the level without them.
        // That comes first, since the window shows the last picture.
        let mut bare_calls = None;
        if let Some(group) = self.stock_plants {
            let scene = &mut ctx.scenes[handle];
            let show = |scene: &mut Scene, shown| {
                scene.graph[group].set_visibility(shown);
                scene.graph.update_hierarchical_data_for_descendants(group);
            };

            show(scene, false);
            bare_calls = Some(draw_level(renderer, scene)?);
            show(scene, true);
            renderer.server.finish();
        }

        let (start, before) = (Instant::now(), counts(renderer));
        let level_calls = draw_level(renderer, &ctx.scenes[handle])?;
        for ui in ctx.user_interfaces.iter() {
            renderer.render_ui(UiRenderInfo {
                ui,
                render_target: None,
                clear_color: Default::default(),
                resource_manager,
            })?;
        }
        renderer.server.finish();
        let (time, after) = (ticking + start.elapsed(), counts(renderer));

        let plants = match bare_calls {
            Some(bare_calls) => level_calls - bare_calls,
            None => Foliage::all(&ctx.scenes[handle].graph).map(Foliage::take_drawn).sum(),
        };
        Ok(Frame {
            time,
            plants,
            draw_calls: after.draw_calls - before.draw_calls,
            triangles: after.triangles_rendered - before.triangles_rendered,
            effect: self.extras.effect(ctx)?,
            inset: self.extras.inset(self.flown as usize, handle, ctx)?,
        })
    }
}

impl Plugin for Flight {
    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        if let Event::AboutToWait = event {
            ctx.graphics_context.as_initialized_ref().renderer.server.finish();
            self.frame_start = Instant::now();
            *ctx.lag = if self.has_ticked { f32::MIN } else { TICK };
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = 0.0;
        self.has_ticked = true;
        let (feet, view) = self.pose();
        if let Some(scene) = ctx.scenes.iter_mut().next() {
            let intent = &mut Archer::of_mut(&mut scene.graph, ArcherId::PLAYER)?.intent;
            *intent = Intent::default();
            intent.view = view;
            if self.scope {
                intent.press(Action::Scope);
            }
            Player::with(&mut scene.graph, ArcherId::PLAYER, |player, graph, body| {
                player.place(graph, body, feet).and(player.look(graph, view))
            })?;
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        let handle = ctx.scenes.pair_iter().map(|(handle, _)| handle).next().unwrap_or_default();
        let is_ready = Bus::of(&mut ctx.scenes[handle].graph)?.ready;
        if std::mem::take(&mut self.has_ticked) && is_ready && !ctx.loop_controller.exiting() {
            let frame = self.measure(handle, &mut ctx)?;
            let mut measured =
                self.measured.lock().map_err(|error| GameError::str(error.to_string()))?;
            measured.first_frame.get_or_insert_with(Instant::now);
            measured.frames.extend((self.flown >= WARM_UP_FRAMES).then_some(frame));
            self.flown += 1;
            if self.flown == WARM_UP_FRAMES + self.frames {
                measured.renderer =
                    Quality::renderer_name(&ctx.graphics_context.as_initialized_ref().renderer);
                self.results
                    .send(std::mem::take(&mut measured))
                    .map_err(|error| GameError::str(error.to_string()))?;
                ctx.loop_controller.exit();
            }
        }
        // Or the executor would draw it again. The next tick enables it.
        if is_ready {
            ctx.scenes[handle].enabled.set_value_silent(false);
        }
        Ok(())
    }
}

// The engine asks these of a plugin for hot reloading, which a benchmark never does.
impl Visit for Flight {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl std::fmt::Debug for Flight {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Flight")
    }
}
