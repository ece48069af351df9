//! A terrain's painted layers, each in one grid.

use crate::Vec2;
use fyrox::{core::algebra::Vector2, scene::terrain::Terrain};

#[derive(Clone, Debug)]
pub struct Paint {
    /// Texels along X and Z.
    pub size: Vector2<usize>,
    /// Each layer covers the ones before it by this much, out of 255.
    masks: Vec<Vec<u8>>,
}

impl Paint {
    pub fn of(terrain: &Terrain) -> Option<Self> {
        let per_chunk = terrain.mask_size().cast::<usize>();
        let first = Vector2::new(terrain.width_chunks().start, terrain.length_chunks().start);
        let size = per_chunk.component_mul(&Vector2::new(
            terrain.width_chunks().len(),
            terrain.length_chunks().len(),
        ));
        let mut masks = vec![vec![0; size.product()]; terrain.layers().len()];
        for chunk in terrain.chunks_ref() {
            let corner =
                (chunk.grid_position() - first).try_cast::<usize>()?.component_mul(&per_chunk);
            for (mask, texture) in masks.iter_mut().zip(&chunk.layer_masks) {
                let texture = texture.state();
                for (row, texels) in texture
                    .data_ref()?
                    .data()
                    .chunks_exact(per_chunk.x.max(1))
                    .take(per_chunk.y)
                    .enumerate()
                {
                    mask.get_mut((corner.y + row) * size.x + corner.x..)?
                        .get_mut(..per_chunk.x)?
                        .copy_from_slice(texels);
                }
            }
        }
        (size.min() > 0).then_some(Self { size, masks })
    }

    pub fn mask(&self, layer: usize, column: usize, row: usize) -> u8 {
        let index = row.min(self.size.y - 1) * self.size.x + column.min(self.size.x - 1);
        self.masks.get(layer).map_or(0, |mask| mask[index])
    }

    /// How much of a texel's colour comes from this layer, from 0 to 1.
    pub fn share_of_texel(&self, layer: usize, column: usize, row: usize) -> f32 {
        let cover = |layer| f32::from(self.mask(layer, column, row)) / 255.0;
        (layer + 1..self.masks.len())
            .fold(cover(layer), |share, above| share * (1.0 - cover(above)))
    }

    /// `across` runs from 0 to 1 each way.
    pub fn share(&self, layer: usize, across: Vec2) -> f32 {
        let texel = across.component_mul(&self.size.cast());
        self.share_of_texel(layer, texel.x as usize, texel.y as usize)
    }
}
