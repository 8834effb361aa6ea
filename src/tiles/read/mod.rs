//! Reads a board in any of its written forms. Start at `forms.rs`.
//!
//! One rule keeps a slip from shrinking a board in silence. Every line that is not taken as
//! a row is kept, and `passed_over.rs` names those that are within one slip of being a row.

mod arrays;
mod bare;
mod extent;
mod forms;
mod headed;
mod numbers;
mod passed_over;
mod row;
mod source;

pub use forms::{Homework, SAVE_HEADING, read_board, read_homework, refuse_extra_row};
pub use source::Ending;
