//! A *layer* is one pair of opposite faces from each block: a component, or the pairs to hide.

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::RangeInclusive;

use super::{Edge, Tower};
use crate::search::{Choice, Options, Picker, members};
use crate::{Budget, Listing, Progress};

/// Which of the two fast searches to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Sweep,
    Guided,
}

/// Lists layers, as each block's axis.
pub(super) struct Layer {
    picker: Box<dyn Picker>,
    axis_of_edge: Vec<usize>,
}

impl Layer {
    /// Each block gives one of its `open` axes, and each colour's degree is among its `degrees`.
    pub fn new(
        tower: &Tower,
        open: &[Options],
        degrees: impl Fn(usize) -> RangeInclusive<usize>,
        style: Style,
    ) -> Self {
        let mut choice = Choice::new(tower.height());
        let mut rule_of = vec![0; tower.faces_of().len()];
        for colour in tower.colours() {
            rule_of[colour] = choice.add_colour(degrees(colour));
        }
        let mut axis_of_edge = Vec::new();
        for (block, &axes) in open.iter().enumerate() {
            for axis in members(axes) {
                choice.add_edge(block, tower.ends(Edge { block, axis }).map(|end| rule_of[end]));
                axis_of_edge.push(axis);
            }
        }
        let picker = match style {
            Style::Sweep => choice.sweep(),
            Style::Guided => choice.guided(),
        };
        Self { picker, axis_of_edge }
    }

    /// The pairs to hide, so that no colour is left on more faces than there are sides.
    pub fn hidden(tower: &Tower, open: &[Options], style: Style) -> Self {
        let tight = tower.is_tight();
        Self::new(tower, open, |colour| tower.hidden_faces(colour, tight), style)
    }

    pub fn remaining(&self) -> f32 {
        self.picker.remaining()
    }
}

impl Listing for Layer {
    type Item = Vec<usize>;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        let axes = |edges: Vec<usize>| edges.iter().map(|&edge| self.axis_of_edge[edge]).collect();
        self.picker.advance(budget).map(axes)
    }
}
