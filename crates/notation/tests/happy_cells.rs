//! Happy Cubes as programs and spreadsheets write them: a word for each cell.
#![cfg(test)]

use tantalizer_notation::Reading;
use tantalizer_notation::happy::text::{claims, read};

/// The stored sample's 24 rows, piece by piece, with a word for each cell.
fn cells(full: &'static str, empty: &'static str) -> Vec<Vec<&'static str>> {
    let drawing: Vec<&str> = include_str!("samples/happy-1.txt").lines().skip(3).collect();
    let row = |at: usize| drawing[at % 4][at / 4 * 5..][..4].chars();
    (0..24).map(|at| row(at).map(|it| if it == '#' { full } else { empty }).collect()).collect()
}

fn as_spreadsheet(rows: &[Vec<&str>]) -> String {
    rows.iter().map(|row| row.join(",") + "\n").collect::<Vec<_>>().concat()
}

/// With a line for each cell and each bracket, as programs indent it.
fn as_long_json(rows: &[Vec<&str>]) -> String {
    let list = |items: Vec<String>| format!("[\n{}\n]", items.join(",\n"));
    let row = |row: &Vec<&str>| list(row.iter().map(ToString::to_string).collect());
    list(rows.chunks(4).map(|piece| list(piece.iter().map(row).collect())).collect())
}

#[test]
fn a_spoilt_cell_is_named_with_its_own_line() {
    let words = ["2", "null", "NaN", "Infinity", "\"n/a\"", "#DIV/0!", "\"about 1\"", "0.5"];
    for (word, column) in words.into_iter().zip((0..4).cycle()) {
        let mut rows = cells("1", "0");
        rows[9][column] = word;
        for text in [as_spreadsheet(&rows), as_long_json(&rows)] {
            let line = 1 + text.lines().position(|line| line.contains(word)).unwrap();
            let word = word.trim_matches('"');
            let error =
                tantalizer_words::Text::from(&Reading::of(&text, None).unwrap_err()).to_string();
            assert!(error.starts_with(&format!("Line {line}: “{word}” in piece 3 is")), "{error}");
        }
    }
}

#[test]
fn cells_may_be_floats() {
    let pieces = |text: &str| read(text).map(|it| it.puzzle.pieces);
    let expected = pieces(include_str!("samples/happy-1.txt")).unwrap();
    for rows in [cells("1.0", "0.0"), cells("1.000e+00", "0.000e+00")] {
        for text in [as_spreadsheet(&rows), as_long_json(&rows)] {
            assert!(claims(&text));
            assert_eq!(pieces(&text), Ok(expected));
        }
    }
}
