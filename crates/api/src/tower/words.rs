// TRANSITION: this file goes when no caller is left.

use tantalizer::tower::Reason;
use tantalizer_notation::tower::Puzzle;

/// Why a puzzle has no solution, for a student to follow.
pub fn explain(reason: Reason, puzzle: &Puzzle) -> String {
    let (blocks, sides) = (puzzle.tower.height(), puzzle.tower.solid().sides());
    let some =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    match reason {
        Reason::TooFewColours { colours } => format!(
            "Each side needs {blocks} different colours, and these blocks have only {colours}."
        ),
        Reason::RareColour { colour, faces } => format!(
            "All {sides} sides must show {}, but it is on only {}.",
            puzzle.colours[colour].name,
            some(faces, "face")
        ),
        Reason::NoComponent => "The graph has no component: whichever edge you take from each \
            block, some colour is touched more than twice."
            .into(),
        Reason::ComponentsOverlap { most: 1 } => format!(
            "A tower needs {} components that share no edge, and here every two components share one.",
            sides / 2
        ),
        Reason::ComponentsOverlap { most } => format!(
            "A tower needs {} components that share no edge, and here no more than {most} manage that.",
            sides / 2
        ),
        Reason::Exhausted => "A complete search has ruled out every arrangement.".into(),
        _ => "No map fits: in each one, some block's faces are not neighbours, or the twists \
            split unevenly."
            .into(),
    }
}

/// Such as "1, 2 and 5", from numbers that count from 0.
pub fn numbered(items: &[usize], conjunction: &str) -> String {
    const MOST: usize = 11;
    let mut words: Vec<String> = items.iter().take(MOST).map(|it| (it + 1).to_string()).collect();
    if items.len() > MOST {
        words.push(format!("{} more", items.len() - MOST));
    }
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

impl crate::Count {
    /// Such as "1 solution" or "at least 1,200 solutions".
    pub fn of(&self, noun: &str) -> String {
        let bound = if self.exact { "" } else { "at least " };
        let plural = if self.digits == "1" { "" } else { "s" };
        format!("{bound}{} {noun}{plural}", grouped(&self.digits))
    }
}

/// Digits with a comma between thousands.
pub fn grouped(digits: &str) -> String {
    let mut grouped = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

#[test]
fn thousands_are_grouped() {
    assert_eq!(
        ["7", "999", "41472", "318504960"].map(grouped),
        ["7", "999", "41,472", "318,504,960"]
    );
}
