use tantalizer::happy::{Difficulty, Face, Piece, Pose, Set};
use tantalizer_notation::happy::link::{HappyLink, StudyView};
use tantalizer_notation::happy::{Puzzle, library};
use tantalizer_notation::link::{Link, Mode, Task};
use tantalizer_play::happy::study::{Change, Measure, Method, Page};
use tantalizer_play::happy::{
    Browse, Edit, Intent, Learn, PageContent, Part, PictureKind, Play, Session, study,
};
use tantalizer_play::{Arrival, Command, Intent as Shared, SessionPicture, Spot};

type Harness = crate::harness::Harness<Session>;

impl Harness {
    fn play(&mut self, plays: &[Play]) {
        for &play in plays {
            self.act(Intent::Play(play));
        }
    }

    fn said(&self) -> String {
        self.caption().to_string()
    }
}

fn ready(name: &str) -> Puzzle {
    library::all().into_iter().find(|it| it.title == name).expect("a ready cube")
}

fn put(piece: usize, face: Face) -> Play {
    Play::Drag(Spot::Block(piece), Some(Spot::Cell(face as usize)))
}

#[test]
fn twelve_ready_cubes_start_like_the_papers() {
    for (name, theirs) in study::paper_cubes() {
        let twin = library::all()
            .into_iter()
            .find(|it| tantalizer_words::ready::about(&it.title).to_string().contains(name))
            .unwrap();
        let ours = twin.set().unwrap().analyse().indicators;
        assert_eq!(
            (ours.c1, ours.levels[0], ours.solutions),
            (theirs.c1, theirs.levels[0], theirs.solutions)
        );
    }
}

#[test]
fn hints_finish_any_position_of_any_ready_cube() {
    for (at, puzzle) in library::all().into_iter().enumerate() {
        let mut harness = Harness::at(puzzle);
        harness.play(&[0, 1, 2, 3].map(|it| put((at + it) % 6, Face::ALL[(at * 5 + it) % 6])));
        harness.hint(27);
        assert!(harness.said().starts_with("Solved in 0:00"), "{}", harness.said());
    }
}

#[test]
fn a_press_takes_places_turns_and_replaces() {
    let mut harness = Harness::at(ready("Amber"));
    let (front, tray) = (Play::Press(Spot::Cell(0)), |piece| Play::Press(Spot::Block(piece)));
    let on_front = |it: &Harness| {
        it.game.position().assembly().on(Face::Front).map(|on| (on.piece(), on.pose()))
    };
    harness.play(&[tray(1), Play::Change(Pose::FLIP), front, front]);
    assert_eq!(on_front(&harness), Some((1, Pose::FLIP.then(Pose::TURN))));
    harness.play(&[tray(4), front]);
    assert_eq!((on_front(&harness), harness.game.moves()), (Some((4, Pose::default())), 3));
    harness.play(&[tray(4)]);
    assert_eq!(on_front(&harness), None);
    harness.command(Command::Undo);
    assert!(on_front(&harness).is_some());
}

#[test]
fn the_timer_runs_from_the_first_piece_and_survives_an_undone_reset() {
    let mut harness = Harness::at(ready("Amber"));
    harness.send(Shared::Second);
    harness.play(&[Play::Hold(Some(0))]);
    harness.send(Shared::Second);
    harness.send(Shared::Second);
    harness.play(&[put(0, Face::Top)]);
    harness.send(Shared::Second);
    assert_eq!(harness.game.seconds, 3);
    assert_eq!(harness.reopened().game.seconds, 2);
    harness.command(Command::Reset);
    harness.send(Shared::Second);
    assert_eq!(harness.game.seconds, 0);
    harness.command(Command::Undo);
    assert_eq!(harness.game.seconds, 2);
}

#[test]
fn a_game_outlasts_back_and_an_undone_edit() {
    let mut harness = Harness::at(ready("Amber"));
    let start = harness.here();
    harness.play(&[put(0, Face::Top)]);
    harness.send(Shared::Mode(Mode::Edit));
    harness.act(Intent::Edit(Edit::Press(Spot::Face(2, 2))));
    assert_eq!((&*harness.puzzle().title, harness.game.moves()), ("Amber (changed)", 0));
    assert!(harness.said().ends_with("or piece 3."), "{}", harness.said());
    harness.command(Command::Undo);
    harness.revisit(&(start, harness.keys()));
    assert_eq!((harness.mode(), harness.game.moves()), (Mode::Play, 1));
}

/// Every page from the first to the study.
fn read_through(harness: &mut Harness) -> Vec<(PageContent, String)> {
    harness.send(Shared::Mode(Mode::Learn));
    let mut pages = Vec::new();
    while let Some(content) =
        harness.page().map(|it| it.content).filter(|&it| it != PageContent::Study)
    {
        pages.push((content, harness.said()));
        assert_eq!(harness.reopened().here(), harness.here());
        harness.act(Intent::Learn(Learn::Next));
        harness.app.pass_time(1.0, true);
    }
    pages
}

