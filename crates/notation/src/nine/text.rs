//! A nine-colour set as text, in and out.

use serde::{Deserialize, Serialize};
use tantalizer::nine::{COLOURS, NameError, PIECES, Pieces, Set, Shape};

use super::{Puzzle, numbered_colours, shape_name};
use crate::colour;
use crate::text::document::{Document, Line, VERSION, VERSION_COMMENT};
use crate::text::palette::Palette;
use crate::text::suggestion::{Suggestion, suggestions};
use crate::text::{Cell, Note, Noted, Refusal, SharedCause, excerpt, legend};

const KEYS: &[&str] = &["title", "colours", "tricube", "name"];
const DICUBES: usize = PIECES - 1;
const DASHES: [char; 4] = ['-', '–', '—', '/'];

/// A set, and what was assumed in reading it. The set may break a rule.
pub type Reading = Noted<Puzzle>;

/// Why a text is not a set. A `word` is the user's, cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum Cause {
    /// A fault that any family's text may have.
    Shared(SharedCause),
    /// It has neither a tricube nor a name.
    NoTricube,
    /// The tricube's line does not start with a shape.
    NoShape,
    /// The tricube does not have three colours.
    TricubeColours { found: usize },
    /// It has both a name and a list of dicubes.
    NameAndList,
    /// A word of the list is not two colours.
    NotADicube { word: String },
    /// The list goes on after twelve dicubes.
    ExtraDicube { word: String },
    /// The list ends too soon.
    FewDicubes { found: usize },
    /// It has more than nine colours.
    Colours { found: usize },
    /// The name does not have six characters.
    NameLength { found: usize },
    /// The name's character at this position, from 1, cannot follow those before it.
    NameCharacter { position: usize, found: char },
    /// No set has this name.
    UnknownName,
}

impl From<SharedCause> for Cause {
    fn from(cause: SharedCause) -> Self {
        Self::Shared(cause)
    }
}

impl From<NameError> for Cause {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Length { found } => Self::NameLength { found },
            NameError::Character { position, found } => Self::NameCharacter { position, found },
            _ => Self::UnknownName,
        }
    }
}

/// Whether a text has a tricube or a name, as a nine-colour set does.
pub(crate) fn claims(text: &str) -> bool {
    Document::parse(text, KEYS)
        .is_ok_and(|it| it.setting("tricube").is_some() || name_of(&it).is_some())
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
    let cell = |text: &str| (!text.is_empty()).then(|| Cell::new(text, line));
    match word.contains(DASHES) {
        true => word.split(DASHES).filter_map(cell).collect(),
        false => word.split("").filter_map(cell).collect(),
    }
}

/// Reads a set.
pub fn read(text: &str) -> Result<Reading, Refusal<Cause>> {
    let (document, mut notes) = (Document::parse(text, KEYS).map_err(Refusal::widen)?, Vec::new());
    let name = name_of(&document);
    let (shape, mut cells) = match (document.setting("tricube"), name) {
        (Some(line), name) => tricube(line, name.is_some())?,
        (None, Some(name)) => {
            notes.push(Note::StraightTricube);
            (Shape::Straight, cubes("123", name.number))
        }
        (None, None) => return Err(Refusal::new(Cause::NoTricube)),
    };
    let list = document.body.first().filter(|it| name.is_none_or(|name| name.number != it.number));
    match (name, list) {
        (Some(_), Some(line)) => return Err(Refusal::at(line.number, Cause::NameAndList)),
        (Some(name), None) => cells.extend(named_dicubes(name, &cells)?),
        (None, _) => cells.extend(listed_dicubes(&document.body)?),
    }

    let palette = Palette::new(document.setting("colours"), &cells, 100).map_err(Refusal::widen)?;
    if palette.entries.len() > COLOURS {
        let cause = Cause::Colours { found: palette.entries.len() };
        return Err(Refusal { hint: suspect(&palette).map(Box::new), ..Refusal::new(cause) });
    }
    let number = |at: usize| palette.number_of(&cells[at].text).unwrap_or(0);
    let dicubes = std::array::from_fn(|at| [3 + 2 * at, 4 + 2 * at].map(number));
    let pieces = Pieces { shape, tricube: [0, 1, 2].map(number), dicubes };
    let mut colours = palette.into_colours();
    while colours.len() < COLOURS {
        colours.push(colour::another(&colours));
    }
    Ok(Reading { puzzle: Puzzle { title: document.title(&mut notes), colours, pieces }, notes })
}

/// Of too many colours, the one that is likeliest to be a slip.
fn suspect(palette: &Palette) -> Option<Note> {
    suggestions(palette).first().map(Suggestion::note).or_else(|| {
        let rarest = palette.entries.iter().min_by_key(|entry| entry.faces)?.first.as_ref()?;
        Some(Note::RarestColour { line: rarest.line, word: excerpt(&rarest.text) })
    })
}

fn tricube(line: Line, named: bool) -> Result<(Shape, Vec<Cell>), Refusal<Cause>> {
    let words: Vec<&str> = words(line).collect();
    let is = |shape: &Shape| {
        words.first().is_some_and(|word| word.eq_ignore_ascii_case(shape_name(*shape)))
    };
    let Some(shape) = [Shape::Straight, Shape::Bent].into_iter().find(is) else {
        return Err(Refusal::at(line.number, Cause::NoShape));
    };
    let cells = match words[1..] {
        [] if named => cubes("123", line.number),
        [joined] => cubes(joined, line.number),
        _ => words[1..].iter().map(|it| Cell::new(it, line.number)).collect(),
    };
    match cells.len() {
        3 => Ok((shape, cells)),
        found => Err(Refusal::at(line.number, Cause::TricubeColours { found })),
    }
}

fn listed_dicubes(body: &[Line]) -> Result<Vec<Cell>, Refusal<Cause>> {
    let mut cells = Vec::new();
    for (line, word) in
        body.iter().flat_map(|&line| words(line).map(move |word| (line.number, word)))
    {
        let two = cubes(word, line);
        if two.len() != 2 {
            return Err(Refusal::at(line, Cause::NotADicube { word: excerpt(word) }));
        } else if cells.len() == 2 * DICUBES {
            return Err(Refusal::at(line, Cause::ExtraDicube { word: excerpt(word) }));
        }
        cells.extend(two);
    }
    let line = body.last().map(|it| it.number);
    match cells.len() / 2 {
        DICUBES => Ok(cells),
        found => Err(Refusal { line, ..Refusal::new(Cause::FewDicubes { found }) }),
    }
}

/// A name calls the tricube's colours 1 to 3. The others get the lowest numbers that are free.
fn named_dicubes(name: Line, tricube: &[Cell]) -> Result<Vec<Cell>, Refusal<Cause>> {
    let set = Set::from_name(name.text, Shape::Straight)
        .map_err(|cause| Refusal::at(name.number, cause.into()))?;
    let taken: Vec<String> = tricube.iter().map(|cell| cell.text.clone()).collect();
    let free = (1..=2 * COLOURS).map(|number| number.to_string()).filter(|it| !taken.contains(it));
    let words: Vec<String> = taken.iter().cloned().chain(free).collect();
    let cell = |&colour: &usize| Cell::new(&words[colour], name.number);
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
