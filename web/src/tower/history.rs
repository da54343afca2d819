//! The lesson's pages of prose. The history's facts are from Frank Harary's note "On 'The Tantalizer' and
//! 'Instant Insanity'", and from Andrew Simoson's "A Greater Tantalizer".

use yew::prelude::*;

const EVENTS: [(&str, &str); 5] = [
    (
        "1940s",
        "A four-cube puzzle called The Tantalizer is a hit in Britain. Four Cambridge \
         students, Brooks, Smith, Stone and Tutte, crack it with a graph.",
    ),
    (
        "1947",
        "They print their method in a student magazine, Eureka, and sign it \
         with a made-up name: F. de Carteblanche.",
    ),
    (
        "1960s",
        "The puzzle comes back with new colouring, as Instant Insanity. A textbook by Busacker \
         and Saaty passes the method on, while others publish solutions with no graph at all.",
    ),
    (
        "1971",
        "Grecos and Gibberd find the method again by themselves. Frank Harary later follows \
         the trail back, and gives the students their credit.",
    ),
    ("Since", "Andrew Simoson carries it over to octahedra, where a map must pass two more tests."),
];

const NO_GRAPH: [(&str, &str); 3] = [
    (
        "Cubes",
        "Opposite faces always show on opposite sides of the tower. So they can be chosen in pairs, \
         and each pair is an edge of a graph.",
    ),
    (
        "Here",
        "Every face touches the other three, and a tower with three sides has no opposite sides. \
         There are no pairs to make edges from.",
    ),
    (
        "Instead",
        "Search. Unlike guessing, a search checks each block as it goes on, so one repeat rules \
         out every way to finish that tower.",
    ),
];

pub fn history() -> Html {
    terms(&EVENTS)
}

pub fn no_graph() -> Html {
    terms(&NO_GRAPH)
}

fn terms(all: &[(&'static str, &'static str)]) -> Html {
    let term = |&(term, words): &(&'static str, &'static str)| html! { <><dt>{ term }</dt><dd>{ words }</dd></> };
    html! { <dl tabindex="0">{ for all.iter().map(term) }</dl> }
}
