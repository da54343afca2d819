//! The wording of talks, and of what is wrong with one's file.

use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::talk::{Scene, Talk, TalkError};

use crate::{Text, link, text};

/// What a talk is called.
pub fn title(talk: &Talk) -> Text {
    match ready_talk(&talk.title) {
        Some([title, _]) => title,
        None if talk.title.is_empty() => text!(talk_untitled),
        None => Text::verbatim(&talk.title),
    }
}

/// A line about a ready talk.
pub fn about(talk: &Talk) -> Text {
    ready_talk(&talk.title).map(|[_, about]| about).unwrap_or_default()
}

/// What heads a scene: its heading, or else its puzzle's name.
pub fn heading(scene: &Scene) -> Text {
    match ready_heading(&scene.heading) {
        Some(heading) => heading,
        None if scene.heading.is_empty() => link::name(&scene.link),
        None => Text::verbatim(&scene.heading),
    }
}

/// What a scene shows, such as "Instant Insanity · Learn".
pub fn contents(scene: &Scene) -> Text {
    let kind = if scene.is_race() { text!(race_title) } else { scene.link.view().mode.into() };
    Text::facts([link::name(&scene.link), kind])
}

impl From<TalkError> for Text {
    fn from(error: TalkError) -> Self {
        match error {
            TalkError::NotATalk => text!(talk_other_file),
            TalkError::Newer => text!(talk_newer),
            TalkError::TooLarge => text!(talk_too_large, kilobytes = Talk::MAX_BYTES / 1000),
            TalkError::TooManyScenes => text!(talk_too_many_scenes, most = Talk::MAX_SCENES),
            TalkError::LongHeading { line } => text!(talk_long_heading, line, most = MAX_TITLE),
            TalkError::Link { line, cause } => text!(talk_bad_link, line, cause = &cause),
        }
    }
}

/// The words in the library's files are keys here, since a teacher's copy holds them in English.
fn ready_talk(title: &str) -> Option<[Text; 2]> {
    Some(match title {
        "Cracking Instant Insanity" => [text!(talk_lesson), text!(talk_lesson_about)],
        "A Greater Tantalizer" => [text!(talk_simoson), text!(talk_simoson_about)],
        "Three more cubes" => [text!(talk_tour), text!(talk_tour_about)],
        _ => return None,
    })
}

fn ready_heading(heading: &str) -> Option<Text> {
    Some(match heading {
        "Who can stack them first?" => text!(scene_race),
        "Why not just guess?" => text!(scene_guess),
        "Opposite faces make a graph" => text!(scene_graph),
        "Find two components" => text!(scene_components),
        "Give every cycle a direction" => text!(scene_arrows),
        "Follow the arrows" => text!(scene_stack),
        "Can this set be solved?" => text!(scene_impossible),
        "A failed search is not a proof" => text!(scene_proof),
        "If there is time: who found the method?" => text!(scene_history),
        "If there is time: how many games are there?" => text!(scene_census),
        "Four cubes, four colours" => text!(scene_cubes),
        "The graph solves the cubes" => text!(scene_cubes_solved),
        "Six octahedra, six colours" => text!(scene_octahedra),
        "The same idea, with a bigger graph" => text!(scene_octahedra_graph),
        "A map that fails" => text!(scene_map_fails),
        "A map that nearly works" => text!(scene_map_twists),
        "The one that stacks" => text!(scene_map_stacks),
        "Nine colours on every face" => text!(scene_nine),
        "Where can the long piece lie?" => text!(scene_nine_parity),
        "The nine colours, piece by piece" => text!(scene_nine_solved),
        "Six pieces make a Happy Cube" => text!(scene_happy),
        "The pieces fold up" => text!(scene_happy_solved),
        "Which cube is harder?" => text!(scene_happy_study),
        "A riddle about a cube of digits" => text!(scene_digit),
        "Digits upside down" => text!(scene_digit_turned),
        "The riddle, worked through" => text!(scene_digit_solved),
        _ => return None,
    })
}

#[test]
fn every_ready_talk_has_its_words() {
    for talk in Talk::ready() {
        assert_eq!(ready_talk(&talk.title).unwrap()[0].to_string(), talk.title);
        for Scene { heading, .. } in &talk.scenes {
            assert_eq!(ready_heading(heading).unwrap().to_string(), *heading);
        }
    }
}
