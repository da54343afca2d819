//! A talk as a file, and as the browser stores it: a version, a title, and then a line for each scene.

use super::{Scene, Talk};
use crate::link::{Link, LinkError};
use crate::{MAX_TITLE, one_line};

const FORMAT: &str = "tantalizer talk ";
const VERSION: u32 = 1;
const TITLE: &str = "title:";

/// Why there is no talk. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say what they are")]
pub enum TalkError {
    /// The file is something else.
    NotATalk,
    /// A later release made it.
    Newer,
    /// It is over [`Talk::MAX_BYTES`].
    TooLarge,
    /// It is over [`Talk::MAX_SCENES`].
    TooManyScenes,
    /// A title or a heading is over [`MAX_TITLE`].
    LongHeading { line: usize },
    /// A scene's link does not open.
    Link { line: usize, cause: LinkError },
}

impl Talk {
    /// Reads a talk's file.
    pub fn read(file: &str) -> Result<Self, TalkError> {
        if file.len() > Self::MAX_BYTES {
            return Err(TalkError::TooLarge);
        }
        let mut lines = (1..)
            .zip(file.trim_start_matches('\u{feff}').lines().map(one_line))
            .filter(|(_, text)| !text.is_empty() && !text.starts_with("//"));
        match lines.next().and_then(|(_, first)| first.strip_prefix(FORMAT)?.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(TalkError::Newer),
            _ => return Err(TalkError::NotATalk),
        }
        let mut talk = Self::default();
        for (line, text) in lines {
            if let Some(title) = text.strip_prefix(TITLE) {
                talk.title = heading(line, title)?;
            } else {
                let (link, words) = text.split_once(' ').unwrap_or((&text, ""));
                let link = Link::open(link).map_err(|cause| TalkError::Link { line, cause })?;
                talk.scenes.push(Scene { heading: heading(line, words)?, link });
            }
        }
        talk.checked()
    }

    /// The text of its file.
    pub fn write(&self) -> String {
        let head = [format!("{FORMAT}{VERSION}"), format!("{TITLE} {}", self.title)];
        let scenes = self.scenes.iter().map(|it| format!("{} {}", it.link.fragment(), it.heading));
        head.into_iter().chain(scenes).map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}

fn heading(line: usize, words: &str) -> Result<String, TalkError> {
    Some(one_line(words))
        .filter(|it| it.chars().count() <= MAX_TITLE)
        .ok_or(TalkError::LongHeading { line })
}
