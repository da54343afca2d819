use oorandom::Rand32;

/// Seeded random choices. They are drawn as `u32`, so a seed means the same on every platform.
pub(crate) struct Random(Rand32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
