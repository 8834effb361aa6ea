//! The exercise `hdu1175`: yes-or-no queries on boards with no ring.

mod cases;
mod read;

use super::linking::clues::clues;
use super::linking::cut::smaller_boards;
use super::linking::explain::{picture, reason};
use super::linking::flaw::Flaw;
use super::linking::round::{Ask, Round};
use super::problem::{Clue, Problem, Size};
use super::shrink::{runs_to_drop, without};
use super::trial::shown;
use crate::random::Random;
use crate::text::scanner::Scanner;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::draw::Field;
use crate::tiles::pos::{Move, Ring};
use std::fmt;
use std::io::Write;

const RING: Ring = Ring::Closed;

#[derive(Clone)]
pub struct Hdu1175(Vec<Round>);

fn word(links: bool) -> &'static str {
    if links { "YES" } else { "NO" }
}

impl Problem for Hdu1175 {
    const NAME: &'static str = "hdu1175";
    const ABOUT: &'static str = "The link rule alone, as the online judge HDU sets it";
    const STATEMENT: &'static str = include_str!("statement.txt");
    const TIMEOUT_SECONDS: u64 = 10;

    type Mistake = Flaw;

    fn read(lines: &mut Lines<'_>) -> Result<Self, InputError> {
        let (mut numbers, mut rounds) = (Scanner::new(lines), Vec::new());
        while let Some((scene, count)) = read::board(&mut numbers)? {
            let asks = (0..count).map(|_| read::query(&mut numbers).map(Ask::Pair));
            rounds.push(Round { scene, asks: asks.collect::<Result<_, _>>()? });
        }
        Ok(Self(rounds))
    }

    fn answer(lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        let mut numbers = Scanner::new(lines);
        while let Some((scene, count)) = read::board(&mut numbers)? {
            for _ in 0..count {
                let links = scene.is_legal(RING, read::query(&mut numbers)?);
                out.write_all(if links { b"YES\n" } else { b"NO\n" })?;
            }
        }
        Ok(())
    }

    fn small_cases(random: &mut Random) -> Vec<(String, Self)> {
        cases::small(random)
    }

    fn cases_at_the_limit(random: &mut Random) -> Vec<(String, Self)> {
        cases::at_the_limit(random)
    }

    /// Every word counts, for the online judge forgives no other text either.
    fn replies_in(line: &str) -> impl Iterator<Item = String> {
        line.split_whitespace().map(str::to_owned)
    }

    fn is_well_formed(reply: &str) -> bool {
        [word(true), word(false)].contains(&reply)
    }

    fn replies_due(&self) -> usize {
        self.queries().count()
    }

    fn accepts(&self, replies: &[String], mistake: Option<Flaw>) -> Vec<bool> {
        let verdicts = self.queries().map(|(index, pair)| match mistake {
            Some(flaw) => flaw.allows(&self.0[index].scene, RING, pair),
            None => Some(self.0[index].scene.is_legal(RING, pair)),
        });
        let fits = |(at, links): (usize, Option<bool>)| {
            let reply = replies.get(at).filter(|reply| Self::is_well_formed(reply));
            reply.is_some_and(|reply| links.is_none_or(|links| reply == word(links)))
        };
        verdicts.enumerate().map(fits).collect()
    }

    fn explain(&self, replies: &[String], at: usize) -> String {
        let Some((index, pair)) = self.queries().nth(at) else {
            return String::new();
        };
        let scene = &self.0[index].scene;
        let (why, path) = reason(scene, RING, pair);
        let (expected, actual) = (word(scene.is_legal(RING, pair)), shown(replies.get(at)));
        let picture = picture(scene, RING, path.as_ref(), Field::Number);
        let board = index + 1;
        format!(
            "On board {board}, query {pair}:\n  expected: {expected}, as {why}\n  \
             actual:   {actual}\n{picture}"
        )
    }

    fn size(&self) -> Size {
        let sizes = self.0.iter().map(Round::size);
        sizes.fold([0; 4], |sum, size| std::array::from_fn(|part| sum[part] + size[part]))
    }

