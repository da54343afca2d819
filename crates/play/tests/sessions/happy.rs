use tantalizer::happy::{Difficulty, Face, Piece, Pose, Set};
use tantalizer_notation::happy::link::{HappyLink, StudyView};
use tantalizer_notation::happy::{Puzzle, library};
use tantalizer_notation::link::{Link, Mode, Task};
use tantalizer_play::happy::study::{Change, Measure, Method, Page};
use tantalizer_play::happy::{
    Browse, Edit, Intent, Learn, PageContent, Part, PictureKind, Play, Session, study,
};
use tantalizer_play::{Arrival, Command, Intent as Shared, Spot};

type Sitting = crate::sitting::Sitting<Session>;

impl Sitting {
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
        let mut sitting = Sitting::at(puzzle);
        sitting.play(&[0, 1, 2, 3].map(|it| put((at + it) % 6, Face::ALL[(at * 5 + it) % 6])));
        sitting.hint(27);
        assert!(sitting.said().starts_with("Solved in 0:00"), "{}", sitting.said());
    }
}

#[test]
fn a_press_takes_places_turns_and_replaces() {
    let mut sitting = Sitting::at(ready("Amber"));
    let (front, tray) = (Play::Press(Spot::Cell(0)), |piece| Play::Press(Spot::Block(piece)));
    let on_front = |it: &Sitting| {
        it.game.position().assembly().on(Face::Front).map(|on| (on.piece(), on.pose()))
    };
    sitting.play(&[tray(1), Play::Change(Pose::FLIP), front, front]);
    assert_eq!(on_front(&sitting), Some((1, Pose::FLIP.then(Pose::TURN))));
    sitting.play(&[tray(4), front]);
    assert_eq!((on_front(&sitting), sitting.game.moves()), (Some((4, Pose::default())), 3));
    sitting.play(&[tray(4)]);
    assert_eq!(on_front(&sitting), None);
    sitting.command(Command::Undo);
    assert!(on_front(&sitting).is_some());
}

#[test]
fn the_timer_runs_from_the_first_piece_and_survives_an_undone_reset() {
    let mut sitting = Sitting::at(ready("Amber"));
    sitting.send(Shared::Second);
    sitting.play(&[Play::Hold(Some(0))]);
    sitting.send(Shared::Second);
    sitting.send(Shared::Second);
    sitting.play(&[put(0, Face::Top)]);
    sitting.send(Shared::Second);
    assert_eq!(sitting.game.seconds, 3);
    assert_eq!(sitting.reopened().game.seconds, 2);
    sitting.command(Command::Reset);
    sitting.send(Shared::Second);
    assert_eq!(sitting.game.seconds, 0);
    sitting.command(Command::Undo);
    assert_eq!(sitting.game.seconds, 2);
}

#[test]
fn a_game_outlasts_back_and_an_undone_edit() {
    let mut sitting = Sitting::at(ready("Amber"));
    let start = sitting.here();
    sitting.play(&[put(0, Face::Top)]);
    sitting.send(Shared::Mode(Mode::Edit));
    sitting.act(Intent::Edit(Edit::Press(Spot::Face(2, 2))));
    assert_eq!((&*sitting.puzzle().title, sitting.game.moves()), ("Amber (changed)", 0));
    assert!(sitting.said().ends_with("or piece 3."), "{}", sitting.said());
    sitting.command(Command::Undo);
    sitting.revisit(&(start, sitting.keys()));
    assert_eq!((sitting.mode(), sitting.game.moves()), (Mode::Play, 1));
}

/// Every page from the first to the study.
fn read_through(sitting: &mut Sitting) -> Vec<(PageContent, String)> {
    sitting.send(Shared::Mode(Mode::Learn));
    let mut pages = Vec::new();
    while let Some(content) =
        sitting.page().map(|it| it.content).filter(|&it| it != PageContent::Study)
    {
        pages.push((content, sitting.said()));
        assert_eq!(sitting.reopened().here(), sitting.here());
        sitting.act(Intent::Learn(Learn::Next));
        sitting.app.pass_time(1.0, true);
    }
    pages
}

#[test]
fn the_lesson_walks_every_node_and_a_challenge_leaves_out_the_tree_and_its_start() {
    let set = ready("Obsidian").set().unwrap();
    let pages = read_through(&mut Sitting::at(ready("Obsidian")));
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
    assert_eq!((told("c1 = 8."), told("cs1 = 4.")), (1, 1));
    let secret = read_through(&mut Sitting::at(Link::from(ready("Obsidian")).into_challenge()));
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
    let mut sitting = Sitting::at(Puzzle { title: String::new(), pieces });
    sitting.hint(3);
    assert!(sitting.said().starts_with("These pieces make no cube."));
    assert!(read_through(&mut sitting).last().unwrap().1.contains("Dead end"));
    sitting.send(Shared::Mode(Mode::Solve));
    assert!(sitting.summary().ends_with("no solution"));
}

