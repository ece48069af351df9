//! 3D effects between widgets. Each is rendered to a texture, which its images show.
//!
//! ```text
//! EffectImage (prefab, on, size) -> Effects -> Pool -> Producer -> EffectRenderer -> texture -> EffectImage
//! ```
//!
//! Each tick reads which effects the open screens ask for, and frees the rest. So a closed
//! menu, a new level, a resized window and a hot reload all need no code of their own.

mod effect_materials;
mod effect_renderer;
mod effect_scene;
mod image;
mod pool;
mod producer;
mod size;

pub use image::EffectImage;
pub use pool::{IDLE_TIME, MOST_IDLE};
pub use size::{Pixels, SizeClass};

use self::{
    effect_materials::EffectMaterials, effect_renderer::EffectRenderer, pool::Pool,
    producer::Producer,
};
use super::screen;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, log::Log, visitor::prelude::*},
    graphics::error::FrameworkError,
    gui::{UiContainer, UserInterface},
    plugin::error::{GameError, GameResult},
    renderer::Renderer,
    resource::model::ModelResource,
};
use rules::TICK;
use serde::Serialize;

/// Shows the prefab at a path such as `data/prefabs/effects/burst.rgs` in the Effect Image of this
/// name, on whichever open screen has one. An effect that ends starts again.
pub fn play(screens: &mut UiContainer, image: &str, prefab: &str) -> GameResult {
    named(screens, image).map(|image| image.play(prefab))
}

pub fn stop(screens: &mut UiContainer, image: &str) -> GameResult {
    named(screens, image).map(EffectImage::turn_off)
}

pub fn named<'a>(
    screens: &'a mut UiContainer,
    name: &str,
) -> Result<&'a mut EffectImage, GameError> {
    let (screen, widget) = screen::anywhere(screens, name)?;
    let image = screens[screen].node_mut(widget).cast_mut();
    image.ok_or_else(|| GameError::str(format!("the widget \"{name}\" is not an Effect Image")))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Producers that are filming.
    pub active: usize,
    /// Producers that wait in the pool.
    pub idle: usize,
    /// Producers made since the game began.
    pub created: u32,
    /// The images that show the active ones.
    pub images: usize,
}

#[derive(Default, Visit)]
#[visit(optional)]
pub struct Effects {
    /// For a simulation, whose output must not depend on how fast a file loads.
    #[visit(skip)]
    pub waits_for_loads: bool,
    /// Each is logged once.
    pub errors: Vec<String>,
    pool: Pool,
    #[visit(skip)]
    active: Vec<Producer>,
    #[visit(skip)]
    images: usize,
    #[visit(skip)]
    effect_materials: EffectMaterials,
    #[visit(skip)]
    effect_renderer: Option<EffectRenderer>,
}

/// What all the images of one effect ask for.
struct Request {
    prefab: ModelResource,
    size: Pixels,
    is_cued: bool,
}

impl Effects {
    pub fn counts(&self) -> Counts {
        Counts {
            active: self.active.len(),
            idle: self.pool.idle().count(),
            created: self.pool.created,
            images: self.images,
        }
    }

    /// The class of every producer that is held, filming or idle.
    pub fn held(&self) -> impl Iterator<Item = SizeClass> {
        self.active.iter().chain(self.pool.idle()).map(|producer| producer.class)
    }

