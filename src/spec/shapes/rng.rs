//! SplitMix64, in integers only, so that a seed means the same on every machine.

use crate::spec::syntax::expr::{width, Interval};

pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64, stream: u64) -> Rng {
        Rng(Rng(Rng(seed).next() ^ stream).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// In `0..count`; 0 if that is empty.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.next()) * count as u128) >> 64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn within(&mut self, interval: Interval) -> i64 {
        let offset = (u128::from(self.next()) * width(interval) as u128) >> 64;
        interval.0.wrapping_add(offset as i64)
    }

    /// In `0..=most`, with every bit length about as likely as any other.
    pub fn magnitude(&mut self, most: u64) -> u64 {
        let bits = self.below(65 - most.leading_zeros() as usize);
        if bits == 0 {
            return 0;
        }
        let least = 1 << (bits - 1);
        least + self.next() % least.min(most - least + 1)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
