//! A producer's scene: a camera, and a place for one effect.

use super::{effect_materials::EffectMaterials, size::Pixels};
use fyrox::{
    core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    renderer::observer::ObserverPosition,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        animation::AnimationPlayer,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
        graph::GraphUpdateSwitches,
        mesh::Mesh,
        node::Node,
        particle_system::ParticleSystem,
    },
};
use rules::{TICK, Vec3};
use support::{pose, tree};

/// In degrees, for a prefab with no camera.
const FIELD_OF_VIEW: f32 = 30.0;

/// It is not among the engine's scenes, so it runs no script and the renderer never sees it.
pub struct EffectScene {
    pub scene: Scene,
    /// The effect is a one-shot.
    pub ends: bool,
    /// Seconds since the effect was put in.
    age: f32,
    camera: Handle<Camera>,
    effect: Handle<Node>,
    /// The prefab's own camera, which ours copies.
    viewpoint: Handle<Node>,
    /// With the address of its contents, which changes when the file is reloaded.
    prefab: Option<(ModelResource, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Life {
    Spent,
    Running,
    Endless,
}

fn address(prefab: &ModelResource) -> Option<usize> {
    let prefab = prefab.state();
    let graph = &prefab.data_ref()?.get_scene().graph;
    Some(std::ptr::from_ref(&*graph[graph.get_root()]).addr())
}

/// `None` for a node that neither animates nor emits.
fn life(node: &Node, age: f32) -> Option<Life> {
    let life = |is_endless, is_running| match (is_endless, is_running) {
        (true, _) => Life::Endless,
        (false, true) => Life::Running,
        (false, false) => Life::Spent,
    };
    if let Some(player) = node.cast::<AnimationPlayer>() {
        let clips = player.animations().iter().filter(|clip| clip.is_enabled());
        return clips.map(|clip| life(clip.is_loop(), !clip.has_ended())).max();
    }
    let system = node.cast::<ParticleSystem>().filter(|system| system.is_playing())?;
    // The engine does not say which particles are alive.
    let emitters = system.emitters.iter().map(|emitter| {
        let most = emitter.max_particles().filter(|_| !emitter.is_particles_resurrects());
        let last_born = most.unwrap_or_default() as f32 / emitter.spawn_rate().max(1) as f32;
        life(most.is_none(), age < last_born + emitter.life_time_range().end)
    });
    emitters.max()
}

impl EffectScene {
    pub fn new() -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        Self {
            scene,
            ends: false,
            age: 0.0,
            camera,
            effect: Handle::NONE,
            viewpoint: Handle::NONE,
            prefab: None,
        }
    }

    pub fn holds(&self, prefab: &ModelResource) -> bool {
        self.prefab
            .as_ref()
            .is_some_and(|(held, at)| held == prefab && address(prefab) == Some(*at))
    }

    pub fn put_in(&mut self, prefab: &ModelResource, effect_materials: &mut EffectMaterials) {
        self.take_out();
        self.prefab = Some((prefab.clone(), address(prefab).unwrap_or_default()));
        self.effect = prefab.instantiate(&mut self.scene);
        let graph = &mut self.scene.graph;
        for handle in tree::family(graph, self.effect) {
            let node = &mut graph[handle];
            if node.is_camera() && self.viewpoint.is_none() {
                self.viewpoint = handle;
            }
            // The editor may have saved it in the middle of a preview.
            if let Some(system) = node.cast_mut::<ParticleSystem>() {
                system.clear_particles();
            }
            if let Some(player) = node.cast_mut::<AnimationPlayer>() {
                player.animations_mut().iter_mut().for_each(|clip| _ = clip.rewind());
            }
            effect_materials.dress(node);
        }
        self.ends = self.life().is_some_and(|life| life < Life::Endless);
        if self.viewpoint.is_none() {
            self.frame_meshes();
        }
    }

    pub fn take_out(&mut self) {
        if self.scene.graph.is_valid_handle(self.effect) {
            self.scene.graph.remove_node(self.effect);
        }
        (self.effect, self.viewpoint, self.prefab, self.ends, self.age) = Default::default();
    }

    fn life(&self) -> Option<Life> {
        self.scene
            .graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled())
            .filter_map(|node| life(node, self.age))
            .max()
    }

    pub fn has_ended(&self) -> bool {
        self.ends && self.life().is_none_or(|life| life == Life::Spent)
    }

    /// Looks along +Z at a ball round the meshes, so that they stay in view as they turn.
    fn frame_meshes(&mut self) {
        let graph = &mut self.scene.graph;
        let meshes = graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
        let boxes = meshes.map(|mesh| mesh.accurate_world_bounding_box(graph));
        let bounds = boxes.reduce(|mut all, one| {
            all.add_box(one);
            all
        });
        let bounds = bounds.unwrap_or_else(AxisAlignedBoundingBox::unit);
        let (radius, fov) = (bounds.half_extents().norm().max(0.001), FIELD_OF_VIEW.to_radians());
        let distance = radius / (fov / 2.0).sin();
        let camera = &mut graph[self.camera];
        camera.set_position(bounds.center() - Vec3::z() * distance);
        camera.set_rotation(Default::default());
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov,
            z_near: distance / 20.0,
            z_far: distance * 4.0,
        }));
    }

    pub fn advance(&mut self, view: Pixels) {
        let switches =
            GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
        self.age += TICK;
        self.scene.update(view.cast(), TICK, switches);
        let graph = &mut self.scene.graph;
        // The engine would show each pose a tick late, and so an unposed effect on the first.
        graph.update_hierarchical_data();
        if let Ok(own) = graph.try_get_of_type::<Camera>(self.viewpoint) {
            let (pose, projection) =
                (pose::rigid(&own.global_transform()), own.projection().clone());
            let camera = &mut graph[self.camera];
            camera.set_position(pose.translation.vector);
            camera.set_rotation(pose.rotation);
            camera.set_projection(projection);
            graph.update_hierarchical_data_for_descendants(self.camera);
        }
        graph[self.camera].calculate_matrices(view.cast());
    }

    /// The field of view spans the shorter side, so that a tall image crops nothing.
    pub fn observer(&self, view: Pixels) -> ObserverPosition {
        let mut observer = ObserverPosition::from_camera(&self.scene.graph[self.camera]);
        let shrink = (view.x as f32 / view.y as f32).min(1.0);
        let widen = Matrix4::new_nonuniform_scaling(&Vec3::new(shrink, shrink, 1.0));
        observer.projection_matrix = widen * observer.projection_matrix;
        observer.view_projection_matrix = widen * observer.view_projection_matrix;
        observer
    }
}
