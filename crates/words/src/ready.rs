//! What puzzles are called, and a line about each ready one that gives no answer away.

use tantalizer_notation::Family;
use tantalizer_notation::title::{GivenTitle, Grade, unchanged_title};

use crate::{Text, text};

/// What a puzzle with this title is called. A title that the app did not write is the user's own words.
pub fn name(family: Family, title: &str) -> Text {
    match family {
        _ if !title.is_empty() => translated(title),
        Family::Tower => text!(untitled_tower),
        Family::Nine => text!(untitled_nine),
        Family::Happy => text!(untitled_happy),
        Family::Digit => text!(untitled_digit),
    }
}

/// A title as it is shown, even if it is empty.
pub fn translated(title: &str) -> Text {
    match unchanged_title(title).and_then(app_title) {
        Some(title) => text!(title_changed, title),
        None => app_title(title).unwrap_or_else(|| Text::verbatim(title)),
    }
}

fn app_title(title: &str) -> Option<Text> {
    find(title).map(|[name, _]| name).or_else(|| GivenTitle::read(title).map(Text::from))
}

impl From<GivenTitle> for Text {
    fn from(title: GivenTitle) -> Self {
        match title {
            GivenTitle::Tower { grade, solid, seed } => {
                text!(title_tower, grade, solid = Self::verbatim(solid.name()), seed)
            }
            GivenTitle::Nine { seed } => text!(title_nine, seed),
            GivenTitle::Happy { grade, side, seed } => text!(title_happy, grade, side, seed),
            GivenTitle::Digit { seed } => text!(title_digit, seed),
            GivenTitle::Class { number } => text!(title_class, number),
            GivenTitle::Homework { number } => text!(title_homework, number),
            GivenTitle::Daily { family, day } => {
                let day = text!(title_day, day = day.day(), month = day.month());
                match family {
                    Family::Tower => text!(title_daily_tower, day),
                    Family::Nine => text!(title_daily_nine, day),
                    Family::Happy => text!(title_daily_happy, day),
                    Family::Digit => text!(title_daily_digit, day),
                }
            }
        }
    }
}

impl From<Grade> for Text {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Easy => text!(title_easy),
            Grade::Medium => text!(title_medium),
            Grade::Hard => text!(title_hard),
            Grade::Impossible => text!(title_impossible),
        }
    }
}

/// A line about the ready puzzle with this title.
pub fn about(title: &str) -> Text {
    find(title).map(|[_, about]| about).unwrap_or_default()
}

