//! What the figures show, and what their files say.
#![cfg(test)]

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use tantalizer_api::{Job, Request};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::{Family, Reading};
use tantalizer_play::store::Store;
use tantalizer_play::{AnySession, AppState, Arrival, Cue, Intent, Spot, tower};
use tantalizer_scene::figure::{Choice, Figure, Inks, Subject};
use tantalizer_scene::figures;
use tantalizer_scene::tower::GraphView;

fn open(link: Link, mode: Mode) -> AppState {
    let mut app = AppState::new(link, &Arrival::Open, Store::default());
    app.apply(Intent::Mode(mode));
    let is_count =
        |it: &Request| matches!(it, Request::Tower(tantalizer_api::tower::Request::Count { .. }));
    for request in app.wanted().iter().filter(|it| !is_count(it)) {
        let mut job = Job::new(request);
        let status = job.run(2_000_000);
        app.apply(Intent::Answer(job.report().answer, status));
    }
    app
}

fn ready(title: &str) -> Link {
    Family::Tower.library().into_iter().find(|it| it.title().contains(title)).unwrap()
}

fn typed(text: &str) -> Link {
    Reading::of(text, None).unwrap().link()
}

fn figure(link: Link, choice: impl Into<Choice>) -> Figure {
    figures(&open(link, Mode::Play).session).draw(choice.into()).unwrap()
}

fn tikz(figure: &Figure, overlays: bool) -> String {
    figure.tikz("", Inks::Colour, overlays).unwrap().code
}

fn subjects(session: &AnySession) -> Vec<&'static str> {
    figures(session).subjects().iter().map(|it| it.0.keyword()).collect()
}

/// What is inside each pair of round brackets.
fn bracketed(line: &str) -> Vec<&str> {
    line.split('(').skip(1).filter_map(|it| Some(it.split_once(')')?.0)).collect()
}

/// Each edge that has this style: its block, its tail and its head.
fn edges(code: &str, style: &str) -> Vec<String> {
    let drawn = code.lines().filter(|it| it.contains(&format!(r"\draw[{style}]"))).map(bracketed);
    let block = |name: &str| name.matches(char::is_numeric).collect::<String>();
    drawn.map(|it| format!("{}{}{}", block(it[4]), it[0], it[3])).collect()
}

#[test]
fn every_ready_puzzle_has_figures_that_fit_a_slide_and_need_only_tikz() {
    let firsts = [Family::Nine, Family::Happy, Family::Digit].map(Family::first_puzzle);
    for link in Family::Tower.library().into_iter().chain(firsts) {
        for figure in figures(&open(link.clone(), Mode::Solve).session).one_of_each() {
            let size = figure.size();
            assert!(size.max_element() > 200.0, "{} {size}", link.title());
            assert!(size.cmple(vec2(545.0, 400.0)).all(), "{} {size}", link.title());
            let code = tikz(&figure, false);
            assert!(!code.contains(['#', '<']) && !code.contains("StandIn"), "{}", link.title());
            assert_eq!(code.matches('{').count(), code.matches('}').count());

            let svg = figure.svg("", Inks::Grey);
            let hues = svg.split("=\"#").skip(1).map(|it| it.split('"').next().unwrap());
            assert!(hues.into_iter().all(|it| it == "fff" || it == it[..2].repeat(3)), "{svg}");
        }
    }
}

#[test]
fn the_graph_has_a_named_edge_for_each_pair_of_opposite_faces() {
    let code =
        tikz(&figure(typed("GWRBRR RGBBWG".replace(' ', "\n").as_str()), Subject::Graph), false);
    assert_eq!(edges(&code, "plain"), ["1GW", "1RB", "1RR", "2RG", "2BB", "2WG"]);
    assert!(code.contains("(edge2c) {2};") && code.contains("(W) at (W) {W};"), "{code}");
}

#[test]
fn the_vertices_lie_as_they_do_on_screen() {
    let app = open(ready("octahedra"), Mode::Edit);
    let AnySession::Tower(session) = &app.session else { panic!("not a tower") };
    let point = |numbers: &[&str]| Vec2::from([0, 1].map(|at| numbers[at].parse().unwrap()));
    let screen = GraphView::of(session).draw(vec2(900.0, 640.0)).document("");
    let on_screen = |line: &str| {
        let symbol =
            line.strip_suffix("</text>")?.chars().last().filter(char::is_ascii_uppercase)?;
        Some((symbol, point(&bracketed(line)[0].split(' ').collect::<Vec<_>>()[4..])))
    };
    let in_tikz = |line: &str| {
        let parts = bracketed(line.trim().strip_prefix(r"\coordinate")?);
        let at = point(&parts[1].split(',').collect::<Vec<_>>());
        Some((parts[0].parse().unwrap(), at.with_y(-at.y)))
    };
    let code = tikz(&figures(&app.session).draw(Subject::Graph.into()).unwrap(), false);
    let shape = |places: BTreeMap<char, Vec2>| {
        let points: Vec<Vec2> = places.into_values().collect();
        points
            .iter()
            .map(|&it| (it - points[0]) / points[0].distance(points[1]))
            .collect::<Vec<_>>()
    };
    let screen = shape(screen.lines().filter_map(on_screen).collect());
    let paper = shape(code.lines().filter_map(in_tikz).collect());
    assert!(screen.len() >= 4 && screen.len() == paper.len());
    assert!(screen.iter().zip(paper).all(|(one, other)| one.abs_diff_eq(other, 0.005)));
}

