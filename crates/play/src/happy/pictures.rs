//! Which pictures there are, and what the keyboard and a screen reader make of each.

use tantalizer::happy::{Assembly, Placement, Set};
use tantalizer_notation::link::Mode;
use tantalizer_words::happy::{face_name, rim};
use tantalizer_words::{Text, text};

use super::{GreedyTree, PageContent, Part, Session};
use crate::{SessionPicture, Spot};

/// One of the pictures of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    /// The pieces lying flat: the game, a solution's net, a page of the lesson or the rims to edit.
    Flat,
    /// The cube in 3D.
    Cube,
}

impl SessionPicture for PictureKind {
    type Session = Session;

    fn describe(self, session: &Session) -> Option<Text> {
        let set = session.set.as_ref().ok()?;
        match (self, session.mode()) {
            (Self::Flat, Mode::Play | Mode::Edit) => None,
            (Self::Cube, Mode::Play) => Some(cube(set, session.game.position().assembly())),
            (_, Mode::Solve | Mode::Edit) => session.walkthrough.shown.map(|it| cube(set, it)),
            (_, Mode::Learn) => lesson_page(session, set),
        }
    }

    fn cursor(self, session: &Session) -> Option<Spot> {
        let editor = session.editor;
        match (self, session.mode()) {
            (Self::Flat, Mode::Play) => session.game.cursor.map(|face| Spot::Cell(face as usize)),
            (Self::Flat, Mode::Edit) => editor.cursor.map(|cell| Spot::Face(editor.piece, cell)),
            _ => None,
        }
    }

    fn turns(self, _: &Session) -> bool {
        self == Self::Cube
    }
}

impl PictureKind {
    /// Whether it is the table F, where passing over an entry chooses it.
    pub fn is_table(self, session: &Session) -> bool {
        (self, session.mode(), session.lesson.open.part) == (Self::Flat, Mode::Learn, Part::Table)
    }
}

fn number_and_rim(set: &Set, placement: Placement) -> (usize, Text) {
    (placement.piece() + 1, rim(set.silhouette(placement)))
}

fn cube(set: &Set, assembly: Assembly) -> Text {
    let faces = assembly.placed().map(|(face, on)| {
        let (piece, rim) = number_and_rim(set, on);
        text!(happy_describe_face, face = face_name(face), piece, rim)
    });
    Text::sentences([text!(happy_describe_cube)].into_iter().chain(faces))
}

fn lesson_page(session: &Session, set: &Set) -> Option<Text> {
    match session.page()?.content {
        PageContent::Pair { pair, .. } | PageContent::Table(pair) => {
            let [(piece, rim), (other, other_rim)] = pair.map(|it| number_and_rim(set, it));
            Some(text!(happy_describe_pair, piece, rim, other, other_rim))
        }
        PageContent::Sums { .. } => Some(text!(happy_describe_sums)),
        PageContent::Start(start) => {
            let (piece, rim) = number_and_rim(set, start);
            Some(text!(happy_describe_start, piece, rim))
        }
        PageContent::Tree => {
            let tree = GreedyTree::new(session.analysis.as_ref()?);
            Some(cube(set, tree.assembly(session.lesson.timeline.step())))
        }
        PageContent::Matrix(_) | PageContent::Poses(_) | PageContent::Study => None,
    }
}
