//! Exercises, and grading a program against one. Imports point down this list.
//!
//! - `class` finds submissions, builds their source, and writes the spreadsheet.
//! - `exercises` has one folder for each exercise, and the table of them all.
//! - `exercise` and `grade` join the parts below for any one exercise.
//! - `diagnose` shrinks a failing input, and names the mistake if the evidence allows it.
//! - `marks` runs the cases, and turns right replies into points.
//! - `run` runs one program once, within its limits.

pub mod class;
mod diagnose;
pub mod exercise;
pub mod exercises;
pub mod grade;
pub mod marks;
pub mod run;
