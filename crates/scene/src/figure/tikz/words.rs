//! People's words as TeX that only ever sets them.

use tantalizer_words::{Text, text};

/// The letters of Latin-1 and Latin Extended-A that need more than TeX's own fonts.
const NOT_IN_TEX_FONTS: &str = "ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
/// The Greek capitals that look like Latin ones, and those.
const GREEK: [&str; 2] = ["ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX"];

/// A comment on one line, whatever the text holds.
pub(super) fn comment(text: &str) -> String {
    format!("% {}", text.replace(char::is_control, " "))
}

/// The TeX for a character, if pdfLaTeX can set it with no package.
fn character(it: char) -> Option<String> {
    let math = |command: &str| Some(format!(r"\ensuremath{{\mathsf{{\{command}}}}}"));
    let named = |command: &str| Some(format!(r"\text{command}{{}}"));
    match it {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!(r"\{it}")),
        '\\' => named("backslash"),
        '^' => named("asciicircum"),
        '~' => named("asciitilde"),
        '<' => named("less"),
        '>' => named("greater"),
        '|' => named("bar"),
        '"' | '”' => named("quotedblright"),
        '“' => named("quotedblleft"),
        '’' => Some("'".into()),
        '\u{2011}' => Some("-".into()),
        '–' => named("endash"),
        '…' => named("ellipsis"),
        '×' => math("times"),
        '÷' => math("div"),
        '·' => math("cdot"),
        '♠' => math("spadesuit"),
        '♥' => math("heartsuit"),
        '♦' => math("diamondsuit"),
        '♣' => math("clubsuit"),
        'Γ' => math("Gamma"),
        'Δ' => math("Delta"),
        'Θ' => math("Theta"),
        'Λ' => math("Lambda"),
        'Ξ' => math("Xi"),
        'Π' => math("Pi"),
        'Σ' => math("Sigma"),
        'Υ' => math("Upsilon"),
        'Φ' => math("Phi"),
        'Ψ' => math("Psi"),
        'Ω' => math("Omega"),
        ' '..='~' | '¡' | '¿' | 'À'..='ſ' => {
            (!NOT_IN_TEX_FONTS.contains(it)).then(|| it.into())
        }
        _ => GREEK[0].chars().zip(GREEK[1].chars()).find(|pair| pair.0 == it).map(|it| it.1.into()),
    }
}

/// Sets texts. One that pdfLaTeX cannot set becomes a macro, which gives a small letter until the
/// reader, who may have the right font, redefines it. No colour's symbol has small letters.
#[derive(Default)]
pub(super) struct Words {
    replaced: Vec<String>,
}

impl Words {
    pub fn set(&mut self, text: &str) -> String {
        text.chars().map(character).collect::<Option<String>>().unwrap_or_else(|| {
            let at = self.replaced.iter().take_while(|it| *it != text).count();
            if at == self.replaced.len() {
                self.replaced.push(text.into());
            }
            macro_name(at)
        })
    }

    /// The lines that define those macros.
    pub fn definitions(&self) -> Vec<String> {
        let define = |(at, text): (usize, &String)| {
            format!(r"\def{}{{{}}} {}", macro_name(at), letters(at), comment(text))
        };
        let advice =
            self.replaced.first().map(|_| comment(&text!(figure_tex_stand_ins).to_string()));
        advice.into_iter().chain(self.replaced.iter().enumerate().map(define)).collect()
    }

    pub fn note(&self) -> Option<Text> {
        let symbol = Text::verbatim(self.replaced.first()?);
        Some(text!(figure_stand_ins, count = self.replaced.len(), symbol))
    }
}

fn macro_name(at: usize) -> String {
    format!(r"\StandIn{}", letters(at).to_uppercase())
}

/// a to z, and then aa, ab and so on.
fn letters(at: usize) -> String {
    let start = if at < 26 { String::new() } else { letters(at / 26 - 1) };
    format!("{start}{}", char::from(b'a' + (at % 26) as u8))
}

#[test]
fn nothing_that_is_typed_becomes_a_command() {
    let set = Words::default().set(r"\x{%}^^M$&#_~ É");
    let expected =
        r"\textbackslash{}x\{\%\}\textasciicircum{}\textasciicircum{}M\$\&\#\_\textasciitilde{} É";
    assert_eq!(set, expected);
    assert_eq!(comment("a\n\\b\r"), r"% a \b ");
}

#[test]
fn each_symbol_that_tex_lacks_has_a_letter_of_its_own() {
    let mut words = Words::default();
    let set = ["Ж", "赤", "Ж", "ΑΩ", "Ą"].map(|it| words.set(it));
    let omega = r"A\ensuremath{\mathsf{\Omega}}";
    assert_eq!(set, [r"\StandInA", r"\StandInB", r"\StandInA", omega, r"\StandInC"]);
    assert_eq!(words.definitions()[2], r"\def\StandInB{b} % 赤");
    assert_eq!([25, 26, 27, 702].map(letters), ["z", "aa", "ab", "aaa"]);
}

#[test]
fn a_hyphen_that_does_not_break_needs_no_stand_in() {
    assert_eq!(Words::default().set("într\u{2011}un"), "într-un");
}
