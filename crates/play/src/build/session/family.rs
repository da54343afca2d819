//! What builds give the session.

use std::rc::Rc;

use tantalizer_api::build::{Answer, Request};
use tantalizer_api::{Fragment, Status, happy};
use tantalizer_notation::build::Puzzle;
use tantalizer_notation::build::link::BuildLink;
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_words::build::checked;
use tantalizer_words::build_names::{name, size};
use tantalizer_words::happy::square;
use tantalizer_words::{Text, text};

use super::{Intent, Session, State};
use crate::build::editor::{SetCheck, frame};
use crate::build::pictures::chosen;
use crate::build::{Builds, Editor, Gallery, PlateCursor, Search, Tool, Topic, Walkthrough};
use crate::happy::HappyCubes;
use crate::{Cue, Explosion, Family, Snapshot, Timeline};

impl Family for Builds {
    type State = State;
    type LessonWork = ();
    type Intent = Intent;

    fn read_work(link: &Link) -> Option<Snapshot<Self>> {
        let Link::Build(link) = link else { return None };
        let position = Some(link.position.clone()).filter(|it| !it.placements().is_empty());
        let (moves, seconds) = (link.view.moves, link.seconds);
        Some(Snapshot { position, moves, seconds, ..Snapshot::of(link.puzzle.clone()) })
    }

    fn write_work(Snapshot { puzzle, position, moves, seconds, .. }: Snapshot<Self>) -> Link {
        let (view, position) = (View { moves, ..View::default() }, position.unwrap_or_default());
        Link::Build(BuildLink { view, position, seconds, ..BuildLink::new(puzzle) })
    }

    fn read_view(session: &mut Session, link: Link) {
        let Link::Build(BuildLink { puzzle, view, solution, exploded, .. }) = link else { return };
        match (session.mode(), solution) {
            (Mode::Solve, Some(solution)) => {
                session.state.walkthrough.show(&puzzle.shape, solution, view.step);
                session.state.walkthrough.explosion = Explosion::at_rest(exploded);
            }
            (Mode::Learn, _) => {
                let topic = Topic::all_for(&puzzle.shape).get(view.page[0]);
                session.state.topic = topic.copied().unwrap_or_default();
            }
            _ => {}
        }
    }

    fn write_view(session: &Session, link: &mut Link) {
        let (Link::Build(link), walkthrough) = (link, &session.walkthrough) else { return };
        match (session.mode(), session.solution()) {
            (Mode::Solve, Some(solution)) => {
                (link.solution, link.exploded) =
                    (Some(solution.clone()), walkthrough.explosion.is_on);
                link.view.step = walkthrough.timeline.step_to_store();
            }
            (Mode::Learn, _) => link.view.page[0] = session.topic as usize,
            _ => {}
        }
    }

    fn state(puzzle: &Puzzle) -> State {
        State {
            checked: checked(puzzle).map(Rc::new),
            walkthrough: Walkthrough::default(),
            gallery: Rc::new(Gallery::new(puzzle)),
            topic: Topic::default(),
            editor: Editor { cursor: PlateCursor::new(&puzzle.shape), ..Editor::default() },
            is_my_box: false,
            set_check: None,
        }
    }

    fn change_puzzle(state: &mut State, puzzle: &Puzzle, same_pieces: bool) {
        if !same_pieces {
            (state.checked, state.walkthrough) =
                (checked(puzzle).map(Rc::new), Walkthrough::default());
        }
        if !state.gallery.is_for(puzzle) {
            state.gallery = Rc::new(Gallery::new(puzzle));
        }
        if !Topic::all_for(&puzzle.shape).contains(&state.topic) {
            state.topic = Topic::default();
        }
        state.editor.fit(puzzle);
    }

    fn apply(session: &mut Session, intent: Intent) {
        session.respond(intent);
    }

    fn wanted(session: &Session) -> Vec<tantalizer_api::Request> {
        let (puzzle, mode) = (session.puzzle(), session.mode());
        if session.hides_answers() {
            return Vec::new();
        }
        // Print offers the build in every mode.
        let is_unsolved = session.walkthrough.search == Search::Running;
        let searches = [
            is_unsolved.then(|| Request::Solve { puzzle: Fragment::of(puzzle) }),
            session.gallery.wanted().filter(|_| mode == Mode::Solve),
            session.game.wanted(puzzle),
        ];
        let searches = searches.into_iter().flatten().filter(|_| session.checked.is_ok());
        let analysis = session.set_check.as_ref().and_then(|it| it.wanted());
        searches
            .map(tantalizer_api::Request::Build)
            .chain(analysis.map(tantalizer_api::Request::Happy))
            .collect()
    }

