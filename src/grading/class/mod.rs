//! From what students hand in to a spreadsheet.
//!
//! - `submission` turns a command, a file or a folder into a program that can be run.
//!   `sources` finds the files, `entry` finds where the program starts, `encoding` deals with
//!   GBK and Shift-JIS, and `build` calls the compiler.
//! - `jobs` marks each submission in a grader process of its own, which sends back a `record`.
//! - `sheet` writes the records as a spreadsheet, and counts the class's mistakes.

mod build;
mod encoding;
mod entry;
pub mod jobs;
pub mod record;
pub mod sheet;
pub mod sources;
pub mod submission;
