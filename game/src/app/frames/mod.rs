//! All that happens once a drawn frame, and not once a tick.

mod auto_quality;
pub mod calibration;
mod pacing;
mod smoothing;

pub use pacing::Pacing;
pub use smoothing::Smoothing;

use self::auto_quality::AutoQuality;
use crate::{
    bus::{Archer, find},
    platform,
    scripts::{archer::player::Player, hud::director::Director},
    settings::Settings,
    storage::RecordStore,
    ui::menu::Row,
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    engine::GraphicsContext,
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
    plugin::{PluginContext, error::GameResult},
    scene::{Scene, camera::Camera},
    window::Window,
};
use rules::{TICK, Vec2};
use scenery::{Drawing, Quality};
use support::change;

/// The public fields are the command line's. Each goes before its setting until that is changed.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Frames {
    pub quality: Option<Quality>,
    pub render_scale: Option<f32>,
    pub cap: Option<u32>,
    drawing: Drawing,
    level: Handle<Scene>,
    /// What the window was last asked to be, and what it last was.
    wants_full_screen: bool,
    is_full_screen: bool,
    /// The quality that the renderer was last set up for.
    #[visit(skip)]
    applied: Option<Quality>,
    /// The measured share of the window's pixels, while the quality is automatic.
    #[visit(skip)]
    auto_scale: Option<f32>,
    #[visit(skip)]
    auto: AutoQuality,
    /// The picture does not yet show the level as it is, so even a paused one must be drawn.
    #[visit(skip)]
    is_stale: bool,
    #[visit(skip)]
    pacing: Pacing,
    #[visit(skip)]
    smoothing: Smoothing,
}

impl Frames {
    pub(crate) fn open(&mut self, screens: &mut UiContainer) {
        self.drawing = Drawing::new(screens);
    }

    pub(crate) fn screen(&self) -> Handle<UserInterface> {
        self.drawing.picture.screen
    }

    /// Call on each tick with the scene that is being played.
    pub(crate) fn show_level(&mut self, level: Handle<Scene>) {
        if std::mem::replace(&mut self.level, level) == level {
            return;
        }
        (self.applied, self.smoothing) = Default::default();
        self.drawing.begin_level();
        self.auto.begin_level();
    }

    pub(crate) fn forget_override(&mut self, row: Row) {
        self.quality.take_if(|_| row == Row::Quality);
        if row == Row::Quality {
            self.auto.ask_again();
        }
        self.render_scale.take_if(|_| row == Row::RenderScale);
        self.cap.take_if(|_| row == Row::FrameCap);
    }

    /// Brings the window into line with the setting. Gives the new value if something else has
    /// changed the window, as Esc does in a browser.
    pub(crate) fn follow_full_screen(&mut self, is_wanted: bool, window: &Window) -> Option<bool> {
        if std::mem::replace(&mut self.wants_full_screen, is_wanted) != is_wanted {
            platform::set_full_screen(window, is_wanted);
        }
        let is_so = platform::is_full_screen(window);
        let has_changed = std::mem::replace(&mut self.is_full_screen, is_so) != is_so;
        (has_changed && is_so != is_wanted).then(|| {
            self.wants_full_screen = is_so;
            is_so
        })
    }

    /// Brings the renderer into line with the settings.
    pub(crate) fn follow(
        &mut self,
        settings: &Settings,
        store: Option<&RecordStore>,
        ctx: &mut PluginContext,
    ) -> GameResult {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else {
            return Ok(());
        };
        let chosen = self.quality.or(settings.quality);
        let measured = chosen.is_none().then(|| self.auto.step(graphics, store));
        let quality = chosen.or(measured.map(|(quality, _)| quality)).unwrap_or_default();
        self.auto_scale = measured.map(|(_, scale)| scale);
        if self.applied.replace(quality) != Some(quality) {
            self.is_stale = true;
            self.drawing.set_quality(
                quality,
                &mut graphics.renderer,
                ctx.resource_manager,
                ctx.scenes,
                ctx.user_interfaces,
            )?;
        }
        Ok(())
    }

    pub(crate) fn before_tick(
        &mut self,
        settings: &Settings,
        scene: &mut Scene,
        screens: &UiContainer,
    ) -> GameResult {
        self.smoothing.restore(&mut scene.graph);
        let set = Some(settings.render_scale.0).filter(|scale| *scale != 1.0);
        let scale = self.render_scale.or(set).or(self.auto_scale).unwrap_or(1.0);
        self.is_stale |= self.drawing.picture.fit(scale, scene, screens)? || *scene.enabled;
        Ok(())
    }

    pub(crate) fn after_tick(
        &mut self,
        scene: Handle<Scene>,
        ctx: &mut PluginContext,
    ) -> GameResult {
        self.smoothing.note(&ctx.scenes[scene].graph);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            // Only for drawing: the next tick disables a paused level again, before it can move.
            ctx.scenes[scene].enabled.set_value_silent(self.is_stale);
            self.drawing.follow(scene, ctx.scenes, &mut graphics.renderer)?;
        }
        Ok(())
    }

    fn cap(&self, settings: &Settings) -> Option<u32> {
        self.cap.or(Some(settings.frame_cap.0 as u32).filter(|cap| *cap > 0))
    }

    /// Gives the seconds since the window last woke.
    pub(crate) fn wait(&mut self, settings: &Settings, idle: bool) -> f32 {
        self.pacing.wait(self.cap(settings), idle)
    }

    /// Call as each frame is drawn. With a `store`, the quality that the frames settle on is kept.
    pub(crate) fn note_frame(
        &mut self,
        settings: &Settings,
        idle: bool,
        store: Option<&RecordStore>,
    ) {
        self.is_stale = false;
        self.pacing.note_frame_drawn();
        let gap = self.cap(settings).map_or(0.0, |cap| pacing::gap(cap).as_secs_f32());
        let is_timed = !idle && self.auto_scale.is_some();
        // Under a low cap, a quality passes that would be too slow without one.
        self.auto.note_frame(is_timed.then_some(gap), store.filter(|_| gap <= TICK * 1.01));
    }

    /// The player is using a menu, which should answer briskly.
    pub(crate) fn stir(&mut self) {
        self.pacing.stir();
    }

    /// `look` is the turn, in degrees, since the last tick. The frame shows it, and the next tick makes it.
    pub(crate) fn before_frame(
        &mut self,
        scene: Handle<Scene>,
        look: Vec2,
        ctx: &mut PluginContext,
    ) -> GameResult {
        let scene = &mut ctx.scenes[scene];
        let target = scene.rendering_options.render_target.as_ref();
        let size = target
            .and_then(|target| target.data_ref().kind().rectangle_size())
            .map_or(Vec2::repeat(1.0), |size| size.cast());
        self.smoothing.shift(&mut scene.graph, *ctx.lag / TICK);
        let graph = &mut scene.graph;
        let archer = Archer::viewed(graph)?;
        let (eye, view) = (archer.gear.eye, Player::turned(archer, graph, look)?);
        change::rotation(graph.try_get_mut(eye)?, view.rotation());
        graph.update_hierarchical_data_for_descendants(eye);
        // Or a camera that chases a bolt would stay at the tick, and the bolt would flicker behind it.
        let outside = find::all::<Director>(graph).map(|(node, _)| node).next();
        for camera in [eye].into_iter().chain(outside) {
            graph.try_get_mut_of_type::<Camera>(camera)?.calculate_matrices(size);
        }
        Ok(())
    }
}
