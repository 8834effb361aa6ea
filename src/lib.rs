//! Lianliankan: a tile game and a lesson on recursion, with a grader for both.
//!
//! Only the command line is stable. This library exists for the binary, the tests and the
//! examples in [`course`], and its API may change in any release.
//!
//! # Where to start
//!
//! Read `course/assignment.rs` and `course/recursion.rs`. They are the model answers, and
//! they are the code that runs in an ordinary game and in the lesson's examples.
//!
//! # Code map
//!
//! Imports only point down this list, and `tiles` and `range` do not know each other.
//!
//! - `cli` has the commands, their flags and their help. It talks to the user.
//! - `exercises` has the four built-in exercises. It judges replies, and diagnoses mistakes.
//! - `grading` builds, runs and marks any program. By itself it is a golden-file grader.
//! - `tiles` has the board, the game, the deal and the solver.
//! - `range` has maps, and the lesson's `Move` with terrain, traces and pictures.
//! - [`course`] has the two model answers. They import nothing.
//! - `error` says whose problem a failure is: the submission's, the input's or this machine's.
//! - `text` reads text in any encoding, and quotes and wraps it.
//! - `os` has the calls that differ between systems, and the only `unsafe`.
//! - `lang` has the Chinese and the Japanese.
//! - `grid` and `random` are a flat rectangle, and seeded numbers.
//!
//! A line of play goes through `tiles/command.rs` (text to `Command`), `tiles/game/state.rs`
//! (`Command` to `Response`) and `tiles/game/words.rs` (`Response` to text).
//!
//! A student's work goes through `grading/submission` (files to a program), `grading/runner.rs`
//! (a run for each case), and `grading/golden.rs` or `exercises/suite.rs` (runs to a `Report`).
//!
//! # Glossary
//!
//! | Word | Chinese or Japanese | Meaning |
//! |---|---|---|
//! | board | 棋盘 | Rows and columns of cells. A `Pos` is row first, from 1. |
//! | size line | 行列数 | `ROWS COLS` above a board. |
//! | tile, kind | 棋子, 种类 | What a cell holds, and which letter or number it shows. |
//! | ring, rim | 外圈 | The empty cells just outside the board, and its own outermost cells. |
//! | path, corner | 路径, 拐角 | A way between two tiles, and a place where it turns. |
//! | leg, lane | | A straight part of a path, and the row or column of its middle leg. |
//! | label, round | 标记, 轮 | The 1, 2 or 3 that a cell gets, and the pass that gives it. |
//! | move, hint | 消去, 提示 | Two cells that a player picks, and a legal move that we show. |
//! | deal, seed | 生成棋盘, 种子 | A new board, and the number that decides it. |
//! | map, unit | マップ, キャラ | The lesson's cells, and who walks there. |
//! | point | マス | A cell of a map. A `Point` is x first, from 0. |
//! | MoveNum | 移動量 | The moves that the unit has left. |
//! | case, verdict | 测试点 | One input with its judge, and the result of a run on it. |
//! | golden file | 答案文件 | The output that a case expects. |
//! | reply | 回答 | What a program prints for one question. |
//! | requirement | 评分项 | A part of an exercise that earns points. |
//! | shrink | | To make a failing input smaller while it still fails. |
//!
//! # What always holds
//!
//! - A seed means one board for ever. The code that decides it is marked `SEEDS DEPEND ON`.
//! - A case's verdict depends on the program and that case alone.
//! - What goes into a pipe depends only on the arguments and the input.
//! - Every sentence for a person goes through `t!` or `Phrase`, and no logic reads one.

mod cli;
pub mod course;
mod error;
mod exercises;
mod grading;
mod grid;
mod lang;
mod os;
mod random;
mod range;
mod text;
mod tiles;

pub use cli::run;

/// The items that `tests/it` calls directly, to try more inputs than it could through the binary.
#[doc(hidden)]
pub mod internals {
    pub use crate::exercises::TASKS;
    pub use crate::text::{Lines, show::joined};

    pub mod range {
        pub use crate::range::{banded, fill, map, queue, read, recursion, route};
    }

    pub mod tiles {
        pub use crate::tiles::game::save;
        pub use crate::tiles::{board, check, command, deal, link, pos, read, rule, solver};
    }
}
