//! Drawings of pieces, in and out.
