//! Tables for a spreadsheet.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer_notation::homework::csv::{Cell, Dialect, Table};

#[test]
fn each_dialect_has_its_separator_and_its_decimal_mark() {
    let table = Table(vec![vec![
        Cell::words("Bo;=1+1, \"B\""),
        Cell::words("007"),
        Cell::Key("007".into()),
        Cell::Number("-0.5".into()),
        Cell::whole(None),
    ]]);
    let words = "\"Bo;'=1+1, \"\"B\"\"\"";
    assert_eq!(table.file(Dialect::Commas), format!("\u{feff}{words},'007,007,-0.5,\r\n"));
    assert_eq!(table.file(Dialect::Semicolons), format!("\u{feff}{words};'007;007;-0,5;\r\n"));
    assert_eq!(table.for_clipboard(Dialect::Semicolons), format!("{words}\t'007\t007\t-0,5\t\r\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_formula_starts_after_any_separator(name in "[a1=+@,;|\t\n\" -]{0,8}", id in "[a1=+@,;\t\" -]{0,5}") {
        let table = Table(vec![vec![Cell::words(name), Cell::Key(id)]]);
        let files = [Dialect::Commas, Dialect::Semicolons].map(|it| table.file(it));
        for text in files.into_iter().chain([table.for_clipboard(Dialect::Commas)]) {
            for cell in text.split([',', ';', '|', '\t', '\n', '\u{feff}']) {
                prop_assert!(!cell.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@']), "{text}");
            }
        }
    }
}
