//! What a row of headings says about the table under it.

use super::colours::Colours;
use super::heading::{Heading, index, takes_index};
use super::order::{CUBE_FACES, FaceOrder, OrderError};
use super::row::Row;
use crate::text::Cell;

/// For each axis of a cube, the faces in a ring round it.
const RINGS: [[usize; 4]; 3] = [[5, 3, 4, 2], [0, 4, 1, 5], [0, 3, 1, 2]];

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It names a cube's faces, or tries to.
    Order(Result<FaceOrder, OrderError>),
    /// It only numbers the faces, or their pairs.
    Faces,
    /// It numbers the blocks, which stand in columns.
    Blocks,
}

pub struct Header {
    pub line: usize,
    /// Each with the column in which it starts.
    pub headings: Vec<(usize, Heading)>,
    pub is_delimited: bool,
    pub meaning: Meaning,
}

/// A row's cells, with those of one heading together.
pub fn phrases(row: &Row) -> impl Iterator<Item = &[Cell]> {
    row.cells.chunk_by(|one, next| match row.is_delimited() {
        true => one.column == next.column,
        false => index(&next.text).is_some() && takes_index(&one.text),
    })
}

pub fn text_of(phrase: &[Cell]) -> String {
    phrase.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ")
}

impl Header {
    /// The header that a row is, if it is one that can be understood.
    pub fn of(row: &Row, below: &Colours) -> Option<Self> {
        let has = |initial: &str| {
            below.uses(initial) == 0 && row.texts().any(|it| it.eq_ignore_ascii_case(initial))
        };
        // Numbered headings and initials might be colours, but then they would turn up again.
        let is_new = |it: &Self| {
            let is_colour = |text: &str| index(text).is_none() && below.uses(text) > 0;
            it.meaning != Meaning::Faces || !row.texts().skip(1).any(is_colour)
        };
        let by_initials = || {
            let header = Self::read(row, |text| Heading::of_initial(text, has("n")));
            header.filter(|it| matches!(it.meaning, Meaning::Order(Ok(_))))
        };
        let in_full = Self::read(row, Heading::of).filter(is_new);
        in_full.or_else(|| (has("f") || has("n")).then(by_initials)?).filter(|_| !row.compact)
    }

    fn read(row: &Row, heading: impl Fn(&str) -> Heading) -> Option<Self> {
        let label = row.label.as_deref().map(Heading::of).filter(|it| *it == Heading::Block);
        let (columns, mut headings): (Vec<usize>, Vec<Heading>) = (label.map(|it| (0, it)))
            .into_iter()
            .chain(phrases(row).map(|cells| (cells[0].column, heading(&text_of(cells)))))
            .unzip();
        let meaning = Meaning::of(&mut headings)?;
        let headings = columns.into_iter().zip(headings).collect();
        Some(Self { line: row.line, headings, is_delimited: row.is_delimited(), meaning })
    }

    /// The heading over a column, and how far into that heading the column is.
    pub fn over(&self, column: usize) -> Option<(usize, usize)> {
        let at = self.headings.partition_point(|it| it.0 <= column).checked_sub(1)?;
        Some((at, column - self.headings[at].0))
    }
}

impl Meaning {
    /// Bare numbers among the headings become sides or faces, where the others show which.
    pub fn of(headings: &mut [Heading]) -> Option<Self> {
        let named: Vec<usize> = (headings.iter())
            .flat_map(|it| if let Heading::Named(faces) = it { &faces[..] } else { &[] })
            .copied()
            .collect();
        let is_labelled = headings.first() == Some(&Heading::Label);
        let mut next = None;
        for heading in headings.iter_mut() {
            let Heading::Number(number) = *heading else { continue };
            if number == next.unwrap_or(number.min(1)) && (named.len() == 2 || is_labelled) {
                next = Some(number + 1);
                *heading = Heading::Side(Some(number));
            }
        }
        let count = |test: fn(&Heading) -> bool| headings.iter().filter(|it| test(it)).count();
        let faces: usize = headings.iter().map(Heading::faces).sum();
        let mut first = headings.iter().filter(|it| it.faces() > 0).take(named.len());
        let named_first = first.all(|it| matches!(it, Heading::Named(_)));
        match named[..] {
            [] if faces == 0 && count(|it| *it == Heading::Block) > 1 => Some(Self::Blocks),
            [one, other] if faces == CUBE_FACES && one ^ other == 1 => {
                ring(headings, RINGS[one / 2]).map(|it| Self::Order(FaceOrder::of_cube(it)))
            }
            [_, _, _, _, _, ..] => {
                let order = FaceOrder::of_cube(named);
                (order.is_ok() || headings.len() < 8).then_some(Self::Order(order))
            }
            _ if count(|it| matches!(it, Heading::Compass(_) | Heading::Number(_))) > 0 => None,
            [] if count(|it| it.faces() > 0) > 2 => Some(Self::Faces),
            // The other solids have one order each: the base, or the top and bottom, and then the rest.
            [5] if faces == 4 && named_first => Some(Self::Faces),
            [4, 5] if matches!(faces, 8 | 12) && named_first => Some(Self::Faces),
            _ => None,
        }
    }
}

/// The faces under some headings, if those that are not named are the sides of this ring.
fn ring(headings: &[Heading], ring: [usize; 4]) -> Option<Vec<usize>> {
    let number = |it: &Heading| if let Heading::Side(number) = it { *number } else { None };
    let first = headings.iter().filter_map(number).min().unwrap_or(0);
    let (mut faces, mut unnumbered) = (Vec::new(), ring.into_iter());
    for heading in headings {
        match heading {
            Heading::Named(named) => faces.extend(named),
            Heading::Compass(place) => faces.push(ring[*place]),
            Heading::Side(Some(number)) => faces.push(*ring.get(number - first)?),
            Heading::Side(None) => faces.extend(unnumbered.next()),
            Heading::Sides => faces.extend(ring),
            Heading::Face | Heading::Pair => return None,
            _ => {}
        }
    }
    Some(faces)
}
