//! Works out which plant stands at each painted spot, and groups them by cell.

use super::{
    Kind, PlacedPlant, Plants,
    plants::{CELL, CellKey, roll},
    species::Species,
};
use crate::{shader_variant, shaders};
use fyrox::{
    core::{
        algebra::{Matrix4, Similarity3, UnitQuaternion, Vector4},
        math::{aabb::AxisAlignedBoundingBox, lerpf},
    },
    material::shader::ShaderResource,
    scene::{graph::Graph, terrain::Terrain},
};
use std::{
    collections::BTreeMap,
    f32::consts::{PI, TAU},
    sync::Arc,
};
use support::{Vec2, Vec3, heights::Heights};

/// A plant as the shader takes it: its position, then six bits each of turn, size, and lean along
/// X and Z. A float holds those 24 bits exactly.
#[derive(Clone, Copy, Debug)]
pub struct Packed(pub Vector4<f32>);

impl Packed {
    /// `turn` and `size` run from 0 to 1, and `lean` from -1 to 1 as the tangent of the tilt.
    fn new(position: Vec3, turn: f32, size: f32, lean: Vec2) -> Self {
        let lean = lean.map(|lean| lean.clamp(-1.0, 1.0) * 31.0 + 31.0);
        let fields = [turn * 63.0, size * 63.0, lean.x, lean.y];
        Self(
            position.push(fields.iter().rev().fold(0.0, |bits, field| bits * 64.0 + field.round())),
        )
    }

    pub fn position(self) -> Vec3 {
        self.0.xyz()
    }

    /// `foliage.shader` unpacks in the same way.
    fn place(self, kind: &Kind) -> Similarity3<f32> {
        let [turn, size, lean_x, lean_z] =
            [0, 6, 12, 18].map(|shift| (self.0.w as u32 >> shift & 63) as f32);
        let up = Vec3::new(lean_x / 31.0 - 1.0, 1.0, lean_z / 31.0 - 1.0).normalize();
        let (sin, cos) = (turn / 64.0 * TAU).sin_cos();
        let rotation = UnitQuaternion::face_towards(&Vec3::new(cos, 0.0, -sin).cross(&up), &up);
        Similarity3::from_parts(
            self.position().into(),
            rotation,
            lerpf(kind.scale.start, kind.scale.end, size / 63.0).max(0.01),
        )
    }
}

pub struct Cell {
    spots: Arc<Vec<Vec2>>,
    pub bounds: AxisAlignedBoundingBox,
    /// How many times its plants' crowns would cover it.
    pub cover: f32,
    /// In no order, so that the first few of any list are spread over the cell.
    pub by_kind: Vec<Vec<Packed>>,
}

#[derive(Default)]
pub struct Growth {
    pub species: Vec<Species>,
    pub cells: BTreeMap<CellKey, Cell>,
    asset_stamps: Vec<Option<usize>>,
    terrain_stamps: Vec<(Matrix4<f32>, u64, u64)>,
    ground: Vec<Heights>,
}

impl Growth {
    /// Works out again whatever painting, sculpting or the Inspector has changed.
    pub fn refresh(
        &mut self,
        kinds: &[Kind],
        shader: Option<&ShaderResource>,
        plants: &Plants,
        graph: &Graph,
    ) {
        // A level's own handle to the usual shader may be from before a hot reload.
        let usual = &shaders::FOLIAGE.resource;
        let shader =
            shader.filter(|own| own.resource_uuid() != usual.resource_uuid()).unwrap_or(usual);
        let shader_stamp = shader_variant::stamp(Some(shader));
        let asset_stamps: Vec<_> = kinds.iter().map(Species::stamp).chain([shader_stamp]).collect();
        let same_kinds = self.species.iter().map(|species| &species.kind).eq(kinds);
        if !same_kinds || asset_stamps != self.asset_stamps {
            let species = kinds.iter().map(|kind| Species::of(kind, shader)).collect();
            *self = Self { species, asset_stamps, ..Self::default() };
        }
        let terrain_stamps = terrain_stamps(graph);
        if terrain_stamps != self.terrain_stamps {
            (self.terrain_stamps, self.ground) = (terrain_stamps, Heights::of_all(graph));
            self.cells.clear();
        }
        let painted = &plants.cells;
        self.cells.retain(|key, cell| {
            painted.get(key).is_some_and(|spots| Arc::ptr_eq(spots, &cell.spots))
        });
        for (key, spots) in painted {
            self.cells.entry(*key).or_insert_with(|| grow(spots, &self.species, &self.ground));
        }
    }

