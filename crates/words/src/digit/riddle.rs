//! A riddle in sentences, made from its script.

use tantalizer::digit::{Kind, Line, Rules, Step, Twist};
use tantalizer_notation::digit::Puzzle;

use super::names::{properties, twist_keyword};
use crate::{Text, text};

/// Such as "4 numbers in 33 steps".
pub fn size(Puzzle { riddle, .. }: &Puzzle) -> Text {
    let steps: usize = riddle.lines().iter().map(|line| line.steps().len()).sum();
    text!(digit_size, numbers = riddle.numbers().len(), steps)
}

/// What holds for every line of a riddle.
pub fn rules(rules: Rules) -> Text {
    Text::sentences([
        match (rules.repeats_allowed, rules.six_is_nine) {
            (false, false) => text!(digit_rule_different),
            (false, true) => text!(digit_rule_different_six_is_nine),
            (true, false) => text!(digit_rule_repeats),
            (true, true) => text!(digit_rule_repeats_six_is_nine),
        },
        text!(digit_rule_front),
        if rules.zero_sideways {
            text!(digit_rule_zero_sideways)
        } else {
            text!(digit_rule_sideways)
        },
        text!(digit_rule_names),
    ])
}

/// One line of a riddle. What is known of its number is stressed.
pub fn line(line: &Line) -> Text {
    match line {
        Line::Twist(all) => text!(digit_make_twists, twists = twists(all)),
        Line::Fresh => text!(digit_start_afresh),
        Line::Home => text!(digit_go_home),
        _ => {
            let is_any = line.properties() == [Kind::Any.into()];
            let known = (!is_any).then(|| text!(digit_number_is, properties = properties(line)));
            let question = line.is_asked().then(|| text!(digit_question));
            Text::sentences([run(&line.steps())].into_iter().chain(known).chain(question))
        }
    }
}

/// The same in a few words, without its steps.
pub fn line_label(line: &Line) -> Text {
    match line {
        Line::Twist(_) => text!(digit_label_twist),
        Line::Fresh => text!(digit_label_fresh),
        Line::Home => text!(digit_label_home),
        _ if line.is_asked() => text!(digit_label_ask, properties = properties(line)),
        _ => text!(digit_label_read, properties = properties(line)),
    }
}

/// A list such as "two top twists then a right twist".
fn twists(twists: &[Twist]) -> Text {
    let alike = |run: &[Twist]| {
        text!(
            digit_twists,
            twist = twist_keyword(run[0]),
            count = run.len(),
            spelled = spelled(run.len())
        )
    };
    let list = twists.chunk_by(PartialEq::eq).map(alike);
    list.reduce(|before, next| text!(digit_then, before, next))
        .unwrap_or_else(|| text!(digit_no_twist))
}

fn spelled(count: usize) -> Text {
    text!(digit_spelled, count = Text::count(count))
}

fn run(run: &[Step]) -> Text {
    let twist = |step: &Step| if let Step::Twist(twist) = step { Some(*twist) } else { None };
    let gaps: Vec<Vec<Twist>> = run
        .split(|&step| step == Step::Look)
        .map(|gap| gap.iter().filter_map(twist).collect())
        .collect();
    let [before, between @ .., after] = &gaps[..] else { return Text::default() };
    let opening = (!before.is_empty()).then(|| text!(digit_make_twists, twists = twists(before)));
    let closing = (!after.is_empty()).then(|| text!(digit_end_with_twists, twists = twists(after)));
    Text::sentences(opening.into_iter().chain([looks(between)]).chain(closing))
}

/// How a number is read, given the twists between its digits.
fn looks(between: &[Vec<Twist>]) -> Text {
    let [second, third, fourth, fifth, sixth] =
        std::array::from_fn(|at| between.get(at).map(|gap| twists(gap)).unwrap_or_default());
    match between.len() {
        0 => text!(digit_read_one),
        1 => text!(digit_read_two, twists = second),
        gaps if between.iter().all(|it| *it == between[0]) => {
            text!(digit_read_evenly, digits = spelled(gaps + 1), twists = second)
        }
        2 => text!(digit_read_three, second, third),
        3 => text!(digit_read_four, second, third, fourth),
        4 => text!(digit_read_five, second, third, fourth, fifth),
        _ => text!(digit_read_six, second, third, fourth, fifth, sixth),
    }
}
