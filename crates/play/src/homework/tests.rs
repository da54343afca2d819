//! From a class list to marks.

use tantalizer::Resumable;
use tantalizer::tower::{Arrows, Counter, Difficulty, Game, Recipe, Solver};
use tantalizer_api::Job;
use tantalizer_notation::homework::Set;
use tantalizer_notation::link::{Assignment, Link};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::Work;

use super::*;

const SITE: &str = "https://example.org/tantalizer/";

fn draft(names: &str) -> Draft {
    let mut draft = Draft::default();
    draft.apply(Change::Text(names.into()));
    draft
}

fn make(draft: &mut Draft) -> Option<Set> {
    draft.apply(Change::Make(7));
    let mut job = Job::new(&draft.request().unwrap());
    while draft.request().is_some() {
        job.run(1_000_000);
        if let Some(set) = draft.receive(job.report()) {
            return Some(set);
        }
    }
    None
}

fn class(count: usize) -> String {
    (1..=count).map(|number| format!("Example {number}\n")).collect::<Vec<_>>().concat()
}

/// A student's link with the first `stages` of the work done, the directions aside.
fn worked(set: &Set, index: usize, stages: usize) -> TowerLink {
    let Link::Tower(link) = set.link(index) else { panic!("not a tower") };
    let tower = &link.puzzle.tower;
    let stack = Solver::new(tower).finish().unwrap();
    let map = Arrows::of(tower, &stack).map(tower).unwrap();
    let mut work = Work { edges: tower.edges().collect(), ..Work::default() };
    for (at, component) in map.components().iter().enumerate().filter(|_| stages > 1) {
        work.picks.extend(component.edges().map(|edge| (at, edge)));
    }
    work.stack = (stages > 2).then_some(stack);
    TowerLink { work, ..link }
}

fn url(link: TowerLink) -> String {
    Link::Tower(link).url(SITE)
}

fn flags(set: &Set, pasted: &str) -> Vec<String> {
    Marking::new(set, pasted).unwrap().rows.iter().map(|row| row.flags.join(" ")).collect()
}

#[test]
fn every_student_gets_another_game_with_one_solution_and_like_difficulty() {
    let mut draft = draft(&class(120));
    let set = make(&mut draft).unwrap();
    let mut games = Vec::new();
    for (_, puzzle) in &set.tasks {
        let tower = &puzzle.tower;
        assert_eq!(Counter::new(tower).finish().solutions.value.to_u64(), Some(1));
        let components = tantalizer::Listing::items(tantalizer::tower::Components::new(tower));
        assert!(draft.recipe.leads().contains(&components.count()));
        assert!(!games.contains(&Game::of(tower)));
        games.push(Game::of(tower));
    }
    assert_eq!(games.len(), 120);
    assert_eq!(Set::read(&set.write()), Ok(set));
}

#[test]
fn when_four_cubes_run_out_five_do_not() {
    let mut draft = draft(&class(1000));
    let hard =
        Recipe::new(draft.recipe.solid, draft.recipe.blocks, Difficulty::Hard, draft.recipe.seed);
    draft.apply(Change::Recipe(hard));
    assert_eq!(make(&mut draft), None);
    assert!(matches!(draft.phase, Phase::RanOut(35..1000)), "{:?}", draft.phase);
    draft.apply(Change::Recipe(Recipe::new(hard.solid, 5, hard.difficulty, hard.seed)));
    assert_eq!(make(&mut draft).unwrap().tasks.len(), 1000);
}

