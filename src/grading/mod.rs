//! A grader that knows no tile and no range. With `golden` it marks any program by itself.
//!
//! Imports point down this list.
//!
//! - `class` marks many submissions, and writes the sheet.
//! - `golden` is the plainest test suite: the output must be the text of an expected file.
//! - `record` runs a model program, to make those expected files.
//! - `grade` builds one submission, and gives it to a test suite.
//! - `suite` is the interface to a set of test cases.
//! - `report` is what a suite found, as text or as JSON.
//! - `runner` runs the cases, each by itself.
//! - `compare` compares two texts, and shows where they differ.
//! - `case_files` reads a teacher's cases, `case_names` pairs their files, and `case` says what a case is.
//! - `submission` turns what a student hands in into a program.
//! - `run` runs one program once, within its limits.

pub mod case;
pub mod case_files;
pub mod case_names;
pub mod class;
pub mod compare;
pub mod golden;
pub mod grade;
pub mod record;
pub mod report;
pub mod run;
pub mod runner;
pub mod submission;
pub mod suite;
