//! A general-purpose grader that is independent of the tile game and the recursion lesson.
//!
//! Each module depends only on the modules listed after it.
//!
//! - `class` grades many submissions and formats the grade report CSV.
//! - `golden` is a test suite that compares output with expected output files.
//! - `record` runs a reference solution to generate expected output files.
//! - `grade` grades one submission, and `matching` finds its program for each of several problems.
//! - `problem` grades one program on one test suite.
//! - `suite` defines the interface to a set of test cases.
//! - `report` formats the results as text or JSON.
//! - `runner` runs each test case in isolation, and `monitor` reports progress and stops it early.
//! - `compare` compares two texts and shows where they differ.
//! - `case_files` loads test cases from a folder, `case_names` pairs their files by name, and
//!   `case_extras` parses their arguments and exit codes.
//! - `case` defines test cases and verdicts.
//! - `submission` builds a submission into a runnable program.
//! - `run` runs a program once under resource limits.

pub mod case;
mod case_extras;
pub mod case_files;
pub mod case_names;
pub mod class;
pub mod compare;
pub mod golden;
pub mod grade;
mod matching;
pub mod monitor;
pub mod problem;
pub mod record;
pub mod report;
pub mod run;
pub mod runner;
pub mod submission;
pub mod suite;
