//! The fields that follow the puzzle in a link, whatever its family.

use super::bits::{Reader, Writer};
use super::{Assignment, LinkError, Mode, Part, Scheme};
use crate::MAX_TITLE;
use crate::results::Score;

/// Each optional field follows its tag. A release may add tags, and never changes one.
/// A family's own fields take 2, 3, 7, 11 to 31, and 34 to 39. A tower's take 8 and 9 too.
mod tag {
    pub const END: usize = 0;
    pub const MODE: usize = 1;
    pub const STEP: usize = 4;
    pub const TITLE: usize = 5;
    pub const MOVES: usize = 6;
    pub const PART: usize = 8;
    pub const PAGE: usize = 9;
    pub const CHALLENGE: usize = 10;
    pub const TO_BEAT: usize = 32;
    pub const ASSIGNMENT: usize = 33;
    pub const RACE: usize = 40;
    pub const KINDS: usize = 64;
    pub const ENTRY: usize = 65;
    pub const LEAFLET: usize = 66;
}

/// A screen for the owner of real pieces, which is shown in place of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    /// The kinds of set that can be entered.
    Kinds,
    /// The set that this browser's user is entering.
    Entry,
    /// The steps that build the solution on show.
    Leaflet {
        /// The step, from 0.
        page: usize,
        /// Whether the real set is the mirror image of the puzzle, once its owner has said.
        mirrored: Option<bool>,
    },
}

/// How a link shows its puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The mode that it opens in.
    pub mode: Mode,
    /// Whether Solve and hints are hidden.
    pub challenge: bool,
    /// Whose homework it is. That hides answers, as a challenge does.
    pub assignment: Option<Assignment>,
    /// The score of the friend who set the challenge.
    pub to_beat: Option<Score>,
    /// Whether the challenge is a race in a room, which ends in a card to hold up.
    pub race: bool,
    /// How many moves led to the player's position.
    pub moves: usize,
    /// How many steps of the animation have been played, unless all have.
    pub step: Option<usize>,
    /// The part of the lesson, and the page of that part. A tower has its own way to say that.
    pub page: [usize; 2],
    /// What is shown in place of the puzzle.
    pub guide: Option<Guide>,
}

impl View {
    /// The default view of a mode.
    pub fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Writes the title, the view and then the family's `own` fields.
    pub(crate) fn write(&self, writer: &mut Writer, title: &str, own: impl FnOnce(&mut Writer)) {
        writer.field(tag::TITLE, Some(title).filter(|it| !it.is_empty()), Writer::text);
        let mode = Some(&self.mode).filter(|&&it| it != Mode::Play);
        writer.field(tag::MODE, mode, |writer, mode| writer.one_of(&Mode::STORED, mode));
        writer.number_field(tag::MOVES, self.moves);
        writer.number_field(tag::PART, self.page[0]);
        writer.number_field(tag::PAGE, self.page[1]);
        writer.field(tag::STEP, self.step, Writer::number);
        writer.flag_field(tag::CHALLENGE, self.challenge);
        writer.field(tag::ASSIGNMENT, self.assignment, |writer, assignment| {
            writer.one_of(&Scheme::STORED, &assignment.scheme);
            Assignment::write_student(writer, assignment);
        });
        writer.field(tag::TO_BEAT, self.to_beat, |writer, Score { hints, seconds, moves }| {
            for number in [hints, seconds, moves] {
                writer.number(number);
            }
        });
        writer.flag_field(tag::RACE, self.race);
        match self.guide {
            Some(Guide::Kinds) => writer.number(tag::KINDS),
            Some(Guide::Entry) => writer.number(tag::ENTRY),
            Some(Guide::Leaflet { page, mirrored }) => {
                writer.number(tag::LEAFLET);
                writer.number(page);
                writer.optional(mirrored, Writer::flag);
            }
            None => {}
        }
        own(writer);
        writer.number(tag::END);
    }

    /// Reads the title and the view. Each tag is offered to `own` first, which says if it took it.
    pub(crate) fn read(
        reader: &mut Reader,
        own: &mut dyn FnMut(usize, &mut Reader) -> Result<bool, LinkError>,
    ) -> Result<(String, Self), LinkError> {
        let (mut title, mut view) = (String::new(), Self::default());
        loop {
            reader.part = Part::View;
            match reader.number(usize::MAX)? {
                tag if own(tag, reader)? => {}
                tag::END => return Ok((title, view)),
                tag::TITLE => title = reader.text(MAX_TITLE)?,
                tag::MODE => view.mode = reader.one_of(&Mode::STORED)?,
                tag::MOVES => view.moves = reader.number(usize::MAX)?,
                tag::STEP => view.step = Some(reader.number(usize::MAX)?),
                tag::PART => view.page[0] = reader.number(usize::MAX)?,
                tag::PAGE => view.page[1] = reader.number(usize::MAX)?,
                tag::CHALLENGE => view.challenge = true,
                tag::ASSIGNMENT => {
                    let scheme = reader.one_of(&Scheme::STORED)?;
                    view.assignment = Some(Assignment::read_student(scheme, reader)?);
                }
                tag::RACE => view.race = true,
                tag::KINDS => view.guide = Some(Guide::Kinds),
                tag::ENTRY => view.guide = Some(Guide::Entry),
                tag::LEAFLET => {
                    let page = reader.number(usize::MAX)?;
                    let mirrored = reader.optional(Reader::flag)?;
                    view.guide = Some(Guide::Leaflet { page, mirrored });
                }
                tag::TO_BEAT => {
                    let mut next = || reader.number(usize::MAX);
                    view.to_beat = Some(Score { hints: next()?, seconds: next()?, moves: next()? });
                }
                _ => return Err(LinkError::Newer),
            }
        }
    }
}

impl Writer {
    /// A tag and a value, unless there is no value.
    pub fn field<T>(&mut self, tag: usize, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        if let Some(value) = value {
            self.number(tag);
            write(self, value);
        }
    }

    /// A tag and a number, unless that is 0.
    pub fn number_field(&mut self, tag: usize, value: usize) {
        self.field(tag, Some(value).filter(|&it| it > 0), Self::number);
    }

    /// A tag alone, if it is set.
    pub fn flag_field(&mut self, tag: usize, set: bool) {
        self.field(tag, set.then_some(()), |_, ()| {});
    }
}
