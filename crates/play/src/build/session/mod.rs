//! What a session holds for a build, and what can be done with it.

mod family;

use std::rc::Rc;

use tantalizer::happy::build::{self, Build, Shape};
use tantalizer_notation::build::link::BuildLink;
use tantalizer_notation::build::{FoamSet, Puzzle, foam_hue, library};
use tantalizer_notation::clipped;
use tantalizer_notation::colour::MAX_NAME;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_words::{Text, text};

use super::editor::{SetCheck, frame};
use super::{Builds, Edit, Editor, Gallery, Play, Search, Topic, Walkthrough};
use crate::Cue;

/// The state of the app while it shows a build.
pub type Session = crate::Session<Builds>;

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A move in Play.
    Play(Play),
    /// A change in Edit.
    Edit(Edit),
    /// Goes to a shape of the gallery.
    Choose(usize),
    /// Holds the pieces apart in Solve, or lets them close.
    Explode,
    /// Goes to a page of the lesson.
    Topic(usize),
    /// Goes to the lesson's next page, or back.
    TurnPage(bool),
    /// Goes from Play to Solve, to see the player's own build go together.
    Explain,
    /// Goes on from a game that is won, to the gallery's next shape that may be possible.
    NextShape,
    /// Cuts the shape into new pieces, by this seed.
    Cut(u64),
    /// Goes to "My box" for this side of piece.
    OpenBox(usize),
    /// Goes to the frame of the set that is chosen in Edit.
    OpenFrame,
    /// Adds a puzzle's sets to "My box", and goes there.
    AddToBox(Puzzle),
}

/// The Solve, Learn and Edit modes.
#[derive(Clone, Debug)]
pub struct State {
    /// The solver's puzzle, or the rule that the pieces break.
    pub checked: Result<Rc<build::Puzzle>, Text>,
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// What else the pieces make.
    pub gallery: Rc<Gallery>,
    /// The open page of the lesson.
    pub topic: Topic,
    /// The Edit mode.
    pub editor: Editor,
    /// In Edit, whether the sets are those of "My box", which then follows each change to them.
    pub is_my_box: bool,
    set_check: Option<Rc<SetCheck>>,
}

/// A link's Happy Cube pieces, if it has any. One cube becomes a set, named after its title.
pub fn pieces_of(link: Link) -> Option<Puzzle> {
    match link {
        Link::Build(link) => Some(link.puzzle),
        Link::Happy(link) => {
            let (name, pieces) = (clipped(&link.puzzle.title, MAX_NAME), link.puzzle.pieces.into());
            Some(Puzzle::of_sets(vec![FoamSet { name, hue: foam_hue(0), pieces }]))
        }
        _ => None,
    }
}

/// Whether a link has pieces for "My box": Happy Cube pieces that break no rule, and no set that is still bare.
pub fn suits_box(link: &Link) -> bool {
    match link {
        Link::Build(BuildLink { puzzle, .. }) => puzzle.checked().is_ok() && !has_bare_set(puzzle),
        Link::Happy(link) => link.puzzle.set().is_ok(),
        _ => false,
    }
}

fn has_bare_set(puzzle: &Puzzle) -> bool {
    puzzle.sets.iter().any(FoamSet::is_bare)
}

impl Session {
    /// Whether its pieces [suit "My box"](suits_box).
    pub fn suits_box(&self) -> bool {
        self.checked.is_ok() && !has_bare_set(self.puzzle())
    }

    /// The build that Solve shows, once there is one.
    pub fn solution(&self) -> Option<&Build> {
        if let Search::Found(build) = &self.walkthrough.search { Some(build) } else { None }
    }

    /// Why no build can be printed, if none can.
    pub fn why_no_solution(&self) -> Option<Text> {
        match &self.checked {
            _ if self.hides_answers() => Some(text!(pieces_sheet_hidden)),
            Err(rule) => Some(text!(box_broken, rule)),
            Ok(_) => self.solution().is_none().then(|| self.walkthrough.caption(self.puzzle())),
        }
    }

    /// Whether the browser has refused to keep something, which may be "My box".
    pub fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    /// The gallery's shape that is on show.
    pub fn in_gallery(&self) -> Option<usize> {
        let at = self.gallery.shapes.iter().position(|it| *it == self.puzzle().shape)?;
        let is_shown = !self.gallery.is_mixed(at)
            || self.gallery.build(at).is_some_and(|it| Some(&it) == self.solution());
        is_shown.then_some(at)
    }

