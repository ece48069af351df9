//! A patch of the height map in; its mesh at each detail level out.

use super::Patch;
use crate::{
    level::heights::{Heights, within_quad},
    rules::{Vec2, Vec3},
    scenery::mesh::{Triangles, Vertex},
};
use fyrox::{
    core::{algebra::Vector2, math::aabb::AxisAlignedBoundingBox},
    fxhash::FxHashSet,
    scene::{mesh::surface::SurfaceResource, terrain::Terrain},
};
use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

/// Cells to a quad's side.
const STEPS: [usize; 4] = [1, 2, 4, 8];

pub struct Level {
    /// The most that it is above or below the true ground, in metres.
    pub error: f32,
    step: usize,
    /// Made when first drawn, since most of a large terrain is only ever seen from afar.
    surface: OnceLock<SurfaceResource>,
}

pub struct Shape {
    pub bounds: AxisAlignedBoundingBox,
    /// Finest first.
    pub levels: Vec<Level>,
    heights: Arc<Heights>,
    patch: Patch,
    holes: FxHashSet<(usize, usize)>,
    skirt: f32,
}

impl Shape {
    pub fn new(terrain: &Terrain, heights: Arc<Heights>, patch: Patch) -> Self {
        let first = Vector2::new(terrain.width_chunks().start, terrain.length_chunks().start)
            .component_mul(&terrain.hole_mask_size().cast());
        let is_hole = |(column, row): &(usize, usize)| {
            terrain.holes_enabled()
                && terrain
                    .get_hole_mask(first + Vector2::new(*column, *row).cast())
                    .is_some_and(|mask| mask < 128)
        };
        let cells =
            patch.x.clone().flat_map(|column| patch.y.clone().map(move |row| (column, row)));
        let holes: FxHashSet<_> = cells.filter(is_hole).collect();
        let errors = STEPS.map(|step| error(&heights, &patch, step));
        // A neighbour may be at any level, and both may be wrong by as much on the edge they share.
        let skirt = 0.1 + errors.into_iter().fold(0.0, f32::max) * 2.0;
        let usable =
            STEPS.into_iter().zip(errors).filter(|(step, _)| *step == 1 || holes.is_empty());
        let levels =
            usable.map(|(step, error)| Level { error, step, surface: OnceLock::new() }).collect();

        let mut bounds = AxisAlignedBoundingBox::default();
        for row in patch.y.start..=patch.y.end {
            (patch.x.start..=patch.x.end)
                .for_each(|column| bounds.add_point(heights.point(column, row)));
        }
        bounds.min.y -= skirt;
        Self { bounds, levels, heights, patch, holes, skirt }
    }

    pub fn surface<'a>(&self, level: &'a Level) -> &'a SurfaceResource {
        let is_hole = |column, row| self.holes.contains(&(column, row));
        let make =
            || mesh(&self.heights, &self.patch, level.step, self.skirt, is_hole).into_surface();
        level.surface.get_or_init(make)
    }
}

/// Every `step`th line of the grid, and always the last.
fn lines(cells: &Range<usize>, step: usize) -> Vec<usize> {
    cells.clone().step_by(step).chain([cells.end]).collect()
}

fn mesh(
    heights: &Heights,
    patch: &Patch,
    step: usize,
    skirt: f32,
    is_hole: impl Fn(usize, usize) -> bool,
) -> Triangles {
    let (columns, rows) = (lines(&patch.x, step), lines(&patch.y, step));
    let vertex = |column: usize, row: usize| Vertex {
        position: heights.point(column, row),
        uv: Vec2::new(column as f32, row as f32).component_div(&heights.cells.cast()),
        normal: heights.normal_at_point(column, row),
    };
    let vertices =
        rows.iter().flat_map(|row| columns.iter().map(|column| vertex(*column, *row))).collect();
    let mut mesh = Triangles { vertices, corners: Vec::new() };
    let (last_x, last_z) = (columns.len() - 1, rows.len() - 1);
    for (x, z) in (0..last_z)
        .flat_map(|z| (0..last_x).map(move |x| (x, z)))
        .filter(|(x, z)| !is_hole(columns[*x], rows[*z]))
    {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(right, down)| ((z + down) * columns.len() + x + right) as u32);
        // Split along the same diagonal as the collider's.
        mesh.corners.extend([[a, b, d], [b, c, d]]);
        for (is_edge, from, to) in
            [(x == 0, a, b), (z + 1 == last_z, b, c), (x + 1 == last_x, c, d), (z == 0, d, a)]
        {
            if is_edge {
                hang_skirt(&mut mesh, from, to, skirt);
            }
        }
    }
    mesh
}

/// A strip that hangs from an edge, and fills any gap to a neighbour at another level.
fn hang_skirt(mesh: &mut Triangles, from: u32, to: u32, depth: f32) {
    let below = mesh.vertices.len() as u32;
    for top in [from, to] {
        let top = mesh.vertices[top as usize];
        mesh.vertices.push(Vertex { position: top.position - Vec3::y() * depth, ..top });
    }
    mesh.corners.extend([[from, below, to], [to, below, below + 1]]);
}

fn error(heights: &Heights, patch: &Patch, step: usize) -> f32 {
    let (columns, rows) = (lines(&patch.x, step), lines(&patch.y, step));
    let quads = rows.windows(2).flat_map(|rows| {
        columns.windows(2).map(move |columns| (columns[0]..columns[1], rows[0]..rows[1]))
    });
    let errors = quads.flat_map(|(columns, rows)| {
        let corners = [
            (columns.start, rows.start),
            (columns.end, rows.start),
            (columns.start, rows.end),
            (columns.end, rows.end),
        ];
        let corners = corners.map(|(column, row)| heights.point(column, row).y);
        let points = (rows.start..=rows.end)
            .flat_map(move |row| (columns.start..=columns.end).map(move |column| (column, row)));
        let (start, size) = (
            Vec2::new(columns.start as f32, rows.start as f32),
            Vec2::new(columns.len() as f32, rows.len() as f32),
        );
        points.map(move |(column, row)| {
            let share = (Vec2::new(column as f32, row as f32) - start).component_div(&size);
            (within_quad(corners, share) - heights.point(column, row).y).abs()
        })
    });
    errors.fold(0.0, f32::max)
}
