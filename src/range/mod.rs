//! The lesson: recursion, and how far a unit can move on a map.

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
