//! The assignment: Lianliankan's board, its rules, and the game played on it.
//!
//! - The board: `pos`, `occupancy`, `board`; and as text, `read` and `draw`.
//! - The link rule: `labels` as taught, `link` for speed, `detour` for any number of
//!   corners, `reach` for all that one tile sees; `rule` and `hint` add the kinds.
//! - Whole boards: `playout`, `deal`, `check`, `solver`.
//! - The game: `command`, `game`, `reply`, `save`.

pub mod board;
pub mod check;
pub mod command;
pub mod deal;
pub mod detour;
pub mod draw;
pub mod game;
pub mod hint;
pub mod labels;
pub mod link;
pub mod occupancy;
mod playout;
pub mod pos;
mod reach;
pub mod read;
pub mod reply;
pub mod rule;
pub mod save;
pub mod solver;

#[cfg(test)]
mod tests;
