//! Chance that a seed repeats, on every platform.

/// The finalizer of `SplitMix64`.
pub fn scrambled(seed: u64) -> u64 {
    let seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let seed = (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    seed ^ seed >> 31
}

/// The numbers below `count`, in a random order.
pub fn shuffled(count: usize, seed: u64) -> Vec<usize> {
    let mut all: Vec<usize> = (0..count).collect();
    tiny_sort::stable::sort_by_key(&mut all, |&it| {
        scrambled(scrambled(seed).wrapping_add(it as u64))
    });
    all
}
