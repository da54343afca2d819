//! A set on its way in: the question that is due, and at the end the verdict.

use std::rc::Rc;

use tantalizer_api::slips::{Known, Slip, Verdict};
use tantalizer_api::{Request, Status};
use tantalizer_notation::build::{self, FoamSet};
use tantalizer_notation::entry::{Entry, Form, PartValue};
use tantalizer_notation::link::Link;
use tantalizer_words::tower::solid_name;
use tantalizer_words::{Text, happy, nine, ready, text};

use super::question::{Question, questions};

const FIRST_SLIPS: usize = 3;

/// A set that is being entered.
#[derive(Clone, Debug)]
pub struct Entering {
    /// What is known of it.
    pub entry: Entry,
    /// Whether it has a solution, once it is whole.
    pub verdict: Verdict,
    /// Whether more of the verdict is to come.
    pub status: Status,
    questions: Vec<Question>,
    /// What it was before each change, from the first time that a piece was asked for again or a
    /// slip put right. Until then, the order of the questions tells what came last.
    earlier: Vec<Rc<Entry>>,
}

impl Entering {
    /// Takes up an entry at its first open question.
    pub fn new(entry: Entry) -> Self {
        Self {
            questions: questions(&entry),
            entry,
            verdict: Verdict::Unknown,
            status: Status::Working,
            earlier: Vec::new(),
        }
    }

    fn due(&self) -> usize {
        self.questions.iter().take_while(|it| it.is_answered(&self.entry)).count()
    }

