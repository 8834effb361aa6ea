//! The lesson, taken further. Read `course/recursion.rs` first.
//!
//! - `fill` chooses how a range is found: by the model answer, by `recursion` (the same
//!   method, with terrain and an observer), by `queue`, or by `banded` for large maps.
//! - `trace`, `steps` and `stats` are the observers: each is told of every call.
//! - `print`, `picture` and `route` show the result. `map` and `read` are the terrain.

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
