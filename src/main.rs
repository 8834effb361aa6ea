//! Lianliankan: a tile game and a lesson on recursion, with a grader for both.
//!
//! # Code map
//!
//! Imports only point down this list, and `tiles` and `range` do not know each other.
//!
//! | Module      | Job                                                          | Start at |
//! |-------------|--------------------------------------------------------------|----------|
//! | [`cli`]     | Arguments, help, files and the terminal; a file a command    | `mod.rs` |
//! | [`grading`] | Exercises; running a program; shrinking and naming its fault | `grade.rs` |
//! | [`tiles`]   | The assignment: board, link rule, deal, solver, game, save   | `labels.rs` |
//! | [`range`]   | The lesson: countdown, `Move`, the queue, maps               | `lesson.rs` |
//! | [`text`]    | The one reader of text, and safe ways to echo it             | `lines.rs` |
//! | [`grid`], [`random`] | A flat rectangle; seeded numbers                    |          |
//!
//! A line of play goes `tiles/command.rs` (text to `Command`), `tiles/game.rs` (`Command`
//! to `Reply`), `tiles/reply.rs` (`Reply` to text).
//!
//! # What always holds
//!
//! - Only `cli` opens files or touches standard input and output.
//! - A board's `Pos` is row first, from 1. A map's `Point` is x first, from 0.
//! - A seed means one board for ever, so `random.rs`, `tiles/deal.rs`, `tiles/playout.rs`
//!   and `tiles/reach.rs` must keep making the same choices.
//! - `grading/os.rs` holds the only `unsafe`.

mod cli;
mod grading;
mod grid;
mod random;
mod range;
mod text;
mod tiles;

/// Slow and obvious answers that share nothing with the program, for tests to compare with.
#[cfg(test)]
#[path = "../tests/it/brute.rs"]
mod brute;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(cli::run(std::env::args_os().skip(1).collect()) as u8)
}
