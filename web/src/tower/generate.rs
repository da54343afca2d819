use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Recipe};
use tantalizer_play::tower::{Intent, blank};
use yew::prelude::*;

use crate::browser;
use crate::shell::controls::{Button, field, note, sending, switch};
use crate::shell::edit::make_button;

/// Homework is marked on the graph method, so it takes only the first two.
const SOLIDS: [(Solid, &str); 5] = [
    (Solid::Cube, "Cubes"),
    (Solid::Octahedron, "Octahedra"),
    (Solid::Tetrahedron, "Tetrahedra"),
    (Solid::Dodecahedron, "Dodecahedra"),
    (Solid::Icosahedron, "Icosahedra"),
];
const SIZES: [(usize, &str); 5] = [(4, "4"), (5, "5"), (6, "6"), (7, "7"), (8, "8")];
const DIFFICULTIES: [(Difficulty, &str); 4] = [
    (Difficulty::Easy, "Easy"),
    (Difficulty::Medium, "Medium"),
    (Difficulty::Hard, "Hard"),
    (Difficulty::Impossible, "Impossible"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub conclude: Callback<Intent>,
}

/// The form for a new puzzle.
pub struct Generate {
    recipe: Recipe,
    /// What was typed as the seed, which may not be a number.
    seed: String,
}

pub enum Message {
    Change(Recipe),
    Seed(String),
}

impl Component for Generate {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let seed = browser::random_seed();
        let recipe = Recipe::new(Solid::Cube, 4, Difficulty::Medium, seed);
        Self { recipe, seed: seed.to_string() }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Change(recipe) => self.recipe = recipe,
            Message::Seed(seed) => self.seed = seed,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (recipe, conclude) = (self.recipe, &context.props().conclude);
        let change = context.link().callback(Message::Change);
        let seed = self.seed.trim().parse::<u64>().ok();
        let make = sending(
            conclude,
            Intent::Generate(Recipe::new(
                recipe.solid,
                recipe.blocks,
                recipe.difficulty,
                seed.unwrap_or(0),
            )),
        );
        let empty = blank(recipe.solid, recipe.blocks)
            .map(|puzzle| sending(conclude, Intent::Paint(Box::new(puzzle))));
        html! {
            <>
                <div class="row recipe">{ recipe_switches(recipe, false, &change) }</div>
                { note("about", promise(recipe)) }
                <div class="row">{ field("Seed", "text", &self.seed, 19, context.link().callback(Message::Seed)) }</div>
                { match seed {
                    Some(_) => note("about", "The same seed always makes the same puzzle."),
                    None => note("error", "The seed must be a whole number, such as 42."),
                } }
                <div class="row">
                    { make_button(make).enabled(seed.is_some()).view() }
                    { empty.map(|start| Button::new("Start blank and paint", start).view()) }
                </div>
            </>
        }
    }
}

pub fn recipe_switches(recipe: Recipe, homework: bool, change: &Callback<Recipe>) -> Html {
    let difficulties = &DIFFICULTIES[..DIFFICULTIES.len() - usize::from(homework)];
    let solids: Vec<_> = SOLIDS.into_iter().filter(|it| !homework || it.0.has_few_maps()).collect();
    let sizes: Vec<_> =
        SIZES.into_iter().filter(|it| Recipe::sizes(recipe.solid).contains(&it.0)).collect();
    let solid = change.reform(move |solid| {
        Recipe::new(
            solid,
            recipe.blocks.max(*Recipe::sizes(solid).start()),
            recipe.difficulty,
            recipe.seed,
        )
    });
    let blocks = change
        .reform(move |blocks| Recipe::new(recipe.solid, blocks, recipe.difficulty, recipe.seed));
    let difficulty = change.reform(move |difficulty| {
        Recipe::new(recipe.solid, recipe.blocks, difficulty, recipe.seed)
    });
    Html::from_iter([
        switch("Blocks", &solids, &recipe.solid, &solid),
        html! { <div class="measured">{ switch("How many", &sizes, &recipe.blocks, &blocks) }{ note("about", "blocks") }</div> },
        switch("Difficulty", difficulties, &recipe.difficulty, &difficulty),
    ])
}

pub fn promise(recipe: Recipe) -> String {
    let (fewest, most) = recipe.leads().into_inner();
    let leads = match recipe.difficulty {
        Difficulty::Easy => format!("at most {most}"),
        Difficulty::Medium if fewest == most => most.to_string(),
        Difficulty::Medium => format!("{fewest} to {most}"),
        Difficulty::Hard => format!("at least {fewest}"),
        _ => return "No solution, though nothing obvious is wrong with it.".into(),
    };
    let measure = match recipe.solid.has_few_maps() {
        true => format!("Its graph has {leads} components"),
        false => format!("Its first three blocks stack in {leads} ways"),
    };
    format!("Exactly one solution. {measure}; the more there are, the more false leads.")
}
