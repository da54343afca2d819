//! A digit riddle and its view, in a link.

use tantalizer::digit::{
    Cube, FACES, Hold, Kind, Line, Mark, Property, Riddle, Rules, Step, Trial, Twist,
};

use super::Puzzle;
use super::keywords::{MAX_NUMBER, kinds, number_in, place_of};
use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, Part, View};

/// The most characters in a claim.
pub const MAX_CLAIM: usize = 120;
/// The most bytes in a draft.
pub const MAX_DRAFT: usize = 20_000;

/// Everything that a digit-cube link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct DigitLink {
    /// The whole riddle.
    pub puzzle: Puzzle,
    /// How it is shown. A step is a look, a twist, a fresh start or a return home.
    pub view: View,
    /// What the player has written.
    pub position: Cube,
    /// How they hold it.
    pub hold: Hold,
    /// The solution that Solve shows.
    pub solution: Option<Cube>,
    /// The numbers that Learn is testing, as they were typed.
    pub claim: Option<String>,
    /// What Edit's text box holds, while that is not yet a riddle.
    pub draft: Option<String>,
}

/// The tags of this family's own fields.
mod tag {
    pub const POSITION: usize = 2;
    pub const SOLUTION: usize = 3;
    pub const HOLD: usize = 7;
    pub const CLAIM: usize = 11;
    pub const DRAFT: usize = 12;
    pub const REPEATS: usize = 13;
    pub const HOME: usize = 14;
    pub const PROPERTY: usize = 15;
}

/// The kinds of line.
mod line {
    pub const READ: usize = 0;
    pub const ASK: usize = 1;
    pub const TWIST: usize = 2;
    pub const FRESH: usize = 3;
    pub const KINDS: usize = 4;
}

impl DigitLink {
    /// A link to the riddle in its default view.
    pub fn new(puzzle: Puzzle) -> Self {
        let (view, position, hold) = Default::default();
        Self { puzzle, view, position, hold, solution: None, claim: None, draft: None }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Puzzle { title, riddle } = &self.puzzle;
        writer.flag(riddle.rules().six_is_nine);
        writer.flag(riddle.rules().zero_sideways);
        writer.number(riddle.lines().len());
        for line in riddle.lines() {
            write_line(writer, line);
        }
        self.view.write(writer, title, |writer| {
            write_script_fields(writer, riddle);
            let position = Some(self.position).filter(|&it| it != Cube::default());
            writer.field(tag::POSITION, position, write_cube);
            writer.field(tag::SOLUTION, self.solution, write_cube);
            writer.field(
                tag::HOLD,
                Some(self.hold).filter(|&it| it != Hold::default()),
                |writer, hold| {
                    writer.below(FACES, hold.top());
                    writer.below(FACES, hold.front());
                },
            );
            writer.field(tag::CLAIM, self.claim.as_deref(), Writer::text);
            writer.field(tag::DRAFT, self.draft.as_deref(), Writer::text);
        });
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        reader.part = Part::Script;
        let mut rules =
            Rules::default().with_six_as_nine(reader.flag()?).with_zero_sideways(reader.flag()?);
        let count = reader.number(Riddle::MAX_STEPS)?;
        let mut lines = reader.list(count, read_line)?;
        let check = |lines, rules| {
            Riddle::new(lines, rules).or(Err(LinkError::Invalid { part: Part::Script }))
        };
        let mut link =
            Self::new(Puzzle { title: String::new(), riddle: check(lines.clone(), rules)? });
        let (title, view) = View::read(reader, &mut |tag, reader| {
            Ok(read_script_field(tag, reader, &mut lines, &mut rules)?
                || link.read_field(tag, reader)?)
        })?;
        (link.puzzle, link.view) = (Puzzle { title, riddle: check(lines, rules)? }, view);
        match link.solution.and_then(|cube| Trial::new(&link.puzzle.riddle, &cube).fault) {
            Some(_) => Err(LinkError::Invalid { part: Part::Position }),
            None => Ok(link),
        }
    }

