//! What Happy Cubes give the session.

use std::rc::Rc;

use tantalizer::happy::{Difficulty, Set};
use tantalizer_api::Status;
use tantalizer_api::happy::{Answer, Request};
use tantalizer_notation::counted;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::{Position, Puzzle, difficulty_name, text};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_words::{Text, ready};

use super::{Intent, Session, State};
use crate::happy::{Editor, HappyCubes, Lesson, Walkthrough, study};
use crate::{Cue, Family, Snapshot, Timeline};

impl Family for HappyCubes {
    type State = State;
    type LessonWork = ();
    type Intent = Intent;

    fn read_work(link: &Link) -> Option<Snapshot<Self>> {
        let Link::Happy(link) = link else { return None };
        let position = Some(link.position).filter(|&it| it != Position::default());
        let (moves, seconds) = (link.view.moves, link.seconds);
        Some(Snapshot { position, moves, seconds, ..Snapshot::of(link.puzzle.clone()) })
    }

    fn write_work(Snapshot { puzzle, position, moves, seconds, .. }: Snapshot<Self>) -> Link {
        let (view, position) = (View { moves, ..View::default() }, position.unwrap_or_default());
        Link::Happy(HappyLink { view, position, seconds, ..HappyLink::new(puzzle) })
    }

    fn read_view(session: &mut Session, link: Link) {
        let Link::Happy(HappyLink { view, solution, exploded, study, .. }) = link else { return };
        let (mode, state) = (session.mode(), &mut session.state);
        match (mode, state.set.as_ref().ok().zip(solution.or(state.walkthrough.shown))) {
            (Mode::Solve, Some((set, solution))) => {
                state.walkthrough.show(set, solution, view.step);
                (state.walkthrough.exploded, state.walkthrough.spread) =
                    (exploded, exploded.into());
            }
            (Mode::Learn, _) => {
                state.lesson = Lesson::at(view.page, view.step);
                if let Some(view) = study {
                    Rc::make_mut(&mut state.study).show(view);
                }
                state.analysis.iter().for_each(|analysis| state.lesson.receive(analysis));
            }
            _ => {}
        }
    }

    fn write_view(session: &Session, link: &mut Link) {
        let (Link::Happy(link), walkthrough) = (link, &session.walkthrough) else { return };
        match (session.mode(), walkthrough.shown) {
            (Mode::Learn, _) => {
                (link.view.step, link.view.page) =
                    (session.lesson.step_to_store(), session.lesson.place);
                link.study = session.shows_study().then(|| session.study.view());
            }
            (Mode::Solve, Some(solution)) => {
                (link.solution, link.exploded) = (Some(solution), walkthrough.exploded);
                link.view.step = walkthrough.timeline.step_to_store();
            }
            _ => {}
        }
    }

    fn state(puzzle: &Puzzle) -> State {
        let set = puzzle.set();
        State {
            walkthrough: Walkthrough::new(set.as_ref().ok()),
            set,
            analysis: None,
            lesson: Lesson::default(),
            study: Rc::default(),
            editor: Editor::default(),
        }
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        if !same_pieces {
            (state.set, state.analysis) = (puzzle.set(), None);
            state.walkthrough = Walkthrough::new(state.set.as_ref().ok());
            state.lesson = Lesson::at([state.lesson.place[0], 0], None);
        }
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        let analyse =
            session.mode() != Mode::Play && session.set.is_ok() && session.analysis.is_none();
        let request =
            || tantalizer_api::Request::Happy(Request::Analyse(text::write(session.puzzle())));
        let times = session.study.wanted().filter(|_| session.shows_study());
        analyse.then(request).into_iter().chain(times.map(tantalizer_api::Request::Times)).collect()
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, _: Status) {
        let state = &mut session.state;
        let answer = match answer {
            tantalizer_api::Answer::Happy(answer) => answer,
            tantalizer_api::Answer::Times(answer) => {
                return Rc::make_mut(&mut state.study).receive(answer);
            }
            _ => return,
        };
        match answer {
            Answer::Analyse(findings) => {
                state.analysis = findings.analysis().map(Rc::new);
                state.analysis.iter().for_each(|analysis| state.lesson.receive(analysis));
            }
            Answer::Generate(text) => {
                session.open_generated(text::read(&text).ok().map(|it| it.puzzle));
            }
        }
    }

    fn name(puzzle: &Puzzle) -> Text {
        ready::name(tantalizer_notation::Family::Happy, &puzzle.title)
    }

    fn summary(session: &Session) -> Text {
        let size = session.puzzle().size();
        match session
            .analysis
            .as_ref()
            .filter(|_| !session.mode().keeps_secrets())
            .map(|it| it.indicators)
        {
            None => size,
            Some(it) if it.solutions == 0 => format!("{size} · no solution"),
            Some(it) => {
                let grade = difficulty_name(Difficulty::of(it.steps));
                let side = session.puzzle().side();
                format!("{grade} · {} · {side}×{side}", counted(it.solutions, "solution"))
            }
        }
        .into()
    }

    fn caption(session: &Session) -> Text {
        session.mode_caption()
    }

    fn timeline(session: &Session) -> Timeline {
        if session.mode() == Mode::Learn {
            session.lesson.timeline
        } else {
            session.walkthrough.timeline
        }
    }

    fn cue(session: &mut Session, cue: Cue) {
        match session.mode() {
            Mode::Learn => session.state.lesson.timeline.cue(cue),
            _ => session.state.walkthrough.timeline.cue(cue),
        }
    }

    fn is_moving(session: &Session) -> bool {
        match session.mode() {
            Mode::Learn => session.lesson.timeline.is_moving(),
            Mode::Solve => session.walkthrough.is_moving(),
            Mode::Play | Mode::Edit => false,
        }
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        match session.mode() {
            Mode::Learn => session.state.lesson.timeline.tick(seconds, reduced_motion),
            _ => session.state.walkthrough.tick(seconds, reduced_motion),
        }
    }

    fn is_playable(puzzle: &Puzzle) -> bool {
        Set::new(puzzle.pieces).is_ok()
    }

    /// The study compares the open cube with its own.
    fn after_intent(session: &mut Session) {
        let indicators = session.analysis.as_ref().map(|it| it.indicators);
        let open = study::Cube { name: session.puzzle().title.clone(), number: None, indicators };
        if session.shows_study() && session.study.is_outdated(&open, &session.store) {
            Rc::make_mut(&mut session.state.study).refresh(open, &session.store);
        }
    }
}
