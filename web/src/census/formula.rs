//! Burnside's lemma in steps, beside its sum.

use tantalizer::Count;
use tantalizer::census::Term;
use tantalizer_play::census::{Census, FormulaStep, renaming};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::controls::{panel, words};
use crate::shell::report::{Row, row, table};

/// Text in which a long number may break after a comma.
fn breakable(text: &Text) -> Html {
    const LONG: usize = 24;
    let word = |word: &str| match word.len() > LONG {
        true => word.split_inclusive(',').map(|part| html! { <>{ part }<wbr /></> }).collect(),
        false => Html::from(word),
    };
    text.to_string().split_inclusive(' ').map(word).collect()
}

pub fn panels(census: &Census) -> Vec<Html> {
    let step = |FormulaStep { count, reason }| html! { <li><b>{ breakable(&count) }</b><p>{ breakable(&reason) }</p></li> };
    let steps = html! { <ol class="scroller" tabindex="0">{ for census.steps().map(step) }</ol> };
    let counts = |name: Text, renamings: u32, sets: &Count| {
        row(words(name), [Text::count(renamings), Text::count(sets)].iter().map(breakable))
    };
    let term = |term: &Term| counts(renaming(term), term.renamings, &term.sets);
    let formula = &census.formula;
    let total =
        Row { class: "current", ..counts(text!(census_total), formula.renamings, &formula.sum) };
    let rows = formula.terms.iter().map(term).chain([total]).collect();
    let columns =
        [text!(census_column_renaming), text!(census_column_count), text!(census_column_unchanged)];
    vec![
        panel("working", true, text!(census_steps_title), Html::default(), steps),
        table(text!(census_sum_title), Html::default(), &columns, rows, text!(census_sum_key)),
    ]
}
