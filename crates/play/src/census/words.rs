//! The census in sentences.

use std::fmt::Display;

use tantalizer::census::{Formula, Term};
use tantalizer_api::census::Bar;
use tantalizer_api::tower::grouped;

use super::Census;
use crate::Sentence;

/// A count on the way to the number of games, such as "220 kinds of cube", and the reason for it.
pub type Step = (String, String);

/// Such as "5,306".
pub fn in_threes(count: impl Display) -> String {
    grouped(&count.to_string())
}

/// Such as "1 game" or "5,306 games".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = in_threes(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// One of a term's renamings, such as "(ABC)(DE)".
pub fn cycles(term: &Term) -> String {
    let mut letters = 'A'..='Z';
    let cycle =
        |&length: &usize| format!("({})", letters.by_ref().take(length).collect::<String>());
    let written: String = term.cycles.iter().filter(|&&length| length > 1).map(cycle).collect();
    if written.is_empty() { "No change".into() } else { written }
}

impl Census {
    /// The formula, step by step.
    pub fn steps(&self) -> [Step; 5] {
        let Formula { pairs, kinds, terms, sum, renamings, games } = &self.formula;
        let (sets, blocks) = (&terms[0].sets, self.blocks);
        let sum = in_threes(sum);
        [
            (
                counted(pairs, "pair"),
                format!(
                    "Two opposite faces may be alike or not, and there {}.",
                    match blocks {
                        1 => "is one colour".into(),
                        _ => format!("are {blocks} colours"),
                    }
                ),
            ),
            (
                counted(kinds, "kind") + " of cube",
                "Only its three pairs matter. They may repeat, and their order does not count."
                    .into(),
            ),
            (
                counted(sets, "set"),
                format!(
                    "Choose {} in the same way: with repeats, in any order.",
                    counted(blocks, "kind")
                ),
            ),
            (
                counted(renamings, "renaming"),
                "Renaming the colours makes no new game. But we cannot just divide: some sets \
                 come back unchanged, so their games have fewer copies."
                    .into(),
            ),
            (
                counted(games, "game"),
                format!(
                    "Count the sets that each renaming leaves unchanged, and add. Now every game is \
                     counted equally often, so divide: {sum} ÷ {}.",
                    in_threes(renamings)
                ),
            ),
        ]
    }

    /// What the page shows.
    pub fn caption(&self) -> Sentence {
        let total = |from: usize| -> usize {
            self.bars.iter().filter(|bar| bar.solutions >= from).map(|bar| bar.games).sum()
        };
        let (cubes, games) = (counted(self.blocks, "cube"), counted(&self.formula.games, "game"));
        if !self.plot {
            return Sentence::headed("How many different games are there?").say(
                " Harary said that a formula is easy, and gave none. This is Burnside’s lemma: \
                 take the average number of sets that a renaming leaves unchanged.",
            );
        } else if !self.is_complete() {
            return Sentence::new(format!("Solved {} of {games}…", in_threes(total(0))));
        }
        let [solvable, unique] = [total(1), total(1) - total(2)].map(in_threes);
        Sentence::headed(format!("Of the {games} with {cubes}, {solvable} can be solved,"))
            .say(format!(" and {unique} in just one way. Choose a bar to see an example."))
    }

    /// How many games the chosen bar has.
    pub fn about_chosen(&self) -> String {
        self.bars.get(self.chosen()).map_or(String::new(), |&Bar { games, colourful, .. }| {
            let (games, colourful) = (counted(games, "such game"), in_threes(colourful));
            let so_far = if self.is_complete() { "" } else { "So far, " };
            format!("{so_far}{games}; {colourful} with every colour on every cube.")
        })
    }
}
