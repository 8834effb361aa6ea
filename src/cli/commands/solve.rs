//! The `solve` command, which prints the solution to one board, or whether each of several boards
//! is solvable.

use super::board_options::{self, RULES};
use crate::cli::args::Args;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT};
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::lang::{Phrase, t};
use crate::text::show::name_of;
use crate::tiles::board::Board;
use crate::tiles::game::words::odd_kinds;
use crate::tiles::read::{After, read_board};
use crate::tiles::solver::{SearchProgress, Solution, solve};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::time::Duration;

const LIMIT: CliOption = CliOption::new(
    "--limit",
    "N",
    Phrase(
        "Maximum number of positions to search per board [default: enough for several seconds of \
         searching]",
    ),
);

pub const SYNTAX: Syntax = Syntax {
    name: "solve",
    usage: "[OPTIONS] [FILE...]",
    about: Phrase("Print the moves that clear a board, or prove it unsolvable"),
    example: "lianliankan solve board.txt | lianliankan --board board.txt",
    operands: Operands::Any,
    options: &[&[LIMIT], RULES],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let limit = args.number(&LIMIT, 0..=u64::MAX)?;
    let rules = board_options::rules(args);
    let mut progress = Progress::every(Duration::from_millis(200));
    let mut solve_file = |path: &OsStr, console: &Console| {
        let board = Input::open(path, console)?.read(|lines| read_board(lines, After::Nothing))?;
        let board = board.settled(rules);
        let solution = solve(&board, rules, limit, &mut |so_far| {
            progress.show(|| format!("{}: {}", describe(so_far), name_of(path)))
        });
        progress.clear();
        Ok((board, solution))
    };
    if let [] | [_] = &args.operands[..] {
        let path = args.operands.first().map_or(STANDARD_INPUT.as_ref(), OsString::as_os_str);
        let (board, solution) = solve_file(path, console)?;
        return print_moves(&board, &solution, console);
    }
    let mut statuses = Vec::new();
    for path in &args.operands {
        statuses.push(match solve_file(path, console) {
            Ok((_, solution)) => print_verdict(path, &solution, console)?,
            Err(Failure::Fatal(message)) => console.error(&message),
            Err(closed) => return Err(closed),
        });
    }
    let worst_first = [Status::Error, Status::Undecided, Status::No];
    Ok(worst_first.into_iter().find(|status| statuses.contains(status)).unwrap_or(Status::Done))
}

fn print_moves(
    board: &Board,
    solution: &Solution,
    console: &mut Console,
) -> Result<Status, Failure> {
    let (word, status) = summary(solution);
    console.known_status = status;
    let reason = match solution {
        Solution::Moves(moves) => {
            moves.iter().try_for_each(|pair| writeln!(console, "{pair}"))?;
            return Ok(status);
        }
        Solution::Undecided => t!("the search limit was reached; try a larger --limit"),
        _ if board.odd_kinds().is_empty() => t!("no sequence of moves clears the board"),
        _ => t!("the board has an odd number of tiles of type {kinds}", kinds = odd_kinds(board)),
    };
    console.print_to_stderr(&format!("{word}: {reason}"));
    Ok(status)
}

fn print_verdict(path: &OsStr, solution: &Solution, console: &mut Console) -> io::Result<Status> {
    let (word, status) = summary(solution);
    if status == Status::No {
        console.known_status = status;
    }
    writeln!(console, "{}: {word}", name_of(path))?;
    if console.is_terminal {
        console.flush()?;
    }
    Ok(status)
}

/// Formats the progress message shown in a terminal during a long search.
pub fn describe(so_far: SearchProgress) -> String {
    match so_far {
        SearchProgress::Playing { tiles_left } => {
            t!("trying moves, {tiles_left|tile} left", tiles_left)
        }
        SearchProgress::Searching { positions } => t!("searched {positions|position}", positions),
    }
}

fn summary(solution: &Solution) -> (&'static str, Status) {
    match solution {
        Solution::Moves(_) => ("solvable", Status::Done),
        Solution::Unsolvable => ("unsolvable", Status::No),
        Solution::Undecided => ("undecided", Status::Undecided),
    }
}
