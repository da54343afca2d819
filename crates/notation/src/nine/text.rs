//! A nine-colour set as text, in and out.

use tantalizer::nine::{COLOURS, PIECES, Pieces, Set, Shape};

use super::{Puzzle, numbered_colours, shape_name};
use crate::colour;
use crate::text::document::{self, Document, Line, VERSION, VERSION_COMMENT};
use crate::text::palette::Palette;
use crate::text::suggestion::suggestions;
use crate::text::{Cell, Notes, ReadError, legend, quoted};

const KEYS: &[&str] = &["title", "colours", "tricube", "name"];
const DICUBES: usize = PIECES - 1;
const DASHES: [char; 4] = ['-', '–', '—', '/'];

/// A set, and what was assumed in reading it. The set may break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The set.
    pub puzzle: Puzzle,
    /// A sentence for each thing that was assumed.
    pub notes: Vec<String>,
}

/// Whether a text says that it is a nine-colour set or, saying nothing, has a tricube or a name.
pub(crate) fn claims(text: &str) -> bool {
    Document::parse(text, KEYS).is_ok_and(|it| match it.kind {
        Some(kind) => kind.text == "nine",
        None => it.setting("tricube").is_some() || name_of(&it).is_some(),
    })
}

/// The `name:` line, or a body that is nothing but a set's name.
fn name_of<'a>(document: &Document<'a>) -> Option<Line<'a>> {
    let alone = || match document.body[..] {
        [line] => Some(Line { text: line.text.trim(), ..line }),
        _ => None,
    };
    let is_name = |line: &Line| Set::from_name(line.text, Shape::Straight).is_ok();
    let stated = document.setting("name").filter(|_| {
        document.kind.is_some() || document.setting("tricube").is_some() || document.body.is_empty()
    });
    stated.or_else(|| alone().filter(is_name))
}

fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text
        .split(|it: char| it.is_whitespace() || ",;|\"".contains(it))
        .filter(|word| !word.is_empty())
}

/// The colours in a word such as `47` or `red-blue`.
fn cubes(word: &str, line: usize) -> Vec<Cell> {
    let cell = |text: String| Cell { text, line, column: 0 };
    match word.contains(DASHES) {
        true => word.split(DASHES).filter(|it| !it.is_empty()).map(|it| cell(it.into())).collect(),
        false => word.chars().map(|it| cell(it.into())).collect(),
    }
}

/// Reads a set.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let (document, mut notes) = (Document::parse(text, KEYS)?, Notes::default());
    let name = name_of(&document);
    let (shape, mut cells) = match (document.setting("tricube"), name) {
        (Some(line), name) => tricube(line, name.is_some())?,
        (None, Some(name)) => {
            notes.add("There is no “tricube:” line, so the tricube was taken to be straight.");
            (Shape::Straight, cubes("123", name.number))
        }
        (None, None) => {
            return Err(ReadError::new(
                "The tricube is missing. Add a line such as “tricube: straight 1 2 3”.",
            ));
        }
    };
    match (
        name,
        document.body.first().filter(|it| name.is_none_or(|name| name.number != it.number)),
    ) {
        (Some(_), Some(line)) => {
            return Err(ReadError::at(
                line.number,
                "the name already gives the dicubes. Keep the name or the list.",
            ));
        }
        (Some(name), None) => cells.extend(named_dicubes(name, &cells)?),
        (None, _) => cells.extend(listed_dicubes(&document.body)?),
    }

    let palette = Palette::new(document.setting("colours"), &cells, 100)?;
    let rarest =
        palette.entries.iter().min_by_key(|entry| entry.faces).and_then(|it| it.first.as_ref());
    if palette.entries.len() > COLOURS {
        let hint = match (suggestions(&palette).first(), rarest) {
            (Some(suggestion), _) => suggestion.to_string(),
            (None, Some(Cell { text, line, .. })) => {
                format!("The rarest is {}, on line {line}.", quoted(text))
            }
            (None, None) => "Check the “colours:” line.".into(),
        };
        return Err(ReadError::new(format!(
            "A set has nine colours, and this has {}. {hint}",
            palette.entries.len()
        )));
    }
    let number = |at: usize| palette.number_of(&cells[at].text).unwrap_or(0);
    let dicubes = std::array::from_fn(|at| [3 + 2 * at, 4 + 2 * at].map(number));
    let pieces = Pieces { shape, tricube: [0, 1, 2].map(number), dicubes };
    let mut colours = palette.into_colours();
    while colours.len() < COLOURS {
        colours.push(colour::another(&colours));
    }
    let title = document::title(document.setting("title").map_or("", |line| line.text), &mut notes);
    Ok(Reading { puzzle: Puzzle { title, colours, pieces }, notes: notes.0 })
}

