//! The words of a heading or of a row's label, and the lists by which they are known.

/// What labels a row or a column that sums up the others.
pub const SUMMARIES: &str = "total totals sum mean means average averages avg median mode minimum maximum \
    count sd stdev stddev std deviation variance range fastest slowest highest lowest quartile iqr summe gesamt \
    mittelwert durchschnitt moyenne médiane somme media média mediana promedio medie átlag totale \
    gemiddelde średnia průměr среднее итого";
/// Words that may stand beside those, and beside no name.
pub const QUALIFIERS: &str = "class group overall grand the of on all per cube time times trimmed standard \
    std dev st in s sec seconds min minutes score scores boys girls students";
/// No label that we know has more words, or longer ones.
const MOST_WORDS: usize = 12;
const LONGEST: usize = 200;

/// Whether a word is in a list whose words are parted by spaces.
pub fn is_in(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&it| it == b' ').any(|it| it == word.as_bytes())
}

/// Words in lower case. Digits that follow letters start a new one, as in `side2`.
#[derive(PartialEq, Eq)]
pub struct Label(pub Vec<String>);

impl Label {
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let words = (text.split(|it: char| !it.is_alphanumeric()))
            .flat_map(|it| <[&str; 2]>::from(it.split_at(it.find(char::is_numeric).unwrap_or(0))));
        Self(words.filter(|it| !it.is_empty()).take(MOST_WORDS).map(str::to_lowercase).collect())
    }

    /// Whether it has a word of this list.
    pub fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    /// Whether it has words, and all are in these lists.
    pub fn is(&self, lists: &[&str]) -> bool {
        !self.0.is_empty() && self.0.iter().all(|word| lists.iter().any(|it| is_in(word, it)))
    }

    /// The same words without numbers and initials, such as `9B`.
    pub fn unnumbered(&self) -> Self {
        let is_word = |it: &&String| it.chars().count() > 1 && it.chars().all(char::is_alphabetic);
        Self(self.0.iter().filter(is_word).cloned().collect())
    }

    /// Whether it is such as "Class average" or "Mean 9B", and not such as "Ada Mean".
    pub fn is_summary(&self) -> bool {
        self.has(SUMMARIES) && self.unnumbered().is(&[SUMMARIES, QUALIFIERS])
    }
}
