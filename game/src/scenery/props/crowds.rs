//! Models that look small in; one draw for all of each kind, with its details gone, out.

use crate::scenery::{
    copies::{Copies, MOST_MATRICES},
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

/// Filed under the keys of a fine surface and a material.
#[derive(Default)]
pub struct Crowds(FxHashMap<(u64, u64), Crowd>);

struct Crowd {
    /// Held so that its key is not reused.
    _fine: SurfaceResource,
    material: MaterialResource,
    coarse: Copies,
    places: Vec<Matrix4<f32>>,
}

fn coarsened(fine: &SurfaceResource) -> Triangles {
    let triangles = Triangles::read(&fine.data_ref(), &Matrix4::identity());
    let points: Vec<_> = triangles.vertices.iter().map(|vertex| vertex.position).collect();
    let radius = AxisAlignedBoundingBox::from_points(&points).half_extents().norm();
    triangles.coarsened(radius / COARSENESS)
}

impl Crowds {
    pub fn add(&mut self, fine: &SurfaceResource, material: MaterialResource, place: Matrix4<f32>) {
        let crowd = self.0.entry((fine.key(), material.key())).or_insert_with(|| Crowd {
            _fine: fine.clone(),
            material,
            coarse: Copies::new(coarsened(fine), MOST_MATRICES),
            places: Vec::new(),
        });
        crowd.places.push(place);
    }

    /// Draws all that were added since the last call.
    pub fn draw(&mut self, order: u64, ctx: &mut RenderContext) {
        for Crowd { material, coarse, places, .. } in self.0.values_mut() {
            let vertices = coarse.single.vertices.len() as f32;
            let (surface, draws) = coarse.draws(places);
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
