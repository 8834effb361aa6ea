//! Lianliankan: a tile-matching game and a lesson on recursion, with a grader for both.
//!
//! Only the command-line interface is stable. This library exists for the binary, the tests and the
//! examples in [`course`], and its API may change in any release.
//!
//! # Where to start
//!
//! Read `course/assignment.rs` and `course/recursion.rs`. These are the reference solutions, and
//! the program itself uses them for ordinary games and for the lesson's examples.
//!
//! # Code map
//!
//! Each module depends only on modules listed below it. `tiles` and `range` are
//! independent of each other.
//!
//! - `cli` implements the commands, their options and their help text.
//! - `exercises` defines the four built-in exercises, checks responses and diagnoses mistakes.
//! - `grading` builds, runs and grades any program. On its own, it runs golden-output tests.
//! - `tiles` contains the board, the game, the board generator and the solver.
//! - `range` extends the lesson's `Move` function with terrain, tracing and visualization.
//! - [`course`] contains the two reference solutions, which have no dependencies.
//! - `error` attributes each failure to the submission, the user's input or the machine.
//! - `text` decodes, parses, quotes and wraps text.
//! - `os` contains the platform-specific code, including all `unsafe` code.
//! - `lang` provides the Chinese and Japanese translations.
//! - `grid` provides a two-dimensional array, and `random` a seeded random number generator.
//!
//! A line of player input passes through `tiles/command.rs` (text to `Command`),
//! `tiles/game/state.rs` (`Command` to `Response`) and `tiles/game/words.rs` (`Response` to text).
//!
//! A submission passes through `grading/submission` (builds the program), `grading/runner.rs` (runs
//! each test case), and `grading/golden.rs` or `exercises/suite.rs` (produces a `Report`).
//!
//! # Glossary
//!
//! | Term | Chinese or Japanese | Meaning |
//! |---|---|---|
//! | board | 棋盘 | A grid of cells. A `Pos` is a one-based (row, column) pair. |
//! | size line | 行列数 | The `ROWS COLS` line above a board. |
//! | tile | 棋子 | A game piece that occupies one cell. |
//! | tile type | 种类 | The letter or number on a tile (`TileType`; `kind` in variable names). |
//! | ring | 外圈 | The border of empty cells around the board. |
//! | rim | | The outermost cells of the board itself. |
//! | path | 路径 | A route through empty cells that connects two tiles. |
//! | corner | 拐角 | A 90-degree turn in a path. |
//! | segment | | A straight part of a path. |
//! | lane | | The row or column that contains the middle segment of a path. |
//! | label, round | 标记, 轮 | A cell's distance in segments, and the search pass that assigns it. |
//! | move, hint | 消去, 提示 | Two cells that the player selects, and a suggested legal move. |
//! | deal, seed | 生成棋盘, 种子 | A generated board, and the number that determines it. |
//! | map, unit | マップ, キャラ | The lesson's grid, and the character that moves on it. |
//! | point | マス | A cell of a map. A `Point` is a zero-based (x, y) pair. |
//! | MoveNum | 移動量 | The unit's remaining movement points. |
//! | test case | 测试用例 | An input and the check that is applied to the program's output. |
//! | verdict | | The result of one test case, such as Accepted or Wrong Answer. |
//! | expected output | 预期输出 | The output that a correct program prints for a test case. |
//! | response | 回答 | The output that a program prints for one query. |
//! | rubric item | 评分项 | A separately scored part of an exercise. |
//! | shrink | | To reduce a failing input to a smaller one that still fails. |
//!
//! # Invariants
//!
//! - A seed produces the same board in every release. The code that this relies on is
//!   marked `SEEDS DEPEND ON`.
//! - A verdict depends only on the program and the test case.
//! - Piped output depends only on the arguments and the input.
//! - Every user-facing message goes through `t!` or `Phrase`, and no logic depends on its wording.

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

/// Internal items exposed to `tests/it`. Calling them directly lets the tests cover more inputs
/// than running the binary would.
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
