//! Burnside's lemma in steps, beside its sum.

use tantalizer::Count;
use tantalizer::census::Term;
use tantalizer_play::census::{Census, Step, cycles, in_threes};
use yew::prelude::*;

use crate::shell::controls::panel;
use crate::shell::report::{Row, row, table};

const COLUMNS: [&str; 3] = ["Renaming", "How many", "Sets unchanged"];
const KEY: &str = "(AB) swaps two colours; (ABC) turns A into B, B into C and C into A. A set is \
    unchanged if its cubes only change places. The total adds each row’s sets once for each \
    renaming of its kind.";

/// Text in which a long number may break after a comma.
fn breakable(text: &str) -> Html {
    const LONG: usize = 24;
    let word = |word: &str| match word.len() > LONG {
        true => word.split_inclusive(',').map(|part| html! { <>{ part }<wbr /></> }).collect(),
        false => Html::from(word),
    };
    text.split_inclusive(' ').map(word).collect()
}

pub fn panels(census: &Census) -> Vec<Html> {
    let step = |(count, reason): Step| html! { <li><b>{ breakable(&count) }</b><p>{ breakable(&reason) }</p></li> };
    let steps = html! { <ol class="scroller" tabindex="0">{ for census.steps().map(step) }</ol> };
    let counts = |name: String, renamings: u32, sets: &Count| {
        row(name, [in_threes(renamings).into(), breakable(&in_threes(sets))].into_iter())
    };
    let term = |term: &Term| counts(cycles(term), term.renamings, &term.sets);
    let formula = &census.formula;
    let total = Row { class: "current", ..counts("Total".into(), formula.renamings, &formula.sum) };
    let rows = formula.terms.iter().map(term).chain([total]).collect();
    vec![
        panel("working", true, "Counting the games", Html::default(), steps),
        table("Burnside’s sum", Html::default(), &COLUMNS, rows, KEY),
    ]
}
