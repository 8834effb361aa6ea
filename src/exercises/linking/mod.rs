//! What the exercises on the link rule share.
//!
//! - `puzzle` is a board with questions about it, and `boards` has small tools for boards.
//! - `aimed` makes the puzzles on which a wrong rule shows, and `cut` makes them smaller.
//!   `similar` changes one thing about a puzzle.
//! - `checks` says what a question tests, and `explain` says why its answer is what it is.
//! - `mistakes` lists each `wrong_rule`. `labelling` and `visiting` add two families of them.

pub mod aimed;
pub mod boards;
pub mod checks;
pub mod cut;
pub mod explain;
mod labelling;
pub mod mistakes;
pub mod puzzle;
pub mod similar;
mod visiting;
pub mod wrong_rule;
