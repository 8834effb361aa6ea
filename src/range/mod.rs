//! Extensions to the lesson on recursion. Read `course/recursion.rs` first.
//!
//! - `fill` selects an implementation: the reference solution, `recursion` (the same algorithm with
//!   terrain and an observer), `queue`, or `banded` for large maps.
//! - `trace`, `steps` and `stats` are observers, which are notified of every call.
//! - `print`, `picture` and `route` display the result.
//! - `map` and `read` define and parse maps.

pub mod banded;
pub mod countdown;
pub mod fill;
pub mod map;
pub mod picture;
pub mod print;
pub mod queue;
pub mod read;
pub mod recursion;
pub mod route;
pub mod stats;
pub mod steps;
pub mod trace;
