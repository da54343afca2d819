//! Writing and reading, on seeded random puzzles and texts.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tantalizer::Solid;
use tantalizer::tower::Tower;
use tantalizer_notation::colour::{Rgb, Sketch, complete, is_symbol};
use tantalizer_notation::one_line;
use tantalizer_notation::text::decode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::text::{read, write};

/// Pieces that mean something to the reader.
const PIECES: &str = "\n|\n|\n|\r| | |,|;|\t|:|=|[|]|(|)|\"|“|-|.|#|//|R|G|1|2|3|1.|red|gren|İ|🟥|\
    cubes|Cube 1|title:|colours:|order:|front|top|RGBWRG|1 2 3 4 5 6|R G|RGBW|\
    id,front,back,left,right,top,bottom|left:R right:G";

/// Symbols that are easily taken for something else, and any others.
const SYMBOLS: &str = "[RGBFLUD0-3]|[0-9]{1,4}|RED|CUBE|TOP|NINE|[A-Z♣🟥红É]{1,4}|\\PC";

fn words(most: usize) -> impl Strategy<Value = String> {
    let characters = prop::collection::vec("[ ,;\"#=:/\\[a-fR1]|\\PC|\u{feff}", 0..most);
    characters.prop_map(|characters| one_line(&characters.concat()))
}

fn sketches() -> impl Strategy<Value = Vec<Sketch>> {
    let symbol = SYMBOLS.prop_filter("a symbol", |it| is_symbol(it));
    let name = prop::option::weighted(0.3, prop_oneof![words(12), "red|R|1"]);
    let hue = prop::option::weighted(0.2, any::<[u8; 3]>().prop_map(Rgb));
    let sketch = |(symbol, (name, hue)): (String, (Option<String>, _))| Sketch {
        symbol,
        name: name.filter(|name| !name.is_empty()),
        hue,
    };
    prop::collection::btree_map(symbol, (name, hue), 1..7)
        .prop_map(move |colours| colours.into_iter().map(sketch).collect::<Vec<_>>())
        .prop_shuffle()
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let blocks = prop::collection::vec(any::<[Index; 20]>(), 1..5);
    (select(Solid::ALL), words(20), sketches(), blocks).prop_map(
        |(solid, title, colours, blocks)| {
            let colours = complete(colours);
            let block = |faces: &[Index; 20]| {
                faces[..solid.faces()].iter().map(|face| face.index(colours.len())).collect()
            };
            let tower =
                Tower::new(solid, blocks.iter().map(block).collect()).expect("whole blocks");
            Puzzle { title, colours, tower }
        },
    )
}

fn pieces(most: usize) -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

/// A text is either refused at one of its own lines, or gives a puzzle that can be saved.
fn check(text: &str) {
    match read(text, None) {
        Ok(reading) => {
            let again = read(&write(&reading.puzzle), None).map(|it| it.puzzle);
            assert_eq!(again, Ok(reading.puzzle));
        }
        Err(error) => assert!(error.line <= Some(text.split(['\n', '\r']).count())),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1947),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(puzzle in puzzles()) {
        let reading = read(&decode(write(&puzzle).as_bytes()).unwrap(), None).unwrap();
        prop_assert_eq!((reading.puzzle, reading.notes), (puzzle, vec![]));
    }

    #[test]
    fn any_text_is_read_or_refused(text in prop_oneof![pieces(12), pieces(60), any::<String>()]) {
        check(&text);
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in any::<Vec<u8>>()) {
        check(&decode(&bytes).unwrap_or_default());
    }

    #[test]
    fn damaged_text_is_read_or_refused(
        puzzle in puzzles(), at: Index, cut in 0..4_usize, added in pieces(3), keep_kind: bool,
    ) {
        let mut text: Vec<char> = write(&puzzle).chars().collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), added.chars());
        check(&text.into_iter().skip_while(|&it| !keep_kind && it != '\n').collect::<String>());
    }
}
