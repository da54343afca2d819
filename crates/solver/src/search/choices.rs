//! Opens the leaves of the general search into single answers.

use alloc::vec::Vec;

use super::{Budget, Listing, Progress, Search, members};

/// Lists the answers of a [`Search`] one by one, as each block's option.
pub(crate) struct Choices {
    search: Search,
    /// The last answer given, which runs through the current leaf like an odometer.
    current: Vec<usize>,
}

impl Choices {
    pub fn new(search: Search) -> Self {
        Self { search, current: Vec::new() }
    }

    pub fn remaining(&self) -> f32 {
        self.search.remaining()
    }

    fn tick(&mut self) -> bool {
        for (option, &open) in self.current.iter_mut().zip(self.search.open()).rev() {
            if let Some(next) = members(open).find(|next| next > option) {
                *option = next;
                return true;
            }
            *option = open.trailing_zeros() as usize;
        }
        self.current.clear();
        false
    }
}

impl Listing for Choices {
    type Item = Vec<usize>;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        if budget.left() == 0 {
            return Progress::Paused;
        }
        if self.tick() {
            budget.spend(self.current.len());
            return Progress::Found(self.current.clone());
        }
        self.search.advance(budget).map(|()| {
            self.current.extend(self.search.first_choice());
            self.current.clone()
        })
    }
}
