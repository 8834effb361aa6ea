//! The Lianliankan board, rules and game.
//!
//! - `pos`, `occupancy` and `board` represent the board. `read` parses it, and `draw` renders it.
//! - `rule` validates moves using the reference solution, or `link` for large boards.
//! - `solver`, `deal` and `check` solve, generate and validate whole boards.
//! - `command` parses player input, and `game` executes it.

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
