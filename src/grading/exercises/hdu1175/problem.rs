//! Judges the replies to the queries, and explains a wrong one.

use super::cases::{self, MAX_COLS, MAX_ROWS};
use super::input::{self, Queries};
use crate::grading::diagnose::shrink::{runs_to_drop, without};
use crate::grading::exercise::BuiltIn;
use crate::grading::exercises::linking::cut::{smaller_boards, with_low_kinds};
use crate::grading::exercises::linking::explain::{picture, reason};
use crate::grading::exercises::linking::flaw::Flaw;
use crate::grading::exercises::linking::likes::{ASKED_ALONE, likes};
use crate::grading::exercises::linking::puzzle::{Puzzle, Question};
use crate::grading::exercises::linking::{checks, predict};
use crate::grading::marks::problem::{
    AnyProblem, Difference, MOST_EXTRA, Output, Problem, Size, Slip, Variant, any, any_slips,
    own_slip,
};
use crate::grading::marks::scheme::Mark;
use crate::grading::marks::trial::shown;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::scanner::Scanner;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};
use std::io::Write;
use std::rc::Rc;

const RING: Ring = Ring::Closed;
/// On a board of more cells, a model of a mistake is only run for the wrong replies.
const LARGEST_MODELLED: usize = 10_000;

const LOW_KINDS: Phrase = Phrase("It is right when the kinds are small numbers:");

fn word(links: bool) -> &'static str {
    if links { "YES" } else { "NO" }
}

fn accepted(replies: &[String], at: usize) -> Option<bool> {
    replies.get(at).map(|reply| reply == word(true))
}

pub fn read(lines: &mut Lines<'_>, _variant: Variant) -> Result<AnyProblem, InputError> {
    let (mut numbers, mut puzzles) = (Scanner::new(lines), Vec::new());
    while let Some((board, count)) = input::board(&mut numbers)? {
        let questions = (0..count).map(|_| input::query(&mut numbers).map(Question::Pair));
        puzzles.push(Puzzle { board, questions: questions.collect::<Result<_, _>>()? });
    }
    Ok(any(Queries(puzzles)))
}

pub fn answer(
    lines: &mut Lines<'_>,
    _variant: Variant,
    out: &mut dyn Write,
) -> Result<(), RunError> {
    let mut numbers = Scanner::new(lines);
    while let Some((board, count)) = input::board(&mut numbers)? {
        for _ in 0..count {
            let links = is_legal(&board, RING, input::query(&mut numbers)?);
            out.write_all(if links { b"YES\n" } else { b"NO\n" })?;
        }
    }
    Ok(())
}

pub fn cases(random: &mut Random, _variant: Variant) -> Vec<BuiltIn> {
    cases::all(random).into_iter().map(|(name, scale, input)| (name, scale, any(input))).collect()
}

impl Problem for Queries {
    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn replies_due(&self) -> usize {
        self.0.iter().map(|puzzle| puzzle.questions.len()).sum()
    }

    /// A reply is YES or NO as a whole word. The online judge forgives no other text.
    fn find_replies(&self, output: &[u8]) -> Output {
        let (mut found, most) = (Output::default(), self.replies_due() + MOST_EXTRA);
        let is_reply = |piece: &&str| [word(true), word(false)].contains(piece);
        for line in Lines::of_output(output).into_plain_text() {
            let replies = line.split(|mark: char| !mark.is_ascii_alphanumeric()).filter(is_reply);
            found.replies.extend(replies.take(most - found.replies.len()).map(str::to_owned));
            if found.stray_text.is_none() && !line.split_whitespace().all(|piece| is_reply(&piece))
            {
                found.stray_text = Some(line.trim().chars().take(100).collect());
            }
            if found.replies.len() == most {
                break;
            }
        }
        found
    }

    fn judge(&self, replies: &[String]) -> Vec<Mark> {
        let mark = |(at, (index, pair)): (usize, (usize, Move))| {
            checks::mark(&self.0[index].board, RING, pair, at, accepted(replies, at))
        };
        self.each().enumerate().map(mark).collect()
    }

    fn explain(&self, replies: &[String], at: usize) -> Difference {
        let Some((index, pair)) = self.each().nth(at) else {
            return Difference::default();
        };
        let board = &self.0[index].board;
        let (why, path) = reason(board, RING, pair);
        let expected = t!("{reply}, as {why}", why, reply = word(is_legal(board, RING, pair)));
        let place = t!("On board {number}, query {pair}:", pair, number = index + 1);
        let (actual, more) = (shown(replies.get(at)), picture(board, RING, path.as_ref()));
        Difference { place, expected, actual, more }
    }

    fn size(&self) -> Size {
        let sizes = self.0.iter().map(Puzzle::size);
        sizes.fold([0; 4], |sum, size| std::array::from_fn(|part| sum[part] + size[part]))
    }

