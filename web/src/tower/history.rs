//! The lesson's closing page. The facts are from Frank Harary's note "On 'The Tantalizer' and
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
        "They print the method you have just used in a student magazine, Eureka, and sign it \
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

pub fn history() -> Html {
    let event = |(when, what): (&'static str, &'static str)| html! { <><dt>{ when }</dt><dd>{ what }</dd></> };
    html! { <dl tabindex="0">{ for EVENTS.map(event) }</dl> }
}