    /// The question that is due, unless all have been answered.
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.due())
    }

    /// The one before it, if that is about the same piece.
    pub fn previous(&self) -> Option<&Question> {
        let before = self.questions.get(self.due().checked_sub(1)?)?;
        (before.piece == self.question()?.piece).then_some(before)
    }

    /// Whether an answer can be taken back.
    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty() || self.last_answered().is_some()
    }

    /// The question before the one that is due, but never that of a neighbour of a piece that is entered again.
    fn last_answered(&self) -> Option<&Question> {
        if self.is_again() {
            self.previous()
        } else {
            self.questions.get(self.due().checked_sub(1)?)
        }
    }

    /// Whether the piece in question has been entered before.
    fn is_again(&self) -> bool {
        let later = &self.questions[self.due()..];
        !self.earlier.is_empty() || later.iter().any(|it| it.is_answered(&self.entry))
    }

    /// How many questions have been answered, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let answered = self.questions.iter().filter(|it| it.is_answered(&self.entry));
        (answered.count(), self.questions.len())
    }

    /// What to do with the real piece, for the question that is due.
    pub fn handling(&self) -> Text {
        self.question()
            .map(|it| it.handling(self.entry.form(), self.previous(), self.is_again()))
            .unwrap_or_default()
    }

    pub(super) fn answered(&self, answer: usize) -> Option<Self> {
        let question = self.question().filter(|it| answer < it.answers(&self.entry))?;
        let entry = self.entry.with(&question.meaning(&self.entry, answer));
        Some(if self.earlier.is_empty() { Self::new(entry) } else { self.changed_to(entry) })
    }

    pub(super) fn taken_back(&self) -> Option<Self> {
        if let Some((last, earlier)) = self.earlier.split_last() {
            return Some(Self { earlier: earlier.into(), ..Self::new(Entry::clone(last)) });
        }
        let Question { piece, parts, .. } = self.last_answered()?;
        Some(Self::new(self.without(*piece, parts.iter().copied())))
    }

    pub(super) fn without_piece(&self, piece: usize) -> Option<Self> {
        Some(self.changed_to(self.without(piece, 0..self.entry.pieces().get(piece)?.len())))
    }

    pub(super) fn mended(&self, slip: usize) -> Option<Self> {
        Some(self.changed_to(self.entry.with(&self.slips().get(slip)?.changes)))
    }

    fn changed_to(&self, entry: Entry) -> Self {
        let mut earlier = self.earlier.clone();
        earlier.push(Rc::new(self.entry.clone()));
        Self { earlier, ..Self::new(entry) }
    }

    fn without(&self, piece: usize, parts: impl Iterator<Item = usize>) -> Entry {
        let mut entry = self.entry.clone();
        parts.for_each(|part| entry.set(piece, part, None));
        entry
    }

    pub(super) fn wanted(&self) -> Option<Request> {
        let is_due = self.status == Status::Working && self.question().is_none();
        is_due.then(|| Request::Slips(self.entry.clone()))
    }

    /// Its pieces as a set for "My box", if they are foam and make a cube. It is named after its colour.
    pub fn foam_set(&self) -> Option<Link> {
        let Verdict::Solvable { .. } = self.verdict else { return None };
        let Link::Happy(cube) = self.entry.puzzle()? else { return None };
        let (foam, pieces) = (&self.entry.colours()[0], cube.puzzle.pieces.into());
        let set = FoamSet { name: foam.name.clone(), hue: foam.hue, pieces };
        Some(build::Puzzle::of_sets(vec![set]).into())
    }

    /// The slips to offer. They wait for the end of the search, so that none moves under a finger.
    pub fn slips(&self) -> &[Slip] {
        match &self.verdict {
            Verdict::Unsolvable { slips, .. } if self.status != Status::Working => slips,
            _ => &[],
        }
    }

    /// How many of those are shown at first: all that make it a known puzzle, or else a few.
    pub fn likeliest(&self) -> usize {
        match self.slips().iter().filter(|it| it.known.is_some()).count() {
            0 => self.slips().len().min(FIRST_SLIPS),
            known => known,
        }
    }

    /// The verdict as a headline, and what follows from it.
    pub fn verdict_words(&self) -> [Text; 2] {
        match (&self.verdict, self.status) {
            (Verdict::Solvable { known }, _) => {
                let known = self.known_words(known.as_ref(), |name| text!(own_known, name));
                [text!(own_solvable), known.unwrap_or(text!(own_solvable_about))]
            }
            (_, Status::Working) => [text!(own_checking), Text::default()],
            (Verdict::Unknown, _) => [text!(own_undecided), text!(own_undecided_about)],
            (Verdict::Unsolvable { slips, is_complete }, _) => {
                let advice = match (slips.len(), is_complete) {
                    (0, true) => text!(own_no_slip),
                    (0, false) => text!(own_no_slip_found),
                    (count, true) => text!(own_slips, count),
                    (count, false) => {
                        Text::sentences([text!(own_slips, count), text!(own_slips_more)])
                    }
                };
                // A foam set's broken rule ends with cells to check, which its slips show better.
                let sentences = match (self.entry.form(), slips.is_empty()) {
                    (Form::Happy(_), false) => [advice, text!(own_slips_clockwise)],
                    _ => [self.broken_rule(), advice],
                };
                [text!(own_unsolvable), Text::sentences(sentences)]
            }
        }
    }

    fn broken_rule(&self) -> Text {
        match self.entry.puzzle() {
            Some(Link::Nine(it)) => nine::checked_set(&it.puzzle).err(),
            Some(Link::Happy(it)) => happy::checked_set(&it.puzzle).err(),
            _ => None,
        }
        .unwrap_or_default()
    }

    fn known_words(&self, known: Option<&Known>, if_ready: fn(Text) -> Text) -> Option<Text> {
        let family = super::stored::family_of(self.entry.form());
        Some(match known? {
            Known::Ready(title) => if_ready(ready::name(family, title)),
            Known::LikeShopCube(name) => text!(own_like_shop_cube, name = Text::verbatim(name)),
        })
    }

    /// Such as "cube 2".
    pub fn piece_name(&self, piece: usize) -> Text {
        if let Form::Tower(solid) = self.entry.form() {
            text!(own_block, solid = solid_name(solid), number = piece + 1)
        } else {
            text!(own_piece, number = piece + 1)
        }
    }

    /// What a slip would mean, and the puzzle that the set would then be. The piece has been turned
    /// since it was entered, so a face is told by its picture, and by the face opposite.
    pub fn slip_words(&self, slip: &Slip) -> [Text; 2] {
        let question = match (&slip.changes[..], self.entry.form()) {
            ([one, other], Form::Tower(_) | Form::Nine(_)) => self.swap_words([one, other]),
            (changes, _) => Text::sentences(changes.iter().map(|it| self.change_words(it))),
        };
        let known = self.known_words(slip.known.as_ref(), |name| text!(own_slip_known, name));
        [question, known.unwrap_or_default()]
    }

    fn colour(&self, value: Option<usize>) -> Text {
        value.and_then(|it| self.entry.colours().get(it)).map(Text::from).unwrap_or_default()
    }

    fn swap_words(&self, swapped: [&PartValue; 2]) -> Text {
        let [other, one] = swapped.map(|it| self.colour(Some(it.value)));
        let [piece, other_piece] = swapped.map(|it| self.piece_name(it.piece));
        if swapped[0].piece == swapped[1].piece {
            text!(own_slip_swap, piece, one, other)
        } else {
            text!(own_slip_exchange, piece, other_piece, one, other)
        }
    }

    fn change_words(&self, change: &PartValue) -> Text {
        let (piece, parts) = (self.piece_name(change.piece), &self.entry.pieces()[change.piece]);
        let [colour, given] = [Some(change.value), parts[change.part]].map(|it| self.colour(it));
        match self.entry.form() {
            Form::Tower(solid) if solid.has_opposite_faces() => {
                let axis = solid.axes().iter().filter(|it| it.contains(&change.part)).flatten();
                let opposite = axis.copied().find(|&it| it != change.part).and_then(|it| parts[it]);
                text!(own_slip_face, piece, colour, opposite = self.colour(opposite), given)
            }
            Form::Tower(_) | Form::Nine(_) => text!(own_slip_part, piece, colour, given),
            Form::Happy(side) => {
                let (edge, cell) = (change.part / (side - 1), change.part % (side - 1) + 1);
                if change.value == 1 {
                    text!(own_slip_tooth, piece, edge, cell)
                } else {
                    text!(own_slip_gap, piece, edge, cell)
                }
            }
        }
    }
}
