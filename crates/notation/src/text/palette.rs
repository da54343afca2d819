//! Numbers the colours that a text uses, and gives each a symbol, a name and a hue.

use super::document::Line;
use super::legend::{self, check_name, meaning};
use super::{Cell, Refusal, SharedCause, excerpt, is_number, is_one_of};
use crate::colour::{self, Colour, Rgb, Sketch, free_symbol, is_symbol, usual_name};
use crate::one_line;

/// Past this many colours, words are simply numbered: initials would run out, and slowly.
const MOST_WITH_INITIALS: usize = 100;

/// What programs write where a value is missing.
const GAPS: &[&str] = &["null", "none", "nil", "nan", "n/a", "inf", "infinity", "undefined"];

/// A colour, and how the text uses it.
pub struct Entry {
    pub sketch: Sketch,
    /// The first face that has it.
    pub first: Option<Cell>,
    pub faces: usize,
}

#[derive(Default)]
pub struct Palette {
    pub entries: Vec<Entry>,
    /// Symbols and names in capitals, sorted, each with its entry.
    index: Vec<(String, usize)>,
}

impl Palette {
    /// The colours of a `colours:` line, if there is one, and then any others on these faces.
    pub fn new(
        legend: Option<Line>,
        faces: &[Cell],
        most: usize,
    ) -> Result<Self, Refusal<SharedCause>> {
        let mut palette = Self::default();
        if let Some(line) = legend {
            let sketches = legend::read(line, most)?;
            palette.declare(sketches).map_err(|cause| Refusal::at(line.number, cause))?;
        } else if faces.iter().all(|face| is_number(&face.text) && is_symbol(&face.text)) {
            palette.declare_numbers(faces);
        }
        for face in faces {
            palette.count(face).map_err(|cause| Refusal::at(face.line, cause))?;
            if palette.entries.len() > most {
                return Err(Refusal::new(SharedCause::TooManyColours { most }));
            }
        }
        Ok(palette)
    }

    /// The number of the colour with this symbol or name, in any letter case.
    pub fn number_of(&self, word: &str) -> Option<usize> {
        Some(self.index[self.search(&word.to_uppercase()).ok()?].1)
    }

    /// Each colour as the faces first spell it.
    pub fn spellings(&self) -> Vec<String> {
        let spelling = |it: &Entry| it.first.as_ref().map_or(key(&it.sketch), |it| &it.text).into();
        self.entries.iter().map(spelling).collect()
    }

    /// The one word in a puzzle whose other colours are all numbers.
    pub fn stray_word(&self) -> Option<&Cell> {
        let mut others = self.entries.iter().filter(|it| !is_number(&it.sketch.symbol));
        let is_stray = |it: &&Entry| it.faces == 1 && it.sketch.symbol.is_empty();
        others.next().filter(is_stray).filter(|_| others.next().is_none())?.first.as_ref()
    }

    pub fn into_colours(mut self) -> Vec<Colour> {
        let mut sketches: Vec<Sketch> = self.entries.drain(..).map(|it| it.sketch).collect();
        let initials = sketches.len() <= MOST_WITH_INITIALS;
        let mut numbers = (1..usize::MAX).map(|number| number.to_string());
        for sketch in sketches.iter_mut().filter(|it| it.symbol.is_empty()) {
            let taken = |symbol: &str| self.search(symbol).is_ok();
            sketch.symbol = match &sketch.name {
                Some(name) if initials => free_symbol(name, taken),
                _ => numbers.find(|number| !taken(number)).unwrap_or_default(),
            };
            self.link(&sketch.symbol, 0);
        }
        colour::complete(sketches)
    }

    fn search(&self, capitals: &str) -> Result<usize, usize> {
        self.index.binary_search_by(|(key, _)| key.as_str().cmp(capitals))
    }

    /// Makes a word mean an entry, and says whether it was still free to.
    fn link(&mut self, word: &str, entry: usize) -> bool {
        let capitals = word.to_uppercase();
        self.search(&capitals).map_err(|at| self.index.insert(at, (capitals, entry))).is_err()
    }

    fn push(&mut self, sketch: Sketch) -> usize {
        self.entries.push(Entry { sketch, first: None, faces: 0 });
        self.entries.len() - 1
    }

    fn declare(&mut self, sketches: Vec<Sketch>) -> Result<(), SharedCause> {
        let mut names = Vec::new();
        for sketch in sketches {
            if !self.link(key(&sketch), self.entries.len()) {
                return Err(SharedCause::ColourTwice { word: excerpt(key(&sketch)) });
            }
            names.push(sketch.name.clone().unwrap_or_else(|| usual_name(&sketch.symbol)));
            self.push(sketch);
        }
        // Names come second, since one colour's name may be another's symbol.
        for (entry, name) in names.iter().enumerate() {
            self.link(name, entry);
        }
        Ok(())
    }

    fn declare_numbers(&mut self, faces: &[Cell]) {
        let mut numbers: Vec<(usize, &str)> = Vec::new();
        for number in faces.iter().map(|face| (face.text.len(), face.text.as_str())) {
            if let Err(at) = numbers.binary_search(&number) {
                numbers.insert(at, number);
            }
        }
        for (_, number) in numbers {
            let entry = self.push(meaning(number));
            self.link(number, entry);
        }
    }

    fn count(&mut self, face: &Cell) -> Result<(), SharedCause> {
        let word = &face.text;
        let number = if let Some(number) = self.number_of(word) {
            number
        } else if can_be_colour(word) {
            check_name(word)?;
            self.link(word, self.entries.len());
            self.push(meaning(word))
        } else {
            return Err(SharedCause::NotAColour { word: excerpt(word) });
        };
        let entry = &mut self.entries[number];
        entry.first.get_or_insert_with(|| face.clone());
        entry.faces += 1;
        Ok(())
    }
}

fn can_be_colour(word: &str) -> bool {
    let is_gap = is_one_of(word, GAPS) || word.starts_with('#') && Rgb::parse(word).is_none();
    !is_gap && one_line(word) == word && (word.contains(char::is_alphanumeric) || is_symbol(word))
}

fn key(sketch: &Sketch) -> &str {
    sketch.name.as_deref().filter(|_| sketch.symbol.is_empty()).unwrap_or(&sketch.symbol)
}