    pub fn standing(&self, in_cell: impl Fn(&Cell) -> bool) -> impl Iterator<Item = PlacedPlant> {
        let lists = self
            .cells
            .values()
            .filter(move |cell| in_cell(cell))
            .flat_map(|cell| cell.by_kind.iter().enumerate());
        lists.flat_map(move |(kind, plants)| {
            plants.iter().map(move |plant| PlacedPlant {
                kind,
                place: plant.place(&self.species[kind].kind),
            })
        })
    }
}

fn terrain_stamps(graph: &Graph) -> Vec<(Matrix4<f32>, u64, u64)> {
    let terrains = graph.linear_iter().filter_map(|node| node.cast::<Terrain>());
    let stamps = terrains.flat_map(|terrain| {
        let place = terrain.global_transform()
            * Matrix4::new_nonuniform_scaling(&terrain.chunk_size().push(1.0).xzy());
        terrain.chunks_ref().iter().map(move |chunk| {
            let map = chunk.heightmap();
            (place, map.key(), map.state().data_ref().map_or(0, |map| map.modifications_count()))
        })
    });
    stamps.collect()
}

fn grow(spots: &Arc<Vec<Vec2>>, species: &[Species], ground: &[Heights]) -> Cell {
    let mut cell = Cell {
        spots: spots.clone(),
        bounds: Default::default(),
        cover: 0.0,
        by_kind: vec![Vec::new(); species.len()],
    };
    let salts: Vec<_> = species
        .iter()
        .map(|species| {
            species.kind.prefab.as_ref().map(|prefab| prefab.resource_uuid().as_u64_pair().0)
        })
        .collect();
    for &spot in spots.iter() {
        let point = Vec3::new(spot.x, 0.0, spot.y);
        let Some((height, normal)) =
            ground.iter().find_map(|terrain| Some((terrain.at(point)?, terrain.normal(point))))
        else {
            continue;
        };
        let Some(index) = choose(spot, normal, species, &salts) else {
            continue;
        };
        let Species { kind, height: tall, radius, spread, .. } = &species[index];
        let tilt = lerpf(kind.tilt.start, kind.tilt.end, roll(spot, 1)).to_radians().tan();
        let (sin, cos) = (roll(spot, 2) * TAU).sin_cos();
        let lean = Vec2::new(sin, cos) * tilt + normal.xz() / normal.y * kind.follow_ground;
        let position = point + Vec3::y() * height;
        cell.by_kind[index].push(Packed::new(position, roll(spot, 3), roll(spot, 4), lean));
        cell.cover += PI * (spread * (kind.scale.start + kind.scale.end) / 2.0 / CELL).powi(2);
        let scale = kind.scale.start.max(kind.scale.end);
        let middle = position + Vec3::y() * (tall * scale / 2.0);
        cell.bounds.add_point(middle.add_scalar(-radius * scale));
        cell.bounds.add_point(middle.add_scalar(radius * scale));
    }
    cell.by_kind
        .iter_mut()
        .for_each(|plants| plants.sort_by_cached_key(|plant| roll(plant.0.xz(), 5).to_bits()));
    cell
}

/// Each kind draws its own lot for the spot, so adding or removing one leaves the others' plants be.
fn choose(spot: Vec2, normal: Vec3, species: &[Species], salts: &[Option<u64>]) -> Option<usize> {
    let lots = species.iter().zip(salts).enumerate().filter_map(
        |(index, (Species { kind, .. }, salt))| {
            let salt = salt.filter(|_| kind.grows_on(normal))?;
            Some((index, roll(spot, salt).ln() / kind.weight))
        },
    );
    lots.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
