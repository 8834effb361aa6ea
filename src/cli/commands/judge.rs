//! `judge`: judges one output, as the checker of another grader.

use super::board_flags::NO_RING;
use super::exercises::exercise;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT, read_up_to};
use crate::cli::syntax::{Operands, Syntax};
use crate::grading::exercise::Exercise;
use crate::grading::marks::trial::fault_in;
use crate::grading::run::process::MOST_OUTPUT;
use crate::lang::{Phrase, t};
use std::io::Write;

pub const SYNTAX: Syntax = Syntax {
    name: "judge",
    usage: "[FLAG...] TASK INPUT OUTPUT [ANSWER]",
    about: Phrase("Judge one output, as the checker of another grader"),
    example: "oj test --judge-command \"lianliankan judge game\"",
    operands: Operands::AtMost(4),
    flags: &[&[NO_RING]],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let Exercise { read, variant, .. } = exercise(args)?;
    let [_, input, output, ..] = &args.operands[..] else {
        return Err(
            t!("name an input and an output, as in: lianliankan judge game 1.in 1.out").into()
        );
    };
    if input == STANDARD_INPUT && output == STANDARD_INPUT {
        return Err(t!("only one of the two can be standard input").into());
    }
    let mut input = Input::open(input, console)?;
    let fault = match read_up_to(MOST_OUTPUT, output.as_ref())? {
        Some(output) => fault_in(input.read(|lines| read(lines, variant))?, output),
        None => Some(t!("too much output")),
    };
    let (status, line) = match fault {
        Some(fault) => (Status::No, format!("FAIL: {fault}")),
        None => (Status::Done, format!("PASS: {}", t!("every reply is right"))),
    };
    console.known_status.set(status);
    writeln!(console, "{line}")?;
    Ok(status)
}