#[test]
fn each_component_of_a_map_leaves_and_enters_every_colour_once() {
    let code = tikz(&figure(ready("Instant Insanity"), Subject::Map), false);
    for style in ["band 1", "band 2"] {
        let column = |at: usize| {
            let mut all: Vec<u8> = edges(&code, style).iter().map(|it| it.as_bytes()[at]).collect();
            all.sort_unstable();
            String::from_utf8(all).unwrap()
        };
        assert_eq!([0, 1, 2].map(column), ["1234", "BGRW", "BGRW"]);
    }
    assert_eq!((edges(&code, "unused").len(), code.matches("{arrow}").count()), (4, 8));
}

#[test]
fn overlays_add_a_block_or_a_component_on_each_slide() {
    let first = |subject| {
        figure(ready("Instant Insanity"), Choice { map: Some(0), ..Choice::from(subject) })
    };
    let subjects =
        [Subject::Graph, Subject::Map, Subject::Components, Subject::Tower, Subject::Nets];
    assert_eq!(subjects.map(|it| first(it).slides()), [5, 3, 2, 5, 1]);
    assert_eq!(tikz(&first(Subject::Graph), true).matches(r"\only<3->{\draw").count(), 3);
    assert_eq!(tikz(&first(Subject::Map), true).matches(r"\alt<3->{\draw[band 2]").count(), 4);
}

#[test]
fn every_map_and_component_of_the_octahedra_can_be_chosen_without_going_to_solve() {
    let simoson = || ready("Simoson's octahedra");
    let [played, solved] =
        [Mode::Play, Mode::Solve].map(|it| figures(&open(simoson(), it).session));
    let maps = played.menus(Subject::Map.into()).remove(0).options;
    assert_eq!(maps, solved.menus(Subject::Map.into()).remove(0).options);
    assert_eq!(maps.len(), 34);
    assert_eq!(played.menus(Subject::Component.into())[0].options.len(), 36);
    assert_eq!((played.first().subject, solved.first().subject), (Subject::Graph, Subject::Map));

    let dual = |map| Choice { map: Some(map), ..Subject::Dual.into() };
    assert_eq!(maps[2].1.to_string(), "Map 3 · Fails at block 2");
    assert!(played.draw(dual(2)).unwrap().svg("", Inks::Colour).contains("Block 2’s faces"));
    let refusal = played.draw(dual(34)).unwrap_err().to_string();
    assert_eq!(refusal, "There is no map 35: the list ends at 34.");
}

#[test]
fn pointing_and_stepping_leave_no_mark() {
    for link in [Family::Tower, Family::Nine, Family::Happy].map(Family::first_puzzle) {
        let mut app = open(link, Mode::Solve);
        let clean = figures(&app.session).one_of_each();
        app.apply(Intent::Cue(Cue::Scrub(1.5)));
        app.apply(Intent::Point(Some(Spot::Block(1))));
        assert!(clean == figures(&app.session).one_of_each());
    }
}

#[test]
fn a_challenge_has_only_its_own_tower_and_its_nets() {
    for link in Family::Tower.library() {
        let mut app = open(link.clone(), Mode::Solve);
        app.apply(Intent::Tower(tower::Intent::Browse(tower::Browse::Row(0))));
        app.apply(Intent::Follow(Box::new(link.into_challenge()), Arrival::Open));
        assert_eq!(subjects(&app.session), ["tower", "nets"]);
        let figures = figures(&app.session);
        assert!(figures.menus(Subject::Tower.into()).is_empty());
        for subject in Subject::ALL.into_iter().filter(|&it| it != Subject::Nets) {
            assert!(figures.draw(Choice { map: Some(0), ..subject.into() }).is_err());
        }
    }
}

#[test]
fn an_impossible_set_has_its_components_and_says_why_it_has_no_map() {
    let session = open(ready("Fool"), Mode::Play).session;
    assert_eq!(subjects(&session), ["graph", "component", "tower", "nets"]);
    assert!(figures(&session).remark().to_string().starts_with("No solution."));
}

#[test]
fn users_words_reach_tex_only_in_comments() {
    let link = typed("colours: Ж=\"\\input x }\", É, ♥\nЖ É ♥ Ж É ♥\nÉ É ♥ Ж Ж ♥");
    for figure in figures(&open(link, Mode::Play).session).one_of_each() {
        let tikz = figure.tikz("\\end{frame}\n\\bye #1", Inks::Colour, true).unwrap();
        let code: String = tikz.code.lines().map(|it| it.split('%').next().unwrap()).collect();
        assert!(["frame", "bye", "input", "Ж", "♥"].iter().all(|it| !code.contains(it)), "{code}");
        assert!(code.contains(r"\def\StandInA{a}") && code.contains("{É}"));
        assert!(tikz.note.unwrap().to_string().contains("“Ж”"));
    }
}

#[test]
fn a_figure_that_would_exhaust_tex_is_refused() {
    let tower = figure(typed(&"RGBWRG\n".repeat(200)), Subject::Tower);
    assert!(tower.tikz("", Inks::Colour, false).unwrap_err().to_string().contains("about 4,000"));
}
