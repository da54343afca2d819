//! The wording of links, and of what they hold whatever the family.

use tantalizer_notation::Family;
use tantalizer_notation::backup::{Backup, BackupError};
use tantalizer_notation::link::{Link, LinkError, Mode, Part};

use crate::{Text, build_names, digit, happy, nine, ready, text, tower};

/// What a link's puzzle is called.
pub fn name(link: &Link) -> Text {
    match link {
        Link::Build(link) => build_names::name(&link.puzzle),
        _ => ready::name(link.family(), link.title()),
    }
}

/// The size of a link's puzzle.
pub fn size(link: &Link) -> Text {
    match link {
        Link::Tower(link) => tower::size(&link.puzzle),
        Link::Nine(link) => nine::size(&link.puzzle),
        Link::Happy(link) => happy::size(&link.puzzle),
        Link::Digit(link) => digit::size(&link.puzzle),
        Link::Build(link) => build_names::size(&link.puzzle),
    }
}

impl From<Family> for Text {
    fn from(family: Family) -> Self {
        match family {
            Family::Tower => text!(family_tower),
            Family::Nine => text!(family_nine),
            Family::Happy => text!(family_happy),
            Family::Digit => text!(family_digit),
        }
    }
}

impl From<Mode> for Text {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Play => text!(mode_play),
            Mode::Solve => text!(mode_solve),
            Mode::Learn => text!(mode_learn),
            Mode::Edit => text!(mode_edit),
        }
    }
}

impl From<&LinkError> for Text {
    fn from(error: &LinkError) -> Self {
        match *error {
            LinkError::NotOurs => text!(link_not_ours),
            LinkError::Newer => text!(link_newer),
            LinkError::Talk => text!(link_is_talk),
            LinkError::TooLong => text!(link_too_long),
            LinkError::Changed { position, .. } => text!(link_changed, position),
            LinkError::Character { position, found } => {
                text!(link_character, position, found = Self::verbatim(found))
            }
            LinkError::Length { found, expected } if found < expected => {
                text!(link_cut_short, found, expected)
            }
            LinkError::Length { found, expected } => text!(link_added_to, found, expected),
            LinkError::Stub { found } => text!(link_stub, found),
            LinkError::Checksum => text!(link_checksum),
            LinkError::Invalid { part } => match part {
                Part::Component => text!(link_invalid_component),
                Part::ListOfBlocks => text!(link_invalid_list_of_blocks),
                Part::ListOfColours => text!(link_invalid_list_of_colours),
                Part::ListOfPieces => text!(link_invalid_list_of_pieces),
                Part::Map => text!(link_invalid_map),
                Part::Position => text!(link_invalid_position),
                Part::Puzzle => text!(link_invalid_puzzle),
                Part::Script => text!(link_invalid_script),
                Part::Talk => text!(link_invalid_talk),
                Part::View => text!(link_invalid_view),
                Part::Work => text!(link_invalid_work),
            },
        }
    }
}

impl From<BackupError> for Text {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::TooLarge => text!(backup_too_large, megabytes = Backup::MAX_BYTES >> 20),
            BackupError::NotABackup => text!(backup_other_file),
            BackupError::Damaged { line } => text!(backup_damaged, line),
            BackupError::Newer => text!(backup_newer),
        }
    }
}
