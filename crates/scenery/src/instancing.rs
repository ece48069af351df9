//! Many of one mesh in one draw. The engine has no instancing, so the mesh is repeated, and a
//! shader moves each copy to a place that it finds among the bone matrices.

use crate::mesh::Triangles;
use fyrox::{graphics::ElementRange, scene::mesh::surface::SurfaceResource};

/// The engine's bone matrices in a draw.
pub const MOST_MATRICES: usize = 255;
/// Bounds the memory that the copies of one mesh take.
const MOST_VERTICES: usize = 12_000;

pub struct Instanced {
    pub single: Triangles,
    most_in_a_draw: usize,
    made: usize,
    surface: SurfaceResource,
}

impl Instanced {
    /// `most_places` is how many a draw's matrices can hold.
    pub fn new(single: Triangles, most_places: usize) -> Self {
        let most_in_a_draw = (MOST_VERTICES / single.vertices.len().max(1)).clamp(1, most_places);
        Self { surface: single.clone().into_surface(), single, most_in_a_draw, made: 1 }
    }

    /// The surface for these places, and each draw's share of them and of it.
    pub fn draws<'a, T>(
        &mut self,
        places: &'a [T],
    ) -> (&SurfaceResource, impl Iterator<Item = (&'a [T], ElementRange)> + use<'a, T>) {
        let with_room = places.len().next_multiple_of(8).min(places.len().next_power_of_two());
        // It grows in place, since the renderer would keep each smaller one for a minute.
        while self.made < with_room.min(self.most_in_a_draw) {
            self.single.append_to(&self.surface);
            self.made += 1;
        }
        let triangles = self.single.corners.len();
        let range =
            move |copies: usize| ElementRange::Specific { offset: 0, count: copies * triangles };
        (
            &self.surface,
            places.chunks(self.most_in_a_draw).map(move |share| (share, range(share.len()))),
        )
    }
}
