//! A class's own study.

use tantalizer_notation::happy::{Puzzle, library, times};
use tantalizer_notation::link::Link;
use tantalizer_notation::shelf::Shelf;

use super::paper;
use super::survey::{Cube, Survey};

/// What was made of a table of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// The cubes and their rankings.
    pub survey: Survey,
    /// A sentence for each thing that was assumed or skipped.
    pub notes: Vec<String>,
}

/// The puzzles that a heading may name. Each is analysed once, when it first is named.
#[derive(Clone, Debug, Default)]
pub(super) struct Catalogue {
    puzzles: Vec<Puzzle>,
    analysed: Vec<Cube>,
}

impl Catalogue {
    /// Someone's own cubes, and then the ready ones. Of two with one title, the first counts.
    pub(crate) fn with_ready(shelf: &Shelf) -> Self {
        let own = shelf.links().filter_map(|link| match link {
            Link::Happy(link) => Some(link.puzzle),
            _ => None,
        });
        let puzzles = own.chain(library::all()).collect();
        Self { puzzles, analysed: Vec::new() }
    }

    fn named(&mut self, heading: &str) -> Option<Cube> {
        let is_named = |name: &str| name.eq_ignore_ascii_case(heading);
        if !self.analysed.iter().any(|cube| is_named(&cube.name)) {
            let puzzle = self.puzzles.iter().find(|puzzle| is_named(&puzzle.title))?;
            let indicators = puzzle.set().ok().map(|set| set.analyse().indicators);
            self.analysed.push(Cube { name: puzzle.title.clone(), number: None, indicators });
        }
        self.analysed.iter().find(|cube| is_named(&cube.name)).cloned()
    }
}

impl Class {
    /// Reads a table, and finds the cube that each heading names.
    pub(super) fn read(
        text: &str,
        current: &Cube,
        catalogue: &mut Catalogue,
    ) -> Result<Self, String> {
        let times::Times { cubes: columns, mut notes } =
            times::read(text).map_err(|error| error.to_string())?;
        let (mut cubes, mut seconds, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbered = false;
        for times::Column { name, seconds: column } in columns {
            let is_current =
                current.indicators.is_some() && current.name.eq_ignore_ascii_case(&name);
            let own = if is_current { Some(current.clone()) } else { catalogue.named(&name) };
            let cube = own.or_else(|| {
                let cube = paper::named(&name)?;
                numbered |= name.contains(|it: char| it.is_ascii_digit());
                Some(cube)
            });
            if cube.as_ref().is_none_or(|it| it.indicators.is_none()) {
                unknown.push(format!("“{name}”"));
            }
            cubes.push(cube.unwrap_or(Cube { name, number: None, indicators: None }));
            seconds.push(column);
        }
        if numbered {
            notes.push("Numbers were taken for the paper’s cubes, in the maker’s order.".into());
        }
        if !unknown.is_empty() {
            notes.push(format!(
                "Ranked, but with no indicators to compare: {}. Head a column with the name of \
                 one of the paper’s cubes, a ready cube, or one in My puzzles.",
                unknown.join(", ")
            ));
        }
        Ok(Self { survey: Survey::new(cubes, seconds), notes })
    }
}
