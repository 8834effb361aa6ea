//! What the exercises on the link rule share.
//!
//! - `puzzle` is a board with questions about it, and `boards` has small tools for boards.
//! - `targeted_cases` makes the puzzles on which a wrong rule shows, and `shrink` makes them smaller.
//!   `similar` changes one thing about a puzzle.
//! - `checks` says what a question tests, and `explain` says why its answer is what it is.
//! - `mistakes` lists each `wrong_rule`. `labeling` and `visiting` add two families of them.

pub mod boards;
pub mod checks;
pub mod explain;
mod labeling;
pub mod mistakes;
pub mod puzzle;
pub mod shrink;
pub mod similar;
pub mod targeted_cases;
mod visiting;
pub mod wrong_rule;
