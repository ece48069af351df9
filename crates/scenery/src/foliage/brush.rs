//! Painting and erasing plants.

use super::{Plants, Site, plants::roll};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    fxhash::FxHashMap,
};
use support::Vec2;

/// How a layer is painted.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Brush {
    /// The size of the brush.
    #[reflect(display_name = "Radius (m)", min_value = 0.5, max_value = 40.0, step = 0.5)]
    pub radius: f32,
    /// How thickly it plants. Painting a place again adds nothing until this changes.
    #[reflect(
        display_name = "Density (per 100 m2)",
        min_value = 0.01,
        max_value = 1000.0,
        step = 0.5
    )]
    pub density: f32,
    /// No plant comes nearer than this to another of the layer.
    #[reflect(display_name = "Spacing (m)", min_value = 0.1, max_value = 50.0, step = 0.1)]
    pub spacing: f32,
    /// Plant only where this terrain layer shows. The first layer is 0, and -1 plants on any.
    #[reflect(display_name = "Only On (layer)", min_value = -1.0, max_value = 63.0, step = 1.0)]
    pub only_on: i32,
    /// The terrain layers that are paths, and are left bare.
    pub path_layers: Vec<u32>,
    /// Leave clear the lanes that the game asks for, such as those to its targets.
    pub keep_off_lanes: bool,
    /// The room to leave beside paths, lanes, props and starting places.
    #[reflect(display_name = "Clearance (m)", min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub clearance: f32,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            radius: 8.0,
            density: 8.0,
            spacing: 2.2,
            only_on: -1,
            path_layers: vec![1, 3],
            keep_off_lanes: true,
            clearance: 3.0,
        }
    }
}

impl Brush {
    /// The middles of the dabs that carry a stroke on from one point to the next.
    pub fn dabs(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> + use<> {
        let count = ((to - from).norm() / (self.reach() / 2.0)).ceil().max(1.0);
        (1..=count as u32).map(move |dab| from.lerp(&to, dab as f32 / count))
    }

    /// Removes the plants under one dab.
    pub fn erase(&self, plants: &mut Plants, middle: Vec2) {
        plants.remove_within(middle, self.reach());
    }

    /// Each square of a grid that is fixed to the world offers one spot, so the density is even
    /// however fast the brush moves, and however often it returns.
    pub fn paint(&self, plants: &mut Plants, middle: Vec2, site: &Site) {
        let (radius, pitch) = (self.reach(), 10.0 / self.density.clamp(0.01, 1000.0).sqrt());
        let mut crowd = Crowd { spacing: self.spacing.max(0.1), squares: FxHashMap::default() };
        plants.within(middle, radius + crowd.spacing).for_each(|spot| crowd.add(spot));
        let span = |along: f32| {
            ((along - radius) / pitch).floor() as i32..=((along + radius) / pitch).floor() as i32
        };
        for (column, row) in
            span(middle.x).flat_map(|column| span(middle.y).map(move |row| (column, row)))
        {
            let corner = Vec2::new(column as f32, row as f32) * pitch;
            let spot =
                corner + Vec2::new(roll(corner, site.salt), roll(corner, site.salt + 1)) * pitch;
            if (spot - middle).norm() <= radius && crowd.has_room(spot) && site.allows(spot, self) {
                crowd.add(spot);
                plants.add(spot);
            }
        }
    }

    fn reach(&self) -> f32 {
        self.radius.clamp(0.5, 40.0)
    }
}

/// The plants under one dab, in squares as wide as the spacing.
struct Crowd {
    spacing: f32,
    squares: FxHashMap<(i32, i32), Vec<Vec2>>,
}

impl Crowd {
    fn square(&self, spot: Vec2) -> (i32, i32) {
        ((spot.x / self.spacing).floor() as i32, (spot.y / self.spacing).floor() as i32)
    }

    fn add(&mut self, spot: Vec2) {
        self.squares.entry(self.square(spot)).or_default().push(spot);
    }

    fn has_room(&self, spot: Vec2) -> bool {
        let (column, row) = self.square(spot);
        let around = (-1..=1)
            .flat_map(|x| (-1..=1).filter_map(move |z| self.squares.get(&(column + x, row + z))));
        around.flatten().all(|other| (other - spot).norm() >= self.spacing)
    }
}