    fn read_field(&mut self, tag: usize, reader: &mut Reader) -> Result<bool, LinkError> {
        match tag {
            tag::POSITION => self.position = read_cube(reader)?,
            tag::SOLUTION => self.solution = Some(read_cube(reader)?),
            tag::HOLD => {
                self.hold = Hold::new(reader.below(FACES)?, reader.below(FACES)?)
                    .ok_or(reader.invalid())?;
            }
            tag::CLAIM => self.claim = Some(reader.text(MAX_CLAIM)?),
            tag::DRAFT => self.draft = Some(reader.lines(MAX_DRAFT)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Writes what the list of lines has no room for. These tags come before the family's others, so
/// that a release without them says that the link is newer, and not that its solution is wrong.
fn write_script_fields(writer: &mut Writer, riddle: &Riddle) {
    writer.flag_field(tag::REPEATS, riddle.rules().repeats_allowed);
    for (at, line) in riddle.lines().iter().enumerate() {
        writer.field(tag::HOME, (*line == Line::Home).then_some(at), Writer::number);
        for &property in line.properties().iter().skip(1) {
            writer.field(tag::PROPERTY, Some(at), Writer::number);
            write_property(writer, property);
        }
    }
}

/// Reads one of those fields, and says whether the tag was one.
fn read_script_field(
    tag: usize,
    reader: &mut Reader,
    lines: &mut [Line],
    rules: &mut Rules,
) -> Result<bool, LinkError> {
    match tag {
        tag::REPEATS => rules.repeats_allowed = true,
        tag::HOME | tag::PROPERTY => {
            reader.part = Part::Script;
            let line = lines.get_mut(reader.number(usize::MAX)?).ok_or(reader.invalid())?;
            *line = match (tag, line.properties().len()) {
                (tag::HOME, _) if *line == Line::Fresh => Line::Home,
                (tag::PROPERTY, 1..Riddle::MAX_PROPERTIES) => {
                    let properties = [line.properties(), &[read_property(reader)?]].concat();
                    Line::read(properties, line.is_asked(), line.steps())
                }
                _ => return Err(reader.invalid()),
            };
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn write_property(writer: &mut Writer, Property { kind, negated }: Property) {
    writer.flag(negated);
    writer.number(place_of(kind));
    if let Some(number) = number_in(kind) {
        writer.number(number as usize);
    }
}

fn write_line(writer: &mut Writer, line: &Line) {
    match (line, line.properties().first()) {
        (_, Some(&property)) => {
            writer.below(line::KINDS, if line.is_asked() { line::ASK } else { line::READ });
            write_property(writer, property);
        }
        (Line::Twist(_), _) => writer.below(line::KINDS, line::TWIST),
        _ => return writer.below(line::KINDS, line::FRESH),
    }
    writer.number(line.steps().len());
    for step in line.steps() {
        let twist = if let Step::Twist(twist) = step { Some(twist) } else { None };
        writer.optional(twist, |writer, twist| writer.below(Twist::ALL.len(), twist as usize));
    }
}

fn read_line(reader: &mut Reader) -> Result<Line, LinkError> {
    let steps = |reader: &mut Reader| {
        let count = reader.number(Riddle::MAX_STEPS)?;
        reader.list(count, |it| it.optional(|it| Ok(Twist::ALL[it.below(Twist::ALL.len())?])))
    };
    Ok(match reader.below(line::KINDS)? {
        line::FRESH => Line::Fresh,
        line::TWIST => {
            Line::Twist(steps(reader)?.into_iter().collect::<Option<_>>().ok_or(reader.invalid())?)
        }
        kind => Line::Read {
            property: read_property(reader)?,
            asked: kind == line::ASK,
            run: steps(reader)?.into_iter().map(|it| it.map_or(Step::Look, Step::Twist)).collect(),
        },
    })
}

fn read_property(reader: &mut Reader) -> Result<Property, LinkError> {
    let (negated, place) = (reader.flag()?, reader.number(usize::MAX)?);
    let mut kind = *kinds(0).get(place).ok_or(LinkError::Newer)?;
    if number_in(kind).is_some() {
        kind = kinds(reader.number(MAX_NUMBER as usize)? as u32)[place];
    }
    match kind {
        Kind::MultipleOf(0) => Err(reader.invalid()),
        _ => Ok(Property { kind, negated }),
    }
}

fn write_cube(writer: &mut Writer, cube: Cube) {
    for mark in cube {
        writer.optional(mark, |writer, Mark { digit, turns }| {
            writer.below(10, digit.into());
            writer.below(4, turns.into());
        });
    }
}

fn read_cube(reader: &mut Reader) -> Result<Cube, LinkError> {
    reader.part = Part::Position;
    let mut cube = Cube::default();
    for face in &mut cube {
        *face = reader
            .optional(|it| Ok(Mark { digit: it.below(10)? as u8, turns: it.below(4)? as u8 }))?;
    }
    Ok(cube)
}
