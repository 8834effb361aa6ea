//! `deal`: prints a new board.

use super::args::{Args, Command, Operands};
use super::board_flags::{self, DEALING, RULES};
use super::console::Console;
use super::failure::{Failure, Status};
use crate::tiles::deal::deal;
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "deal",
    usage: "[FLAG...]",
    about: "Print a new board that can be cleared",
    example: "lianliankan deal --seed 7 > board.txt",
    operands: Operands::AtMost(0),
    flags: &[DEALING, RULES],
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let recipe = board_flags::recipe(args)?;
    let seed = board_flags::seed(args)?.unwrap_or_else(|| board_flags::fresh_seed(console));
    write!(console, "{}", deal(recipe, board_flags::rules(args), seed))?;
    Ok(Status::Done)
}