    fn receive(session: &mut Session, answer: tantalizer_api::Answer, status: Status) {
        let (puzzle, state) = (session.puzzle().clone(), &mut session.state);
        match (answer, &state.checked) {
            (tantalizer_api::Answer::Build(Answer::Solve(verdict)), Ok(checked)) => {
                state.walkthrough.receive(checked, &verdict, status);
            }
            (tantalizer_api::Answer::Build(Answer::Gallery(verdicts)), _) => {
                Rc::make_mut(&mut state.gallery).receive(verdicts, status);
            }
            (tantalizer_api::Answer::Build(Answer::Nearest { verdict, is_dead_end }), _) => {
                session.game.receive(&puzzle, &verdict, is_dead_end, status);
            }
            (tantalizer_api::Answer::Happy(happy::Answer::Analyse(data)), _) => {
                if let Some((check, analysis)) = state.set_check.as_mut().zip(data.analysis()) {
                    Rc::make_mut(check).receive(&analysis.indicators);
                }
            }
            _ => {}
        }
    }

    /// The family has one daily puzzle, and that is a cube.
    fn daily_request(seed: u64) -> tantalizer_api::Request {
        HappyCubes::daily_request(seed)
    }

    fn name(puzzle: &Puzzle) -> Text {
        name(puzzle)
    }

    fn summary(session: &Session) -> Text {
        Text::facts([size(session.puzzle()), square(session.puzzle().side())])
    }

    fn caption(session: &Session) -> Text {
        let puzzle = session.puzzle();
        match (session.mode(), &session.checked, &session.set_check) {
            (Mode::Edit, Ok(_), _) if puzzle.shape.flat_size().is_some() => {
                let walkthrough = &session.walkthrough;
                frame::caption(puzzle, &walkthrough.search)
                    .unwrap_or_else(|| walkthrough.caption(puzzle))
            }
            (Mode::Edit, _, Some(check)) if !session.editor.is_at_shape => check.caption.clone(),
            (Mode::Learn, ..) => session.topic.caption(puzzle),
            (_, Err(rule), _) => text!(box_broken, rule),
            (Mode::Play, Ok(checked), _) => session.game.caption(checked),
            (Mode::Solve, ..) => session.walkthrough.caption(puzzle),
            (Mode::Edit, ..) => shape_caption(session),
        }
    }

    fn timeline(session: &Session) -> Timeline {
        session.walkthrough.timeline
    }

    fn cue(session: &mut Session, cue: Cue) {
        session.state.walkthrough.timeline.cue(cue);
    }

    fn is_moving(session: &Session) -> bool {
        match session.mode() {
            Mode::Solve => session.walkthrough.is_moving(),
            Mode::Edit => session.editor.cursor.is_turning(),
            Mode::Play | Mode::Learn => false,
        }
    }

    fn tick(session: &mut Session, seconds: f32, reduced_motion: bool) {
        match session.mode() {
            Mode::Edit => session.state.editor.cursor.tick(seconds, reduced_motion),
            _ => session.state.walkthrough.tick(seconds, reduced_motion),
        }
    }

    fn lesson_step(on: bool) -> Intent {
        Intent::TurnPage(on)
    }

    fn lesson_part(_: &Session) -> usize {
        0
    }

    fn is_playable(puzzle: &Puzzle) -> bool {
        puzzle.checked().is_ok()
    }

    fn after_edit(session: &mut Session, before: &Puzzle) {
        let (sets, side) = (&session.puzzle().sets, before.side());
        if *sets != before.sets
            && session.puzzle().side() == side
            && session.store.my_box(side) == before.sets
        {
            session.store.fill_box(side, sets);
        }
        if let Some((set, frame)) = session.puzzle().set_in_frame()
            && *frame != before.shape
        {
            session.store.keep_frame(set, frame);
        }
    }

    /// "My box" stays so when another tab or a backup changes it. A frame is for one set alone.
    fn changed_elsewhere(session: &Session) -> Option<Puzzle> {
        let puzzle = session.puzzle();
        let follows_box = session.is_my_box && puzzle.shape.frame().is_none();
        let sets = follows_box.then(|| session.store.my_box(puzzle.side()))?;
        (sets != puzzle.sets).then(|| puzzle.with_sets(sets))
    }

    fn after_intent(session: &mut Session) {
        // What a challenge does not hold, no picture or caption can show.
        if session.hides_answers() {
            session.state.walkthrough = Walkthrough::default();
        }
        let (puzzle, set) = (session.puzzle().clone(), session.editor.set);
        let is_editing = session.mode() == Mode::Edit;
        session.state.is_my_box = is_editing && session.store.my_box(puzzle.side()) == puzzle.sets;
        let check = session.state.set_check.take().filter(|it| it.is_for(&puzzle, set));
        session.state.set_check =
            is_editing.then(|| check.unwrap_or_else(|| Rc::new(SetCheck::new(&puzzle, set))));
    }
}

/// Whether the edited shape can be built, and what to do next.
fn shape_caption(session: &Session) -> Text {
    let (puzzle, editor) = (session.puzzle(), session.editor);
    let next = match editor.tool {
        _ if editor.shows_cursor => chosen(puzzle, editor.cursor.plate),
        Tool::Add => text!(box_edit_press_to_add),
        Tool::Remove => text!(box_edit_press_to_remove),
    };
    match (&session.walkthrough.search, editor.shows_cursor) {
        (Search::Found(_), _) => Text::sentences([text!(box_edit_possible), next]),
        (_, true) => Text::sentences([next, session.walkthrough.caption(puzzle)]),
        (_, false) => session.walkthrough.caption(puzzle),
    }
}
