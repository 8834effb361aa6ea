//! The `deal` command, which generates and prints a board.

use super::board_options::{self, DEALING, RULES};
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::syntax::{Operands, Syntax};
use crate::lang::Phrase;
use crate::tiles::deal::deal;
use std::io::Write;

pub const SYNTAX: Syntax = Syntax {
    name: "deal",
    usage: "[OPTIONS]",
    about: Phrase("Generate and print a solvable board"),
    example: "lianliankan deal --seed 7 > board.txt",
    operands: Operands::AtMost(0),
    options: &[DEALING, RULES],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let recipe = board_options::recipe(args)?;
    let seed = board_options::seed(args)?.unwrap_or_else(|| board_options::fresh_seed(console));
    write!(console, "{}", deal(recipe, board_options::rules(args), seed))?;
    Ok(Status::Done)
}
