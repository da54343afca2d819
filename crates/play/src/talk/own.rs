//! A teacher's own talks. Each change starts from what is stored, since another tab may have changed it.

use tantalizer_notation::talk::{Scene, Talk};
use tantalizer_notation::{MAX_TITLE, clipped};
use tantalizer_words::reading::in_file;
use tantalizer_words::{Text, talk as words, text};

use crate::store::{KeptTalk, Store};
use crate::{AnySession, TextFile};

/// A talk in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// By its place in [`Talk::ready`].
    Ready(usize),
    /// By its key.
    Own(String),
}

/// Something that is done to the list of talks, or to the teacher's own that is chosen. Scenes count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Looks at one talk, or at the list.
    Choose(Option<Choice>),
    /// Starts an empty talk.
    New,
    /// Keeps a talk, unless it is kept already, and chooses it.
    Keep(Box<Talk>),
    /// The same for the talk in a file.
    Open(Result<TextFile, Text>),
    /// Gives it a title.
    Title(String),
    /// Adds the view on show, as its last scene.
    AddView,
    /// Adds a race on the puzzle on show.
    AddRace,
    /// Gives a scene a heading.
    Heading(usize, String),
    /// Changes a scene's place with the next one's.
    SwapWithNext(usize),
    /// Takes a scene out.
    RemoveScene(usize),
    /// Forgets the talk.
    Remove,
    /// Brings back what has just been removed.
    Undo,
}

/// What came of the last change.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// It was not made, or will not outlast the tab.
    Trouble(Text),
    /// This scene was taken from this place.
    SceneRemoved(usize, Box<Scene>),
    /// This talk was forgotten.
    Removed(KeptTalk),
}

impl From<&Notice> for Text {
    fn from(notice: &Notice) -> Self {
        match notice {
            Notice::Trouble(cause) => cause.clone(),
            Notice::SceneRemoved(at, _) => text!(talk_scene_removed, number = at + 1),
            Notice::Removed(kept) => text!(talk_removed, title = words::title(&kept.talk)),
        }
    }
}

/// The teacher's talks, and the one that is being looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Talks {
    /// As they are stored, oldest first.
    pub own: Vec<KeptTalk>,
    /// What came of the last change.
    pub notice: Option<Notice>,
    chosen: Option<Choice>,
}

impl Talks {
    pub(crate) fn new(store: &Store) -> Self {
        Self { own: store.talks(), notice: None, chosen: None }
    }

    /// The talk that is being looked at, unless another tab has removed it.
    pub fn chosen(&self) -> Option<(&Choice, &Talk)> {
        let choice = self.chosen.as_ref()?;
        let talk = match choice {
            Choice::Ready(at) => Talk::ready().get(*at)?,
            Choice::Own(_) => &self.chosen_own()?.talk,
        };
        Some((choice, talk))
    }

    /// Whether a talk is in the list.
    pub fn has(&self, talk: &Talk) -> bool {
        Talk::ready().contains(talk) || self.own.iter().any(|it| it.talk == *talk)
    }

    fn chosen_own(&self) -> Option<&KeptTalk> {
        let Some(Choice::Own(key)) = &self.chosen else { return None };
        self.own.iter().find(|it| it.key == *key)
    }

    pub(crate) fn apply(&mut self, change: Change, session: &AnySession, store: &Store) {
        self.own = store.talks();
        match (change, self.notice.take()) {
            (Change::Choose(choice), _) => self.chosen = choice,
            (Change::New, _) => self.save(store, store.new_talk_key(), Talk::default()),
            (Change::Keep(talk), _) => self.keep(store, *talk),
            (Change::Open(file), _) => match file.and_then(|file| read(&file)) {
                Ok(talk) => self.keep(store, talk),
                Err(cause) => self.notice = Some(Notice::Trouble(cause)),
            },
            (Change::Remove, _) => {
                if let Some(kept) = self.chosen_own().cloned() {
                    store.remove(&kept.key);
                    (self.chosen, self.notice) = (None, Some(Notice::Removed(kept)));
                }
            }
            (Change::Undo, Some(Notice::Removed(kept))) => self.save(store, kept.key, kept.talk),
            (change, last) => {
                if let Some(KeptTalk { key, mut talk }) = self.chosen_own().cloned() {
                    self.notice = edit(&mut talk, change, last, session);
                    self.save(store, key, talk);
                }
            }
        }
        self.own = store.talks();
    }

    fn keep(&mut self, store: &Store, talk: Talk) {
        self.save(store, store.key_for_talk(&talk.write()), talk);
    }

    fn save(&mut self, store: &Store, key: String, talk: Talk) {
        let trouble = match talk.checked() {
            Ok(talk) => (!store.write(&key, &talk.write())).then(|| text!(talk_not_stored)),
            Err(error) => Some(error.into()),
        };
        self.notice = trouble.map(Notice::Trouble).or(self.notice.take());
        self.chosen = Some(Choice::Own(key));
    }
}

fn read(file: &TextFile) -> Result<Talk, Text> {
    Talk::read(&file.text).map_err(|error| in_file(&file.name, error.into()))
}

/// Makes a change within a talk, after the `last` notice, and gives the next.
fn edit(
    Talk { title, scenes }: &mut Talk,
    change: Change,
    last: Option<Notice>,
    session: &AnySession,
) -> Option<Notice> {
    match (change, last) {
        (Change::Title(words), _) => *title = clipped(&words, MAX_TITLE),
        (Change::AddView, _) => scenes.push(Scene::of(session.here())),
        (Change::AddRace, _) => scenes.push(Scene::race(session.here())),
        (Change::Heading(at, words), _) => scenes.get_mut(at)?.heading = clipped(&words, MAX_TITLE),
        (Change::SwapWithNext(at), _) if at + 1 < scenes.len() => scenes.swap(at, at + 1),
        (Change::RemoveScene(at), _) if at < scenes.len() => {
            return Some(Notice::SceneRemoved(at, Box::new(scenes.remove(at))));
        }
        (Change::Undo, Some(Notice::SceneRemoved(at, scene))) => {
            scenes.insert(at.min(scenes.len()), *scene);
        }
        _ => {}
    }
    None
}
