//! The built-in exercises, which parse responses and judge them by the exercise's rules.
//!
//! Each module depends only on those listed with it or below it:
//!
//! - `task` provides a type-erased interface to the exercises for the command line.
//! - `game`, `hdu1175` and `range` are the exercises. The first two share `linking`.
//! - `suite` grades a program, using `scoring` for the score and `diagnose` to explain failures.
//! - `exercise` defines the trait for exercises, and `statement` formats problem statements.
//! - `problem` represents one input, and `outcome` is the result of running a program on it.
//! - `rubric` converts correct responses to points, and `sides` names the four directions.
//!
//! To add an exercise, implement `Exercise`, implement `Scorable` and `Diagnosable` for its input
//! type, and add an entry to [`TASKS`].

mod diagnose;
mod exercise;
mod game;
mod hdu1175;
mod linking;
mod outcome;
mod problem;
mod range;
mod rubric;
mod scoring;
mod sides;
mod statement;
mod suite;
pub mod task;

use crate::tiles::pos::Ring::{Closed, Open};
use game::Variant;
use task::Task;

pub use statement::DEFAULT_MEMORY_MB;

pub const TASKS: [Task; 5] = [
    Task::BuiltIn(&Variant { ring: Open, deals: true }),
    Task::BuiltIn(&Variant { ring: Open, deals: false }),
    Task::BuiltIn(&range::OpenMap),
    Task::BuiltIn(&hdu1175::Hdu1175),
    Task::Golden,
];

pub const TASKS_WITHOUT_RING: [Task; 2] = [
    Task::BuiltIn(&Variant { ring: Closed, deals: true }),
    Task::BuiltIn(&Variant { ring: Closed, deals: false }),
];
