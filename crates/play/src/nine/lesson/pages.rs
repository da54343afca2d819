//! The pages of the lesson.

use tantalizer::nine::{Board, Shape, coordinates};
use tantalizer_api::nine::SetCounts;
use tantalizer_words::{Text, text};

use super::part::Part;

type Page = crate::Page<PageContent>;

/// What a page shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageContent {
    /// The cube in dark and light cells.
    Checkered {
        /// The cells of a piece that lies in it.
        piece: Vec<usize>,
    },
    /// The cubes of the first few colours.
    Colours {
        /// A list for each colour.
        cells: Vec<Vec<usize>>,
    },
    /// The [`count_lines`].
    Counts {
        /// How many of them have their numbers.
        revealed: usize,
    },
    /// The table.
    Table,
}

/// What the pages depend on.
#[derive(Clone, Copy)]
pub(in crate::nine) struct LessonContext {
    pub shape: Shape,
    pub counts: Option<SetCounts>,
    pub hides_answers: bool,
}

/// A line in the list of counts.
pub struct CountLine {
    /// The count, or a question mark.
    pub count: Text,
    /// What it is a count of.
    pub label: Text,
    /// Whether it is the last to have been revealed.
    pub is_newest: bool,
}

/// The list of counts, with the first few `revealed`.
pub fn count_lines(counts: Option<SetCounts>, revealed: usize) -> Vec<CountLine> {
    let labels = [
        text!(nine_counting_selections_label),
        text!(nine_counting_valid_label),
        text!(nine_counting_reduced_label),
        text!(nine_counting_classes_label),
    ];
    let line = |(at, (label, count))| CountLine {
        count: if at < revealed && counts.is_some() { count } else { Text::verbatim("?") },
        label,
        is_newest: at + 1 == revealed,
    };
    labels.into_iter().zip(in_order(counts)).enumerate().map(line).collect()
}

fn in_order(counts: Option<SetCounts>) -> [Text; 4] {
    match counts {
        Some(it) => [it.selections, it.valid, it.reduced, it.classes].map(Text::count),
        None => ["…"; 4].map(Text::verbatim),
    }
}

/// The pages of one part. There is always at least one.
pub(super) fn pages(part: Part, context: LessonContext) -> Vec<Page> {
    match part {
        Part::Parity => parity(context.shape),
        Part::Planes => planes(),
        Part::Counting => counting(context.counts),
        Part::Table => vec![Page::statement(PageContent::Table, text!(nine_table_caption))],
    }
}

/// One of each way that the tricube can lie, turns and mirrors aside.
fn tricube_places(shape: Shape) -> Vec<Vec<usize>> {
    // How many of a cell's coordinates are in the middle: 0 at a corner, and 3 at the centre.
    let depth = |cell: &usize| coordinates(*cell).iter().filter(|&&at| at == 1).count();
    let depths = |cells: &[usize]| cells.iter().map(depth).collect::<Vec<_>>();
    let mut places: Vec<Vec<usize>> = Vec::new();
    for cells in Board::default().places(shape, 0).into_iter().rev() {
        let is_new = places.iter().all(|it| depths(it) != depths(&cells));
        if is_new && depth(&cells[0]) <= depth(&cells[2]) {
            places.push(cells);
        }
    }
    places
}

fn parity(shape: Shape) -> Vec<Page> {
    let checkered = |cells: &[usize]| PageContent::Checkered { piece: cells.to_vec() };
    let can_work = |cells: &[usize]| cells.iter().filter(|&cell| cell % 2 == 0).count() == 2;
    let mut pages = vec![
        Page::statement(checkered(&[]), text!(nine_parity_chessboard)),
        Page::statement(checkered(&[6, 7]), text!(nine_parity_dicube)),
    ];
    let places = tricube_places(shape);
    for cells in &places {
        let reason = if can_work(cells) { text!(nine_parity_yes) } else { text!(nine_parity_no) };
        pages.push(Page::question(checkered(cells), text!(nine_parity_question), can_work(cells)));
        pages.push(Page::statement(checkered(cells), reason));
    }
    let allowed = places.iter().filter(|cells| can_work(cells)).count();
    let end = text!(nine_parity_end, places = places.len(), allowed);
    pages.push(Page::statement(checkered(&[]), end));
    pages
}

fn planes() -> Vec<Page> {
    let [buried, cornered, edged]: [&[usize]; 3] = [&[0, 13, 26], &[2, 15, 22], &[1, 17, 21]];
    let page = |cells: &[&[usize]], caption| {
        let cells = cells.iter().map(|it| it.to_vec()).collect();
        Page::statement(PageContent::Colours { cells }, caption)
    };
    vec![
        page(&[], text!(nine_planes_start)),
        page(&[buried], text!(nine_planes_buried)),
        page(&[&[], cornered], text!(nine_planes_corners)),
        page(&[&[], &[], edged], text!(nine_planes_edges)),
        page(&[buried, cornered, edged], text!(nine_planes_end)),
    ]
}

fn counting(counts: Option<SetCounts>) -> Vec<Page> {
    let [selections, valid, reduced, classes] = in_order(counts);
    let captions = [
        text!(nine_counting_start),
        text!(nine_counting_selections, count = selections),
        text!(nine_counting_valid, count = valid),
        text!(nine_counting_reduced, count = reduced),
        text!(nine_counting_classes, count = classes),
    ];
    let page = |(revealed, caption)| Page::statement(PageContent::Counts { revealed }, caption);
    captions.into_iter().enumerate().map(page).collect()
}
