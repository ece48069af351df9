//! A kind's prefab, taken apart into the meshes of each detail level and one solid shape.

use super::{Kind, palette, solid};
use crate::{
    instancing::{Instanced, MOST_MATRICES},
    mesh::Triangles,
};
use fyrox::{
    material::{Material, MaterialResource, shader::ShaderResource},
    scene::{graph::Graph, mesh::Mesh},
};
use support::{Vec3, tree};

pub const NEAR: usize = 0;
pub const MID: usize = 1;
pub const FAR: usize = 2;

/// A plant's place is one column of a matrix.
const MOST_IN_A_DRAW: usize = 4 * MOST_MATRICES;

#[derive(Default)]
pub struct Species {
    pub kind: Kind,
    pub levels: [Vec<Part>; 3],
    pub solid: Triangles,
    pub casts_shadows: bool,
    /// At scale 1: its height, the radius of a ball round the middle of its stem, and that of its crown.
    pub height: f32,
    pub radius: f32,
    pub spread: f32,
}

/// One surface of a plant.
pub struct Part {
    pub copies: Instanced,
    pub material: MaterialResource,
}

impl Part {
    fn new(single: Triangles, own: &MaterialResource, shader: &ShaderResource) -> Self {
        let own = own.state();
        let texture = own.data_ref().and_then(|own| own.texture("diffuseTexture"));
        let painted = texture.as_ref().and_then(|texture| {
            palette::painted(&single, texture.state().data_ref()?).zip(palette::shader(shader))
        });
        let (single, shader) = painted.unwrap_or((single, shader.clone()));
        let mut material = Material::from_shader(shader);
        material.bind("diffuseTexture", texture);
        let color = own
            .data_ref()
            .and_then(|own| own.property_group_ref("properties")?.property_ref("diffuseColor"));
        color.inspect(|color| material.set_property("diffuseColor", (*color).clone()));
        Self {
            copies: Instanced::new(single, MOST_IN_A_DRAW),
            material: MaterialResource::new_embedded(material),
        }
    }
}

impl Species {
    /// Changes when the kind's prefab loads or reloads.
    pub fn stamp(kind: &Kind) -> Option<usize> {
        let prefab = kind.prefab.as_ref()?.state();
        let graph = &prefab.data_ref()?.get_scene().graph;
        Some(std::ptr::from_ref(&*graph[graph.get_root()]).addr())
    }

    pub fn of(kind: &Kind, shader: &ShaderResource) -> Self {
        let mut species = Self { kind: kind.clone(), ..Self::default() };
        let prefab = kind.prefab.as_ref().map(|prefab| prefab.state());
        if let Some(prefab) = prefab.as_ref().and_then(|prefab| prefab.data_ref()) {
            let graph = &prefab.get_scene().graph;
            species.solid = solid::of_prefab(graph);
            species.add_meshes(graph, shader);
        }
        species
    }

    /// The level to draw in place of `wanted`, for a prefab that lacks it.
    pub fn level(&self, wanted: usize) -> usize {
        (NEAR..=wanted).rev().find(|level| !self.levels[*level].is_empty()).unwrap_or(wanted)
    }

    fn add_meshes(&mut self, graph: &Graph, shader: &ShaderResource) {
        for mesh in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
            let is_under =
                |name| tree::lineage(graph, mesh.handle()).any(|node| node.name() == name);
            let level = [("far", FAR), ("mid", MID)]
                .into_iter()
                .find(|(name, _)| is_under(*name))
                .map_or(NEAR, |(_, level)| level);
            self.casts_shadows |= level == NEAR && mesh.cast_shadows();
            for surface in mesh.surfaces() {
                let single = surface
                    .data_ref()
                    .state()
                    .data_ref()
                    .map(|data| Triangles::read(data, &mesh.global_transform()));
                let Some(single) = single.filter(|single| !single.vertices.is_empty()) else {
                    continue;
                };
                self.levels[level].push(Part::new(single, surface.material(), shader));
            }
        }
        let points = || {
            self.levels
                .iter()
                .flatten()
                .flat_map(|part| &part.copies.single.vertices)
                .map(|vertex| vertex.position)
        };
        let height = points().map(|point| point.y).fold(0.01, f32::max);
        let radius =
            points().map(|point| (point - Vec3::y() * height / 2.0).norm()).fold(0.0, f32::max);
        let spread = points().map(|point| point.xz().norm()).fold(0.0, f32::max);
        (self.height, self.radius, self.spread) = (height, radius + self.kind.sway, spread);
    }
}
