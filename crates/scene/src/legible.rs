//! The least sizes at which a picture can be read and pressed.

/// In pixels: the smallest text that can be read on a phone.
pub(crate) const LEAST_TEXT: f32 = 10.0;
/// The smallest target that WCAG allows.
pub(crate) const LEAST_TARGET: f32 = 24.0;
/// A target that suits a finger.
pub(crate) const FINGER: f32 = 44.0;

/// The size for text that would like to be `wanted`, if that much is legible within `room`.
pub(crate) fn text_size(wanted: f32, room: f32) -> Option<f32> {
    (room >= LEAST_TEXT).then(|| wanted.max(LEAST_TEXT))
}
