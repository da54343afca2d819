//! Colour words, and the initials that stand for them.

use super::hue::{NAMED, Rgb};

const INITIALS: &[(&str, &str)] = &[
    ("R", "red"),
    ("B", "blue"),
    ("Y", "yellow"),
    ("G", "green"),
    ("W", "white"),
    ("K", "black"),
    ("E", "ebony"),
    ("O", "orange"),
    ("C", "cyan"),
    ("P", "purple"),
    ("V", "violet"),
    ("M", "magenta"),
];

/// Other words for the named hues: English, Spanish, Portuguese, French, Italian, German, Dutch,
/// Swedish, Polish, Hungarian, Russian, Chinese and Japanese, and emoji.
const SYNONYMS: &[(&str, &str)] = &[
    (
        "red",
        "rojo roja vermelho vermelha rouge rosso rossa rot rood röd czerwony piros красный 红 赤 🟥 🔴",
    ),
    ("blue", "azul bleu blu blau blauw blå niebieski kék синий 蓝 青 🟦 🔵"),
    (
        "yellow",
        "gold amarillo amarilla amarelo amarela jaune giallo gelb geel gul żółty sárga жёлтый желтый 黄 🟨 🟡",
    ),
    ("green", "verde vert grün gruen groen grön zielony zöld зелёный зеленый 绿 緑 🟩 🟢"),
    (
        "white",
        "blanco blanca branco branca blanc bianco weiß weiss wit vit biały fehér белый 白 ⬜ ⚪",
    ),
    (
        "black",
        "ebony negro preto noir nero schwarz zwart svart czarny fekete чёрный черный 黑 黒 ⬛ ⚫",
    ),
    ("orange", "naranja laranja arancione oranje pomarańczowy narancs оранжевый 橙 🟧 🟠"),
    ("cyan", "aqua turquoise celeste azzurro türkis голубой"),
    ("purple", "violet morado violeta roxo viola violett lila paars fioletowy фиолетовый 紫 🟪 🟣"),
    ("pink", "rosa rose roze różowy розовый"),
    ("brown", "marrón marrom marron marrone braun bruin brun brązowy barna коричневый 🟫 🟤"),
    ("grey", "gray silver gris cinza grigio grau grijs grå szary szürke серый"),
];

pub(super) fn name_of_initial(symbol: &str) -> Option<&'static str> {
    INITIALS.iter().find(|(initial, _)| *initial == symbol).map(|&(_, name)| name)
}

pub(super) fn initial_of(word: &str) -> Option<&'static str> {
    INITIALS.iter().find(|(_, name)| *name == word).map(|&(initial, _)| initial)
}

/// The hue of a colour word, in any letter case and in any language that we know.
pub fn hue_of_word(word: &str) -> Option<Rgb> {
    let word = word.to_lowercase();
    // No colour word has a space, and most colours of a large puzzle are called "colour 17".
    if word.contains(' ') {
        return None;
    }
    let synonym = SYNONYMS.iter().find(|(_, others)| others.split(' ').any(|other| other == word));
    let english = synonym.map_or(word.as_str(), |(english, _)| english);
    NAMED.iter().find(|(name, _)| *name == english).map(|&(_, hue)| hue)
}
