//! Sends a puzzle as the fragment of a link, for `#[serde(with = "crate::fragment")]`. The page can
//! read links anyway, so it needs no reader of puzzle text to talk to the worker.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use tantalizer_notation::link::Link;

/// One family's puzzle.
pub(crate) trait Linked: Sized {
    fn to_link(&self) -> Link;
    fn from_link(link: Link) -> Option<Self>;
}

pub(crate) fn serialize<S: Serializer>(puzzle: &impl Linked, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&puzzle.to_link().fragment())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>, P: Linked>(from: D) -> Result<P, D::Error> {
    let fragment = String::deserialize(from)?;
    Link::open(&fragment).ok().and_then(P::from_link).ok_or_else(|| D::Error::custom(fragment))
}
