//! The pages of the lesson, worked out from the set at hand.

use tantalizer::happy::{Misfit, Placement, Set};

use super::{Figure, Lesson, Subject, TREE, Walk};
use crate::Sentence;

pub(super) struct Page {
    pub figure: Figure,
    pub sentence: Sentence,
    /// If the sentence is a question: its answer.
    pub answer: Option<bool>,
}

fn told(figure: Figure, stressed: impl Into<Sentence>, rest: impl Into<Sentence>) -> Page {
    Page { figure, sentence: Sentence::headed(stressed).say(" ").say(rest), answer: None }
}

/// The pages of one part. There is always at least one.
pub(super) fn pages(
    lesson: &Lesson,
    Subject { set, analysis, .. }: Subject,
    part: usize,
) -> Vec<Page> {
    match part {
        0 => matrices(set, lesson.piece),
        1 => edges(set),
        2 => vec![table(set, lesson.entry)],
        3 => best_start(set, analysis.and_then(|it| Some(it.tree.first()?.placement))),
        TREE => {
            let caption = |it| Walk::new(it).caption(lesson.timeline.step());
            let sentence = analysis.map_or(Sentence::new("Growing the tree…"), caption);
            vec![Page { figure: Figure::Tree, sentence, answer: None }]
        }
        _ => vec![told(Figure::Study, "", "")],
    }
}

fn matrices(set: &Set, piece: usize) -> Vec<Page> {
    let poses = Placement::all().filter(|it| it.piece() == piece).map(|it| set.silhouette(it));
    let poses: Vec<_> = poses.collect();
    let different = (0..poses.len()).filter(|&at| !poses[..at].contains(&poses[at])).count();
    let alike = match different {
        8 => "All eight of this piece’s differ.".into(),
        1 => "This piece is symmetric, so all eight are the same.".into(),
        _ => format!("This piece is symmetric, so only {different} differ."),
    };
    vec![
        told(
            Figure::Matrix(piece),
            "A piece is a matrix:",
            "1 where a cell is full, and 0 where it is empty. Only the rim varies.",
        ),
        told(
            Figure::Poses(piece),
            "Four turns on each side make 8 matrices,",
            format!("48 for the set. {alike}"),
        ),
    ]
}

fn pairs() -> impl Iterator<Item = [Placement; 2]> + Clone {
    let pairs = Placement::all().flat_map(|row| Placement::all().map(move |column| [row, column]));
    pairs.filter(|[row, column]| row.piece() != column.piece())
}

fn misfit(set: &Set, [row, column]: [Placement; 2]) -> Option<Misfit> {
    set.silhouette(row).misfit(set.silhouette(column))
}

fn reason(misfit: Option<Misfit>) -> String {
    match misfit {
        None => "One cell fills each inner column, and both corners are sound.".into(),
        Some(Misfit::Overlap(at)) => format!("Both have a cell in column {}.", at + 1),
        Some(Misfit::Gap(at)) => {
            format!("Neither has a cell in column {}, and no other piece reaches it.", at + 1)
        }
        Some(Misfit::Unreachable(at)) => {
            format!("The corner in column {} is walled in: no third piece could hold it.", at + 1)
        }
    }
}

/// The rule, and then a question on each way to keep or break it that the set has.
fn edges(set: &Set) -> Vec<Page> {
    let last = set.side() - 1;
    let kind = |pair: [Placement; 2]| match misfit(set, pair) {
        Some(Misfit::Gap(_)) => 0,
        None => 1,
        Some(Misfit::Overlap(at)) if at % last == 0 => 2,
        Some(Misfit::Unreachable(_)) => 3,
        Some(Misfit::Overlap(_)) => 4,
    };
    // A corner is the point of a question only if the rest of the edge fits.
    let meshes = |pair: [Placement; 2]| {
        let [one, other] = pair.map(|it| set.silhouette(it));
        (1..last).all(|column| one.has(0, column) != other.has(0, column))
    };
    let example = pairs().find(|&pair| kind(pair) == 1).or(pairs().next()).unwrap_or_default();
    let rule =
        "Where they meet, one must have each inner cell. A corner may be left for a third piece.";
    let mut pages =
        vec![told(Figure::Pair(example, true), "Two pieces share their first rows.", rule)];
    for wanted in 0..4 {
        let apt = pairs().filter(|&pair| kind(pair) == wanted && (wanted == 0 || meshes(pair)));
        if let Some(pair) = apt.clone().nth(apt.count() / 2) {
            let fits = misfit(set, pair).is_none();
            pages.push(Page {
                answer: Some(fits),
                ..told(Figure::Pair(pair, false), "Do these two edges fit?", "")
            });
            pages.push(told(
                Figure::Pair(pair, true),
                if fits { "Yes." } else { "No." },
                reason(misfit(set, pair)),
            ));
        }
    }
    pages
}

fn table(set: &Set, chosen: Option<[Placement; 2]>) -> Page {
    let Some(pair @ [row, column]) = chosen else {
        let fitting = pairs().filter(|&[row, column]| set.fits(row, column));
        let rest = format!(
            "{} of its 2,304 entries are 1. Point at one to see its two pieces.",
            fitting.clone().count()
        );
        let first = fitting.chain(pairs()).next().unwrap_or_default();
        return told(Figure::Table(first), "F marks each pair of matrices that fit.", rest);
    };
    let entry = format!(
        "Row {}, column {} is {}.",
        row.index() + 1,
        column.index() + 1,
        u8::from(set.fits(row, column))
    );
    let numbers = format!("Pieces {} and {}.", row.piece() + 1, column.piece() + 1);
    match row.piece() == column.piece() {
        true => told(Figure::Table(pair), entry, "A piece cannot be joined to itself."),
        false => {
            told(Figure::Table(pair), entry, format!("{numbers} {}", reason(misfit(set, pair))))
        }
    }
}

fn best_start(set: &Set, root: Option<Placement>) -> Vec<Page> {
    let c1 = Placement::all().map(|it| set.column_sum(it)).min().unwrap_or(0);
    let partners = |it: &Placement| set.partners(*it).count();
    let start = root.or(Placement::all().min_by_key(partners)).unwrap_or_default();
    let choice = match partners(&start) {
        0 => "Nothing fits it, so there is no cube.".into(),
        1 => "There is only one way on: a certain start.".into(),
        count => format!("There are only {count} ways on, and any cube must use one of them."),
    };
    vec![
        told(
            Figure::Sums(false),
            "Add up each column of F:",
            format!("that many matrices fit that edge. The least sum is c1 = {c1}."),
        ),
        told(
            Figure::Sums(true),
            "Matrices of a piece that look alike are one choice.",
            format!("Counting them once, the least is cs1 = {}.", partners(&start)),
        ),
        told(
            Figure::Start(start),
            format!("So start with this edge of piece {}.", start.piece() + 1),
            choice,
        ),
    ]
}
