//! A terrain's heights in one grid, with the same triangles that physics makes of them.
//!
//! The engine's `Terrain::get_height` reads two pixels astray in every chunk but the first.

use crate::{Vec2, Vec3, pose};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        pool::Handle,
    },
    scene::{graph::Graph, node::Node, terrain::Terrain},
};

#[derive(Clone, Debug)]
pub struct Heights {
    pub terrain: Handle<Node>,
    /// Cells along X and Z. There is one more point than cells each way.
    pub cells: Vector2<usize>,
    values: Vec<f32>,
    /// From (column, height, row) to the world, and back.
    to_world: Matrix4<f32>,
    to_grid: Matrix4<f32>,
}

impl Heights {
    pub fn of_all(graph: &Graph) -> Vec<Self> {
        graph.linear_iter().filter_map(|node| Self::of(node.cast::<Terrain>()?)).collect()
    }

    /// `None` for a terrain with no chunks or no size.
    pub fn of(terrain: &Terrain) -> Option<Self> {
        // Each chunk's map has a margin of one pixel, and shares its last row with the next chunk.
        let stride = terrain.height_map_size().x as usize;
        let per_chunk = terrain.height_map_size().map(|pixels| pixels.saturating_sub(3) as usize);
        let first = Vector2::new(terrain.width_chunks().start, terrain.length_chunks().start);
        let cells = per_chunk.component_mul(&Vector2::new(
            terrain.width_chunks().len(),
            terrain.length_chunks().len(),
        ));
        let mut values = vec![0.0; (cells.x + 1) * (cells.y + 1)];
        for chunk in terrain.chunks_ref() {
            let corner =
                (chunk.grid_position() - first).try_cast::<usize>()?.component_mul(&per_chunk);
            let map = chunk.heightmap().state();
            let map = map.data_ref()?.data_of_type::<f32>()?;
            for row in 0..=per_chunk.y {
                let to = values
                    .get_mut((corner.y + row) * (cells.x + 1) + corner.x..)?
                    .get_mut(..=per_chunk.x)?;
                to.copy_from_slice(map.get((row + 1) * stride + 1..)?.get(..=per_chunk.x)?);
            }
        }
        let (origin, spacing) =
            (first.cast::<f32>().component_mul(&terrain.chunk_size()), terrain.height_grid_scale());
        let to_world = terrain.global_transform()
            * Matrix4::new_translation(&Vec3::new(origin.x, 0.0, origin.y))
            * Matrix4::new_nonuniform_scaling(&Vec3::new(spacing.x, 1.0, spacing.y));
        let to_grid = to_world.try_inverse().filter(|_| cells.min() > 0)?;
        Some(Self { terrain: terrain.handle(), cells, values, to_world, to_grid })
    }

    /// The grid's point in this column and row, in the world.
    pub fn point(&self, column: usize, row: usize) -> Vec3 {
        pose::to_world(
            &self.to_world,
            Vec3::new(column as f32, self.value(column, row), row as f32),
        )
    }

    /// How far across the terrain `point` is, from 0 to 1 each way; `None` beyond its edge.
    pub fn across(&self, point: Vec3) -> Option<Vec2> {
        let across = pose::to_world(&self.to_grid, point).xz().component_div(&self.cells.cast());
        across.iter().all(|share| (0.0..=1.0).contains(share)).then_some(across)
    }

    /// The height of the ground under or over `point`; `None` beyond its edge.
    pub fn at(&self, point: Vec3) -> Option<f32> {
        let place = self.across(point)?.component_mul(&self.cells.cast());
        let (column, row) =
            ((place.x as usize).min(self.cells.x - 1), (place.y as usize).min(self.cells.y - 1));
        let corners =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, z)| self.value(column + x, row + z));
        let height = within_quad(corners, place - Vec2::new(column as f32, row as f32));
        Some(pose::to_world(&self.to_world, Vec3::new(place.x, height, place.y)).y)
    }

    /// The way that the ground faces, over a metre each way.
    pub fn normal(&self, point: Vec3) -> Vec3 {
        let slope = |along: Vec3| match [-0.5, 0.0, 0.5].map(|step| self.at(point + along * step)) {
            [Some(before), _, Some(after)] => after - before,
            [Some(before), Some(here), None] => (here - before) * 2.0,
            [None, Some(here), Some(after)] => (after - here) * 2.0,
            _ => 0.0,
        };
        Vec3::new(-slope(Vec3::x()), 1.0, -slope(Vec3::z())).normalize()
    }

    pub fn normal_at_point(&self, column: usize, row: usize) -> Vec3 {
        let along_x = self.point(self.cells.x.min(column + 1), row)
            - self.point(column.saturating_sub(1), row);
        let along_z = self.point(column, self.cells.y.min(row + 1))
            - self.point(column, row.saturating_sub(1));
        along_z.cross(&along_x).normalize()
    }

    fn value(&self, column: usize, row: usize) -> f32 {
        self.values[row * (self.cells.x + 1) + column]
    }
}

/// The height at `share` of the way across a quad, from those of its corners in reading order.
fn within_quad([first, along_x, along_z, last]: [f32; 4], share: Vec2) -> f32 {
    let (x, z) = (share.x, share.y);
    if x + z <= 1.0 {
        first * (1.0 - x - z) + along_x * x + along_z * z
    } else {
        last * (x + z - 1.0) + along_x * (1.0 - z) + along_z * (1.0 - x)
    }
}
