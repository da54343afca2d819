//! From the names of files to their puzzle.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tantalizer_notation::Reading;
use tantalizer_notation::reading::{Files, Options};
use tantalizer_notation::text::{MAX_BYTES, decode};
use tantalizer_reports::settlement;
use tantalizer_words::reading::{cause_of, in_file, located};
use tantalizer_words::{Text, text};

use crate::arguments::Source;
use crate::output::tell;

/// Reads the puzzle, and says on standard error what was assumed or looks mistyped.
pub fn read(source: &Source) -> Result<Reading, Text> {
    let names: Vec<String> = source.files.iter().map(|path| name(path)).collect();
    let mut files = Files::default();
    for (path, name) in source.files.iter().zip(&names) {
        let bytes = bytes(path).map_err(|error| in_file(name, Text::verbatim(error)))?;
        let added = decode(&bytes).and_then(|text| files.add(&text));
        added.map_err(|error| in_file(name, (&error).into()))?;
    }
    let options = Options { kind: source.kind, order: source.order.clone() };
    let reading = Reading::with(files.text(), &options).map_err(|refusal| {
        let advice = settlement(&refusal, |option, value| match value.contains(' ') {
            true => format!("--{option} \"{value}\""),
            false => format!("--{option} {value}"),
        });
        let cause = Text::sentences([cause_of(&refusal), advice]);
        let place = refusal.line.map(|line| files.locate(line));
        let file = place.map_or(names.join(", "), |(file, _)| names[file].clone());
        in_file(&file, located(place.map(|(_, line)| line), cause))
    })?;
    if names.len() > 1 && !reading.notes().is_empty() {
        let start = |(name, &line): (&String, &usize)| {
            text!(command_file_starts, file = Text::verbatim(name), line)
        };
        let starts = Text::commas(names.iter().zip(files.starts()).skip(1).map(start));
        tell(&text!(command_note), &text!(command_lines_of_files, starts));
    }
    for note in reading.notes() {
        tell(&text!(command_note), &note.into());
    }
    if let Reading::Tower(reading) = &reading {
        reading
            .suggestions
            .iter()
            .for_each(|it| tell(&text!(command_warning), &(&it.note()).into()));
    }
    Ok(reading)
}

fn name(path: &Path) -> String {
    if path == "-" { text!(command_standard_input).to_string() } else { path.display().to_string() }
}

/// The start of a file or of standard input: one byte past the limit shows that it is too large.
fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
