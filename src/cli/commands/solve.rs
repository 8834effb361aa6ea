//! `solve`: one board's moves, or a verdict for each of several files.

use super::board_flags::{self, RULES};
use crate::cli::args::Args;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT};
use crate::cli::syntax::{Flag, Operands, Syntax};
use crate::lang::{Phrase, t};
use crate::text::show::name_of;
use crate::tiles::board::{Board, Rules};
use crate::tiles::game::words::odd_kinds;
use crate::tiles::read::{After, read_board};
use crate::tiles::solver::{self, Solution, solve};
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::time::Duration;

const LIMIT: Flag = Flag::new(
    "--limit",
    "N",
    Phrase("the most positions to search on a board (enough for some seconds)"),
);

pub const SYNTAX: Syntax = Syntax {
    name: "solve",
    usage: "[FLAG...] [FILE...]",
    about: Phrase("Print moves that clear a board, or prove that none do"),
    example: "lianliankan solve board.txt | lianliankan --board board.txt",
    operands: Operands::Any,
    flags: &[&[LIMIT], RULES],
};

struct Job {
    rules: Rules,
    limit: Option<u64>,
    progress: Progress,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let limit = args.number(&LIMIT, 0..=u64::MAX)?;
    let mut job = Job {
        rules: board_flags::rules(args),
        limit,
        progress: Progress::every(Duration::from_millis(200)),
    };
    match &args.operands[..] {
        [] => job.print_moves(STANDARD_INPUT.as_ref(), console),
        [path] => job.print_moves(path, console),
        paths => job.print_verdicts(paths, console),
    }
}

impl Job {
    fn solve(&mut self, path: &OsStr, console: &mut Console) -> Result<(Board, Solution), Failure> {
        let board = Input::open(path, console)?.read(|lines| read_board(lines, After::Nothing))?;
        let board = board.settled(self.rules);
        let solution = solve(&board, self.rules, self.limit, &mut |progress| {
            self.progress.show(|| format!("{}: {}", in_words(progress), name_of(path)))
        });
        self.progress.clear();
        Ok((board, solution))
    }

    fn print_moves(&mut self, path: &OsStr, console: &mut Console) -> Result<Status, Failure> {
        let (board, solution) = self.solve(path, console)?;
        console.known_status.set(summary(&solution).1);
        match &solution {
            Solution::Moves(moves) => {
                moves.iter().try_for_each(|pair| writeln!(console, "{pair}"))?
            }
            Solution::Unsolvable if board.odd_kinds().is_empty() => console.say_aside(&format!(
                "unsolvable: {}",
                t!("every order of moves leaves tiles on the board")
            )),
            Solution::Unsolvable => console.say_aside(&format!(
                "unsolvable: {}",
                t!("there is an odd count of {kinds}", kinds = odd_kinds(&board))
            )),
            Solution::Undecided => console.say_aside(&format!(
                "undecided: {}",
                t!("the search reached its limit; try a larger --limit")
            )),
        }
        Ok(summary(&solution).1)
    }

    fn print_verdicts(
        &mut self,
        paths: &[OsString],
        console: &mut Console,
    ) -> Result<Status, Failure> {
        let mut statuses = Vec::new();
        for path in paths {
            match self.solve(path, console) {
                Ok((_, solution)) => {
                    let (word, status) = summary(&solution);
                    if status == Status::No {
                        console.known_status.set(status);
                    }
                    writeln!(console, "{}: {word}", name_of(path))?;
                    statuses.push(status);
                }
                Err(Failure::Fatal(message)) => {
                    console.error(&message);
                    statuses.push(Status::Error);
                }
                Err(closed) => return Err(closed),
            }
            if self.progress.is_watched() {
                console.flush()?;
            }
        }
        let worst_first = [Status::Error, Status::Undecided, Status::No];
        Ok(worst_first.into_iter().find(|status| statuses.contains(status)).unwrap_or(Status::Done))
    }
}

/// The line that a terminal shows during a long search.
pub fn in_words(progress: solver::Progress) -> String {
    match progress {
        solver::Progress::Playing { tiles_left } => {
            t!("playing, {tiles_left|tile} left", tiles_left)
        }
        solver::Progress::Searching { positions } => t!("searched {positions|position}", positions),
    }
}

fn summary(solution: &Solution) -> (&'static str, Status) {
    match solution {
        Solution::Moves(_) => ("solvable", Status::Done),
        Solution::Unsolvable => ("unsolvable", Status::No),
        Solution::Undecided => ("undecided", Status::Undecided),
    }
}
