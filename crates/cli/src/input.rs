//! From a file's name to its puzzle.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tantalizer_notation::Reading;
use tantalizer_notation::text::{MAX_BYTES, decode};
use tantalizer_words::Text;

use crate::arguments::Source;
use crate::{BadInput, tell};

/// Reads the puzzle, and says on standard error what was assumed or looks mistyped.
pub fn read(source: &Source) -> Result<Reading, BadInput> {
    let path = Some(source.file.as_path()).filter(|path| *path != "-");
    let attempt = || -> Result<Reading, Box<dyn Error>> {
        let text = decode(&bytes(path)?).map_err(|it| Text::from(&it).to_string())?;
        Ok(Reading::of(&text, source.order.as_ref()).map_err(|it| Text::from(&it).to_string())?)
    };
    let reading = attempt().map_err(|cause| {
        let file = path.map_or("standard input".into(), |path| path.display().to_string());
        BadInput::File { file, cause }
    })?;
    for note in reading.notes() {
        tell("note", &Text::from(&note).to_string());
    }
    if let Reading::Tower(reading) = &reading {
        reading.suggestions.iter().for_each(|it| tell("warning", &it.to_string()));
    }
    Ok(reading)
}

/// The start of a file or of standard input: one byte past the limit shows that it is too large.
fn bytes(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
