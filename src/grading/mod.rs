//! Exercises, and grading a program against one.
//!
//! `grade.rs` runs the cases. For what fails, `findings.rs` has `shrink.rs` make the input
//! small and `diagnose.rs` name the mistake, and `report.rs` puts that into words. None of
//! them knows any exercise: a new one is a [`problem::Problem`] and a line in [`EXERCISES`].

pub mod case;
mod diagnose;
pub mod exercise;
mod findings;
mod game;
pub mod grade;
mod hdu1175;
pub mod json;
mod linking;
mod os;
mod problem;
pub mod process;
mod range;
pub mod report;
mod shrink;
mod trial;

use exercise::Exercise;

pub const EXERCISES: &[Exercise] = &[
    Exercise::of::<game::Game>(),
    Exercise::of::<range::Range>(),
    Exercise::of::<hdu1175::Hdu1175>(),
];
