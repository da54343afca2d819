//! "My box", as the browser stores it: on each line, the fragment of a link that holds one set.
//! The link's shape is the set's frame, or a cube if it has none. A set that had a frame leaves its
//! line behind when it is removed, after a minus sign, so that Undo can bring the frame back.

use tantalizer::happy::build::Shape;

use super::{FoamSet, Puzzle};
use crate::link::Link;

/// What goes before the line of a set that has been removed. No fragment starts so.
const REMOVED: char = '-';
/// How many of those are kept: as many as one box has sets of six.
const MOST_REMOVED: usize = 50;

/// Someone's own sets, of any sides. Lines that this release cannot open are kept as they are.
/// The format's version is in its key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptSets {
    fragments: Vec<String>,
}

/// What one line holds.
struct Line {
    set: FoamSet,
    frame: Option<Shape>,
}

fn open(fragment: &str) -> Option<Line> {
    let Puzzle { shape, mut sets, .. } = Puzzle::try_from(Link::open(fragment).ok()?).ok()?;
    Some(Line { set: sets.pop()?, frame: shape.frame().is_some().then_some(shape) })
}

fn fragment(set: &FoamSet, frame: Option<Shape>) -> String {
    let (title, shape) = (String::new(), frame.unwrap_or_else(Shape::cube));
    Link::from(Puzzle { title, shape, sets: vec![set.clone()] }).fragment()
}

/// Takes out the first line whose set passes a test.
fn take(lines: &mut Vec<Line>, test: impl Fn(&FoamSet) -> bool) -> Option<Line> {
    lines.iter().position(|it| test(&it.set)).map(|at| lines.remove(at))
}

impl KeptSets {
    /// Reads what [`Self::write`] wrote.
    pub fn read(stored: &str) -> Self {
        Self { fragments: stored.lines().map(String::from).collect() }
    }

    /// The text to store.
    pub fn write(&self) -> String {
        self.fragments.join("\n")
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        self.fragments.iter().filter_map(|it| open(it))
    }

    /// The sets, in their order.
    pub fn sets(&self) -> impl Iterator<Item = FoamSet> {
        self.lines().map(|it| it.set)
    }

    /// The frame that is kept with a set.
    pub fn frame_of(&self, set: &FoamSet) -> Option<Shape> {
        self.lines().find(|it| it.set == *set)?.frame
    }

    /// Keeps a frame with a set, and says whether it has that set.
    pub fn keep_frame(&mut self, set: &FoamSet, frame: &Shape) -> bool {
        let line = self.fragments.iter_mut().find(|it| open(it).is_some_and(|it| it.set == *set));
        line.map(|it| *it = fragment(set, Some(frame.clone()))).is_some()
    }

    /// Puts these in place of the sets of one side. A set keeps its frame through a change to its
    /// name and colour, or to its pieces, and has it again if it is removed and comes back.
    pub fn replace(&mut self, side: usize, sets: &[FoamSet]) {
        let mut old: Vec<Line> = self.lines().filter(|it| it.set.side() == side).collect();
        self.fragments.retain(|it| open(it).is_none_or(|it| it.set.side() != side));
        let unchanged: Vec<_> = sets.iter().map(|set| take(&mut old, |it| it == set)).collect();
        for (set, line) in sets.iter().zip(unchanged) {
            let line = line
                .or_else(|| take(&mut old, |it| it.pieces == set.pieces))
                .or_else(|| self.take_removed(set))
                .or_else(|| take(&mut old, |it| (&it.name, it.hue) == (&set.name, set.hue)));
            self.fragments.push(fragment(set, line.and_then(|it| it.frame)));
        }
        for Line { set, frame } in old.into_iter().filter(|it| it.frame.is_some()) {
            self.fragments.push(format!("{REMOVED}{}", fragment(&set, frame)));
        }
        let mut removed = self.fragments.iter().filter(|it| it.starts_with(REMOVED)).count();
        self.fragments.retain(|it| {
            let is_too_old = removed > MOST_REMOVED && it.starts_with(REMOVED);
            removed -= usize::from(is_too_old);
            !is_too_old
        });
    }

    /// Takes out the line of the last set with these pieces that was removed.
    fn take_removed(&mut self, set: &FoamSet) -> Option<Line> {
        let (at, line) = self.fragments.iter().enumerate().rev().find_map(|(at, it)| {
            Some((at, open(it.strip_prefix(REMOVED)?).filter(|it| it.set.pieces == set.pieces)?))
        })?;
        self.fragments.remove(at);
        Some(line)
    }

    /// With the other's frames and sets that it lacks, after its own. Two sets may be alike, so each
    /// of its own stands for only one of those.
    pub fn with_all_of(mut self, other: Self) -> Self {
        let mut others: Vec<_> = other.fragments.into_iter().map(|it| (open(&it), it)).collect();
        for own in &mut self.fragments {
            let line = open(own);
            let is_same = |(theirs, text): &(Option<Line>, String)| match (&line, theirs) {
                (Some(line), Some(theirs)) => line.set == theirs.set,
                _ => text == own,
            };
            if let Some(at) = others.iter().position(is_same) {
                let (_, theirs) = others.remove(at);
                if line.is_some_and(|it| it.frame.is_none()) {
                    *own = theirs;
                }
            }
        }
        self.fragments.extend(others.into_iter().map(|it| it.1));
        self
    }
}