#[test]
fn a_link_to_solve_holds_its_solution_and_a_link_to_play_holds_none() {
    let mut sitting = Sitting::at(ready("Agate"));
    sitting.send(Shared::Mode(Mode::Solve));
    sitting.act(Intent::Browse(Browse::Row(2)));
    assert_eq!(sitting.reopened().walkthrough.row(), Some(2));
    sitting.send(Shared::Mode(Mode::Play));
    assert_eq!(sitting.here(), ready("Agate").into());
}

#[test]
fn a_new_cube_has_the_side_and_difficulty_asked_for() {
    let mut sitting = Sitting::at(ready("Amber"));
    sitting.send(Shared::Mode(Mode::Edit));
    sitting.act(Intent::Generate { side: 6, difficulty: Difficulty::Hard, seed: 9 });
    assert_eq!(sitting.mode(), Mode::Play);
    sitting.send(Shared::Mode(Mode::Solve));
    assert_eq!(sitting.summary(), "Hard · 1 solution · 6×6");
}

#[test]
fn a_challenge_cannot_be_linked_to_the_tree_and_tells_the_study_nothing() {
    let mut free = Sitting::start(ready("Amber"), Mode::Learn);
    free.act(Intent::Learn(Learn::Go(Part::Tree)));
    free.act(Intent::Learn(Learn::Choose(Spot::Node(5))));
    assert!(free.solution_to_print().is_ok());
    let mut link = free.here();
    link.set_task(Task::Challenge);
    free.send(Shared::Follow(Box::new(link.clone()), Arrival::Open));
    for mut challenge in [Sitting::at(link), free] {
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
        let mut sitting = Sitting::start(puzzle, Mode::Edit);
        sitting.act(Intent::Edit(Edit::ClearRims { side: 6 }));
        assert_eq!(sitting.puzzle().title, title);
        assert_eq!(sitting.puzzle().pieces.map(Piece::cells), [16; 6]);
    }
}

#[test]
fn a_screen_reader_is_told_the_players_cube_in_play_and_the_solution_in_solve() {
    let upper_half = Piece::new(4, |row, _| row < 2).unwrap();
    assert_eq!(
        tantalizer_words::happy::rim(upper_half).to_string(),
        "Clockwise: top 1 1 1 1, right 1 1 0 0, bottom 0 0 0 0, left 0 0 1 1"
    );
    let mut sitting = Sitting::at(ready("Amber"));
    let told = |sitting: &Sitting| PictureKind::Cube.describe(sitting).unwrap().to_string();
    assert_eq!(told(&sitting), "The cube.");
    sitting.play(&[put(2, Face::Top)]);
    assert!(told(&sitting).starts_with("The cube. On the top: piece 3. Clockwise: top "));
    sitting.send(Shared::Mode(Mode::Solve));
    assert_eq!(told(&sitting).matches("On the").count(), 6);
}

/// The study's page after each press of the clicker, or `None` outside the study.
fn click(sitting: &mut Sitting, presses: &[Learn]) -> Vec<Option<Page>> {
    let press = |&learn| {
        sitting.act(Intent::Learn(learn));
        (sitting.lesson.open.part == Part::Study).then(|| sitting.study.page())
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
    let mut sitting = in_the_study(vec![Change::Page(Page::Cubes)]);
    let last_node = Spot::Node(sitting.lesson.timeline.steps());
    let presses = [Learn::Go(Part::Tree), Learn::Choose(last_node), Learn::Next];
    assert_eq!(click(&mut sitting, &presses), [None, None, Some(Page::Plot)]);
}

fn in_the_study(changes: Vec<Change>) -> Sitting {
    let mut sitting = Sitting::start(ready("Amber"), Mode::Learn);
    sitting.act(Intent::Learn(Learn::Go(Part::Study)));
    for change in changes {
        sitting.act(Intent::Study(change));
    }
    sitting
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
    let study = Sitting::at(Link::Happy(HappyLink { study, ..link })).study.clone();
    assert_eq!(
        (study.page(), study.measure(), study.method),
        (Page::Components, Measure::Steps, Method::TrimmedMean)
    );
}

#[test]
fn the_study_takes_in_times_from_another_tab() {
    let mut sitting = in_the_study(vec![Change::OfClass(true)]);
    sitting.app.store.write("tantalizer.times.1", study::EXAMPLE);
    sitting.send(tantalizer_play::Intent::StoreChanged);
    assert_eq!(sitting.study.survey().unwrap().students(), 12);
}
