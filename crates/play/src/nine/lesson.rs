//! The Learn mode: three short arguments, and then the table.

use tantalizer::nine::{Board, Shape, coordinates};
use tantalizer_api::tower::grouped;

use crate::Sentence;

/// The names of the lesson's parts.
pub const PARTS: [&str; 4] = ["Parity", "Planes", "Counting", "The table"];

/// Something that the student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of one of the [`PARTS`].
    Go(usize),
    /// Answers the question on the page.
    Answer(bool),
    /// Turns the page.
    Next,
    /// Turns it back.
    Back,
}

/// What a page shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The cube in dark and light cells, with a piece in these of them.
    Checkered(Vec<usize>),
    /// The cubes of some colours, a list of cells for each.
    Colours(Vec<Vec<usize>>),
    /// This many stages of the count.
    Funnel(usize),
    /// The table.
    Table,
}

struct Page {
    figure: Figure,
    sentence: Sentence,
    /// If the sentence is a question: its answer.
    answer: Option<bool>,
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// The part, and the page of that part.
    pub place: [usize; 2],
    /// Whether the last answer was wrong.
    pub wrong: bool,
}

impl Lesson {
    /// What each stage of the count is of, and how it follows from the one before.
    pub const FUNNEL: [(&str, &str); 4] = [
        (
            "choices of 12 dicubes",
            "Nine colours make 36 different dicubes, and a set takes twelve of them",
        ),
        (
            "with each colour on 3 cubes",
            "Each colour must be on three cubes, the tricube’s included",
        ),
        (
            "in the reduced list",
            "Names are free, so colour 1’s partners need go no higher than 5, nor colour 2’s than 7",
        ),
        (
            "truly different sets",
            "Strike out all 1,440 renamings of each set in turn: six colours shuffled, and the tricube reversed",
        ),
    ];

    pub(super) fn at(shape: Shape, [part, page]: [usize; 2]) -> Self {
        let part = part.min(PARTS.len() - 1);
        Self { place: [part, page.min(pages(shape, part, None).len() - 1)], wrong: false }
    }

    fn page(&self, shape: Shape, counts: Option<&[String]>) -> Page {
        pages(shape, self.place[0], counts).swap_remove(self.place[1])
    }

    /// What the page shows.
    pub fn figure(&self, shape: Shape) -> Figure {
        self.page(shape, None).figure
    }

    /// Whether a yes or a no is wanted.
    pub fn is_asking(&self, shape: Shape) -> bool {
        self.page(shape, None).answer.is_some()
    }

    pub(super) fn caption(&self, shape: Shape, counts: Option<&[String]>) -> Sentence {
        match self.wrong {
            true => Sentence::new("Count again. It must cover two dark cells and one light one."),
            false => self.page(shape, counts).sentence,
        }
    }

    pub(super) fn apply(&mut self, shape: Shape, learn: Learn) {
        let ([part, page], answer) = (self.place, self.page(shape, None).answer);
        let place = match learn {
            Learn::Go(part) => [part, 0],
            Learn::Answer(yes) if answer != Some(yes) => return self.wrong = answer.is_some(),
            Learn::Next | Learn::Answer(_) if page + 1 < pages(shape, part, None).len() => {
                [part, page + 1]
            }
            Learn::Next | Learn::Answer(_) => [part + 1, 0],
            Learn::Back if page == 0 && part > 0 => [part - 1, usize::MAX],
            Learn::Back => [part, page.saturating_sub(1)],
        };
        *self = Self::at(shape, place);
    }
}

fn told(figure: Figure, stressed: &str, rest: &str) -> Page {
    Page { figure, sentence: Sentence::headed(stressed).say(rest), answer: None }
}

fn pages(shape: Shape, part: usize, counts: Option<&[String]>) -> Vec<Page> {
    match part {
        0 => parity(shape),
        1 => planes(),
        2 => {
            let stage = |(at, (_, reason)): (usize, &(&str, &str))| {
                let count = counts.map_or("…".into(), |counts| grouped(&counts[at]));
                Page {
                    figure: Figure::Funnel(at + 1),
                    sentence: Sentence::new(format!("{reason}: ")).stress(count).say("."),
                    answer: None,
                }
            };
            let opening = told(
                Figure::Funnel(0),
                "How many different sets are there?",
                " Your browser counts them as you go.",
            );
            [opening].into_iter().chain(Lesson::FUNNEL.iter().enumerate().map(stage)).collect()
        }
        _ => vec![told(
            Figure::Table,
            "Every set is one of these, renamed.",
            " Pick a heading to sort, or a name to open its puzzle.",
        )],
    }
}

fn parity(shape: Shape) -> Vec<Page> {
    let mut pages = vec![
        told(
            Figure::Checkered(vec![]),
            "Colour the cells like a chessboard:",
            " 14 are dark and 13 are light.",
        ),
        told(
            Figure::Checkered(vec![6, 7]),
            "A dicube always covers one of each.",
            " So twelve leave two dark cells and one light for the tricube.",
        ),
    ];
    // How many of a cell's coordinates are in the middle: 0 at a corner, and 3 at the centre.
    let depth = |cell: &usize| coordinates(*cell).iter().filter(|&&at| at == 1).count();
    let mut seen: Vec<Vec<usize>> = Vec::new();
    for cells in Board::default().places(shape, 0).into_iter().rev() {
        let depths: Vec<usize> = cells.iter().map(depth).collect();
        if depths[0] > depths[2] || seen.contains(&depths) {
            continue;
        }
        seen.push(depths);
        let dark = cells.iter().filter(|&cell| cell % 2 == 0).count();
        let question = told(Figure::Checkered(cells.clone()), "Can the tricube lie here?", "");
        pages.push(Page { answer: Some(dark == 2), ..question });
        pages.push(match dark {
            2 => told(
                Figure::Checkered(cells),
                "Yes.",
                " It covers two dark cells and one light, and leaves 12 of each.",
            ),
            _ => told(
                Figure::Checkered(cells),
                "No.",
                " It leaves 13 dark cells and 11 light, which dicubes can never fill.",
            ),
        });
    }
    let allowed = pages.iter().filter(|page| page.answer == Some(true)).count();
    let rest = format!(
        " Turns and mirrors aside there are {} places, and only {allowed} can work.",
        seen.len()
    );
    pages.push(told(Figure::Checkered(vec![]), "That is every case.", &rest));
    pages
}

fn planes() -> Vec<Page> {
    let colours = [vec![0, 13, 26], vec![2, 15, 22], vec![1, 17, 21]];
    let only = |at: usize| {
        Figure::Colours(
            (0..=at).map(|it| if it == at { colours[at].clone() } else { vec![] }).collect(),
        )
    };
    vec![
        told(
            Figure::Colours(vec![]),
            "Each colour must show once on each of six faces,",
            " and it has only three cubes to do it with.",
        ),
        told(
            only(0),
            "One colour has the buried cube.",
            " Its other two must be opposite corners: 0 + 3 + 3 faces.",
        ),
        told(
            only(1),
            "Six colours have one of the other corners,",
            " an edge and the middle of a face: 3 + 2 + 1.",
        ),
        told(only(2), "The last two colours have three edges each:", " 2 + 2 + 2."),
        told(
            Figure::Colours(colours.to_vec()),
            "So no plane holds a colour twice.",
            " Whichever way you slice, one cube is in each outer plane, and the third is between them.",
        ),
    ]
}
