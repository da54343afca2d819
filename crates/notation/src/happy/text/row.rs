//! The rows of a drawing, once they have been found.

/// One row of a drawing. One without marks is a break between rows.
#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    /// In lower case, with spaces but none at the end.
    pub marks: Vec<char>,
    /// Each visible mark as it was written, if the row came as a list of cells.
    pub written: Vec<Written>,
}

/// A cell of a list or a spreadsheet.
#[derive(Clone)]
pub struct Written {
    pub line: usize,
    pub text: String,
}

impl Written {
    pub fn is_mark(&self) -> bool {
        self.text.chars().count() == 1
    }

    /// Whether these would be a row of a drawing, but for one cell such as `null` or `#N/A`.
    pub fn are_spoilt_row(cells: &[Self]) -> bool {
        let marks = || cells.iter().filter(|it| it.is_mark()).map(|it| &it.text);
        let first = marks().next();
        let second = marks().find(|&it| Some(it) != first);
        cells.len() > 3
            && marks().count() + 1 == cells.len()
            && marks().all(|it| it != ":" && [first, second].contains(&Some(it)))
    }
}

impl Row {
    pub fn new(line: usize, text: &str) -> Self {
        let marks = text.trim_end().chars().map(|it| it.to_ascii_lowercase()).collect();
        Self { line, marks, written: Vec::new() }
    }

    /// A cell that is not one mark stands as a mark that no drawing uses, so that it gets the blame.
    pub fn of_cells(mut cells: Vec<Written>) -> Self {
        let marks = cells.iter().map(|it| if it.is_mark() { it.text.as_str() } else { "\u{fffd}" });
        let row = Self::new(cells.first().map_or(0, |it| it.line), &marks.collect::<String>());
        cells.retain(|it| it.text != " ");
        Self { written: cells, ..row }
    }

    pub fn at(&self, column: usize) -> char {
        self.marks.get(column).copied().unwrap_or(' ')
    }

    pub fn words(&self) -> impl Iterator<Item = &[char]> {
        self.marks.split(|&it| it == ' ').filter(|word| !word.is_empty())
    }

    pub fn visible(&self) -> impl Iterator<Item = char> {
        self.marks.iter().copied().filter(|&it| it != ' ')
    }
}

/// Each mark with its count, the commonest first.
pub fn tally(rows: &[Row]) -> Vec<(char, usize)> {
    let mut tally: Vec<(char, usize)> = Vec::new();
    for mark in rows.iter().flat_map(Row::visible) {
        let mut at = tally.iter().position(|it| it.0 == mark).unwrap_or_else(|| {
            tally.push((mark, 0));
            tally.len() - 1
        });
        tally[at].1 += 1;
        while at > 0 && tally[at].1 > tally[at - 1].1 {
            tally.swap(at, at - 1);
            at -= 1;
        }
    }
    tally
}
