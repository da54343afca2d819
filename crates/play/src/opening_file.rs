//! A file on its way into a box of text. It replaces what the box holds only when the user says so.

use tantalizer_notation::{clipped, one_line};
use tantalizer_words::{Text, text};

const LINES_TO_SHOW: usize = 3;
const CHARACTERS_TO_SHOW: usize = 60;

/// A file that someone has chosen or dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    /// Its name.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl TextFile {
    /// Whether it is to replace what the box holds.
    pub fn question(&self) -> Text {
        text!(homework_ask_replace, file = Text::verbatim(&self.name))
    }

    /// Its first few lines.
    pub fn start(&self) -> Vec<Text> {
        let lines = self.text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        lines
            .take(LINES_TO_SHOW)
            .map(|line| Text::verbatim(clipped(line, CHARACTERS_TO_SHOW)))
            .collect()
    }
}

/// How far a file has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum OpeningFile {
    /// There is none.
    #[default]
    None,
    /// It waits for a yes or a no.
    Offered(TextFile),
    /// It could not be opened, for this reason.
    Failed(Text),
}

impl OpeningFile {
    /// Takes up a file, and gives its text at once if the box would lose nothing by it.
    pub(crate) fn open(&mut self, file: Result<TextFile, Text>, in_box: &str) -> Option<String> {
        let is_harmless =
            |it: &TextFile| in_box.trim().is_empty() || one_line(&it.text) == one_line(in_box);
        let replace = file.as_ref().is_ok_and(is_harmless);
        *self = file.map_or_else(Self::Failed, Self::Offered);
        if replace { self.answer(true) } else { None }
    }

    /// Takes the user's answer, and gives the text if that was yes.
    pub(crate) fn answer(&mut self, replace: bool) -> Option<String> {
        match std::mem::take(self) {
            Self::Offered(file) if replace => Some(file.text),
            _ => None,
        }
    }
}
