//! From what a student hands in to a program that can be run. Start at `submission.rs`.
//!
//! - `files` reads the folder, and `workshop` holds a copy of it and runs the compilers there.
//! - `languages` is the table of languages. `c`, `java` and `python` each give one entry.
//! - `forgiving` puts up with what the students' own compilers do, with `forgiving.h`.
//! - `tokens` reads just enough of a source for those.
//! - `clues` finds the line that a warning or a crash points at.

mod c;
pub mod clues;
pub mod files;
mod forgiving;
mod java;
mod languages;
mod python;
pub mod submission;
mod tokens;
pub mod workshop;
