//! The pages of the lesson, worked out from the set at hand.

use tantalizer::happy::{Analysis, Misfit, Placement, Set};
use tantalizer_words::{Text, text};

use super::part::Part;
use super::tree::GreedyTree;

type Page = crate::Page<PageContent>;

/// What a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageContent {
    /// A piece beside its matrix.
    Matrix(usize),
    /// A piece's eight matrices.
    Poses(usize),
    /// Two pieces with their first rows facing.
    Pair {
        /// The upper one, and the lower.
        pair: [Placement; 2],
        /// Whether they are also pushed together, to show how they fit.
        joined: bool,
    },
    /// F, with the pair in this row and column.
    Table([Placement; 2]),
    /// The column sums of F.
    Sums {
        /// Whether matrices that look alike count once.
        distinct: bool,
    },
    /// The best start, with the pieces that fit it.
    Start(Placement),
    /// The greedy tree.
    Tree,
    /// The study, which has pages of its own.
    Study,
}

/// What the pages depend on, apart from the student's choices.
#[derive(Clone, Copy)]
pub(in crate::happy) struct LessonContext<'a> {
    pub set: &'a Set,
    pub analysis: Option<&'a Analysis>,
    pub hides_answers: bool,
}

/// What the student has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Choices {
    pub piece: usize,
    /// A row and a column of F.
    pub entry: Option<[Placement; 2]>,
}

/// The pages of one part, with the backtracking at a `node`. There is always at least one.
pub(super) fn pages(
    part: Part,
    context: LessonContext,
    choices: Choices,
    node: usize,
) -> Vec<Page> {
    match part {
        Part::Matrices => matrices(context.set, choices.piece),
        Part::Edges => edges(context.set),
        Part::Table => vec![table(context.set, choices.entry)],
        Part::BestStart => best_start(context),
        Part::Tree => {
            let caption = context.analysis.map(|it| GreedyTree::new(it).caption(node));
            vec![Page::statement(PageContent::Tree, caption.unwrap_or(text!(happy_tree_waiting)))]
        }
        Part::Study => vec![Page::statement(PageContent::Study, Text::default())],
    }
}

fn matrices(set: &Set, piece: usize) -> Vec<Page> {
    let poses = Placement::all().filter(|it| it.piece() == piece).map(|it| set.silhouette(it));
    let poses: Vec<_> = poses.collect();
    let count = (0..poses.len()).filter(|&at| !poses[..at].contains(&poses[at])).count();
    let eight = [text!(happy_matrices_eight), text!(happy_matrices_different, count)];
    vec![
        Page::statement(PageContent::Matrix(piece), text!(happy_matrices_one)),
        Page::statement(PageContent::Poses(piece), Text::sentences(eight)),
    ]
}

fn pairs() -> impl Iterator<Item = [Placement; 2]> + Clone {
    let pairs = Placement::all().flat_map(|row| Placement::all().map(move |column| [row, column]));
    pairs.filter(|[row, column]| row.piece() != column.piece())
}

fn misfit(set: &Set, [row, column]: [Placement; 2]) -> Option<Misfit> {
    set.silhouette(row).misfit(set.silhouette(column))
}

fn reason(misfit: Option<Misfit>) -> Text {
    match misfit {
        None => text!(happy_edges_fit),
        Some(Misfit::Overlap(at)) => text!(happy_edges_overlap, column = at + 1),
        Some(Misfit::Gap(at)) => text!(happy_edges_gap, column = at + 1),
        Some(Misfit::Unreachable(at)) => text!(happy_edges_unreachable, column = at + 1),
    }
}

/// The cases that the lesson asks about.
#[derive(Clone, Copy, PartialEq)]
enum Case {
    Gap,
    Fit,
    CornerOverlap,
    CornerWalledIn,
}

fn case_of(set: &Set, pair: [Placement; 2]) -> Option<Case> {
    let [one, other] = pair.map(|it| set.silhouette(it));
    let inner_cells_fit = (1..set.side() - 1).all(|at| one.has(0, at) != other.has(0, at));
    match one.misfit(other) {
        Some(Misfit::Gap(_)) => Some(Case::Gap),
        // A corner is the point of a question only if the rest of the edge fits.
        _ if !inner_cells_fit => None,
        None => Some(Case::Fit),
        Some(Misfit::Overlap(_)) => Some(Case::CornerOverlap),
        Some(Misfit::Unreachable(_)) => Some(Case::CornerWalledIn),
    }
}

/// The rule, and then a question on each case that the set has.
fn edges(set: &Set) -> Vec<Page> {
    let examples = |case| pairs().filter(move |&pair| case_of(set, pair) == Some(case));
    let content = |pair, joined| PageContent::Pair { pair, joined };
    let first = examples(Case::Fit).chain(pairs()).next().unwrap_or_default();
    let mut pages = vec![Page::statement(content(first, true), text!(happy_edges_rule))];
    for case in [Case::Gap, Case::Fit, Case::CornerOverlap, Case::CornerWalledIn] {
        if let Some(pair) = examples(case).nth(examples(case).count() / 2) {
            let fits = case == Case::Fit;
            let verdict = if fits { text!(happy_edges_yes) } else { text!(happy_edges_no) };
            let explanation = Text::sentences([verdict, reason(misfit(set, pair))]);
            pages.push(Page::question(content(pair, false), text!(happy_edges_question), fits));
            pages.push(Page::statement(content(pair, true), explanation));
        }
    }
    pages
}

fn table(set: &Set, chosen: Option<[Placement; 2]>) -> Page {
    let Some(pair @ [one, other]) = chosen else {
        let fitting = pairs().filter(|&[row, column]| set.fits(row, column));
        let caption = text!(happy_table_start, count = fitting.clone().count());
        let first = fitting.chain(pairs()).next().unwrap_or_default();
        return Page::statement(PageContent::Table(first), caption);
    };
    let (row, column, value) = (one.index() + 1, other.index() + 1, u8::from(set.fits(one, other)));
    let why = match pair.map(|it| it.piece() + 1) {
        [piece, other] if piece == other => text!(happy_table_same_piece),
        [piece, other] => {
            Text::sentences([text!(happy_table_pieces, piece, other), reason(misfit(set, pair))])
        }
    };
    let caption = Text::sentences([text!(happy_table_entry, row, column, value), why]);
    Page::statement(PageContent::Table(pair), caption)
}

fn best_start(LessonContext { set, analysis, hides_answers }: LessonContext) -> Vec<Page> {
    let c1 = Placement::all().map(|it| set.column_sum(it)).min().unwrap_or(0);
    let partners = |it: &Placement| set.partners(*it).count();
    let root = analysis.and_then(|it| Some(it.tree.first()?.placement));
    let start = root.or(Placement::all().min_by_key(partners)).unwrap_or_default();
    let (cs1, sums) = (partners(&start), |distinct| PageContent::Sums { distinct });
    let mut pages = vec![
        Page::statement(sums(false), text!(happy_start_sums, least = c1)),
        Page::statement(sums(true), text!(happy_start_distinct, least = cs1)),
    ];
    // This page is the top of the tree: it draws the first two pieces of the answer, joined.
    if !hides_answers {
        let edge = text!(happy_start_edge, piece = start.piece() + 1);
        let caption = Text::sentences([edge, text!(happy_start_choices, count = cs1)]);
        pages.push(Page::statement(PageContent::Start(start), caption));
    }
    pages
}
