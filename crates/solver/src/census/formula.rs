//! Burnside's lemma: there are as many games as an average renaming leaves sets unchanged.

use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::Count;

/// The renamings of the colours that have one shape, and what each leaves unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The lengths of the cycles in which the colours move, longest first.
    pub cycles: Vec<usize>,
    /// How many renamings have such cycles.
    pub renamings: u32,
    /// The sets of cubes that one of them leaves unchanged.
    pub sets: Count,
}

/// The number of games, with its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    /// How many pairs of colours there are, alike or not.
    pub pairs: usize,
    /// How many kinds of cube there are.
    pub kinds: usize,
    /// The first is for renaming nothing, so it counts all the sets.
    pub terms: Vec<Term>,
    /// Each term's sets times its renamings, added up.
    pub sum: Count,
    /// How many renamings there are in all.
    pub renamings: u32,
    /// The sum divided by that.
    pub games: Count,
}

impl Formula {
    /// How many cubes there may be. Up to here every factor fits a `u32`, so that no long
    /// multiplication or division is linked.
    pub const BLOCKS: RangeInclusive<usize> = 1..=12;

    /// Counts the games, unless `blocks` is not one of [`Formula::BLOCKS`].
    pub fn new(blocks: usize) -> Option<Self> {
        let renamings = Self::BLOCKS.contains(&blocks).then(|| (1..=blocks as u32).product())?;
        let terms: Vec<Term> =
            partitions(blocks, blocks).into_iter().map(|it| Term::new(it, renamings)).collect();
        let sum =
            terms.iter().fold(BigUint::ZERO, |sum, it| sum + it.sets.0.clone() * it.renamings);
        let pairs = blocks * (blocks + 1) / 2;
        let (kinds, games) =
            (pairs * (pairs + 1) * (pairs + 2) / 6, Count(sum.clone() / renamings));
        Some(Self { pairs, kinds, terms, sum: Count(sum), renamings, games })
    }
}

impl Term {
    /// A pair is a choice of two colours, a kind of three pairs, and a set of n kinds.
    fn new(cycles: Vec<usize>, all_renamings: u32) -> Self {
        // Each of these counts what is unchanged once the renaming is done so many times.
        let small = |count: BigUint| count.iter_u32_digits().next().unwrap_or(0);
        let colours = |times: usize| {
            cycles.iter().filter(|&&length| times.is_multiple_of(length)).sum::<usize>() as u32
        };
        let pairs = |times: usize| small(unchanged_choices(2, &|more| colours(times * more)));
        let kinds = |times: usize| small(unchanged_choices(3, &|more| pairs(times * more)));
        let sets = Count(unchanged_choices(cycles.iter().sum(), &kinds));

        // A cycle can start anywhere, and equal cycles can come in any order.
        let alike = |at: usize| cycles[..=at].iter().filter(|&&it| it == cycles[at]).count();
        let writings: usize = (0..cycles.len()).map(|at| cycles[at] * alike(at)).product();
        let renamings = all_renamings / writings as u32;
        Self { cycles, renamings, sets }
    }
}

/// How many choices of `size` things, unordered and with repeats, a permutation leaves unchanged,
/// given how many things each of its powers does. This is Newton's identity k·hₖ = Σ pᵢ·hₖ₋ᵢ.
fn unchanged_choices(size: usize, unchanged_things: &dyn Fn(usize) -> u32) -> BigUint {
    let things: Vec<u32> = (1..=size).map(unchanged_things).collect();
    let mut choices = vec![BigUint::from(1_u32)];
    for size in 1..=size as u32 {
        let products = choices.iter().rev().zip(&things).map(|(fewer, &it)| fewer.clone() * it);
        choices.push(products.fold(BigUint::ZERO, |sum, it| sum + it) / size);
    }
    choices.pop().unwrap_or_default()
}

/// The ways to write a sum with parts of at most `largest`, each with its largest part first.
fn partitions(sum: usize, largest: usize) -> Vec<Vec<usize>> {
    let mut all = if sum == 0 { vec![Vec::new()] } else { Vec::new() };
    for first in 1..=largest.min(sum) {
        for mut parts in partitions(sum - first, first) {
            parts.insert(0, first);
            all.push(parts);
        }
    }
    all
}
