//! `check`: tests a board, or the first one that a program prints.

use super::args::{Args, Command, Operands};
use super::console::Console;
use super::failure::{Failure, Status};
use super::files::{Input, STANDARD_INPUT};
use crate::tiles::check::{check, inside_empty_rim};
use crate::tiles::read::{Ending, read_board, refuse_extra_row};
use std::io::Write;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "check",
    usage: "[FILE]",
    about: "Test a board against the assignment's fourth requirement",
    example: "./student < /dev/null | lianliankan check",
    operands: Operands::AtMost(1),
    flags: &[],
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let path = args.operands.first().cloned().unwrap_or(STANDARD_INPUT.into());
    let mut input = Input::open(&path, console)?;
    let mut board = input.read(|lines| read_board(lines, Ending::Anything))?;
    if path != STANDARD_INPUT && Path::new(&path).is_file() {
        input.read(|lines| refuse_extra_row(lines, &board))?;
    }
    if let Some(inside) = inside_empty_rim(&board) {
        console.note("note: the all-empty rim is taken for the ring, and set aside");
        board = inside;
    }
    let findings = check(&board);
    for finding in &findings {
        let tag = if finding.passed { "PASS" } else { "FAIL" };
        writeln!(console, "{tag}: {}", finding.text)?;
    }
    let passed = findings.iter().all(|finding| finding.passed);
    Ok(if passed { Status::Done } else { Status::No })
}
