//! The `countdown` command, which runs the first example in the recursion lesson.

use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::lang::Phrase;
use crate::range::countdown::{MAX_NUM, printed, traced};
use crate::text::fold;
use crate::text::numbers::number_within;
use std::io::Write;

const TRACE: CliOption = CliOption::new("--trace", "", Phrase("Show the nested recursive calls"));

pub const SYNTAX: Syntax = Syntax {
    name: "countdown",
    usage: "[--trace] [N...]",
    about: Phrase("Count down recursively (the lesson's first example)"),
    example: "lianliankan countdown 3 --trace",
    operands: Operands::Any,
    options: &[&[TRACE]],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let words = args.operands.iter().map(|word| fold(&word.to_string_lossy()));
    let given = words.map(|word| number_within(&word, "N", 0..=MAX_NUM));
    let given: Vec<i32> = given.collect::<Result<_, _>>()?;
    let show = if args.has(&TRACE) { traced } else { printed };
    for start in if given.is_empty() { vec![3, 5] } else { given } {
        writeln!(console, "{}", show(start)?)?;
    }
    Ok(Status::Done)
}
