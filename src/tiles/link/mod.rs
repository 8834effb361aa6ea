//! Optimized pathfinding for large boards and long searches. Read `course/assignment.rs` first.
//! These modules produce the same results, which `tests/it/tile_algorithms.rs` verifies.
//!
//! - `lanes` checks whether two cells are connected.
//! - `reach` finds all tiles that are reachable from a given tile.
//! - `moves` combines those two with the check for matching tile types.
//! - `rounds` extends the breadth-first search beyond three rounds, to find paths with any number
//!   of corners.

pub mod lanes;
pub mod moves;
mod reach;
pub mod rounds;
