//! The few sizes of render target, so that one can be used again for another effect.

use fyrox::core::algebra::Vector2;
use rules::Vec2;

pub type Pixels = Vector2<u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeClass(pub Pixels);

impl SizeClass {
    pub const ALL: [Self; 4] = [
        Self(Pixels::new(256, 144)),
        Self(Pixels::new(512, 288)),
        Self(Pixels::new(1280, 720)),
        Self(Pixels::new(1560, 720)),
    ];

    /// The smallest that holds `size`, or else the largest.
    pub fn fitting(size: Pixels) -> Self {
        let [.., largest] = Self::ALL;
        Self::ALL
            .into_iter()
            .find(|class| size.x <= class.0.x && size.y <= class.0.y)
            .unwrap_or(largest)
    }

    /// The part of the target to draw in. It has the shape of `size`, and up to twice its pixels
    /// each way where there is room, which smooths the edges.
    pub fn view(self, size: Pixels) -> Pixels {
        let size: Vec2 = size.sup(&Pixels::repeat(1)).cast();
        let scale = self.0.cast().component_div(&size).min().min(2.0);
        (size * scale).map(|side| (side.round() as u32).max(1))
    }
}