    pub fn tick<'a>(
        &mut self,
        screens: impl IntoIterator<Item = &'a mut UserInterface>,
        resources: &ResourceManager,
    ) {
        let mut images: Vec<_> = screens.into_iter().flat_map(image::all_in).collect();
        let mut requests: Vec<Request> = Vec::new();
        for (image, size) in &mut images {
            let Some(new) = self.request(image, *size, resources) else {
                continue;
            };
            match requests.iter_mut().find(|known| known.prefab == new.prefab) {
                Some(known) => {
                    (known.size, known.is_cued) =
                        (known.size.sup(&new.size), known.is_cued || new.is_cued)
                }
                None => requests.push(new),
            }
        }

        // Producers go back before any is taken, so that the pool never grows past the need.
        let is_asked = |producer: &Producer| {
            requests.iter().any(|request| producer.set.holds(&request.prefab))
        };
        self.active
            .extract_if(.., |producer| !is_asked(producer))
            .for_each(|producer| self.pool.give_back(producer));
        requests.iter().for_each(|request| self.serve(request));
        self.active.iter_mut().for_each(|producer| producer.set.advance(producer.view));

        self.images = 0;
        for (image, size) in images {
            let producer = image
                .wanted()
                .and_then(|prefab| self.active.iter().find(|producer| producer.set.holds(prefab)));
            if producer.is_some_and(|producer| {
                producer.set.has_ended() || size.is_none() && producer.set.ends
            }) {
                image.turn_off();
            }
            let shown = producer.filter(|_| size.is_some() && image.is_on());
            self.images += usize::from(shown.is_some());
            image.connect(
                shown.map(|producer| producer.picture(self.effect_materials.for_images())),
            );
        }
        self.active
            .extract_if(.., |producer| producer.set.has_ended())
            .for_each(|producer| self.pool.give_back(producer));
        self.pool.age(TICK);
        self.effect_renderer.iter_mut().for_each(EffectRenderer::age);
    }

    /// `size` is `None` for a hidden image.
    fn request(
        &mut self,
        image: &mut EffectImage,
        size: Option<Pixels>,
        resources: &ResourceManager,
    ) -> Option<Request> {
        if let Err(cause) = image.load_chosen(resources) {
            self.report(cause);
        }
        let prefab = image.wanted()?.clone();
        if self.waits_for_loads && prefab.is_loading() {
            block_on(prefab.clone()).ok();
        }
        if prefab.is_failed_to_load() {
            let file = resources
                .resource_path(&prefab)
                .map(|path| format!("{} is damaged", path.display()));
            let cause =
                file.unwrap_or_else(|| "its prefab, or the prefab's .meta file, is missing".into());
            self.report(format!("The image \"{}\" stays empty: {cause}.", image.name()));
        }
        let size = size.filter(|_| prefab.is_ok())?;
        Some(Request { prefab, size, is_cued: image.take_cue() })
    }

    fn serve(&mut self, request: &Request) {
        let class = SizeClass::fitting(request.size);
        let running = self.active.iter().position(|producer| producer.set.holds(&request.prefab));
        let mut producer =
            running.map_or_else(|| self.pool.take(class), |index| self.active.swap_remove(index));
        if producer.class != class {
            let mut fitting = self.pool.take(class);
            std::mem::swap(&mut fitting.set, &mut producer.set);
            self.pool.give_back(std::mem::replace(&mut producer, fitting));
        }
        if running.is_none() || request.is_cued && producer.set.ends {
            producer.set.put_in(&request.prefab, &mut self.effect_materials);
        }
        producer.view = class.view(request.size);
        self.active.push(producer);
    }

    fn report(&mut self, error: String) {
        if !self.errors.contains(&error) {
            Log::err(&error);
            self.errors.push(error);
        }
    }

    /// Call before each frame's screens are drawn. Gives the count of draw calls.
    pub fn film(
        &mut self,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        time: f32,
    ) -> Result<usize, FrameworkError> {
        // The renderer would keep each for another minute.
        self.pool.released.drain(..).for_each(|target| renderer.unload_texture(&target));
        let effect_renderer =
            self.effect_renderer.get_or_insert_with(|| EffectRenderer::new(renderer));
        self.active
            .iter_mut()
            .map(|producer| effect_renderer.film(producer, renderer, resources, time))
            .sum()
    }
}

// The engine asks these of all that a plugin holds. The next tick makes the producers again.
impl Clone for Effects {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Effects {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.counts().fmt(formatter)
    }
}
