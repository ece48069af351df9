//! Finds the few triangles that follow a patch's heights within a tolerance.
//!
//! A right triangle is halved across its long side until it fits. The two that share a long side
//! are always halved together, so the mesh has no cracks.

use super::TILE;
use fyrox::core::{algebra::Vector2, math::get_barycentric_coords_2d};
use support::Vec2;

/// A column and a row.
pub type Point = Vector2<usize>;
/// The ends of the long side, then the right angle, in the order that faces up.
type Triangle = [Point; 3];

/// In cells. Light is worked out from the corners' normals, which longer sides would smear.
const LONGEST: usize = 8;
const HALVES: [Triangle; 2] = [
    [Point::new(0, TILE), Point::new(TILE, 0), Point::new(0, 0)],
    [Point::new(TILE, 0), Point::new(0, TILE), Point::new(TILE, TILE)],
];

/// The error of leaving out each point of one patch's heights.
pub struct Relief {
    cells: Point,
    /// For each point of a whole tile, the error of leaving it out.
    errors: Vec<f32>,
}

impl Relief {
    /// `cells` is at most a tile each way.
    pub fn new(cells: Point, height: impl Fn(Point) -> f32) -> Self {
        let mut relief = Self { cells, errors: vec![0.0; (TILE + 1).pow(2)] };
        let (mut largest_first, mut next) = (HALVES.to_vec(), 0);
        while let Some(triangle) = largest_first.get(next) {
            largest_first
                .extend(halves(*triangle).into_iter().filter(|half| middle(half).is_some()));
            next += 1;
        }
        for triangle in largest_first.into_iter().rev() {
            let [from, to, _] = triangle;
            let own = match from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) > LONGEST {
                true => f32::INFINITY,
                false => misfit(triangle.map(|point| relief.place(point)), &height),
            };
            let [left, right] = halves(triangle).map(|half| relief.error(&half));
            let error = &mut relief.errors[index((from + to) / 2)];
            *error = error.max(own).max(left).max(right);
        }
        relief
    }

    /// No point of the patch is further than `tolerance` above or below them.
    pub fn triangles(&self, tolerance: f32) -> Vec<[Point; 3]> {
        let (mut open, mut fitting) = (HALVES.to_vec(), Vec::new());
        while let Some(triangle) = open.pop() {
            let [a, b, c] = triangle.map(|point| self.place(point));
            if self.error(&triangle) > tolerance {
                open.extend(halves(triangle));
            } else if a != b && b != c && c != a {
                fitting.push([a, b, c]);
            }
        }
        fitting
    }

    /// The worst error of [`Self::triangles`].
    pub fn worst_within(&self, tolerance: f32) -> f32 {
        self.errors.iter().copied().filter(|error| *error <= tolerance).fold(0.0, f32::max)
    }

    fn error(&self, triangle: &Triangle) -> f32 {
        middle(triangle).map_or(0.0, |middle| self.errors[index(middle)])
    }

    /// A patch at the terrain's edge may be smaller than a tile, which is squeezed onto it.
    fn place(&self, point: Point) -> Point {
        point.component_mul(&self.cells) / TILE
    }
}

fn index(point: Point) -> usize {
    point.y * (TILE + 1) + point.x
}

/// `None` for half of one cell.
fn middle([from, to, _]: &Triangle) -> Option<Point> {
    let twice = from + to;
    twice.iter().all(|sum| sum.is_multiple_of(2)).then(|| twice / 2)
}

fn halves([from, to, corner]: Triangle) -> [Triangle; 2] {
    let middle = (from + to) / 2;
    [[corner, from, middle], [to, corner, middle]]
}

fn misfit(corners: [Point; 3], height: impl Fn(Point) -> f32) -> f32 {
    let [a, b, c] = corners;
    let (least, most) = (a.inf(&b).inf(&c), a.sup(&b).sup(&c));
    let ([a, b, c], heights) =
        (corners.map(|point| -> Vec2 { point.cast() }), corners.map(&height));
    let points = (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| Point::new(x, y)));
    let errors = points.filter_map(|point| {
        let (u, v, w) = get_barycentric_coords_2d(point.cast(), a, b, c);
        let is_inside = [u, v, w].iter().all(|share| *share > -1e-4);
        is_inside.then(|| (u * heights[0] + v * heights[1] + w * heights[2] - height(point)).abs())
    });
    errors.fold(0.0, f32::max)
}
