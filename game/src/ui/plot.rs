//! Small pictures of figures: a group of shots on a face, and the rating over time.

use fyrox::{
    asset::Resource,
    core::{color::Color, pool::Handle},
    gui::{UiNode, UserInterface, image::ImageMessage},
    resource::texture::{Texture, TextureKind, TexturePixelKind},
};
use rules::{
    Vec2,
    medal::{MOST_MERIT, Medal},
    round::Shot,
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

const BACKING: u32 = 0x16292b;
const CREAM: u32 = 0xfff8e6;
const GOLD: u32 = 0xf2b632;
/// A ten-ring face's, from the outside in, dimmed so that the shots stand out.
const BANDS: [u32; 5] = [0x8c8474, 0x34323a, 0x2c5f86, 0x96392c, 0xb98a2a];
const MOST_ROUNDS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Plot {
    /// In radii of the face, `[right, up]`, oldest first.
    Group(Vec<Vec2>),
    Ratings(Vec<u32>),
}

struct Canvas(Pixmap);

impl Canvas {
    fn new(width: u32, height: u32) -> Option<Self> {
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(color(BACKING));
        Some(Self(pixmap))
    }

    fn disc(&mut self, at: Vec2, radius: f32, rgb: u32) {
        if let Some(path) = PathBuilder::from_circle(at.x, at.y, radius) {
            self.0.fill_path(&path, &paint(rgb), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn line(&mut self, points: &[Vec2], width: f32, rgb: u32) {
        let mut path = PathBuilder::new();
        points.first().inspect(|start| path.move_to(start.x, start.y));
        points.iter().for_each(|point| path.line_to(point.x, point.y));
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        path.finish().inspect(|path| {
            self.0.stroke_path(path, &paint(rgb), &stroke, Transform::identity(), None)
        });
    }
}

fn color(rgb: u32) -> tiny_skia::Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}

/// Dark enough for cream numbers. A miss has the backing's.
pub fn ring_color(points: i32) -> Color {
    let band = usize::try_from(points.saturating_sub(1)).ok().and_then(|ring| BANDS.get(ring / 2));
    let [_, red, green, blue] = band.unwrap_or(&BACKING).to_be_bytes();
    Color::opaque(red, green, blue)
}

fn paint(rgb: u32) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(color(rgb)), ..Paint::default() }
}

/// It closes in on a tight group. A miss is a cross, and a wide one waits at the edge.
fn group(spots: &[Vec2]) -> Option<Canvas> {
    const HALF: f32 = 160.0;
    let mut canvas = Canvas::new(HALF as u32 * 2, HALF as u32 * 2)?;
    let widest = spots.iter().map(|spot| spot.abs().max()).reduce(f32::max).unwrap_or(0.9);
    let (middle, radius) = (Vec2::repeat(HALF), HALF / (widest * 1.2).clamp(0.5, 1.9));
    for ring in 0..10 {
        let edge = radius * (1.0 - ring as f32 / 10.0);
        canvas.disc(middle, edge + 1.2, BACKING);
        canvas.disc(middle, edge, BANDS[ring / 2]);
    }
    for (age, spot) in spots.iter().rev().enumerate().rev() {
        let offset = Vec2::new(spot.x, -spot.y) * radius;
        let at = middle + offset * ((HALF - 16.0) / offset.abs().max()).min(1.0);
        let size = if age == 0 { 12.0 } else { 7.0 };
        for (rim, rgb) in [(3.0, 0), (0.0, CREAM)] {
            if spot.norm() <= 1.0 {
                canvas.disc(at, size + rim, rgb);
            } else {
                for arm in [Vec2::new(size, size), Vec2::new(size, -size)] {
                    canvas.line(&[at - arm, at + arm], 5.0 + 2.0 * rim, rgb);
                }
            }
        }
    }
    Some(canvas)
}

/// From 0 at the foot to the most that there is at the top, with a line for each medal.
fn ratings(ratings: &[u32]) -> Option<Canvas> {
    const SIZE: Vec2 = Vec2::new(900.0, 480.0);
    const MARGIN: f32 = 36.0;
    let mut canvas = Canvas::new(SIZE.x as u32, SIZE.y as u32)?;
    let height = |merit: u32| SIZE.y * (1.0 - merit.min(MOST_MERIT) as f32 / MOST_MERIT as f32);
    for (medal, rgb) in Medal::ALL.into_iter().zip([0xb06f3c, 0xaab0b8, GOLD]) {
        canvas.line(&[0.0, SIZE.x].map(|x| Vec2::new(x, height(medal.merit()))), 4.0, rgb);
        canvas.disc(Vec2::new(MARGIN, height(medal.merit())), 22.0, rgb);
    }
    let latest = &ratings[ratings.len().saturating_sub(MOST_ROUNDS)..];
    let step = (SIZE.x - 4.0 * MARGIN) / (latest.len().max(3) - 1) as f32;
    let points: Vec<_> = (0..)
        .zip(latest)
        .map(|(nth, rating)| {
            Vec2::new(3.0 * MARGIN + step * nth as f32, height(*rating).clamp(14.0, SIZE.y - 14.0))
        })
        .collect();
    canvas.line(&points, 8.0, CREAM);
    points.into_iter().for_each(|point| canvas.disc(point, (step / 3.0).min(13.0), CREAM));
    Some(canvas)
}

impl Plot {
    pub fn group<'a>(shots: impl IntoIterator<Item = &'a Shot>) -> Self {
        Self::Group(
            shots
                .into_iter()
                .filter_map(|shot| Some(Vec2::from(shot.spot?) / shot.radius.max(0.001)))
                .collect(),
        )
    }

    pub fn show(&self, image: Handle<UiNode>, ui: &UserInterface) {
        let canvas = match self {
            Self::Group(spots) => group(spots),
            Self::Ratings(history) => ratings(history),
        };
        let texture = canvas.and_then(|Canvas(pixmap)| {
            let kind = TextureKind::Rectangle { width: pixmap.width(), height: pixmap.height() };
            let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixmap.take())?;
            texture.set_anisotropy_level(1.0);
            Some(Resource::new_embedded(texture))
        });
        ui.send(image, ImageMessage::Texture(texture));
    }
}
