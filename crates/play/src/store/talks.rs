//! A teacher's own talks. Each has a key to itself, so a tab that changes one cannot lose another.

use tantalizer_notation::talk::Talk;

use super::Store;

/// With the time at which a talk was begun, this is the key of its file.
pub(super) const TALKS: &str = "tantalizer.talk.1.";

/// One of a teacher's own talks.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptTalk {
    /// Where it is stored.
    pub key: String,
    /// The talk.
    pub talk: Talk,
}

impl Store {
    /// The talks, oldest first. One that cannot be read is left alone.
    pub(crate) fn talks(&self) -> Vec<KeptTalk> {
        let kept =
            |(key, file): (String, String)| Some(KeptTalk { key, talk: Talk::read(&file).ok()? });
        self.read_all(TALKS).filter_map(kept).collect()
    }

    /// The key of the talk with this file, or else a free one.
    pub(crate) fn key_for_talk(&self, file: &str) -> String {
        let same = self.read_all(TALKS).find(|(_, stored)| stored == file);
        same.map_or_else(|| self.new_talk_key(), |(key, _)| key)
    }

    pub(crate) fn new_talk_key(&self) -> String {
        self.unused_key(TALKS)
    }
}
