//! The ladders rise, and a score travels in a link.
#![cfg(test)]

use tantalizer::Resumable;
use tantalizer::happy::Difficulty;
use tantalizer::tower::Counter;
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Task};
use tantalizer_notation::results::Score;

/// What makes it hard. A riddle has no such measure.
fn effort(link: &Link) -> Option<f64> {
    let number = |count: String| count.parse::<f64>().unwrap();
    Some(match link {
        Link::Tower(link) => {
            let solutions = Counter::new(&link.puzzle.tower).finish().solutions.value;
            number(link.puzzle.tower.arrangements().to_string()) / number(solutions.to_string())
        }
        Link::Nine(link) => {
            let loose = (0..13).filter(|&it| link.position.cells(it).is_empty()).count();
            loose as f64 + 1.0 / link.puzzle.set().unwrap().solutions().len() as f64
        }
        Link::Happy(link) => {
            let steps = link.puzzle.set().unwrap().analyse().indicators.steps.to_string();
            let (above, below) = steps.split_once('/').unwrap_or((&steps, "1"));
            (100 * link.puzzle.side()) as f64 + number(above.into()) / number(below.into())
        }
        Link::Digit(_) | Link::Build(_) => return None,
    })
}

#[test]
fn each_family_has_ten_rungs_that_never_get_easier() {
    for family in Family::ALL {
        let ladder = family.ladder();
        assert_eq!((ladder.len(), ladder[0].level, ladder[9].level), (10, Some(1), Some(5)));
        assert!(ladder.is_sorted_by_key(|it| it.level));
        assert!(ladder.is_sorted_by_key(|it| effort(&it.link)), "{family:?}");
        assert!(ladder.iter().any(|it| it.link == family.first_puzzle()));
        assert_eq!(ladder.len() + family.off_the_ladder().len(), family.library().len());
    }
}

#[test]
fn each_ready_happy_cube_is_as_hard_as_its_level_says() {
    let all = [Family::Happy.ladder(), Family::Happy.off_the_ladder()].concat();
    assert_eq!(all.len(), 16);
    for graded in all {
        let Link::Happy(link) = graded.link else { panic!("another family's") };
        let indicators = link.puzzle.set().unwrap().analyse().indicators;
        assert!(indicators.solutions > 0);
        let difficulty = match graded.level.unwrap() {
            ..3 => Difficulty::Easy,
            3 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        assert_eq!(Difficulty::of(indicators.steps), difficulty, "{}", link.puzzle.title);
    }
}

#[test]
fn a_link_with_a_score_to_beat_keeps_its_meaning() {
    let mut link = Family::Tower.ladder().swap_remove(0).link;
    link.set_task(Task::Challenge);
    link.view_mut().to_beat = Some(Score { hints: 2, seconds: 161, moves: 19 });
    assert_eq!(Link::open("12qaeiqceyr5devdxn4qgg5lcmvzvegcdsr2aasf5affq"), Ok(link));
}
