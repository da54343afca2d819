//! Finds components that share no edge one after another, which is far quicker than all at once.
//!
//! A whole map begins with the pairs to hide. Invariant: `searches[i]` is choosing among the edges
//! that `chosen[..i]` leave, and the pivot block's axes rise from one component to the next, so
//! that each set is met once.

use alloc::{vec, vec::Vec};

use super::layer::{Layer, Style};
use super::quotas::first_options;
use super::{Component, Edge, Tower};
use crate::search::{Options, members};
use crate::{Budget, Listing, Progress};

pub(super) struct Layers {
    tower: Tower,
    pivot: usize,
    size: usize,
    /// Whether the first layer is the hidden one.
    whole: bool,
    searches: Vec<Layer>,
    chosen: Vec<Vec<usize>>,
}

impl Layers {
    /// Lists every set of `size` components.
    pub fn new(tower: &Tower, size: usize) -> Self {
        Self::hiding(tower, size, Style::Sweep, Options::MAX)
    }

    /// Lists some maps, if there are any.
    pub fn some_maps(tower: &Tower, style: Style) -> Self {
        // With even colours the hidden pairs are a component too, so any one edge may be hidden.
        let hidden = if tower.is_even() { 1 << tower.pivot().axis } else { Options::MAX };
        Self::hiding(tower, tower.solid().sides() / 2, style, hidden)
    }

    fn hiding(tower: &Tower, size: usize, style: Style, pivot_axes: Options) -> Self {
        let (pivot, whole) = (tower.pivot().block, size + 1 == tower.solid().axes().len());
        let (searches, chosen) = (Vec::new(), Vec::new());
        let mut this = Self { tower: tower.clone(), pivot, size, whole, searches, chosen };
        if !whole && tower.colours().count() >= tower.height() {
            this.searches.push(this.component());
        } else if tower.shortage().is_none() {
            let mut open = this.unused();
            open[pivot] &= pivot_axes;
            this.searches.push(Layer::hidden(tower, &open, style));
        }
        this
    }

    pub fn remaining(&self) -> f32 {
        self.searches.first().map_or(0.0, Layer::remaining)
    }

    fn components(&self) -> &[Vec<usize>] {
        &self.chosen[usize::from(self.whole)..]
    }

    fn unused(&self) -> Vec<Options> {
        let all = first_options(self.tower.solid().axes().len());
        let unused =
            |block: usize| self.chosen.iter().fold(all, |left, axes| left & !(1 << axes[block]));
        (0..self.tower.height()).map(unused).collect()
    }

    /// The search for the next component.
    fn component(&self) -> Layer {
        let (tower, mut open) = (&self.tower, self.unused());
        let later = self.size - self.components().len() - 1;
        let mut degrees = vec![0_usize; tower.faces_of().len()];
        for (block, &axes) in open.iter().enumerate() {
            for end in members(axes).flat_map(|axis| tower.ends(Edge { block, axis })) {
                degrees[end] += 1;
            }
        }
        let lowest = self.components().last().map_or(0, |axes| axes[self.pivot] + 1);
        let higher: Vec<usize> = members(open[self.pivot] >> lowest << lowest).collect();
        open[self.pivot] = higher.iter().rev().skip(later).map(|axis| 1 << axis).sum();
        let tight = usize::from(tower.is_tight());
        let least = |colour: usize| match self.whole {
            true => degrees[colour].saturating_sub(2 * later),
            false => 2 * tight,
        };
        Layer::new(tower, &open, |colour| least(colour)..=2, Style::Sweep)
    }
}

impl Listing for Layers {
    type Item = Vec<Component>;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<Component>> {
        while let Some(depth) = self.searches.len().checked_sub(1) {
            self.chosen.truncate(depth);
            match self.searches[depth].advance(budget) {
                Progress::Found(axes) => self.chosen.push(axes),
                Progress::Paused => return Progress::Paused,
                Progress::Done => {
                    self.searches.pop();
                    continue;
                }
            }
            let height = self.tower.height();
            budget.spend(height);
            if self.chosen.len() < self.size {
                budget.spend(height * (16 + height / 4));
                self.searches.push(self.component());
                continue;
            }
            if self.whole {
                // What is left is the last component: the limits on the others have seen to that.
                let last = self.unused().into_iter().flat_map(members).collect();
                self.chosen.push(last);
            }
            let components = self.components().iter().map(|axes| Component { axes: axes.clone() });
            return Progress::Found(components.collect());
        }
        Progress::Done
    }
}
