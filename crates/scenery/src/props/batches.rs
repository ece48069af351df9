//! Draws all the distant copies of a model, or all their shadows, in one call.

use crate::{
    instancing::{Instanced, MOST_MATRICES},
    mesh::Triangles,
};
use fyrox::{
    core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox},
    fxhash::FxHashMap,
    material::MaterialResource,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::mesh::{RenderPath, surface::SurfaceResource},
};

/// Details that are smaller than a model's radius over this are left out.
const COARSENESS: f32 = 16.0;

/// What a model's copies need not have.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Likeness {
    pub is_coarse: bool,
    /// A shadow needs no edges of colour or light, so far fewer vertices.
    pub is_shadow: bool,
}

/// Filed under the keys of a fine surface and a material.
#[derive(Default)]
pub struct Batches(FxHashMap<(u64, u64, Likeness), Batch>);

struct Batch {
    /// Held so that its key is not reused.
    _fine: SurfaceResource,
    material: MaterialResource,
    copies: Instanced,
    places: Vec<Matrix4<f32>>,
}

impl Likeness {
    fn of(self, fine: &SurfaceResource) -> Triangles {
        let mut triangles = Triangles::read(&fine.data_ref(), &Matrix4::identity());
        if self.is_coarse {
            let points: Vec<_> = triangles.vertices.iter().map(|vertex| vertex.position).collect();
            let radius = AxisAlignedBoundingBox::from_points(&points).half_extents().norm();
            triangles = triangles.coarsened(radius / COARSENESS);
        }
        if self.is_shadow { triangles.welded() } else { triangles }
    }
}

impl Batches {
    pub fn add(
        &mut self,
        fine: &SurfaceResource,
        material: MaterialResource,
        likeness: Likeness,
        place: Matrix4<f32>,
    ) {
        let batch = self.0.entry((fine.key(), material.key(), likeness)).or_insert_with(|| Batch {
            _fine: fine.clone(),
            material,
            copies: Instanced::new(likeness.of(fine), MOST_MATRICES),
            places: Vec::new(),
        });
        batch.places.push(place);
    }

    /// Draws all that were added since the last call.
    pub fn draw(&mut self, order: u64, ctx: &mut RenderContext) {
        for Batch { material, copies, places, .. } in self.0.values_mut() {
            let vertices = copies.single.vertices.len() as f32;
            let (surface, draws) = copies.draws(places);
            for (places, element_range) in draws {
                let instance = SurfaceInstanceData {
                    bone_matrices: places.to_vec(),
                    blend_shapes_weights: vec![vertices],
                    element_range,
                    ..Default::default()
                };
                ctx.storage.push(surface, material, RenderPath::Deferred, order, instance);
            }
            places.clear();
        }
    }
}
