//! What digit riddles give the session.

use tantalizer::digit::Cube;
use tantalizer_api::digit::{Answer, Request};
use tantalizer_api::{Fragment, Status};
use tantalizer_notation::digit::link::{DigitLink, MAX_DRAFT};
use tantalizer_notation::digit::{Puzzle, text as riddle_text};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_words::{Text, count, digit as words, ready, text};

use super::{Intent, Session, State};
use crate::digit::{DigitRiddles, Learn, Part, ScriptRun, Walkthrough};
use crate::{Cue, Family, Snapshot, Timeline};

/// A script has many short steps, so they play this much faster than other animations do.
const PACE: f32 = 1.6;

impl Family for DigitRiddles {
    type State = State;
    type LessonWork = ();
    type Intent = Intent;

    fn read_work(link: &Link) -> Option<Snapshot<Self>> {
        let Link::Digit(link) = link else { return None };
        Some(Snapshot {
            position: Some(link.position).filter(|&it| it != Cube::default()),
            moves: link.view.moves,
            draft: link.draft.clone().filter(|it| riddle_text::read(it).is_err()),
            ..Snapshot::of(link.puzzle.clone())
        })
    }

    fn write_work(Snapshot { puzzle, position, moves, draft, .. }: Snapshot<Self>) -> Link {
        Link::Digit(DigitLink {
            view: View { moves, ..View::default() },
            position: position.unwrap_or_default(),
            draft: draft.filter(|it| it.len() <= MAX_DRAFT),
            ..DigitLink::new(puzzle)
        })
    }

    fn read_view(session: &mut Session, link: Link) {
        let Link::Digit(DigitLink { puzzle, view, position, hold, solution, claim, .. }) = link
        else {
            return;
        };
        if position == *session.game.position() {
            session.game.set_hold(hold);
        }
        match (session.mode(), solution) {
            (Mode::Solve, Some(cube)) => {
                session.state.walkthrough.run =
                    Some(ScriptRun::new(&puzzle.riddle, cube, view.step));
            }
            (Mode::Learn, _) => {
                session.guard_lesson();
                if let Some(claim) = claim {
                    session.state.lesson.apply(&puzzle.riddle, Learn::Claim(claim));
                }
                session.state.lesson.go(&puzzle.riddle, view.page);
            }
            _ => {}
        }
    }

    fn write_view(session: &Session, link: &mut Link) {
        let (Link::Digit(link), lesson) = (link, &session.lesson) else { return };
        link.hold = session.game.hold();
        match (session.mode(), &session.walkthrough.run) {
            (Mode::Solve, Some(shown)) => {
                (link.solution, link.view.step) =
                    (Some(shown.cube), shown.timeline.step_to_store());
            }
            (Mode::Learn, _) => {
                (link.view.page, link.claim) = (lesson.place(), lesson.claim().map(String::from));
            }
            _ => {}
        }
    }

    fn state(_: &Puzzle) -> State {
        State::default()
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        if !same_pieces {
            state.walkthrough = Walkthrough::default();
            let part = std::mem::take(&mut state.lesson).part() as usize;
            state.lesson.go(&puzzle.riddle, [part, 0]);
        }
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        // Without its title, so that a new one does not restart the count.
        let riddle = || {
            Fragment::of(&Puzzle { title: String::new(), riddle: session.puzzle().riddle.clone() })
        };
        let (game, lesson) = (&session.game, &session.lesson);
        let request = match session.mode() {
            Mode::Play if game.hints.is_waiting() => {
                Request::Nearest { riddle: riddle(), attempt: game.position().into() }
            }
            Mode::Learn
                if lesson.part() == Part::CubesLeft
                    && lesson.cubes_left.status == Status::Working =>
            {
                Request::CubesLeft { riddle: riddle() }
            }
            Mode::Solve | Mode::Edit if session.walkthrough.status == Status::Working => {
                Request::Count { riddle: riddle() }
            }
            _ => return Vec::new(),
        };
        vec![tantalizer_api::Request::Digit(request)]
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, status: Status) {
        let tantalizer_api::Answer::Digit(answer) = answer else { return };
        let (puzzle, state) = (session.puzzle().clone(), &mut session.state);
        match answer {
            Answer::Count(counts) => state.walkthrough.receive(&puzzle.riddle, counts, status),
            Answer::CubesLeft { counts } => {
                (state.lesson.cubes_left.counts, state.lesson.cubes_left.status) = (counts, status);
            }
            Answer::Nearest { solution } => {
                session.game.consult(&puzzle.riddle, solution.and_then(|it| it.cube()), status);
            }
            Answer::Generate { riddle } => session.open_generated(riddle.open().ok()),
        }
    }

    fn daily_request(seed: u64) -> tantalizer_api::Request {
        tantalizer_api::Request::Digit(Request::Generate { seed })
    }

    fn name(puzzle: &Puzzle) -> Text {
        ready::name(tantalizer_notation::Family::Digit, &puzzle.title)
    }

    fn summary(session: &Session) -> Text {
        let counts =
            session.walkthrough.counts.as_ref().filter(|_| !session.mode().keeps_secrets());
        let solutions = counts.map(|it| count::solutions(&it.solutions));
        Text::facts(solutions.into_iter().chain([words::size(session.puzzle())]))
    }

    fn caption(session: &Session) -> Text {
        let riddle = &session.puzzle().riddle;
        match (session.mode(), session.draft()) {
            (Mode::Play, _) => session.game.caption(riddle),
            (Mode::Learn, _) => session.lesson.caption(riddle),
            (Mode::Solve, _) => session.walkthrough.caption(riddle),
            (Mode::Edit, Some(draft)) if draft.len() > MAX_DRAFT => text!(digit_edit_long_draft),
            (Mode::Edit, Some(_)) => text!(digit_edit_draft),
            (Mode::Edit, None) => session.walkthrough.count_caption(),
        }
    }

    fn timeline(session: &Session) -> Timeline {
        session.walkthrough.run.as_ref().map(|run| run.timeline).unwrap_or_default()
    }

    fn cue(session: &mut Session, cue: Cue) {
        if let Some(run) = &mut session.state.walkthrough.run {
            run.timeline.cue(cue);
        }
    }

    fn lesson_step(on: bool) -> Intent {
        Intent::Learn(if on { Learn::Next } else { Learn::Back })
    }

    fn lesson_part(session: &Session) -> usize {
        session.lesson.part() as usize
    }

    fn is_moving(session: &Session) -> bool {
        match session.mode() {
            Mode::Solve => Self::timeline(session).is_moving(),
            Mode::Learn => session.lesson.digits.is_moving(),
            Mode::Play | Mode::Edit => false,
        }
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        match (session.mode(), &mut session.state.walkthrough.run) {
            (Mode::Solve, Some(run)) => run.timeline.tick(seconds * PACE, reduced_motion),
            _ => session.state.lesson.digits.tick(seconds, reduced_motion),
        }
    }

    fn after_intent(session: &mut Session) {
        session.guard_lesson();
    }

    fn restore_draft(session: &mut Session) {
        let (puzzle, draft) = (session.puzzle().clone(), session.draft().map(String::from));
        session.state.editor.restore(&puzzle, draft);
    }
}
