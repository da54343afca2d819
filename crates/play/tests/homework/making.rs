//! From a class list to a set.

use tantalizer::tower::{Components, Counter, Difficulty, Game, Recipe, generate};
use tantalizer::{Listing, Resumable, Solid};
use tantalizer_api::homework::Plan;
use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Change, Intent, Phase, Preview, questions};

use crate::{Tab, class, cubes, tower_link};

/// Checks that the games differ and have like numbers of components, and counts each one's solutions.
fn solutions(set: &Set, recipe: Recipe) -> Vec<u64> {
    let mut games = Vec::new();
    let count = |index| {
        let tower = &tower_link(set, index).puzzle.tower;
        assert!(recipe.leads().contains(&Components::new(tower).items().count()));
        assert!(!games.contains(&Game::of(tower)));
        games.push(Game::of(tower));
        Counter::new(tower).finish().solutions.value.to_u64().unwrap()
    };
    (0..set.tasks.len()).map(count).collect()
}

#[test]
fn every_student_gets_another_game_with_one_solution_and_like_difficulty() {
    let set = Tab::with_list(&class(120)).make();
    assert_eq!(solutions(&set, Recipe::new(Solid::Cube, 4, Difficulty::Medium, 0)), [1; 120]);
    assert_eq!(Set::read(&set.write()).as_ref(), Ok(&*set));
}

#[test]
fn a_set_has_the_towers_that_its_id_gave_in_the_first_release() {
    let set = Tab::with_list(&class(3)).make();
    for (index, seed) in (0..3).zip(7 << 32..) {
        let recipe = Recipe::new(Solid::Cube, 4, Difficulty::Medium, seed);
        assert_eq!(Ok(tower_link(&set, index).puzzle.tower), generate(recipe));
    }
}

#[test]
fn impossible_cubes_are_mixed_in_at_any_size_and_have_as_many_components() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for (blocks, students, quarters, impossible) in [(4, 30, 1, 8), (5, 10, 2, 5), (8, 4, 2, 2)]
        {
            let (_, set) = Tab::with_set(students, cubes(blocks, difficulty, quarters));
            let mut found = solutions(&set, Recipe::new(Solid::Cube, blocks, difficulty, 0));
            assert!(students < 10 || !found.is_sorted(), "the numbers tell who has which");
            found.sort_unstable();
            assert_eq!(found, [vec![0; impossible], vec![1; students - impossible]].concat());
        }
    }
}

#[test]
fn every_choice_in_the_form_leads_to_a_set_that_its_file_keeps() {
    let choices = |plan| questions(plan).into_iter().flat_map(|it| it.choices).map(|it| it.plan);
    let mut plans = Vec::new();
    for plan in choices(cubes(4, Difficulty::Medium, 1)).take(Family::ALL.len()).flat_map(choices) {
        assert!(questions(plan).iter().all(|it| it.choices.iter().any(|it| it.plan == plan)));
        if !plans.contains(&plan) {
            plans.push(plan);
            let (_, set) = Tab::with_set(2, plan);
            let is_shared = matches!(plan, Plan::Study { .. });
            assert!(is_shared || !set.link(0).has_pieces_of(set.link(1)), "{plan:?}");
            assert_eq!(Set::read(&set.write()).as_ref(), Ok(&*set));
        }
    }
    assert_eq!(plans.len(), 18);
}

#[test]
fn the_form_offers_the_family_on_show_until_the_teacher_chooses() {
    let mut tab = Tab::with_list("Ada");
    tab.send(tantalizer_play::Intent::Family(Family::Digit));
    tab.act(Intent::Begin);
    assert_eq!(tab.draft().plan, Plan::Digit);
    tab.act(Intent::Draft(Change::Plan(Plan::Nine { to_place: 4 })));
    tab.act(Intent::Begin);
    assert_eq!(tab.draft().plan, Plan::Nine { to_place: 4 });
}

#[test]
fn when_four_cubes_run_out_five_do_not() {
    let mut tab = Tab::with_list(&class(1000));
    tab.act(Intent::Draft(Change::Plan(cubes(4, Difficulty::Hard, 0))));
    tab.act(Intent::Make(7));
    assert!(
        matches!(tab.draft().phase, Phase::RanOut { found: 35..1000 }),
        "{:?}",
        tab.draft().phase
    );
    tab.act(Intent::Draft(Change::Plan(tab.draft().taller_plan().unwrap())));
    assert_eq!(tab.make().tasks.len(), 1000);
}

#[test]
fn no_set_is_made_until_the_teacher_has_chosen_a_reading() {
    let mut tab = Tab::with_list("Name,Home,School\nAda,a@example.org,b@example.org");
    tab.act(Intent::Make(7));
    assert!(tab.0.homework.open.is_none() && !tab.draft().can_make());
    let second = tab.draft().readings.clone().unwrap().remove(1);
    assert_eq!(Preview::from(&second).address.to_string(), "addresses such as b@example.org");
    tab.act(Intent::Draft(Change::Layout(second.layout)));
    assert_eq!(tab.make().tasks[0].0.email, "b@example.org");
}

#[test]
fn making_waits_for_a_list_that_is_still_being_read() {
    let mut tab = Tab::with_list("Ada");
    tab.0.apply(tantalizer_play::Intent::Homework(Intent::Draft(Change::Text("Ada\nBo".into()))));
    assert_eq!(tab.make().tasks.len(), 2);
}