    fn respond(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        match intent {
            Intent::Play(play) => self.play(play),
            Intent::Edit(edit) => {
                if let Some(edited) = self.state.editor.apply(&puzzle, edit) {
                    self.edit(edited, None);
                }
            }
            Intent::Choose(at) => self.choose(at),
            Intent::Explode => self.state.walkthrough.explosion.is_on ^= true,
            Intent::Topic(at) => self.open_topic(at),
            Intent::TurnPage(true) => self.open_topic(self.topic as usize + 1),
            Intent::TurnPage(false) => self.open_topic((self.topic as usize).saturating_sub(1)),
            Intent::Explain => {
                if self.game.is_solved() && self.enter(Mode::Solve) {
                    self.state.walkthrough.show(
                        &puzzle.shape,
                        self.game.position().clone(),
                        Some(0),
                    );
                    self.state.walkthrough.timeline.cue(Cue::Toggle);
                }
            }
            Intent::NextShape => self.pick(next_shape(&puzzle), Mode::Play),
            Intent::Cut(seed) => {
                let shape = if puzzle.shape.frame().is_some() {
                    Shape::cube()
                } else {
                    puzzle.shape.clone()
                };
                if let Some(cut) = build::cut(&shape, puzzle.side(), seed) {
                    self.pick(Puzzle::of_pieces(String::new(), shape, cut.pieces()), Mode::Play);
                }
            }
            Intent::OpenBox(side) => {
                let sets = self.store.my_box(side);
                if !sets.is_empty() {
                    self.pick(Puzzle::of_sets(sets), Mode::Edit);
                }
            }
            Intent::OpenFrame => {
                if let Some(framed) = frame::in_frame(&puzzle.sets[self.editor.set], &self.store) {
                    self.pick(framed, Mode::Edit);
                }
            }
            Intent::AddToBox(new) => self.add_to_box(new),
        }
    }

    fn choose(&mut self, at: usize) {
        if self.gallery.offers(at) && !self.hides_answers() {
            let (shape, build) = (self.gallery.shapes[at].clone(), self.gallery.build(at));
            self.pick(self.puzzle().with_shape(shape.clone()), self.mode());
            if let Some(build) = build {
                self.state.walkthrough.show(&shape, build, None);
            }
        }
    }

    fn open_topic(&mut self, at: usize) {
        if let Some(&topic) = Topic::all_for(&self.puzzle().shape).get(at) {
            self.visit_if(topic != self.topic);
            self.state.topic = topic;
        }
    }

    fn add_to_box(&mut self, new: Puzzle) {
        match self.store.add_to_box(&new.sets) {
            Ok(sets) => {
                let is_new = |it: &FoamSet| {
                    new.sets.iter().any(|set| (&set.name, &set.pieces) == (&it.name, &it.pieces))
                };
                let last = sets.iter().rposition(is_new).unwrap_or(0);
                // A frame has no room for the rest of the box.
                let (shown, chosen) = match new.set_in_frame() {
                    Some((_, frame)) => {
                        self.store.keep_frame(&sets[last], frame);
                        (Puzzle { sets: vec![sets[last].clone()], ..new }, 0)
                    }
                    None if new.shape.frame().is_some() => (Puzzle::of_sets(sets), last),
                    None => (new.with_sets(sets), last),
                };
                self.pick(shown, Mode::Edit);
                self.state.editor.choose(chosen);
            }
            // The sets are opened by themselves, so that they are not lost.
            Err(cause) => {
                self.pick(new, Mode::Edit);
                self.edit(Err(cause), None);
            }
        }
    }
}

/// The first shape after a puzzle's own that counting does not rule out, or else the ready box.
fn next_shape(puzzle: &Puzzle) -> Puzzle {
    let mut shapes = library::shapes();
    if let Some(at) = shapes.iter().position(|it| *it == puzzle.shape) {
        shapes.rotate_left(at);
        shapes.remove(0);
    }
    let mut others = shapes
        .into_iter()
        .chain([Shape::cube()])
        .filter(|it| *it != puzzle.shape)
        .map(|it| puzzle.with_shape(it));
    others
        .find(|it| it.checked().is_ok_and(|it| it.reason().is_none()))
        .unwrap_or_else(library::ready_box)
}
