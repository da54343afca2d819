//! From a class list to a set.

use tantalizer::Resumable;
use tantalizer::tower::{Counter, Difficulty, Game, Recipe};
use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Change, Intent, Phase, Preview};

use crate::{Tab, class};

#[test]
fn every_student_gets_another_game_with_one_solution_and_like_difficulty() {
    let mut tab = Tab::with_list(&class(120));
    let set = tab.make();
    let mut games = Vec::new();
    for (_, puzzle) in &set.tasks {
        let tower = &puzzle.tower;
        assert_eq!(Counter::new(tower).finish().solutions.value.to_u64(), Some(1));
        let components = tantalizer::Listing::items(tantalizer::tower::Components::new(tower));
        assert!(tab.draft().recipe.leads().contains(&components.count()));
        assert!(!games.contains(&Game::of(tower)));
        games.push(Game::of(tower));
    }
    assert_eq!(games.len(), 120);
    assert_eq!(Set::read(&set.write()).as_ref(), Ok(&*set));
}

#[test]
fn when_four_cubes_run_out_five_do_not() {
    let mut tab = Tab::with_list(&class(1000));
    tab.act(Intent::Draft(Change::Recipe(Recipe::new(
        tab.draft().recipe.solid,
        4,
        Difficulty::Hard,
        0,
    ))));
    tab.act(Intent::Make(7));
    assert!(
        matches!(tab.draft().phase, Phase::RanOut { found: 35..1000 }),
        "{:?}",
        tab.draft().phase
    );
    tab.act(Intent::Draft(Change::Recipe(tab.draft().taller_recipe())));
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
