//! The lesson: recursion, and how far a unit can move on a map.
//!
//! Read `countdown`, `lesson` and `queue` in that order; `banded` is the queue for large
//! maps. `trace` and `stats` watch a fill, and `route` and `print` show its result.

pub mod banded;
pub mod countdown;
mod deep;
pub mod lesson;
pub mod map;
pub mod print;
pub mod queue;
pub mod read;
pub mod route;
pub mod stats;
pub mod trace;

#[cfg(test)]
mod tests;
