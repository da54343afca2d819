//! The colours of faces: their symbols, names and hues.

mod hue;
mod words;

pub use hue::Rgb;
pub use words::hue_of_word;

/// The most characters in a colour's symbol.
pub(crate) const MAX_SYMBOL: usize = 4;
/// The most characters in a colour's name.
pub const MAX_NAME: usize = 40;

/// One colour of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour {
    /// What is written on its faces. It passes [`is_symbol`] and is unique in its puzzle.
    pub symbol: String,
    /// What sentences call it: one line, never empty.
    pub name: String,
    /// How it is painted.
    pub hue: Rgb,
}

impl Colour {
    /// Whether it is known only by its symbol.
    pub fn is_unnamed(&self) -> bool {
        self.name.strip_prefix("colour ") == Some(&self.symbol)
    }
}

/// A colour of which only some things are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// Its symbol.
    pub symbol: String,
    /// Its name, unless that is the usual one for the symbol.
    pub name: Option<String>,
    /// Its hue, unless that is the usual one for the name or the next of the palette.
    pub hue: Option<Rgb>,
}

/// Whether this can be a symbol: a few capitals, digits, or pictures such as card suits.
pub fn is_symbol(text: &str) -> bool {
    let picture =
        |it: char| matches!(it as u32, 0x25a0..=0x27bf | 0x2b00..=0x2bff | 0x1f000..=0x1faff);
    let allowed = |it: char| picture(it) || it.is_alphanumeric() && it.to_uppercase().eq([it]);
    (1..=MAX_SYMBOL).contains(&text.chars().count()) && text.chars().all(allowed)
}

/// A symbol for a colour with this name: its usual initial, else more of its letters, else a number.
pub fn free_symbol(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let letters: Vec<char> =
        name.to_uppercase().chars().filter(|it| it.is_alphanumeric()).collect();
    let usual = words::initial_of(&name.to_lowercase()).map(String::from);
    let first = letters.first().map(char::to_string);
    let pairs = letters.iter().skip(1).map(|second| format!("{}{second}", letters[0]));
    let numbers = (1..10_000).map(|number: u32| number.to_string());
    let mut candidates = usual.into_iter().chain(first).chain(pairs).chain(numbers);
    candidates.find(|symbol| is_symbol(symbol) && !taken(symbol)).unwrap_or_default()
}

/// A colour unlike any of these, to add to them.
pub fn another(colours: &[Colour]) -> Colour {
    let taken = |symbol: &str| colours.iter().any(|colour| colour.symbol == symbol);
    let unused = |hue: Rgb| colours.iter().all(|colour| colour.hue != hue);
    let named = hue::NAMED
        .iter()
        .find(|(name, hue)| unused(*hue) && colours.iter().all(|colour| colour.name != *name));
    if let Some(&(name, hue)) = named {
        return Colour { symbol: free_symbol(name, taken), name: name.into(), hue };
    }
    let symbol = free_symbol("", taken);
    let hue = hue::palette().skip(colours.len()).take(100).find(|&hue| unused(hue));
    Colour { name: usual_name(&symbol), symbol, hue: hue.unwrap_or_default() }
}

/// What a colour is called when nobody has named it.
pub(crate) fn usual_name(symbol: &str) -> String {
    words::name_of_initial(symbol).map_or_else(|| format!("colour {symbol}"), String::from)
}

/// Fills in names and hues. Colour words get their own hue; the rest take the palette in order,
/// passing over hues that words have taken.
///
/// Links and texts leave out whatever this would fill in, so its results must never change.
pub fn complete(sketches: Vec<Sketch>) -> Vec<Colour> {
    let name = |it: &Sketch| it.name.clone().unwrap_or_else(|| usual_name(&it.symbol));
    let mut taken: Vec<Rgb> = Vec::new();
    let mut claim = |it: &Sketch| {
        let hue = hue_of_word(&name(it)).filter(|hue| !taken.contains(hue))?;
        taken.push(hue);
        Some(hue)
    };
    let own: Vec<Option<Rgb>> = sketches.iter().map(&mut claim).collect();
    let mut spare = hue::palette().filter(|hue| !taken.contains(hue));
    let colour = |(it, own): (Sketch, Option<Rgb>)| {
        let usual = own.or_else(|| spare.next()).unwrap_or_default();
        Colour { name: name(&it), hue: it.hue.unwrap_or(usual), symbol: it.symbol }
    };
    sketches.into_iter().zip(own).map(colour).collect()
}

/// The least that [`complete`] needs to give these colours back.
pub fn sketch(colours: &[Colour]) -> Vec<Sketch> {
    let named = |it: &Colour| Sketch {
        symbol: it.symbol.clone(),
        name: (it.name != usual_name(&it.symbol)).then(|| it.name.clone()),
        hue: None,
    };
    let mut sketches: Vec<Sketch> = colours.iter().map(named).collect();
    let usual = complete(sketches.clone());
    for ((sketch, colour), usual) in sketches.iter_mut().zip(colours).zip(usual) {
        sketch.hue = (colour.hue != usual.hue).then_some(colour.hue);
    }
    sketches
}
