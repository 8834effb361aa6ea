//! The link rule for large boards and long searches. Read `course/assignment.rs` first: these
//! files give the same answers, and `tests/it/tile_algorithms.rs` checks that they do.
//!
//! - `lanes` tests two given cells, and `reach` finds all the tiles that one tile reaches.
//! - `moves` adds the kinds of the tiles to those two.
//! - `rounds` goes on past the third round, to draw a path and to count its corners.

pub mod lanes;
pub mod moves;
mod reach;
pub mod rounds;
