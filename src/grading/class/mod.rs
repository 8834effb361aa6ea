//! A whole class. `jobs` marks each submission in a grader process of its own, which sends back
//! a `record`. `sheet` writes the records as a spreadsheet, and counts the class's mistakes.

pub mod jobs;
pub mod record;
pub mod sheet;
