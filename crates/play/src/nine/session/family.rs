//! What nine-colour sets give the session.

use std::rc::Rc;

use tantalizer::nine::Board;
use tantalizer_api::nine::{Answer, Request};
use tantalizer_api::{Count, Fragment, Status};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::nine::Puzzle;
use tantalizer_notation::nine::link::NineLink;
use tantalizer_words::nine::{checked_set, name, size};
use tantalizer_words::{Text, count, text};

use super::{Intent, Session, State};
use crate::nine::{Learn, Lesson, NineColours, Part, Walkthrough};
use crate::{Cue, Explosion, Family, PageNumber, Snapshot, Timeline};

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
        let Link::Nine(NineLink { view, solution, exploded, table, .. }) = link else { return };
        match (session.mode(), session.set()) {
            (Mode::Learn, _) => {
                let page = PageNumber::from_link(&Part::ALL, view.page);
                session.state.lesson = Lesson::at(page, session.lesson_context());
                if page.part == Part::Table {
                    session.state.table_options = table.into();
                }
            }
            (Mode::Solve, Some(set)) => {
                let (puzzle, walkthrough) =
                    (session.puzzle().clone(), &mut session.state.walkthrough);
                walkthrough.explosion = Explosion::at_rest(exploded);
                walkthrough.show(solution, view.step);
                walkthrough.refresh(&puzzle, &set);
            }
            _ => {}
        }
    }

    fn write_view(session: &Session, link: &mut Link) {
        let Link::Nine(link) = link else { return };
        let (open, walkthrough) = (session.lesson.open, &session.walkthrough);
        match (session.mode(), &walkthrough.shown) {
            (Mode::Learn, _) => {
                link.view.page = [open.part as usize, open.page];
                if open.part == Part::Table {
                    link.table = session.table_options.into();
                }
            }
            (Mode::Solve, shown) => {
                (link.solution, link.exploded) = (shown.clone(), walkthrough.explosion.is_on);
                link.view.step = walkthrough.timeline.step_to_store().filter(|_| shown.is_some());
            }
            _ => {}
        }
    }

    fn state(_: &Puzzle) -> State {
        State::default()
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        match puzzle.set() {
            // The list names the colours.
            Ok(set) if same_pieces => state.walkthrough.refresh(puzzle, &set),
            _ => {
                (state.walkthrough, state.class) = (Walkthrough::default(), None);
                state.lesson =
                    Lesson { open: PageNumber::first_of(state.lesson.open.part), wrong: false };
            }
        }
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        let solve = !session.mode().keeps_secrets() || session.game.hints.is_waiting();
        let solve = solve && session.walkthrough.solutions.is_none() && session.set().is_some();
        let tabulate = session.mode() == Mode::Learn && !session.hides_answers();
        let count = session.lesson.open.part > Part::Parity;
        let requests = [
            solve.then(|| Request::Solutions { puzzle: Fragment::of(session.puzzle()) }),
            (tabulate && session.table.is_none()).then_some(Request::Table),
            (count && session.counts.is_none()).then_some(Request::SetCounts),
        ];
        requests.into_iter().flatten().map(tantalizer_api::Request::Nine).collect()
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, _: Status) {
        let tantalizer_api::Answer::Nine(answer) = answer else { return };
        match (answer, session.set()) {
            (Answer::Solutions { class, solutions }, Some(set)) => {
                let (puzzle, state) = (session.puzzle().clone(), &mut session.state);
                let boards =
                    solutions.iter().filter_map(|it| it.board(puzzle.pieces.shape)).collect();
                (state.class, state.walkthrough.solutions) = (Some(class), Some(Rc::new(boards)));
                state.walkthrough.refresh(&puzzle, &set);
            }
            (Answer::Solutions { .. }, None) => {}
            (Answer::Table(table), _) => session.state.table = Some(Rc::new(table)),
            (Answer::SetCounts(counts), _) => session.state.counts = Some(counts),
            (Answer::Generate { puzzle }, _) => session.open_generated(puzzle.open().ok()),
        }
    }

    fn daily_request(seed: u64) -> tantalizer_api::Request {
        tantalizer_api::Request::Nine(Request::Generate { seed })
    }

    fn name(puzzle: &Puzzle) -> Text {
        name(puzzle)
    }

    fn summary(session: &Session) -> Text {
        match (&session.walkthrough.solutions, session.class) {
            (Some(solutions), Some(class)) if !session.mode().keeps_secrets() => Text::facts([
                count::solutions(&Count::exactly(solutions.len())),
                text!(nine_summary_class, class),
            ]),
            _ => size(session.puzzle()),
        }
    }

    fn caption(session: &Session) -> Text {
        let puzzle = session.puzzle();
        match (session.mode(), checked_set(puzzle)) {
            (Mode::Learn, _) => session.page().caption,
            (_, Err(rule)) => text!(nine_broken, rule),
            (Mode::Play, Ok(set)) => session.game.caption(puzzle, &set),
            (Mode::Solve, _) => session.walkthrough.caption(puzzle),
            (Mode::Edit, _) => text!(nine_edit_valid),
        }
    }

    fn timeline(session: &Session) -> Timeline {
        session.walkthrough.timeline
    }

    fn cue(session: &mut Session, cue: Cue) {
        session.state.walkthrough.timeline.cue(cue);
    }

    fn lesson_step(on: bool) -> Intent {
        Intent::Learn(if on { Learn::Next } else { Learn::Back })
    }

    fn lesson_part(session: &Session) -> usize {
        session.lesson.open.part as usize
    }

    fn is_moving(session: &Session) -> bool {
        session.mode() == Mode::Solve && session.walkthrough.is_moving()
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        session.state.walkthrough.tick(seconds, reduced_motion);
    }

    fn is_playable(puzzle: &Puzzle) -> bool {
        puzzle.set().is_ok()
    }

    fn after_intent(session: &mut Session) {
        // A link, or the last puzzle, may have left the lesson at a part that a challenge withholds.
        if !session.lesson.open.part.is_offered(session.hides_answers()) {
            session.state.lesson = Lesson::default();
        }
        if let Some(solutions) = &session.state.walkthrough.solutions {
            session.game.consult(solutions);
        }
    }
}
