//! Belief propagation: each rule tells each of its edges the odds that it is taken, going by what
//! the edge's neighbours have heard from their other rules. It only guides, and never prunes.

use alloc::{vec, vec::Vec};
use core::array;
use core::ops::Range;

use super::WIDE;
use super::board::{Board, DROP, TAKE};

/// A rule counts up to this many edges. One that is looser both ways says nothing.
const COUNTS: usize = 8;
const MOST_OPEN: usize = 64;
/// No rule may be surer than these odds, so that the others can still correct it.
const SUREST: f32 = 25.0;

/// A rule that has open edges. It counts those that go the way in which it is tighter.
struct Speaker {
    ends: Range<usize>,
    counts_dropped: bool,
    /// 1 for the counts that meet the rule, and 0 for the rest.
    allowed: [f32; COUNTS],
    /// Whether none of those is above 3, so that half the work will do.
    small: bool,
}

/// The odds that each edge has heard from each of its three rules.
#[derive(Clone)]
pub(super) struct Beliefs(Vec<[f32; 3]>);

impl Beliefs {
    pub fn new(edges: usize) -> Self {
        Self(vec![[1.0; 3]; edges])
    }

    /// The chance that an open edge is taken.
    pub fn chance(&self, edge: usize) -> f32 {
        let odds: f32 = self.0[edge].iter().product();
        odds / (1.0 + odds)
    }

    /// Lets every rule speak, this many times over. `ends` lists each rule's edge ends.
    pub fn revise(&mut self, board: &Board<WIDE>, ends: &[Vec<usize>], rounds: usize) {
        let (mut open, mut speakers) = (Vec::new(), Vec::new());
        for (ends, margins) in ends.iter().zip(&board.margins).rev() {
            let start = open.len();
            let places = ends.iter().map(|end| (end / 3, end % 3));
            open.extend(places.filter(|&(edge, _)| board.open.contains(edge)));
            let (count, [drop, take]) = (open.len() - start, [DROP, TAKE].map(|it| margins[it]));
            let counts = count.saturating_sub(drop.max(take) as usize)..=drop.min(take) as usize;
            if (1..=MOST_OPEN).contains(&count) && *counts.end() < COUNTS {
                let allowed = array::from_fn(|count| f32::from(counts.contains(&count)));
                speakers.push(Speaker {
                    ends: start..open.len(),
                    counts_dropped: drop < take,
                    allowed,
                    small: *counts.end() < COUNTS / 2,
                });
            }
        }
        let mut small = [(0.0, [0.0; COUNTS / 2]); MOST_OPEN];
        let mut large = [(0.0, [0.0; COUNTS]); MOST_OPEN];
        for _ in 0..rounds {
            for speaker in &speakers {
                let ends = &open[speaker.ends.clone()];
                match speaker.small {
                    true => self.speak(speaker, ends, &mut small),
                    false => self.speak(speaker, ends, &mut large),
                }
            }
        }
    }

    /// `later[k]` is the weight of the ways for the later ends to meet the rule, given a count of
    /// `k` so far, and `earlier[k]` is the weight of the ways for the earlier ones to count `k`.
    fn speak<const N: usize>(
        &mut self,
        rule: &Speaker,
        ends: &[(usize, usize)],
        scratch: &mut [(f32, [f32; N])],
    ) {
        let next =
            |weights: &[f32; N], count: usize| weights.get(count + 1).copied().unwrap_or(0.0);
        let mut later: [f32; N] = array::from_fn(|count| rule.allowed[count]);
        for (&(edge, place), kept) in ends.iter().zip(&mut *scratch).rev() {
            let [a, b, c] = self.0[edge];
            let heard = [b * c, a * c, a * b][place];
            let odds = if rule.counts_dropped { 1.0 / heard } else { heard };
            *kept = (odds, later);
            later = array::from_fn(|count| later[count] + odds * next(&later, count));
        }
        let mut earlier: [f32; N] = array::from_fn(|count| f32::from(count == 0));
        for (&(edge, place), (odds, later)) in ends.iter().zip(&*scratch) {
            let one_more =
                array::from_fn(|count| if count == 0 { 0.0 } else { earlier[count - 1] });
            let (counted, not) = (dot(&one_more, later), dot(&earlier, later));
            let told = if rule.counts_dropped { not / counted } else { counted / not };
            self.0[edge][place] = told.clamp(1.0 / SUREST, SUREST);
            earlier = array::from_fn(|count| earlier[count] + odds * one_more[count]);
        }
    }
}

/// Never zero. It adds in halves, which processors can do side by side.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let product = |at: usize| if at < N { one[at] * other[at] } else { -0.0 };
    let [a, b, c, d] = array::from_fn(|at| product(at) + product(at + 4));
    (a + c) + (b + d) + f32::MIN_POSITIVE
}
