//! The blocks in words, for someone who cannot see them.

use tantalizer::Placement;
use tantalizer_notation::link::Mode;
use tantalizer_words::tower::describe_block;
use tantalizer_words::{Text, text};

use super::Session;

/// How many levels are described of a tower that is all in view.
const MOST_LEVELS: usize = 30;

impl Session {
    /// The tower from the bottom up or, if it scrolls, the first to the last level in view, from 1.
    pub fn describe_tower(&self, in_view: Option<[usize; 2]>) -> Text {
        let [first, last] = in_view.unwrap_or([1, MOST_LEVELS]);
        let height = self.puzzle().tower.height();
        let start = if in_view.is_some() {
            text!(tower_described_levels, first, last, height)
        } else {
            text!(tower_described)
        };
        let blocks = self.standing_blocks().into_iter().take(last).skip(first.saturating_sub(1));
        let blocks =
            blocks.map(|(block, placement)| describe_block(self.puzzle(), block, placement));
        Text::sentences([start].into_iter().chain(blocks))
    }

    /// The block that is selected in Play.
    pub fn describe_selected(&self) -> Text {
        let block = self.game.selected;
        describe_block(self.puzzle(), block, self.game.position().placements[block])
    }

    /// The blocks that the present mode shows in place, bottom first.
    fn standing_blocks(&self) -> Vec<(usize, Placement)> {
        let (walkthrough, stack) = (&self.walkthrough, self.game_on_show().position());
        match (self.mode(), walkthrough.plan()) {
            (Mode::Edit, _) => vec![(self.edited, Placement::default())],
            (Mode::Solve, Some(plan)) => {
                let landed = plan.landings.iter().take(walkthrough.timeline.step());
                landed.map(|it| (it.block, it.placement)).collect()
            }
            _ => stack.order.iter().map(|&block| (block, stack.placements[block])).collect(),
        }
    }
}
