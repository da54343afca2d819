//! What nine-colour sets give the session.

use std::rc::Rc;

use tantalizer::nine::{Board, Set};
use tantalizer_api::Status;
use tantalizer_api::nine::{Answer, Request, board_of};
use tantalizer_notation::counted;
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::nine::{Puzzle, text};
use tantalizer_words::{Text, ready};

use super::{Intent, Session, State};
use crate::nine::{Lesson, NineColours, Walkthrough};
use crate::{Cue, Family, Sentence, Snapshot, Timeline};

impl Family for NineColours {
    type State = State;
    type LessonWork = ();
    type Intent = Intent;

    fn read_work(link: &Link) -> Option<Snapshot<Self>> {
        let Link::Nine(link) = link else { return None };
        let position = Some(link.position.clone()).filter(|it| *it != Board::default());
        Some(Snapshot { position, moves: link.view.moves, ..Snapshot::of(link.puzzle.clone()) })
    }

    fn write_work(Snapshot { puzzle, position, moves, .. }: Snapshot<Self>) -> Link {
        let (view, position) = (View { moves, ..View::default() }, position.unwrap_or_default());
        Link::Nine(NineLink { view, position, ..NineLink::new(puzzle) })
    }

    fn read_view(session: &mut Session, link: Link) {
        let Link::Nine(NineLink { puzzle, view, solution, exploded, .. }) = link else { return };
        match (session.mode(), session.set()) {
            (Mode::Learn, _) => session.state.lesson = Lesson::at(puzzle.pieces.shape, view.page),
            (Mode::Solve, Some(set)) => {
                let (puzzle, walkthrough) =
                    (session.puzzle().clone(), &mut session.state.walkthrough);
                (walkthrough.exploded, walkthrough.spread) = (exploded, exploded.into());
                walkthrough.show(solution, view.step);
                walkthrough.refresh(&puzzle, &set);
            }
            _ => {}
        }
    }

    fn write_view(session: &Session, link: &mut Link) {
        let (Link::Nine(link), walkthrough) = (link, &session.walkthrough) else { return };
        match session.mode() {
            Mode::Learn => link.view.page = session.lesson.place,
            Mode::Solve => {
                (link.solution, link.exploded) = (walkthrough.shown.clone(), walkthrough.exploded);
                link.view.step =
                    walkthrough.timeline.step_to_store().filter(|_| link.solution.is_some());
            }
            Mode::Play | Mode::Edit => {}
        }
    }

    fn state(_: &Puzzle) -> State {
        State::default()
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        match Set::new(puzzle.pieces) {
            // The list names the colours.
            Ok(set) if same_pieces => state.walkthrough.refresh(puzzle, &set),
            _ => {
                (state.walkthrough, state.class) = (Walkthrough::default(), None);
                state.lesson = Lesson::at(puzzle.pieces.shape, [state.lesson.place[0], 0]);
            }
        }
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        let solve = !session.mode().keeps_secrets() || session.game.hints.is_waiting();
        let solve = solve && session.walkthrough.solutions.is_none() && session.set().is_some();
        let requests = [
            solve.then(|| Request::Solutions(text::write(session.puzzle()))),
            (session.mode() == Mode::Learn && session.table.is_none()).then_some(Request::Table),
            (session.lesson.place[0] > 0 && session.funnel.is_none()).then_some(Request::Funnel),
        ];
        requests.into_iter().flatten().map(tantalizer_api::Request::Nine).collect()
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, _: Status) {
        let tantalizer_api::Answer::Nine(answer) = answer else { return };
        match (answer, session.set()) {
            (Answer::Solutions(class, solutions), Some(set)) => {
                let (puzzle, state) = (session.puzzle().clone(), &mut session.state);
                let boards = solutions.iter().filter_map(|it| board_of(&set, it)).collect();
                (state.class, state.walkthrough.solutions) = (Some(class), Some(Rc::new(boards)));
                state.walkthrough.refresh(&puzzle, &set);
            }
            (Answer::Solutions(..), None) => {}
            (Answer::Table(table), _) => session.state.table = Some(Rc::new(table)),
            (Answer::Funnel(counts), _) => session.state.funnel = Some(counts),
            (Answer::Generate(text), _) => {
                session.open_generated(text::read(&text).ok().map(|it| it.puzzle));
            }
        }
    }

    fn name(puzzle: &Puzzle) -> Text {
        ready::name(tantalizer_notation::Family::Nine, &puzzle.title)
    }

    fn summary(session: &Session) -> Text {
        let known = session.walkthrough.solutions.as_ref().zip(session.class).zip(session.set());
        let Some(((solutions, class), set)) = known.filter(|_| !session.mode().keeps_secrets())
        else {
            return session.puzzle().size().into();
        };
        let solutions = counted(solutions.len(), "solution");
        format!("{solutions} · class {class} of 148 · named “{}”", set.name()).into()
    }

    fn caption(session: &Session) -> Text {
        let puzzle = session.puzzle();
        match (session.mode(), puzzle.set()) {
            (Mode::Learn, _) => {
                session.lesson.caption(puzzle.pieces.shape, session.funnel.as_deref())
            }
            (_, Err(broken)) => Sentence::headed("Not a set yet. ").say(broken),
            (Mode::Play, Ok(set)) => session.game.caption(puzzle, &set),
            (Mode::Solve, _) => session.walkthrough.caption(puzzle),
            (Mode::Edit, _) => Sentence::headed("This set keeps the rules.")
                .say(" Pick a colour, then a cube to paint."),
        }
    }

    fn timeline(session: &Session) -> Timeline {
        session.walkthrough.timeline
    }

    fn cue(session: &mut Session, cue: Cue) {
        session.state.walkthrough.timeline.cue(cue);
    }

    fn is_moving(session: &Session) -> bool {
        session.mode() == Mode::Solve && session.walkthrough.is_moving()
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        session.state.walkthrough.tick(seconds, reduced_motion);
    }

    fn is_playable(puzzle: &Puzzle) -> bool {
        Set::new(puzzle.pieces).is_ok()
    }

    fn after_intent(session: &mut Session) {
        if let Some(solutions) = &session.state.walkthrough.solutions {
            session.game.consult(solutions);
        }
    }
}
