//! Makes the mesh of one terrain tile, at each LOD.

use super::{
    Patch,
    relief::{Point, Relief},
};
use crate::mesh::{Triangles, Vertex};
use fyrox::{
    core::{algebra::Vector2, math::aabb::AxisAlignedBoundingBox},
    fxhash::{FxHashMap, FxHashSet},
    scene::{mesh::surface::SurfaceResource, terrain::Terrain},
};
use std::sync::{Arc, OnceLock};
use support::{Vec2, Vec3, heights::Heights};

/// In metres, for each level after the first, which has the collider's own triangles.
const TOLERANCES: [f32; 5] = [0.02, 0.05, 0.12, 0.3, 0.8];
/// A neighbour may be at any level, and both may be wrong by as much on the edge that they share.
const SKIRT: f32 = 2.0 * TOLERANCES[TOLERANCES.len() - 1];

pub struct Lod {
    /// The most that it is above or below the true ground, in metres.
    pub error: f32,
    tolerance: Option<f32>,
    /// Made when first drawn, since most of a large terrain is only ever seen from afar.
    surface: OnceLock<SurfaceResource>,
}

pub struct TileShape {
    pub bounds: AxisAlignedBoundingBox,
    /// Finest first.
    levels: Vec<Lod>,
    heights: Arc<Heights>,
    /// Its first point in the height map. The other points count from there.
    start: Point,
    cells: Point,
    relief: Relief,
    holes: FxHashSet<Point>,
}

impl TileShape {
    pub fn new(terrain: &Terrain, heights: Arc<Heights>, patch: Patch) -> Self {
        let (start, cells) = (patch.map(|span| span.start), patch.map(|span| span.len()));
        let first = Vector2::new(terrain.width_chunks().start, terrain.length_chunks().start)
            .component_mul(&terrain.hole_mask_size().cast());
        let is_hole = |cell: &Point| {
            terrain.holes_enabled()
                && terrain
                    .get_hole_mask(first + (start + cell).cast())
                    .is_some_and(|mask| mask < 128)
        };
        let holes: FxHashSet<_> = grid(cells).filter(is_hole).collect();
        let place = |point: Point| heights.point(start.x + point.x, start.y + point.y);
        let relief = Relief::new(cells, |point| place(point).y);
        let coarser = TOLERANCES.into_iter().filter(|_| holes.is_empty()).map(Some);
        let level = |tolerance: Option<f32>| Lod {
            error: tolerance.map_or(0.0, |tolerance| relief.worst_within(tolerance)),
            tolerance,
            surface: OnceLock::new(),
        };
        let levels = [None].into_iter().chain(coarser).map(level).collect();

        let mut bounds = AxisAlignedBoundingBox::default();
        grid(cells.add_scalar(1)).for_each(|point| bounds.add_point(place(point)));
        bounds.min.y -= SKIRT;
        Self { bounds, levels, heights, start, cells, relief, holes }
    }

    /// The coarsest level that is out by no more than `error`.
    pub fn within(&self, error: f32) -> &Lod {
        self.levels.iter().rfind(|level| level.error <= error).unwrap_or(&self.levels[0])
    }

    pub fn surface<'a>(&self, level: &'a Lod) -> &'a SurfaceResource {
        level.surface.get_or_init(|| {
            let triangles = level.tolerance.map(|tolerance| self.relief.triangles(tolerance));
            self.mesh(&triangles.unwrap_or_else(|| self.every_triangle())).into_surface()
        })
    }

    /// Each cell is split along the same diagonal as the collider's.
    fn every_triangle(&self) -> Vec<[Point; 3]> {
        let halves = |cell: Point| {
            let [a, b, c, d] =
                [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, y)| cell + Point::new(x, y));
            [[a, b, d], [b, c, d]]
        };
        grid(self.cells).filter(|cell| !self.holes.contains(cell)).flat_map(halves).collect()
    }

    fn mesh(&self, triangles: &[[Point; 3]]) -> Triangles {
        let (mut mesh, mut numbers) = (Triangles::default(), FxHashMap::default());
        for triangle in triangles {
            let corners = triangle.map(|point| {
                *numbers.entry(point).or_insert_with(|| {
                    mesh.vertices.push(self.vertex(self.start + point));
                    mesh.vertices.len() as u32 - 1
                })
            });
            mesh.corners.push(corners);
            for (from, to) in [(0, 1), (1, 2), (2, 0)] {
                if self.is_border(triangle[from], triangle[to]) {
                    hang_skirt(&mut mesh, corners[from], corners[to]);
                }
            }
        }
        mesh
    }

    fn vertex(&self, point: Point) -> Vertex {
        Vertex {
            position: self.heights.point(point.x, point.y),
            uv: Vec2::component_div(&point.cast(), &self.heights.cells.cast()),
            normal: self.heights.normal_at_point(point.x, point.y),
        }
    }

    fn is_border(&self, from: Point, to: Point) -> bool {
        (0..2).any(|axis| from[axis] == to[axis] && [0, self.cells[axis]].contains(&from[axis]))
    }
}

fn grid(size: Point) -> impl Iterator<Item = Point> {
    (0..size.y).flat_map(move |row| (0..size.x).map(move |column| Point::new(column, row)))
}

/// A strip that hangs from an edge, and fills any gap to a neighbour at another level.
fn hang_skirt(mesh: &mut Triangles, from: u32, to: u32) {
    let below = mesh.vertices.len() as u32;
    for top in [from, to] {
        let top = mesh.vertices[top as usize];
        mesh.vertices.push(Vertex { position: top.position - Vec3::y() * SKIRT, ..top });
    }
    mesh.corners.extend([[from, below, to], [to, below, below + 1]]);
}
