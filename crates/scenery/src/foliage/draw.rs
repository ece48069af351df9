//! Culls a layer's plants, picks each one's LOD, and draws up to a thousand of a kind in one call.

use super::{
    growth::{Cell, Growth, Packed},
    species::{FAR, MID, NEAR, Part, Species},
};
use crate::pass::{Pass, Viewer};
use fyrox::{
    core::algebra::Matrix4,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::mesh::RenderPath,
};
use support::Vec3;

/// The shader's gusts repeat after this many seconds, so its clock can wrap before it loses precision.
const WIND_PERIOD: f32 = 100.0 * std::f32::consts::TAU;

/// Plants bend no further in more wind than this, in m/s.
const FULL_WIND: f32 = 8.0;
/// Shadows change to the far meshes at this share of the distance at which the plants do.
const SHADOW_DETAIL: f32 = 0.4;
/// A cell whose plants would cover it this many times, seen from above, shows no more for having more.
const FULL_COVER: f32 = 3.0;

/// Gives how many plants it drew.
pub fn draw(
    growth: &mut Growth,
    pass: &Pass,
    viewer: Viewer,
    wind: Vec3,
    ctx: &mut RenderContext,
) -> usize {
    let mut cells: Vec<_> = growth
        .cells
        .values()
        .filter(|cell| pass.sees_box(&cell.bounds))
        .map(|cell| (viewer.distance_to(&cell.bounds), cell))
        .collect();
    // Nearest first, so that what they hide is never shaded.
    cells.sort_by(|a, b| a.0.total_cmp(&b.0));

    let wind = (wind / FULL_WIND).cap_magnitude(1.0);
    let mut drawn = 0;
    for (index, species) in growth.species.iter_mut().enumerate() {
        if pass.is_shadow && !species.casts_shadows {
            continue;
        }
        let mut levels: [Vec<Packed>; 3] = Default::default();
        for (distance, cell) in
            cells.iter().take_while(|(distance, _)| *distance < species.kind.seen_to)
        {
            sort_into_levels(cell, *distance, index, species, pass, viewer, &mut levels);
        }
        let Species { kind, height, levels: parts, .. } = species;
        for (level, (parts, plants)) in parts.iter_mut().zip(&levels).enumerate() {
            drawn += if parts.is_empty() { 0 } else { plants.len() };
            for part in parts.iter_mut().filter(|_| !plants.is_empty()) {
                // In the order of `blendShapesWeights` in the shader.
                let settings = [
                    [
                        part.copies.single.vertices.len() as f32,
                        kind.scale.start,
                        kind.scale.end,
                        *height,
                    ],
                    [viewer.eye.x, viewer.eye.y, viewer.eye.z, kind.seen_to * viewer.zoom],
                    [ctx.elapsed_time % WIND_PERIOD, kind.sway, wind.x, wind.z],
                ];
                submit(part, plants, settings.as_flattened(), level as u64, ctx);
            }
        }
    }
    drawn
}

fn sort_into_levels(
    cell: &Cell,
    nearest: f32,
    index: usize,
    species: &Species,
    pass: &Pass,
    viewer: Viewer,
    levels: &mut [Vec<Packed>; 3],
) {
    let (kind, plants) = (&species.kind, &cell.by_kind[index]);
    // Plants that crowd a cell hide one another. So they keep their detail for a shorter way, and
    // from afar only as many are drawn as it takes to cover the ground.
    let room = (FULL_COVER / cell.cover).min(1.0);
    let (mid_from, far_from) = (kind.mid_from * room.sqrt(), kind.far_from * room.sqrt());
    let (mid_from, far_from) =
        if pass.is_shadow { (0.0, far_from * SHADOW_DETAIL) } else { (mid_from, far_from) };
    let share_drawn = |distance: f32| (far_from / distance).powi(2).clamp(room, 1.0);
    let [near, mid, far] = [NEAR, MID, FAR].map(|level| species.level(level));

    let scale = kind.scale.start.max(kind.scale.end);
    let to_middle = Vec3::y() * (species.height * scale / 2.0);
    let count = plants.len() as f32;
    for (rank, plant) in
        plants.iter().enumerate().take((count * share_drawn(nearest)).ceil() as usize)
    {
        let distance = (plant.position() - viewer.eye).norm() / viewer.zoom;
        let is_wanted = distance < kind.seen_to && (rank as f32) < count * share_drawn(distance);
        if is_wanted && pass.sees_ball(plant.position() + to_middle, species.radius * scale) {
            let level = if distance < mid_from {
                near
            } else if distance < far_from {
                mid
            } else {
                far
            };
            levels[level].push(*plant);
        }
    }
}

fn submit(
    part: &mut Part,
    plants: &[Packed],
    settings: &[f32],
    order: u64,
    ctx: &mut RenderContext,
) {
    let (surface, draws) = part.copies.draws(plants);
    for (batch, element_range) in draws {
        let matrices = batch.chunks(4).map(|four| {
            let mut matrix = Matrix4::zeros();
            four.iter().enumerate().for_each(|(column, plant)| matrix.set_column(column, &plant.0));
            matrix
        });
        let instance = SurfaceInstanceData {
            bone_matrices: matrices.collect(),
            blend_shapes_weights: settings.to_vec(),
            element_range,
            ..Default::default()
        };
        ctx.storage.push(surface, &part.material, RenderPath::Deferred, order, instance);
    }
}
