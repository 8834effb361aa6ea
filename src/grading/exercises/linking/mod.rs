//! What the exercises on the link rule share.
//!
//! - `puzzle` is a board with questions about it, and `boards` has small tools for boards.
//! - `aimed` makes the puzzles on which a wrong rule shows, and `cut` makes them smaller.
//!   `likes` changes one thing about a puzzle.
//! - `checks` says what a question tests, and `explain` says why its answer is what it is.
//! - `flaw` lists the wrong rules, `predict` and `searches` run them, and `wording` tells them.

pub mod aimed;
pub mod boards;
pub mod checks;
pub mod cut;
pub mod explain;
pub mod flaw;
pub mod likes;
pub mod predict;
pub mod puzzle;
mod searches;
pub mod wording;
