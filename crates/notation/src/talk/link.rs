//! A talk, and a place in it, in a link.

use super::{Scene, Talk};
use crate::MAX_TITLE;
use crate::link::bits::{Reader, Writer};
use crate::link::{Link, LinkError, Part, envelope};

/// What a talk's payload has where a puzzle's has its family.
pub(crate) const KIND: usize = 40;
const VERSION: usize = 1;

/// How far a talk has got. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The scene, from 0.
    pub scene: usize,
    /// How many of its steps have been taken. One past its last is its last.
    pub step: usize,
    /// In a race, the seconds since the countdown began.
    pub seconds: usize,
}

impl Place {
    /// The start of a scene.
    pub fn start_of(scene: usize) -> Self {
        Self { scene, ..Self::default() }
    }

    /// The end of a scene.
    pub fn end_of(scene: usize) -> Self {
        Self { step: 1 << 20, ..Self::start_of(scene) }
    }
}

impl Talk {
    /// The fragment of a link that gives this talk, from a place. A ready talk's holds only its number.
    pub fn fragment(&self, Place { scene, step, seconds }: Place) -> String {
        let ready = Self::ready().iter().position(|it| it == self);
        let mut writer = Writer::default();
        for number in [KIND, VERSION, scene, step, seconds] {
            writer.number(number);
        }
        writer.optional(ready, Writer::number);
        if ready.is_none() {
            writer.text(&self.title);
            writer.number(self.scenes.len());
            for Scene { heading, link } in &self.scenes {
                writer.text(heading);
                link.write(&mut writer);
            }
        }
        envelope::seal(&writer.bytes)
    }

    /// Opens such a fragment. The talk has a scene at that place.
    pub fn open(fragment: &str) -> Result<(Self, Place), LinkError> {
        let bytes = envelope::open(fragment)?;
        let reader = &mut Reader::new(&bytes);
        reader.part = Part::Talk;
        if reader.number(usize::MAX)? != KIND {
            return Err(reader.invalid());
        }
        if reader.number(usize::MAX)? != VERSION {
            return Err(LinkError::Newer);
        }
        let mut next = || reader.number(usize::MAX);
        let place = Place { scene: next()?, step: next()?, seconds: next()? };
        let talk = match reader.optional(|it| it.number(usize::MAX))? {
            Some(ready) => Self::ready().get(ready).ok_or(LinkError::Newer)?.clone(),
            None => read_own(reader)?.checked().or(Err(LinkError::TooLong))?,
        };
        if place.scene < talk.scenes.len() { Ok((talk, place)) } else { Err(reader.invalid()) }
    }
}

fn read_own(reader: &mut Reader) -> Result<Talk, LinkError> {
    let (title, count) = (reader.text(MAX_TITLE)?, reader.number(Talk::MAX_SCENES)?);
    let scenes = reader.list(count, |reader| {
        let scene = Scene { heading: reader.text(MAX_TITLE)?, link: Link::read(reader)? };
        reader.part = Part::Talk;
        Ok(scene)
    })?;
    Ok(Talk { title, scenes })
}