#[test]
fn the_lesson_walks_every_node_and_a_challenge_leaves_out_the_tree_and_its_start() {
    let set = ready("Obsidian").set().unwrap();
    let pages = read_through(&mut Harness::at(ready("Obsidian")));
    let told = |words: &str| pages.iter().filter(|page| page.1.contains(words)).count();
    let analysis = set.analyse();
    assert_eq!(
        pages.iter().filter(|page| page.0 == PageContent::Tree).count(),
        analysis.tree.len()
    );
    assert_eq!(
        (told("Dead end"), told("The cube is whole")),
        (analysis.indicators.dead_ends, analysis.indicators.levels[4])
    );
    assert_eq!(
        (told("8, which the paper calls c1."), told("4, which the paper calls cs1.")),
        (1, 1)
    );
    let secret = read_through(&mut Harness::at(Link::from(ready("Obsidian")).into_challenge()));
    let keeps_answer =
        |it: &(PageContent, _)| !matches!(it.0, PageContent::Tree | PageContent::Start(_));
    assert_eq!(secret, pages.into_iter().filter(keeps_answer).collect::<Vec<_>>());
}

#[test]
fn pieces_that_make_no_cube_are_explained_in_every_mode() {
    let (full, bare) = (Piece::new(4, |_, _| true).unwrap(), Piece::new(4, |_, _| false).unwrap());
    let odd = Piece::new(4, |row, column| row % 3 + column % 3 > 0).unwrap();
    let pieces = [full, full, odd, bare, bare, bare];
    assert_eq!(Set::new(pieces).map(|set| set.solutions().len()), Ok(0));
    let mut harness = Harness::at(Puzzle { title: String::new(), pieces });
    harness.hint(3);
    assert!(harness.said().starts_with("These pieces make no cube."));
    assert!(read_through(&mut harness).last().unwrap().1.contains("Dead end"));
    harness.send(Shared::Mode(Mode::Solve));
    assert!(harness.summary().ends_with("no solution"));
}

#[test]
fn a_link_to_solve_holds_its_solution_and_a_link_to_play_holds_none() {
    let mut harness = Harness::at(ready("Agate"));
    harness.send(Shared::Mode(Mode::Solve));
    harness.act(Intent::Browse(Browse::Row(2)));
    assert_eq!(harness.reopened().walkthrough.row(), Some(2));
    harness.send(Shared::Mode(Mode::Play));
    assert_eq!(harness.here(), ready("Agate").into());
}

#[test]
fn a_new_cube_has_the_side_and_difficulty_asked_for() {
    let mut harness = Harness::at(ready("Amber"));
    harness.send(Shared::Mode(Mode::Edit));
    harness.act(Intent::Generate { side: 6, difficulty: Difficulty::Hard, seed: 9 });
    assert_eq!(harness.mode(), Mode::Play);
    harness.send(Shared::Mode(Mode::Solve));
    assert_eq!(harness.summary(), "Hard · 1 solution · 6×6");
}

#[test]
fn a_challenge_cannot_be_linked_to_the_tree_and_tells_the_study_nothing() {
    let mut free = Harness::start(ready("Amber"), Mode::Learn);
    free.act(Intent::Learn(Learn::Go(Part::Tree)));
    free.act(Intent::Learn(Learn::Choose(Spot::Node(5))));
    assert!(free.solution_to_print().is_ok());
    let mut link = free.here();
    link.set_task(Task::Challenge);
    free.send(Shared::Follow(Box::new(link.clone()), Arrival::Open));
    for mut challenge in [Harness::at(link), free] {
        assert_eq!((challenge.mode(), challenge.lesson.open.part), (Mode::Learn, Part::Matrices));
        challenge.act(Intent::Learn(Learn::Go(Part::Tree)));
        assert_eq!(challenge.lesson.open.part, Part::Matrices);
        challenge.act(Intent::Learn(Learn::Go(Part::Study)));
        assert_eq!(
            (challenge.study.current.indicators, challenge.lesson.timeline.steps()),
            (None, 0)
        );
        assert!(challenge.walkthrough.shown.is_none() && challenge.solution_to_print().is_err());
        challenge.send(Shared::Follow(Box::new(ready("Amber").into()), Arrival::Open));
        assert!(challenge.solution_to_print().is_ok());
    }
}

#[test]
fn clearing_the_rims_keeps_the_title() {
    let own = Puzzle { title: "From the attic".into(), ..ready("Amber") };
    for (puzzle, title) in [(own, "From the attic"), (ready("Amber"), "Amber (changed)")] {
        let mut harness = Harness::start(puzzle, Mode::Edit);
        harness.act(Intent::Edit(Edit::ClearRims { side: 6 }));
        assert_eq!(harness.puzzle().title, title);
        assert_eq!(harness.puzzle().pieces.map(Piece::cells), [16; 6]);
    }
}

