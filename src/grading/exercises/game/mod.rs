//! The exercises `game` and `assignment`: moves and hints on one board. In `assignment` the
//! program must also deal a board of its own.

mod cases;
mod dealing;
mod input;
mod model;
mod problem;
mod reply;
mod shrinking;
mod slips;

pub use model::{ASSIGNMENT, GAME};
