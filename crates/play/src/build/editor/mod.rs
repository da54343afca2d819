//! The Edit mode: changes to the sets, and to the shape.

pub(super) mod frame;
mod set_check;
mod shape;

pub use frame::{FRAME_SIZES, FrameEdit};
pub(super) use set_check::SetCheck;
use tantalizer::happy::build;
use tantalizer_notation::build::{FoamSet, Puzzle};
use tantalizer_notation::colour::{MAX_NAME, Rgb};
use tantalizer_notation::{MAX_TITLE, clipped};
use tantalizer_words::{Text, text};

use super::PlateCursor;
use crate::{Spot, happy};

/// What pressing a face of the shape does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Puts a cube on it.
    #[default]
    Add,
    /// Takes its cube away.
    Remove,
}

/// A change in Edit. In a [`Spot`], a face is a cell of a piece's rim, and a cell is a plate of the shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Fills or empties a cell of a rim, chooses a piece, or uses the tool on a plate.
    Press(Spot),
    /// Moves the keyboard's cursor over the rims, as [`happy::Edit::Cursor`] does.
    RimCursor(Option<Spot>, i8, i8),
    /// Chooses the set to change.
    ChooseSet(usize),
    /// Adds a bare set, and chooses it.
    AddSet,
    /// Takes the chosen set away.
    RemoveSet,
    /// Names it.
    Name(String),
    /// Gives it the colour of its foam.
    Hue(Rgb),
    /// Puts other sets in place of them all.
    Sets(Vec<FoamSet>),
    /// Turns the caption to the shape, or back to the chosen set.
    LookAtShape(bool),
    /// Chooses the tool.
    Tool(Tool),
    /// Moves the keyboard's cursor on over the plates, or back.
    PlateCursor(i8),
    /// Uses a tool on the plate at that cursor.
    Use(Tool),
    /// Changes the frame of a flat shape.
    Frame(FrameEdit),
    /// Moves the keyboard's cursor round the frame, from the cell that has the focus.
    FrameCursor(Option<usize>, i8),
    /// Renames the puzzle.
    Title(String),
}

/// The state of the Edit mode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Editor {
    /// The index of the chosen set.
    pub set: usize,
    /// The chosen piece of that set, and the keyboard's cell.
    pub rims: happy::Editor,
    /// What pressing the shape does.
    pub tool: Tool,
    /// The keyboard's plate.
    pub cursor: PlateCursor,
    /// Whether the keyboard has been used on the shape, and the pointer not since.
    pub shows_cursor: bool,
    /// The keyboard's cell of a frame's outline, once it has been used.
    pub frame_cursor: Option<usize>,
    /// Whether the last thing done was to the shape.
    pub(super) is_at_shape: bool,
}

impl Editor {
    /// Keeps what is chosen within a puzzle that has changed.
    pub(super) fn fit(&mut self, puzzle: &Puzzle) {
        self.set = self.set.min(puzzle.sets.len() - 1);
        if self.rims.piece >= puzzle.sets[self.set].pieces.len() {
            self.rims = happy::Editor::default();
        }
        self.cursor.plate = self.cursor.plate.min(puzzle.shape.plates().len() - 1);
    }

    /// The changed puzzle, or why the edit is refused. `None` means that only the editor has changed.
    pub(super) fn apply(&mut self, puzzle: &Puzzle, edit: Edit) -> Option<Result<Puzzle, Text>> {
        self.is_at_shape = matches!(
            edit,
            Edit::Press(Spot::Cell(_))
                | Edit::LookAtShape(true)
                | Edit::Title(_)
                | Edit::Tool(_)
                | Edit::PlateCursor(_)
                | Edit::Use(_)
                | Edit::Frame(_)
                | Edit::FrameCursor(..)
        );
        self.shows_cursor = matches!(edit, Edit::PlateCursor(_) | Edit::Use(_));
        let (mut new, first) = (puzzle.clone(), puzzle.first_piece_of(self.set));
        let set = &mut new.sets[self.set];
        match edit {
            Edit::Press(Spot::Cell(plate)) => return self.reshape(puzzle, plate, self.tool),
            Edit::Use(tool) => return self.reshape(puzzle, self.cursor.plate, tool),
            Edit::Press(spot) => self.rims.press(&mut set.pieces, within_set(spot, first)?)?,
            Edit::RimCursor(focus, round, on) => {
                let focus = focus.and_then(|it| within_set(it, first));
                self.rims.move_cursor(&set.pieces, focus, round, on);
            }
            Edit::ChooseSet(set) => self.choose(set.min(puzzle.sets.len() - 1)),
            Edit::AddSet => {
                new.sets.push(FoamSet::bare(puzzle.side(), &puzzle.sets)?);
                let (found, most) = (new.piece_count(), build::Puzzle::MOST_PIECES);
                if found > most {
                    return Some(Err(text!(box_full, found, most)));
                }
                self.choose(puzzle.sets.len());
            }
            Edit::RemoveSet if puzzle.sets.len() == 1 => *set = FoamSet::bare(puzzle.side(), &[])?,
            Edit::RemoveSet => _ = new.sets.remove(self.set),
            Edit::Name(name) => set.name = clipped(&name, MAX_NAME),
            Edit::Hue(hue) => set.hue = hue,
            Edit::Sets(sets) => new.sets = sets,
            Edit::LookAtShape(_) => {}
            Edit::Tool(tool) => self.tool = tool,
            Edit::PlateCursor(steps) => self.cursor.step(&puzzle.shape, steps),
            Edit::Frame(edit) => match frame::changed(puzzle, edit)? {
                Ok(shape) => new.shape = shape,
                Err(cause) => return Some(Err(cause)),
            },
            Edit::FrameCursor(focus, steps) => {
                let cells = puzzle.shape.outline(puzzle.side()).len().max(1);
                self.frame_cursor = Some(focus.map_or(0, |it| happy::wrapped(it, steps, cells)));
            }
            Edit::Title(title) => new.title = clipped(&title, MAX_TITLE),
        }
        if new.sets.len() != puzzle.sets.len() {
            new = puzzle.with_sets(new.sets);
        }
        (new != *puzzle).then_some(Ok(new))
    }

    pub(super) fn choose(&mut self, set: usize) {
        (self.set, self.rims) = (set, happy::Editor::default());
    }

    fn reshape(
        &mut self,
        puzzle: &Puzzle,
        plate: usize,
        tool: Tool,
    ) -> Option<Result<Puzzle, Text>> {
        Some(shape::changed(&puzzle.shape, plate, tool)?.map(|(shape, plate)| {
            match self.shows_cursor {
                true => self.cursor.show(&shape, plate),
                false => self.cursor.plate = plate,
            }
            Puzzle { shape, ..puzzle.clone() }
        }))
    }
}

/// A spot with its piece counted from the `first` of the set.
fn within_set(spot: Spot, first: usize) -> Option<Spot> {
    let piece = spot.block()?.checked_sub(first)?;
    Some(if let Spot::Face(_, cell) = spot { Spot::Face(piece, cell) } else { Spot::Block(piece) })
}
