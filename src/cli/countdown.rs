//! `countdown`: the lesson's first example.

use super::args::{Args, Command, Flag, Operands};
use super::console::Console;
use super::failure::{Failure, Status};
use crate::range::countdown::{MAX_NUM, printed, traced};
use crate::text::fold;
use crate::text::numbers::number_within;
use std::io::Write;

const TRACE: Flag = Flag::new("--trace", "", "draw the nested calls");

pub const COMMAND: Command = Command {
    name: "countdown",
    usage: "[--trace] [N...]",
    about: "Count down by recursion, the lesson's first example",
    example: "lianliankan countdown 3 --trace",
    operands: Operands::Any,
    flags: &[&[TRACE]],
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let words = args.operands.iter().map(|word| fold(&word.to_string_lossy()));
    let given = words.map(|word| number_within(&word, "N", 0..=MAX_NUM));
    let given: Vec<u32> = given.collect::<Result<_, _>>()?;
    let show = if args.has(&TRACE) { traced } else { printed };
    for start in if given.is_empty() { vec![3, 5] } else { given } {
        let text = show(start).map_err(|error| error.to_string())?;
        writeln!(console, "{text}")?;
    }
    Ok(Status::Done)
}