    fn sides(&self) -> (i32, i32) {
        self.0
            .iter()
            .map(Round::sides)
            .max_by_key(|&(rows, cols)| rows.max(cols))
            .unwrap_or_default()
    }

    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self> {
        const FEW_BOARDS: usize = 3;
        let rounds = &self.0;
        let fewer_boards = runs_to_drop(rounds.len()).map(|run| without(rounds, run));
        let few = rounds.iter().enumerate().filter(|_| rounds.len() <= FEW_BOARDS);
        let one_simpler = few.flat_map(move |(index, round)| {
            let fewer_asks = runs_to_drop(round.asks.len())
                .map(|run| round.with_asks(without(&round.asks, run)));
            let simpler =
                fewer_asks.filter(|round| !round.asks.is_empty()).chain(smaller_boards(round));
            simpler.map(move |round| [&rounds[..index], &[round], &rounds[index + 1..]].concat())
        });
        let shortened = at.and_then(|at| self.ending_at(at)).into_iter().flatten();
        shortened
            .chain(fewer_boards)
            .chain(one_simpler)
            .filter(|rounds| !rounds.is_empty())
            .map(Self)
    }

    /// A wrong rule would show in one query alone.
    fn suspects(&self) -> Vec<Flaw> {
        if self.replies_due() == 1 { Flaw::all(RING) } else { Vec::new() }
    }

    fn variations(&self) -> Vec<Self> {
        match &self.0[..] {
            [round] => {
                let ways = [round.in_every_way(), round.framed(round.wall_kind()).in_every_way()];
                ways.concat().into_iter().filter_map(lawful).collect()
            }
            _ => Vec::new(),
        }
    }

    fn clues(&self) -> Vec<Clue<Self>> {
        let left_over = |from: &str, such_as: &str| {
            format!(
                "Likely mistake: something is left over from an earlier {from}, such as \
                 {such_as}. Alone, the last {from} comes out right."
            )
        };
        let clues = match &self.0[..] {
            [_, .., last] => vec![Clue::if_it_passes(
                [last.clone()],
                left_over("board", "its tiles or its visited marks"),
            )],
            [round] => match round.asks[..] {
                [_, .., last] => {
                    let says =
                        left_over("query", "a visited mark, a flag, a queue or a changed cell");
                    vec![Clue::if_it_passes([round.with_asks(vec![last])], says)]
                }
                _ => clues(round, RING),
            },
            [] => Vec::new(),
        };
        clues.into_iter().filter_map(|clue| clue.try_map(lawful)).collect()
    }
}

/// An input of one board, if that is within the statement's size.
fn lawful(round: Round) -> Option<Hdu1175> {
    let fits = round.scene.rows() <= cases::MAX_ROWS && round.scene.cols() <= cases::MAX_COLS;
    fits.then(|| Hdu1175(vec![round]))
}

impl Hdu1175 {
    /// Each query, with the index of its board.
    fn queries(&self) -> impl Iterator<Item = (usize, Move)> + '_ {
        let rounds = self.0.iter().enumerate();
        rounds.flat_map(|(index, round)| round.pairs().map(move |pair| (index, pair)))
    }

    /// Inputs that end with query `at`: alone, after the rest of its board, and after
    /// more and more of the boards before.
    fn ending_at(&self, at: usize) -> Option<[Vec<Round>; 4]> {
        let (index, pair) = self.queries().nth(at)?;
        let before: usize = self.0[..index].iter().map(|round| round.asks.len()).sum();
        let last = self.0[index].with_asks(self.0[index].asks[..=at - before].to_vec());
        let after =
            |boards: usize| [&self.0[index - boards..index], std::slice::from_ref(&last)].concat();
        Some([
            vec![last.with_asks(vec![Ask::Pair(pair)])],
            after(0),
            after(index.min(1)),
            after(index),
        ])
    }
}

impl fmt::Display for Hdu1175 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for round @ Round { scene, asks } in &self.0 {
            writeln!(f, "{} {}", scene.rows(), scene.cols())?;
            for pos in scene.cells() {
                write!(f, "{}", scene.kind(pos))?;
                f.write_str(if pos.col == scene.cols() { "\n" } else { " " })?;
            }
            writeln!(f, "{}", asks.len())?;
            round.pairs().try_for_each(|pair| writeln!(f, "{pair}"))?;
        }
        writeln!(f, "0 0")
    }
}
