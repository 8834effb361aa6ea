//! The assignment: Lianliankan's board, its rules, and the game played on it.
//!
//! - The board is `pos`, `occupancy` and `board`. `read` and `draw` turn text into a board,
//!   and a board into text.
//! - `rule` judges a move. It asks the model answer, or `link` for a large board.
//! - `solver`, `deal` and `check` work on whole boards.
//! - `command` reads a player's line, and `game` answers it.

pub mod board;
pub mod check;
pub mod command;
pub mod deal;
pub mod draw;
pub mod game;
pub mod link;
pub mod occupancy;
pub mod pos;
pub mod read;
pub mod rule;
pub mod solver;
