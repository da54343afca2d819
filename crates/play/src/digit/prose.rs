//! A riddle in English, made from its script.

use tantalizer::digit::{Cube, Kind, Line, Property, Rules, Step, Twist};
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name, property_name, twist_word};

use crate::{Sentence, listed};

/// What holds for every line of a riddle.
pub fn preamble(rules: Rules) -> String {
    let six = if rules.six_is_nine { " (6 and 9 count as one)" } else { "" };
    let side = if rules.zero_sideways { "Only a 0" } else { "No digit" };
    format!(
        "Each face has a different calculator digit{six}, any way up. You read only the one in front. \
         {side} reads on its side, and no number has a leading 0. \
         A twist is named for where the face in front goes. Faces keep the names they start with."
    )
}

/// One line of a riddle. What is known of its number is stressed.
pub fn tell(line: &Line) -> Sentence {
    match line {
        Line::Twist(twists) => Sentence::new(format!("Make {}.", twisting(twists))),
        Line::Read { property, asked, run } => {
            let told = match *property {
                Property { kind: Kind::Any, negated: false } => Sentence::new(reading(run)),
                _ => Sentence::new(reading(run))
                    .say(" The number is ")
                    .stress(property_name(*property))
                    .say("."),
            };
            if *asked { told.say(" ").stress("What is the number?") } else { told }
        }
        _ => Sentence::new("Start afresh: the cube may now be held in any way."),
    }
}

/// Such as "The top face: a 6 upside down".
pub fn face_in_words(cube: &Cube, face: usize) -> String {
    format!("The {} face: {}", FACE_NAMES[face], cube[face].map_or("blank".into(), mark_name))
}

/// Such as "first". Numbers have at most six digits, and few riddles have more numbers.
pub(super) fn ordinal(index: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
    let number = index + 1;
    let ending = match (number % 10, number / 10 % 10) {
        (1, 0 | 2..) => "st",
        (2, 0 | 2..) => "nd",
        (3, 0 | 2..) => "rd",
        _ => "th",
    };
    words.get(index).map_or(format!("{number}{ending}"), |&word| word.into())
}

fn spelled(count: usize) -> String {
    let words = ["no", "a", "two", "three", "four", "five", "six"];
    words.get(count).map_or(count.to_string(), |&word| word.into())
}

/// Such as "two top twists then a right twist".
fn twisting(twists: &[Twist]) -> String {
    let alike = |run: &[Twist]| {
        let plural = if run.len() == 1 { "" } else { "s" };
        format!("{} {} twist{plural}", spelled(run.len()), twist_word(run[0]))
    };
    match twists {
        [] => "no twist".into(),
        _ => twists.chunk_by(PartialEq::eq).map(alike).collect::<Vec<_>>().join(" then "),
    }
}

fn reading(run: &[Step]) -> String {
    let twist = |step: &Step| if let Step::Twist(twist) = step { Some(*twist) } else { None };
    let gaps: Vec<Vec<Twist>> = run
        .split(|&step| step == Step::Look)
        .map(|gap| gap.iter().filter_map(twist).collect())
        .collect();
    let [before, between @ .., after] = &gaps[..] else { return String::new() };
    let digits = spelled(between.len() + 1);
    let what = match between {
        [] => "the digit in front".into(),
        [gap] => format!("two digits, with {} between them", twisting(gap)),
        [gap, rest @ ..] if rest.iter().all(|it| it == gap) => {
            format!("{digits} digits, with {} between each and the next", twisting(gap))
        }
        _ => {
            let later = between.iter().map(|gap| format!("one after {}", twisting(gap)));
            let each: Vec<String> = ["one now".into()].into_iter().chain(later).collect();
            format!("{digits} digits: {}", listed(&each))
        }
    };
    let opening = if before.is_empty() {
        "Read".into()
    } else {
        format!("Make {}, and read", twisting(before))
    };
    let closing =
        if after.is_empty() { String::new() } else { format!(" End with {}.", twisting(after)) };
    format!("{opening} {what}.{closing}")
}
