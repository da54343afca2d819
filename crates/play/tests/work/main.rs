//! Work that must outlast Back, Forward, a reload and a second tab, in every family.
#![cfg(test)]

mod journeys;
mod moves;
mod properties;
mod stored;
mod tab;
mod wins;