#[test]
fn a_screen_reader_is_told_the_players_cube_in_play_and_the_solution_in_solve() {
    let upper_half = Piece::new(4, |row, _| row < 2).unwrap();
    assert_eq!(
        tantalizer_words::happy::rim(upper_half).to_string(),
        "Clockwise: top 1 1 1 1, right 1 1 0 0, bottom 0 0 0 0, left 0 0 1 1"
    );
    let mut harness = Harness::at(ready("Amber"));
    let told = |harness: &Harness| PictureKind::Cube.describe(harness).unwrap().to_string();
    assert_eq!(told(&harness), "The cube.");
    harness.play(&[put(2, Face::Top)]);
    assert!(told(&harness).starts_with("The cube. On the top: piece 3. Clockwise: top "));
    harness.send(Shared::Mode(Mode::Solve));
    assert_eq!(told(&harness).matches("On the").count(), 6);
}

/// The study's page after each press of the clicker, or `None` outside the study.
fn click(harness: &mut Harness, presses: &[Learn]) -> Vec<Option<Page>> {
    let press = |&learn| {
        harness.act(Intent::Learn(learn));
        (harness.lesson.open.part == Part::Study).then(|| harness.study.page())
    };
    presses.iter().map(press).collect()
}

#[test]
fn the_clicker_turns_the_studys_pages_and_leaves_only_from_the_first() {
    use Page::{Components, Cubes, Plot, Rankings, Times};
    let mut paper = in_the_study(vec![]);
    assert_eq!(
        click(&mut paper, &[Learn::Next; 4]),
        [Rankings, Cubes, Components, Components].map(Some)
    );
    assert_eq!(
        click(&mut paper, &[Learn::Back; 4]),
        [Some(Cubes), Some(Rankings), Some(Plot), None]
    );
    assert_eq!(paper.lesson.open.part, Part::Tree);

    let times = Change::Times(study::TimesChange::Text(study::EXAMPLE.into()));
    let mut class = in_the_study(vec![Change::OfClass(true), times, Change::Page(Plot)]);
    assert_eq!(click(&mut class, &[Learn::Back; 2]), [Some(Times), None]);
    let mut empty = in_the_study(vec![Change::OfClass(true)]);
    assert_eq!(click(&mut empty, &[Learn::Next, Learn::Back]), [Some(Times), None]);
}

#[test]
fn the_clicker_enters_the_study_at_its_first_page() {
    let mut harness = in_the_study(vec![Change::Page(Page::Cubes)]);
    let last_node = Spot::Node(harness.lesson.timeline.steps());
    let presses = [Learn::Go(Part::Tree), Learn::Choose(last_node), Learn::Next];
    assert_eq!(click(&mut harness, &presses), [None, None, Some(Page::Plot)]);
}

fn in_the_study(changes: Vec<Change>) -> Harness {
    let mut harness = Harness::start(ready("Amber"), Mode::Learn);
    harness.act(Intent::Learn(Learn::Go(Part::Study)));
    for change in changes {
        harness.act(Intent::Study(change));
    }
    harness
}

#[test]
fn a_link_holds_the_studys_page_and_none_of_its_times() {
    let view = || {
        let plot = Change::Plot(Measure::Level(2), Method::Clusters);
        vec![plot, Change::Kendall(true), Change::Page(Page::Cubes)]
    };
    let ours = in_the_study(
        [vec![Change::Times(study::TimesChange::Text(study::EXAMPLE.into()))], view()].concat(),
    );
    assert_eq!(ours.here(), in_the_study(view()).here());
    let theirs = ours.reopened().study.clone();
    assert_eq!(
        (theirs.page(), theirs.measure(), theirs.method, theirs.kendall),
        (Page::Cubes, Measure::Level(2), Method::Clusters, true)
    );
    assert!(theirs.current.name == "Amber" && theirs.current.indicators.is_some());
}

#[test]
fn the_studys_numbers_in_a_link_keep_their_meanings() {
    let Link::Happy(link) = in_the_study(vec![]).here() else { panic!("another family") };
    let study = link.study.map(|it| StudyView { page: 4, measure: 10, ranking: 1, ..it });
    let study = Harness::at(Link::Happy(HappyLink { study, ..link })).study.clone();
    assert_eq!(
        (study.page(), study.measure(), study.method),
        (Page::Components, Measure::Steps, Method::TrimmedMean)
    );
}

#[test]
fn the_study_takes_in_times_from_another_tab() {
    let mut harness = in_the_study(vec![Change::OfClass(true)]);
    harness.app.store.write("tantalizer.times.1", study::EXAMPLE);
    harness.send(tantalizer_play::Intent::StoreChanged);
    assert_eq!(harness.study.survey().unwrap().students(), 12);
}

#[test]
fn the_chosen_row_names_the_faces_as_the_net_has_them() {
    let puzzle = ready("Agate");
    for turned in puzzle.set().unwrap().solutions()[0].images() {
        let mut link = HappyLink { solution: Some(turned), ..HappyLink::new(puzzle.clone()) };
        link.view.mode = Mode::Solve;
        let harness = Harness::at(Link::Happy(link));
        let walkthrough = &harness.walkthrough;
        assert_eq!(walkthrough.shown, Some(turned));
        assert_eq!(walkthrough.solutions[walkthrough.row().unwrap()], turned);
    }
}
