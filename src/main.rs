//! Lianliankan: a tile game and a lesson on recursion, with a grader for both.
//!
//! # Code map
//!
//! Imports only point down this list, and `tiles` and `range` do not know each other.
//!
//! - [`cli`]: arguments, help, files and the terminal. Each command is a table of its flags.
//! - [`grading`]: the exercises; running a program; shrinking and naming its mistake.
//! - [`tiles`]: the assignment. Start at `labels.rs`, the link rule as it is taught.
//! - [`range`]: the lesson. Start at `lesson.rs`.
//! - [`text`]: the one reader of text, and safe ways to echo it.
//! - [`grid`], [`random`]: a flat rectangle, and seeded numbers.
//!
//! A line of play goes `tiles/command.rs` (text to `Command`), `tiles/game.rs` (`Command`
//! to `Reply`), `tiles/reply.rs` (`Reply` to text).
//!
//! # What always holds
//!
//! - Only `cli` opens the user's files, or touches standard input and output.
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
