//! What some text was read as, for the import dialog.

use tantalizer_notation::tower::Puzzle;
use tantalizer_scene::tower::net;
use tantalizer_words::{text, tower};
use yew::prelude::*;

use crate::shell::controls::words;
use crate::shell::picture::svg;

const BLOCKS_TO_PREVIEW: usize = 6;

/// Its size, then the `controls` that change how it is read, and its first few nets.
pub fn preview(puzzle: &Puzzle, controls: Html) -> Html {
    let net = |block: usize| {
        let mut picture = net(puzzle, block, None);
        picture.shapes.iter_mut().for_each(|shape| shape.button = None);
        svg(&picture)
    };
    let colours = puzzle.tower.colours().count();
    html! {
        <>
            <h3>{ words(text!(import_tower_size, blocks = tower::size(puzzle), colours)) }</h3>
            { controls }
            <div class="nets">{ for (0..puzzle.tower.height().min(BLOCKS_TO_PREVIEW)).map(net) }</div>
        </>
    }
}