#[test]
fn links_are_found_however_a_mail_treats_them() {
    let set = make(&mut draft("Ada Example")).unwrap();
    let link = url(worked(&set, 0, 1));
    let wrapped = |width: usize, gap: &str| {
        let lines = link.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
        lines.collect::<Vec<_>>().join(gap)
    };
    let mails = [
        format!("Here (I am #1!): <{link}>."),
        format!("[mine]({link}), see https://example.org/help#top"),
        format!("{link}Sent from my phone"),
        format!("{}\nthanks a lot", wrapped(SITE.len() + 1, "\r\n> > ")),
        wrapped(75, "=\n"),
        link.to_uppercase(),
        format!("https://scanner.example/?url={}&data=1", link.replace('#', "%23")),
    ];
    for mail in mails {
        let Marking { rows, links } = Marking::new(&set, &mail).unwrap();
        assert_eq!((links, rows[0].marks), (1, Some([true, false, false, false])), "{mail}");
    }
}

#[test]
fn whatever_is_amiss_is_flagged_and_nothing_is_dropped() {
    let set = make(&mut draft(&class(6))).unwrap();
    let from = |set_id, student| {
        let assignment = Some(Assignment { set: set_id, student });
        url(TowerLink { assignment, ..worked(&set, 0, 1) })
    };
    let whole = url(worked(&set, 3, 1));
    let wrong = if &whole[60..61] == "a" { "b" } else { "a" };
    let pasted = [
        url(worked(&set, 0, 3)),
        url(worked(&set, 0, 1)),
        from(7, 2),
        set.link(2).url(SITE),
        [&whole[..60], wrong, &whole[61..]].concat(),
        url(TowerLink { assignment: None, ..worked(&set, 4, 1) }),
        from(8, 1),
        from(7, 40),
        whole[..70].into(),
    ];
    let marking = Marking::new(&set, &pasted.join("\n")).unwrap();
    let best = marking.rows[0].total().unwrap();
    assert!(best >= 3 && marking.rows[3].total() == Some(1));
    let flags = flags(&set, &pasted.join("\n"));
    assert_eq!(
        flags[0],
        format!("Duplicate: line 1 earns {best}, line 2 earns 1. The best counts.")
    );
    let expected = [
        "Missing. Line 3: an answer to another puzzle, not marked.",
        "Missing. Line 4: a link with no work in it.",
        "Line 5: one character of the link was damaged, and has been mended.",
        "Line 6: their puzzle, in a link that has lost its student number.",
        "Missing.",
        "Line 7: student 1 of another set, set 8.",
        "Line 8: student 40, whom this set does not have.",
    ];
    assert_eq!(flags[1..8], expected);
    assert!(flags[8].starts_with("Line 9: a damaged link.") && flags[8].ends_with("cut short."));
    assert_eq!(
        marking.summary(),
        "Marked: 3 of 6. Links found: 9. Links that are no student’s: 3."
    );
}

#[test]
fn an_oversized_paste_is_refused() {
    let set = make(&mut draft("Ada Example")).unwrap();
    assert!(Marking::new(&set, &"x".repeat(5 << 20)).unwrap_err().contains("4 MB"));
    assert!(Marking::new(&set, &"a/#1 ".repeat(5001)).unwrap_err().contains("5,000"));
}

#[test]
fn names_stay_text_in_both_files() {
    let set = make(&mut draft("=SUM(A1)\nÉchantillon, Zoé\nBo \"B\" Sample\n007")).unwrap();
    let marks = marks_csv(&Marking::new(&set, &url(worked(&set, 1, 1))).unwrap());
    let expected = "\u{feff}number,name,graph,components,directions,tower,total,flags\r\n\
        1,\"'=SUM(A1)\",,,,,,\"Missing.\"\r\n\
        2,\"Échantillon, Zoé\",1,0,0,0,1,\"\"\r\n\
        3,\"Bo \"\"B\"\" Sample\",,,,,,\"Missing.\"\r\n\
        4,\"'007\",,,,,,\"Missing.\"\r\n";
    assert_eq!(marks, expected);
    let first = format!("1,\"'=SUM(A1)\",\"\",\"{}\"", set.link(0).url(SITE));
    assert_eq!(links_csv(&set, SITE).lines().nth(1).unwrap(), first);
}
