//! Links. The fragment holds a format version, the whole puzzle, the view and a checksum.
//! `docs/links.md` gives the layout.

pub(crate) mod bits;
mod envelope;
mod find;
mod view;

use bits::{Reader, Writer};
pub use find::{Found, find};
pub use view::View;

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

    fn number(self) -> usize {
        Self::STORED.iter().take_while(|&&it| it != self).count()
    }

    fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        Self::STORED.get(reader.number(usize::MAX)?).copied().ok_or(LinkError::Newer)
    }
}

/// Whose homework a puzzle is. It never holds a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The id of the teacher's set, below [`Assignment::SETS`].
    pub set: u32,
    /// The student's number in that set, from 1.
    pub student: usize,
}

impl Assignment {
    /// How many set ids there are.
    pub const SETS: u32 = 1 << 20;
}

/// Why a link does not open. Positions count the characters after the `#`, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages explain each case")]
pub enum LinkError {
    #[error("The part after the # is not a Tantalizer puzzle.")]
    NotOurs,
    #[error("This link was made by a newer Tantalizer. Reload the page to get it.")]
    Newer,
    #[error("This link is longer than any puzzle's.")]
    TooLong,
    #[error("Character {position} after the # has been changed.")]
    Changed { position: usize, mended: String },
    #[error("Character {position} after the # is “{found}”, which puzzle links never hold.")]
    Character { position: usize, found: char },
    #[error(
        "This link has {found} characters after the #, and should have {expected}: {}.",
        if found < expected { "it was cut short" } else { "something was added" }
    )]
    Length { found: usize, expected: usize },
    #[error(
        "This link was cut short, or its start was changed: it has {found} characters after the #."
    )]
    Stub { found: usize },
    #[error("Some characters after the # have been changed: the link's checksum does not match.")]
    Checksum,
    #[error("The {part} in this link is not valid.")]
    Invalid { part: &'static str },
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
    reader.part = "list of colours";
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