    fn simpler(&self, at: Option<usize>) -> Box<dyn Iterator<Item = AnyProblem> + '_> {
        const FEW_BOARDS: usize = 3;
        let puzzles = &self.0;
        let fewer_boards = runs_to_drop(puzzles.len()).map(|run| without(puzzles, run));
        let few = if puzzles.len() <= FEW_BOARDS { &puzzles[..] } else { &[] };
        let one_simpler = few.iter().enumerate().flat_map(move |(index, puzzle)| {
            let fewer_queries = runs_to_drop(puzzle.questions.len())
                .map(|run| puzzle.with_questions(without(&puzzle.questions, run)));
            let simpler = fewer_queries
                .filter(|puzzle| !puzzle.questions.is_empty())
                .chain(smaller_boards(puzzle));
            simpler
                .map(move |puzzle| [&puzzles[..index], &[puzzle], &puzzles[index + 1..]].concat())
        });
        let shortened = at.and_then(|at| self.ending_at(at)).into_iter().flatten();
        Box::new(
            shortened
                .chain(fewer_boards)
                .chain(one_simpler)
                .filter(|puzzles| !puzzles.is_empty())
                .map(|puzzles| any(Self(puzzles))),
        )
    }

    fn slips(&self) -> Vec<Rc<dyn Slip>> {
        // A large failure is a matter of size, and no wrong rule needs that to show.
        if self.size()[0] > LARGEST_MODELLED { Vec::new() } else { any_slips(Flaw::all(RING)) }
    }

    fn first_misfit(&self, slip: &dyn Slip, replies: &[String]) -> Option<usize> {
        let flaw: Flaw = own_slip(slip)?;
        self.each().enumerate().position(|(at, (index, pair))| {
            let (board, reply) = (&self.0[index].board, accepted(replies, at));
            if board.area() > LARGEST_MODELLED && reply == Some(is_legal(board, RING, pair)) {
                return false;
            }
            reply.is_none()
                || predict::accepts(flaw, board, RING, pair)
                    .is_some_and(|predicted| reply != Some(predicted))
        })
    }

    fn fresh(&self, random: &mut Random) -> Option<(AnyProblem, Vec<String>)> {
        let input = cases::fresh(random);
        let replies = input
            .each()
            .map(|(index, pair)| word(is_legal(&input.0[index].board, RING, pair)).to_owned())
            .collect();
        Some((any(input), replies))
    }

    fn variations(&self) -> Vec<AnyProblem> {
        let ways = self.0.iter().take(1).flat_map(|puzzle| {
            [puzzle.in_every_way(), puzzle.framed(puzzle.wall_kind()).in_every_way()]
        });
        ways.map(|ways| any(Self(ways.into_iter().filter(obeys_the_statement).collect()))).collect()
    }

    /// A like input obeys the statement, and has the same answers.
    fn likes(&self, at: Option<usize>) -> Vec<(Phrase, AnyProblem)> {
        let mut all = Vec::new();
        if let [puzzle] = &self.0[..] {
            all.extend(likes(puzzle, puzzle.wall_kind()));
            all.push((LOW_KINDS, with_low_kinds(puzzle)));
            let answers = |one: &Puzzle| {
                Vec::from_iter(one.pairs().map(|pair| is_legal(&one.board, RING, pair)))
            };
            all.retain(|(_, like)| {
                like != puzzle && obeys_the_statement(like) && answers(like) == answers(puzzle)
            });
        }
        if let Some([alone, ..]) = at.filter(|&at| at > 0).and_then(|at| self.ending_at(at)) {
            all.insert(0, (ASKED_ALONE, alone[0].clone()));
        }
        all.into_iter().map(|(difference, like)| (difference, any(Self(vec![like])))).collect()
    }
}

fn obeys_the_statement(puzzle: &Puzzle) -> bool {
    let board = &puzzle.board;
    board.rows() <= MAX_ROWS
        && board.cols() <= MAX_COLS
        && puzzle.pairs().flat_map(Move::ends).all(|pos| board.contains(pos))
}

impl Queries {
    /// Inputs that end with query `at`: alone, after the rest of its board, after the board
    /// before that too, and after everything.
    fn ending_at(&self, at: usize) -> Option<[Vec<Puzzle>; 4]> {
        let (index, pair) = self.each().nth(at)?;
        let before: usize = self.0[..index].iter().map(|puzzle| puzzle.questions.len()).sum();
        let last = self.0[index].with_questions(self.0[index].questions[..=at - before].to_vec());
        let after =
            |boards: usize| [&self.0[index - boards..index], std::slice::from_ref(&last)].concat();
        Some([
            vec![last.with_questions(vec![Question::Pair(pair)])],
            after(0),
            after(index.min(1)),
            after(index),
        ])
    }
}
