//! Idle producers, kept so that turning an effect on allocates no scene or texture.

use super::{producer::Producer, size::SizeClass};
use fyrox::{core::visitor::prelude::*, resource::texture::TextureResource};

pub const MOST_IDLE: usize = 4;
/// Seconds after which an idle producer is released.
pub const IDLE_TIME: f32 = 60.0;

#[derive(Default, Visit)]
#[visit(optional)]
pub struct Pool {
    pub created: u32,
    /// The targets of released producers that the renderer still holds.
    #[visit(skip)]
    pub released: Vec<TextureResource>,
    /// With the seconds that each has waited, longest first.
    #[visit(skip)]
    idle: Vec<(Producer, f32)>,
}

impl Pool {
    pub fn idle(&self) -> impl Iterator<Item = &Producer> {
        self.idle.iter().map(|(producer, _)| producer)
    }

    /// The one used last, so that those that are not needed grow old.
    pub fn take(&mut self, class: SizeClass) -> Producer {
        let kept = self.idle.iter().rposition(|(producer, _)| producer.class == class);
        self.created += u32::from(kept.is_none());
        kept.map_or_else(|| Producer::new(class), |index| self.idle.remove(index).0)
    }

    pub fn give_back(&mut self, mut producer: Producer) {
        producer.set.take_out();
        self.idle.push((producer, 0.0));
    }

    pub fn age(&mut self, seconds: f32) {
        self.idle.iter_mut().for_each(|(_, waited)| *waited += seconds);
        let stale = self.idle.iter().take_while(|(_, waited)| *waited >= IDLE_TIME).count();
        let surplus = self.idle.len().saturating_sub(MOST_IDLE);
        let drawn = self
            .idle
            .drain(..stale.max(surplus))
            .filter(|(producer, _)| producer.frame_buffer.is_some());
        self.released.extend(drawn.map(|(producer, _)| producer.target));
    }
}
