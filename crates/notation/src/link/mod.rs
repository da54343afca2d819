//! Links. The fragment holds a format version, the whole puzzle, the view and a checksum.
//! `docs/links.md` gives the layout.

pub(crate) mod bits;
pub(crate) mod envelope;
mod find;
mod task;
mod view;

use bits::{Reader, Writer};
pub use find::{Found, find, open_all};
pub use task::{Assignment, Scheme, Task};
pub use view::{Guide, View};

use crate::colour::{self, Colour, Rgb, Sketch};
pub use crate::family::Link;

/// What a person is doing with a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Solving it by hand.
    #[default]
    Play,
    /// Seeing the mathematics solve it.
    Solve,
    /// Changing it.
    Edit,
    /// Doing the method, step by step.
    Learn,
}

impl Mode {
    /// Whether it gives no answer unasked, and so may be offered in a challenge.
    pub fn keeps_secrets(self) -> bool {
        matches!(self, Self::Play | Self::Learn)
    }

    /// In the order of their numbers in links.
    const STORED: [Self; 4] = [Self::Play, Self::Solve, Self::Edit, Self::Learn];
}

/// Why a link does not open. Positions count the characters after the `#`, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say what they are")]
pub enum LinkError {
    /// The fragment is something else.
    NotOurs,
    /// A later release made it.
    Newer,
    /// It is a [talk's](crate::talk::Talk::open), where a puzzle's is wanted.
    Talk,
    /// It is longer than any puzzle's.
    TooLong,
    /// One character is wrong, and the checksum shows what it should be.
    Changed { position: usize, mended: String },
    /// It has a character that no link has.
    Character { position: usize, found: char },
    /// It was cut short, or added to.
    Length { found: usize, expected: usize },
    /// It is too short even to say how long it should be.
    Stub { found: usize },
    /// Several characters are wrong.
    Checksum,
    /// It arrived whole, but breaks a rule.
    Invalid { part: Part },
}

/// A part of what a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "docs/links.md describes each")]
pub enum Part {
    Component,
    ListOfBlocks,
    ListOfColours,
    ListOfPieces,
    Map,
    Position,
    Puzzle,
    Script,
    Talk,
    View,
    Work,
}

impl Link {
    /// The fragment, without its `#`. It holds only lower-case letters and digits.
    pub fn fragment(&self) -> String {
        let mut writer = Writer::default();
        self.write(&mut writer);
        envelope::seal(&writer.bytes)
    }

    /// The whole link, for a site at `base`.
    pub fn url(&self, base: &str) -> String {
        format!("{}#{}", base.split('#').next().unwrap_or(base), self.fragment())
    }

    /// Opens a whole link, or its fragment alone.
    pub fn open(link: &str) -> Result<Self, LinkError> {
        let bytes = envelope::open(link.split_once('#').map_or(link, |(_, fragment)| fragment))?;
        Self::read(&mut Reader::new(&bytes))
    }
}

pub(crate) fn write_colours(writer: &mut Writer, colours: &[Colour]) {
    writer.number(colours.len());
    for Sketch { symbol, name, hue } in colour::sketch(colours) {
        writer.symbol(&symbol);
        writer.optional(name.as_deref(), Writer::text);
        writer
            .optional(hue, |it, Rgb(hue)| hue.iter().for_each(|&byte| it.below(256, byte.into())));
    }
}

pub(crate) fn read_colours(reader: &mut Reader, most: usize) -> Result<Vec<Colour>, LinkError> {
    reader.part = Part::ListOfColours;
    let count = reader.number(most)?;
    let mut sketches: Vec<Sketch> = Vec::new();
    for _ in 0..count {
        let symbol = reader.symbol(colour::MAX_SYMBOL)?;
        let name = reader.optional(|it| it.text(colour::MAX_NAME))?;
        let hue = reader.optional(|it| Ok(Rgb::hex(it.below(1 << 24)? as u32)))?;
        let repeated = sketches.iter().any(|earlier| earlier.symbol == symbol);
        if repeated || !colour::is_symbol(&symbol) || name.as_deref() == Some("") {
            return Err(reader.invalid());
        }
        sketches.push(Sketch { symbol, name, hue });
    }
    Ok(colour::complete(sketches))
}
