//! The commands. To add a command, create a module here and add an entry to [`COMMANDS`].

mod board_options;
mod case_folder;
mod check;
mod class;
mod compare_options;
mod countdown;
mod deal;
mod exercises;
mod grade;
mod grade_options;
mod grader;
mod judge;
mod options_file;
mod play;
mod range;
mod record;
mod solve;
mod turns;

use super::args::Args;
use super::console::Console;
use super::failure::{Failure, Status};
use super::syntax::Syntax;

pub use grade::print_json_error;

type Action = fn(&Args, &mut Console) -> Result<Status, Failure>;

/// All commands, in the order in which help lists them. The first is the default.
pub const COMMANDS: &[(Syntax, Action)] = &[
    (play::SYNTAX, play::run),
    (range::SYNTAX, range::run),
    (countdown::SYNTAX, countdown::run),
    (deal::SYNTAX, deal::run),
    (check::SYNTAX, check::run),
    (solve::SYNTAX, solve::run),
    (exercises::TASK, exercises::task),
    (exercises::ANSWER, exercises::answer),
    (exercises::CASES, exercises::cases),
    (grade::SYNTAX, grade::run),
    (judge::SYNTAX, judge::run),
];
