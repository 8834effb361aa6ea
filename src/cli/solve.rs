//! `solve`: one board's moves, or a verdict for each of several files.

use super::args::{Args, Command, Flag, Operands};
use super::board_flags::{self, RULES};
use super::console::{Console, Progress};
use super::failure::{Failure, Status};
use super::files::{Input, STANDARD_INPUT, name_of};
use crate::tiles::board::{Board, Rules};
use crate::tiles::read::{Ending, read_board};
use crate::tiles::reply::odd_counts;
use crate::tiles::solver::{Verdict, solve};
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::time::Duration;

const LIMIT: Flag =
    Flag::new("--limit", "N", "most positions to search on a board (some seconds' worth)");

pub const COMMAND: Command = Command {
    name: "solve",
    usage: "[FLAG...] [FILE...]",
    about: "Print moves that clear a board, or prove that none do",
    example: "lianliankan solve board.txt | lianliankan --board board.txt",
    operands: Operands::Any,
    flags: &[&[LIMIT], RULES],
    run,
};

struct Job {
    rules: Rules,
    limit: Option<u64>,
    progress: Progress,
}

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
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
    fn solve(&mut self, path: &OsStr, console: &mut Console) -> Result<(Board, Verdict), Failure> {
        let board =
            Input::open(path, console)?.read(|lines| read_board(lines, Ending::EndOfInput))?;
        let board = board.settled(self.rules);
        let verdict = solve(&board, self.rules, self.limit, &mut |positions| {
            self.progress.show(|| format!("searched {positions} positions of {}", name_of(path)));
        });
        self.progress.clear();
        Ok((board, verdict))
    }

    fn print_moves(&mut self, path: &OsStr, console: &mut Console) -> Result<Status, Failure> {
        let (board, verdict) = self.solve(path, console)?;
        match &verdict {
            Verdict::Solved(moves) => {
                moves.iter().try_for_each(|pair| writeln!(console, "{pair}"))?
            }
            Verdict::Unsolvable => match &board.odd_kinds()[..] {
                [] => console.note("unsolvable: every order of moves leaves tiles on the board"),
                odd_kinds => console.note(format!("unsolvable: {}", odd_counts(odd_kinds))),
            },
            Verdict::Undecided => {
                console.note("undecided: the search reached its limit; try a larger --limit")
            }
        }
        Ok(summary(&verdict).1)
    }

    fn print_verdicts(
        &mut self,
        paths: &[OsString],
        console: &mut Console,
    ) -> Result<Status, Failure> {
        let mut statuses = Vec::new();
        for path in paths {
            match self.solve(path, console) {
                Ok((_, verdict)) => {
                    let (word, status) = summary(&verdict);
                    writeln!(console, "{}: {word}", name_of(path))?;
                    statuses.push(status);
                }
                Err(Failure::Fatal(message)) => {
                    console.note(format!("lianliankan: {message}"));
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

fn summary(verdict: &Verdict) -> (&'static str, Status) {
    match verdict {
        Verdict::Solved(_) => ("solvable", Status::Done),
        Verdict::Unsolvable => ("unsolvable", Status::No),
        Verdict::Undecided => ("undecided", Status::Undecided),
    }
}
