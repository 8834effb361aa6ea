//! The built-in exercises, which judge what a reply means. Imports point down this list.
//!
//! - `task` lets the command line use any exercise without knowing its types.
//! - `game`, `hdu1175` and `range` are the exercises. `linking` is what the first two share.
//! - `suite` grades a program: `scoring` judges its replies, and `diagnose` explains its failures.
//! - `exercise` says what every exercise has, and `statement` lays out its statement.
//! - `outcome` is one judged run on a `problem`, which is one input of an exercise.
//! - `rubric` turns right replies into points.
//!
//! A new exercise is an `Exercise`, a `Scorable` and `Diagnosable` input type, and a line in [`TASKS`].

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
