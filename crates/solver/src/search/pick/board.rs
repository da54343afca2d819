//! The state of a search, and what follows from it by counting.
//!
//! Invariants, whenever `propagate` has returned true:
//! - Every edge is open, taken or dropped, and no margin is negative.
//! - A rule with an open edge has room to take one more, and room to drop one more.

use alloc::vec::Vec;

use super::Choice;
use super::bits::Bits;

/// The two things that can be done with an edge, as indices.
pub(super) const DROP: usize = 0;
pub(super) const TAKE: usize = 1;

/// What never changes.
pub(super) struct Rules<const W: usize> {
    /// Of fixed size, so that looking up a member of a [`Bits`] needs no check.
    of_edge: [[[u16; 3]; 64]; W],
    members: Vec<Bits<W>>,
}

impl<const W: usize> Rules<W> {
    pub fn new(choice: &Choice) -> Self {
        let mut members = alloc::vec![Bits::NONE; choice.limits.len()];
        for (end, &rule) in choice.edges.as_flattened().iter().enumerate() {
            members[usize::from(rule)].insert(end / 3);
        }
        let mut of_edge = [[[0; 3]; 64]; W];
        of_edge.as_flattened_mut()[..choice.edges.len()].copy_from_slice(&choice.edges);
        Self { of_edge, members }
    }

    fn of_edge(&self) -> &[[u16; 3]] {
        self.of_edge.as_flattened()
    }
}

#[derive(Clone)]
pub(super) struct Board<const W: usize> {
    pub open: Bits<W>,
    pub taken: Bits<W>,
    /// The edges that `propagate` is to drop, and those that it is to take.
    pub due: [Bits<W>; 2],
    /// For each rule, how many more of its edge ends may be dropped, and how many taken.
    pub margins: Vec<[i16; 2]>,
}

impl<const W: usize> Board<W> {
    /// `None` if some rule cannot be met at all.
    pub fn new(choice: &Choice, rules: &Rules<W>) -> Option<Self> {
        let mut margins: Vec<_> = choice.limits.iter().map(|&[min, max]| [-min, max]).collect();
        for &rule in choice.edges.as_flattened() {
            margins[usize::from(rule)][DROP] += 1;
        }
        let mut due = [Bits::NONE; 2];
        for (margin, &members) in margins.iter().zip(&rules.members) {
            due[TAKE] = due[TAKE] | members.only_if(margin[DROP] == 0);
            due[DROP] = due[DROP] | members.only_if(margin[TAKE] == 0);
        }
        let open = Bits::of(0..choice.edges.len());
        let possible = margins.as_flattened().iter().all(|&margin| margin >= 0);
        possible.then_some(Self { open, taken: Bits::NONE, due, margins })
    }

    /// Like `clone_from`, between boards of one problem.
    pub fn copy_from(&mut self, other: &Self) {
        (self.open, self.taken, self.due) = (other.open, other.taken, other.due);
        self.margins.copy_from_slice(&other.margins);
    }

    /// Does what is due, and all that follows. False if that breaks a rule.
    #[inline]
    pub fn propagate(&mut self, rules: &Rules<W>) -> bool {
        let [mut dropping, mut taking] = self.due;
        loop {
            // An edge that is due both ways is taken, which breaks the rule that wants it dropped.
            taking = taking & self.open;
            self.taken = self.taken | taking;
            self.open = self.open ^ taking;
            let Some(more) = self.charge::<TAKE>(taking, rules) else { return false };
            dropping = (dropping | more) & self.open;
            self.open = self.open ^ dropping;
            let Some(more) = self.charge::<DROP>(dropping, rules) else { return false };
            (dropping, taking) = (Bits::NONE, more);
            if (taking & self.open).is_empty() {
                self.due = [Bits::NONE; 2];
                return true;
            }
        }
    }

    /// Uses up margins for these edges, and gives the edges of the rules that have none left.
    fn charge<const WAY: usize>(&mut self, edges: Bits<W>, rules: &Rules<W>) -> Option<Bits<W>> {
        let margins = self.margins.as_mut_slice();
        let members = &rules.members[..margins.len()];
        let (mut exhausted, mut signs) = (Bits::NONE, 0);
        edges.for_each(|edge| {
            for &rule in &rules.of_edge()[edge] {
                let rule = usize::from(rule);
                let margin = &mut margins[rule][WAY];
                *margin -= 1;
                signs |= *margin;
                exhausted = exhausted | members[rule].only_if(*margin == 0);
            }
        });
        (signs >= 0).then_some(exhausted)
    }

    /// How much would follow from dropping an open edge, and from taking it.
    #[inline]
    pub fn impact(&self, edge: usize, rules: &Rules<W>) -> [f32; 2] {
        let mut sum = [-0.0; 2];
        for &rule in &rules.of_edge()[edge] {
            let [drop, take] = self.margins[usize::from(rule)];
            let [dropped, taken] = IMPACTS[usize::from((drop ^ take << 4) as u8)];
            sum = [sum[DROP] + dropped, sum[TAKE] + taken];
        }
        sum
    }

    pub fn answer(&self) -> Vec<usize> {
        let mut edges = Vec::new();
        self.taken.for_each(|edge| edges.push(edge));
        edges
    }
}

/// By a rule's margins. A move counts for more the nearer it comes to using up its own margin, and
/// the more edges would then be forced the other way.
///
/// Margins are taken modulo 16, which is quicker than capping them and can only misguide.
static IMPACTS: [[f32; 2]; 256] = {
    let mut table = [[0.0; 2]; 256];
    let mut at = 0;
    while at < 256 {
        let (drop, take) = ((1 + (at + 15) % 16) as f32, (1 + (at / 16 + 15) % 16) as f32);
        table[at] = [take * take / (drop * drop), drop / (take * take * take)];
        at += 1;
    }
    table
};