/// The titles in the library's files are keys here, since links and saved files hold them in English.
fn find(title: &str) -> Option<[Text; 2]> {
    let starts_like = |cube: &str| text!(ready_starts_like, cube = Text::verbatim(cube));
    Some(match title {
        "Instant Insanity" => [text!(ready_instant_insanity), text!(ready_instant_insanity_about)],
        "Simoson's octahedra" => {
            [text!(ready_simoson_octahedra), text!(ready_simoson_octahedra_about)]
        }
        "Simoson's cubes" => [text!(ready_simoson_cubes), text!(ready_simoson_cubes_about)],
        "Schossow's card suits" => [text!(ready_schossow), text!(ready_schossow_about)],
        "Carteblanche's Tantalizer" => [text!(ready_carteblanche), text!(ready_carteblanche_about)],
        "Mutando" => [text!(ready_mutando), text!(ready_mutando_about)],
        "Drive Ya Crazy" => [text!(ready_drive_ya_crazy), text!(ready_drive_ya_crazy_about)],
        "Fool's Errand" => [text!(ready_fools_errand), text!(ready_fools_errand_about)],
        "Six Pyramids" => [text!(ready_six_pyramids), text!(ready_six_pyramids_about)],
        "Zigzag" => [text!(ready_zigzag), text!(ready_zigzag_about)],
        "Four Beads" => [text!(ready_beads), text!(ready_beads_about)],
        "Pizza Stack" => [text!(ready_pizza_stack), text!(ready_pizza_stack_about)],
        "Half-Baked" => [text!(ready_half_baked), text!(ready_half_baked_about)],
        "Farhi's nine colours" => [text!(ready_figure_1), text!(ready_figure_1_about)],
        "Farhi's set, bent" => [text!(ready_figure_1_bent), text!(ready_figure_1_bent_about)],
        "Plenty" => [text!(ready_plenty), text!(ready_plenty_about)],
        "The Needle" => [text!(ready_needle), text!(ready_needle_about)],
        "Nothing Doing" => [text!(ready_nothing), text!(ready_nothing_about)],
        "Amber" => [text!(ready_amber), starts_like("Martin L. King")],
        "Sugar Lump" => [text!(ready_sugar_lump), Text::default()],
        "Pebble" => [text!(ready_pebble), Text::default()],
        "Chalk" => [text!(ready_chalk), Text::default()],
        "Flint" => [text!(ready_flint), starts_like("Watt")],
        "Slate" => [text!(ready_slate), starts_like("Newton")],
        "Jasper" => [text!(ready_jasper), starts_like("Albert Einstein")],
        "Garnet" => [text!(ready_garnet), starts_like("Buckminster Fuller")],
        "Opal" => [text!(ready_opal), starts_like("Mahatma Gandhi")],
        "Topaz" => [text!(ready_topaz), starts_like("Marie Curie")],
        "Agate" => [text!(ready_agate), starts_like("Omar Khayyam")],
        "Quartz" => [text!(ready_quartz), starts_like("Confusius")],
        "Basalt" => [text!(ready_basalt), starts_like("Marco Polo")],
        "Onyx" => [text!(ready_onyx), starts_like("Rubens")],
        "Obsidian" => [text!(ready_obsidian), starts_like("Da Vinci")],
        "Granite" => [text!(ready_granite), Text::default()],
        "Enigma 362" => [text!(ready_enigma_362), text!(ready_enigma_362_about)],
        "Head over Heels" => [text!(ready_head_over_heels), text!(ready_head_over_heels_about)],
        "Three Squares" => [text!(ready_three_squares), text!(ready_three_squares_about)],
        "Second Thoughts" => [text!(ready_second_thoughts), text!(ready_second_thoughts_about)],
        "My tower" => [text!(own_title_tower), Text::default()],
        "My nine colours" => [text!(own_title_nine), Text::default()],
        "My foam cube" => [text!(own_title_happy), Text::default()],
        "My riddle" => [text!(own_title_digit), Text::default()],
        "Two cubes" => [text!(ready_two_cubes), text!(ready_two_cubes_about)],
        "Three cubes" => [text!(ready_three_cubes), text!(ready_three_cubes_about)],
        "Three tricky cubes" => {
            [text!(ready_three_tricky_cubes), text!(ready_three_tricky_cubes_about)]
        }
        "Four octahedra" => [text!(ready_four_octahedra), text!(ready_four_octahedra_about)],
        "Two to Go" => [text!(ready_two_to_go), text!(ready_two_to_go_about)],
        "Four to Go" => [text!(ready_four_to_go), text!(ready_four_to_go_about)],
        "Six to Go" => [text!(ready_six_to_go), text!(ready_six_to_go_about)],
        "Eight to Go" => [text!(ready_eight_to_go), text!(ready_eight_to_go_about)],
        "Ten to Go" => [text!(ready_ten_to_go), text!(ready_ten_to_go_about)],
        "Few and Far" => [text!(ready_few_and_far), text!(ready_few_and_far_about)],
        "First Look" => [text!(ready_first_look), text!(ready_first_look_about)],
        "Round the Corner" => [text!(ready_round_the_corner), text!(ready_round_the_corner_about)],
        "Upside Down" => [text!(ready_upside_down), text!(ready_upside_down_about)],
        "Crossroads" => [text!(ready_crossroads), text!(ready_crossroads_about)],
        "Over the Top" => [text!(ready_over_the_top), text!(ready_over_the_top_about)],
        "There and Back" => [text!(ready_there_and_back), text!(ready_there_and_back_about)],
        _ => return None,
    })
}

#[test]
fn every_ready_puzzle_has_its_words() {
    for link in Family::ALL.into_iter().flat_map(Family::library) {
        let [name, _] = find(link.title()).unwrap();
        assert_eq!(name.to_string(), link.title());
    }
}

#[test]
fn a_title_that_the_app_gave_is_translated_and_reads_the_same_in_english() {
    for title in [
        "Impossible icosahedra, no. 18446744073709551615",
        "Hard 8×8, no. 0 (changed)",
        "Class 12",
        "Homework no. 3",
        "Amber (changed)",
        "Nine colours, no. 7",
        "Digit cube, no. 7",
    ] {
        let name = name(Family::Tower, title);
        assert_ne!(name, Text::verbatim(title));
        assert_eq!(name.to_string(), title);
    }
    assert_eq!(name(Family::Tower, "Class 07"), Text::verbatim("Class 07"));
}
