//! Exercises, and grading a program against one. Imports point down this list.
//!
//! - `class` marks many submissions, and writes the spreadsheet.
//! - `grade` joins the parts below for one submission.
//! - `build` turns what a student hands in into a program, and asks its tools about a failure.
//! - `exercises` has one folder for each exercise, and the table of them all.
//! - `diagnose` shrinks a failing input, and gathers the evidence about it.
//! - `exercise` says what every exercise has.
//! - `marks` runs the cases, and turns right replies into points.
//! - `run` runs one program once, within its limits.

pub mod build;
pub mod class;
mod diagnose;
pub mod exercise;
pub mod exercises;
pub mod grade;
pub mod marks;
pub mod run;