fn tricube(line: Line, named: bool) -> Result<(Shape, Vec<Cell>), ReadError> {
    let words: Vec<&str> = words(line).collect();
    let is = |shape: &Shape| {
        words.first().is_some_and(|word| word.eq_ignore_ascii_case(shape_name(*shape)))
    };
    let Some(shape) = [Shape::Straight, Shape::Bent].into_iter().find(is) else {
        return Err(ReadError::at(
            line.number,
            "the tricube must start with “straight” or “bent”.",
        ));
    };
    let cells = match words[1..] {
        [] if named => cubes("123", line.number),
        [joined] => cubes(joined, line.number),
        _ => words[1..]
            .iter()
            .map(|&it| Cell { text: it.into(), line: line.number, column: 0 })
            .collect(),
    };
    match cells.len() {
        3 => Ok((shape, cells)),
        found => Err(ReadError::at(
            line.number,
            format!("the tricube needs 3 colours, and has {found}."),
        )),
    }
}

fn listed_dicubes(body: &[Line]) -> Result<Vec<Cell>, ReadError> {
    let mut cells = Vec::new();
    for (line, word) in
        body.iter().flat_map(|&line| words(line).map(move |word| (line.number, word)))
    {
        let two = cubes(word, line);
        if two.len() != 2 {
            let cause = format!(
                "{} is not a dicube. Write two characters, or two words as in red-blue.",
                quoted(word)
            );
            return Err(ReadError::at(line, cause));
        } else if cells.len() == 2 * DICUBES {
            return Err(ReadError::at(
                line,
                format!("{} is a thirteenth dicube. A set has twelve.", quoted(word)),
            ));
        }
        cells.extend(two);
    }
    match cells.len() / 2 {
        DICUBES => Ok(cells),
        found => Err(ReadError {
            line: body.last().map(|it| it.number),
            cause: format!("the list ends after {found} dicubes. A set has twelve."),
        }),
    }
}

/// A name calls the tricube's colours 1 to 3. The others get the lowest numbers that are free.
fn named_dicubes(name: Line, tricube: &[Cell]) -> Result<Vec<Cell>, ReadError> {
    let set = Set::from_name(name.text, Shape::Straight)
        .map_err(|cause| ReadError::at(name.number, format!("{cause}.")))?;
    let taken: Vec<String> = tricube.iter().map(|cell| cell.text.clone()).collect();
    let free = (1..=2 * COLOURS).map(|number| number.to_string()).filter(|it| !taken.contains(it));
    let words: Vec<String> = taken.iter().cloned().chain(free).collect();
    let cell = |&colour: &usize| Cell { text: words[colour].clone(), line: name.number, column: 0 };
    Ok(set.pieces().dicubes.iter().flatten().map(cell).collect())
}

/// The text of a set. [`read`] gives the same set back.
pub fn write(Puzzle { title, colours, pieces }: &Puzzle) -> String {
    let mut lines = vec!["nine".into(), format!("{VERSION_COMMENT}{VERSION}")];
    if !title.is_empty() {
        lines.push(format!("title: {title}"));
    }
    if *colours != numbered_colours() || (0..COLOURS).any(|colour| pieces.cubes_of(colour) == 0) {
        lines.push(format!("colours: {}", legend::write(colours)));
    }
    let joined = |piece: usize, between: &str| {
        pieces
            .piece(piece)
            .iter()
            .map(|&it| colours[it].symbol.as_str())
            .collect::<Vec<_>>()
            .join(between)
    };
    let dash = if colours.iter().all(|it| it.symbol.chars().count() == 1) { "" } else { "-" };
    lines.push(format!("tricube: {} {}", shape_name(pieces.shape), joined(0, " ")));
    lines.push((1..PIECES).map(|piece| joined(piece, dash)).collect::<Vec<_>>().join(" "));
    lines.join("\n") + "\n"
}
