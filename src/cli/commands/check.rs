//! The `check` command, which validates a board in a file or in a program's output.

use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT};
use crate::cli::syntax::{Operands, Syntax};
use crate::lang::{Phrase, t};
use crate::text::InputError;
use crate::tiles::check::{check, inside_empty_rim};
use crate::tiles::read::{Homework, read_homework, reject_extra_row};
use std::path::Path;

pub const SYNTAX: Syntax = Syntax {
    name: "check",
    usage: "[FILE]",
    about: Phrase("Check a board against the assignment's fourth requirement"),
    example: "echo \"0 0\" | ./student | lianliankan check",
    operands: Operands::AtMost(1),
    options: &[],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let path = args.operands.first().cloned().unwrap_or(STANDARD_INPUT.into());
    let mut input = Input::open(&path, console)?;
    let Homework { mut board, other_symbols_on, .. } = input.read(|lines| {
        let mut homework = read_homework(lines)?;
        homework.ragged_row.take().map_or(Ok(homework), Err)
    })?;
    if path != STANDARD_INPUT && Path::new(&path).is_file() {
        input.read(|lines| reject_extra_row(lines, &board))?;
    }
    if let Some(inside) = inside_empty_rim(&board) {
        console.note(t!("the empty border is treated as the ring and ignored"));
        board = inside;
    }
    if let Some(line) = other_symbols_on {
        let cause = t!("the assignment requires uppercase letters for tiles and - for empty cells");
        console.note(InputError::new(line, cause));
    }
    let rules = check(&board);
    let status = console.answer(rules.iter().all(|rule| rule.passed));
    for rule in &rules {
        console.print_line(&format!(
            "{}: {}",
            if rule.passed { "PASS" } else { "FAIL" },
            rule.text
        ))?;
    }
    Ok(status)
}
