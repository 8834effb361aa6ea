//! What the exercises on the link rule share.
//!
//! - `puzzle` is a board with questions about it, and `boards` has small tools for boards.
//! - `aimed` makes the puzzles on which a wrong rule shows, and `cut` makes them smaller.
//!   `likes` changes one thing about a puzzle.
//! - `checks` says what a question tests, and `explain` says why its answer is what it is.
//! - `flaws` has the wrong rules. `labelling` and `visiting` add two families of wrong searches.

pub mod aimed;
pub mod boards;
pub mod checks;
pub mod cut;
pub mod explain;
pub mod flaws;
mod labelling;
pub mod likes;
pub mod puzzle;
mod visiting;
