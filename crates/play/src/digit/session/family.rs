//! What digit riddles give the session.

use tantalizer::digit::Cube;
use tantalizer_api::Status;
use tantalizer_api::digit::{Answer, Request};
use tantalizer_notation::digit::link::{DigitLink, MAX_DRAFT};
use tantalizer_notation::digit::{Puzzle, text};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_words::{Text, ready};

use super::{Intent, Session, State};
use crate::digit::{DigitRiddles, Figure, Learn, Performance};
use crate::{Cue, Family, Sentence, Snapshot, Timeline};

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
            draft: link.draft.clone().filter(|it| text::read(it).is_err()),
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
                session.state.shown = Some(Performance::new(&puzzle.riddle, cube, view.step));
            }
            (Mode::Learn, _) => {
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
        match (session.mode(), &session.shown) {
            (Mode::Solve, Some(shown)) => {
                (link.solution, link.view.step) =
                    (Some(shown.cube), shown.timeline.step_to_store());
            }
            (Mode::Learn, _) => {
                let testing = lesson.figure(&link.puzzle.riddle) == Figure::Claim;
                link.view.page = lesson.place;
                link.claim = lesson.claim().filter(|_| testing).map(String::from);
            }
            _ => {}
        }
    }

    fn state(_: &Puzzle) -> State {
        State::default()
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        if !same_pieces {
            (state.survey, state.shown) = Default::default();
            let part = std::mem::take(&mut state.lesson).place[0];
            state.lesson.go(&puzzle.riddle, [part, 0]);
        }
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        let (riddle, lesson) = (&session.puzzle().riddle, &session.lesson);
        // Without its title, so that a new one does not restart the count.
        let text = || text::write(&Puzzle { title: String::new(), riddle: riddle.clone() });
        let funnel = matches!(lesson.figure(riddle), Figure::Funnel(_));
        let request = match session.mode() {
            Mode::Play => session
                .game
                .hints
                .is_waiting()
                .then(|| Request::Nearest(text(), session.game.position().into())),
            Mode::Learn => {
                (funnel && lesson.funnel_status == Status::Working).then(|| Request::Funnel(text()))
            }
            Mode::Solve | Mode::Edit => {
                (session.survey.status == Status::Working).then(|| Request::Count(text()))
            }
        };
        request.into_iter().map(tantalizer_api::Request::Digit).collect()
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, status: Status) {
        let tantalizer_api::Answer::Digit(answer) = answer else { return };
        let (puzzle, state) = (session.puzzle().clone(), &mut session.state);
        match answer {
            Answer::Count(tally) => {
                state.survey.receive(&puzzle.riddle, tally, status);
                if let (None, Some(first)) = (&state.shown, state.survey.entries.first()) {
                    state.shown = Some(Performance::new(&puzzle.riddle, first.cube, None));
                }
            }
            Answer::Funnel(counts) => {
                state.lesson.funnel = counts.into_iter().map(Into::into).collect();
                state.lesson.funnel_status = status;
            }
            Answer::Nearest(faces) => {
                session.game.consult(&puzzle.riddle, faces.map(|it| it.cube()), status);
            }
            Answer::Generate(text) => {
                session.open_generated(text::read(&text).ok().map(|it| it.puzzle));
            }
        }
    }

    fn name(puzzle: &Puzzle) -> Text {
        ready::name(tantalizer_notation::Family::Digit, &puzzle.title)
    }

    fn summary(session: &Session) -> Text {
        match session.survey.tally.as_ref().filter(|_| !session.mode().keeps_secrets()) {
            Some(tally) => {
                format!("{} · {}", tally.solutions.of("solution"), session.puzzle().size())
            }
            None => session.puzzle().size(),
        }
        .into()
    }

    fn caption(session: &Session) -> Text {
        let riddle = &session.puzzle().riddle;
        match (session.mode(), &session.shown, session.draft()) {
            (Mode::Play, ..) => session.game.caption(riddle),
            (Mode::Learn, ..) => session.lesson.caption(riddle),
            (Mode::Solve, Some(shown), _) if !shown.has_ended() => shown.caption(riddle),
            (Mode::Edit, _, Some(draft)) if draft.len() > MAX_DRAFT => {
                Sentence::headed("The text has an error,")
                    .say(" and is too long for the link to keep. Keep a copy of it.")
            }
            (Mode::Edit, _, Some(_)) => {
                Sentence::headed("The text has an error,").say(" so the riddle is as it last was.")
            }
            (Mode::Solve | Mode::Edit, ..) => session.survey.caption(),
        }
    }

    fn timeline(session: &Session) -> Timeline {
        session.shown.as_ref().map(|shown| shown.timeline).unwrap_or_default()
    }

    fn cue(session: &mut Session, cue: Cue) {
        session.state.shown.iter_mut().for_each(|shown| shown.timeline.cue(cue));
    }

    fn is_moving(session: &Session) -> bool {
        match session.mode() {
            Mode::Solve => Self::timeline(session).is_moving(),
            Mode::Learn => session.lesson.is_moving(),
            Mode::Play | Mode::Edit => false,
        }
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        match (session.mode(), &mut session.state.shown) {
            (Mode::Solve, Some(shown)) => shown.timeline.tick(seconds * PACE, reduced_motion),
            _ => session.state.lesson.tick(seconds, reduced_motion),
        }
    }

    fn restore_draft(session: &mut Session) {
        let (puzzle, draft) = (session.puzzle().clone(), session.draft().map(String::from));
        session.state.editor.restore(&puzzle, draft);
    }
}
