//! Judges the replies to the queries, and explains a wrong one.

use super::cases::{self, MAX_COLS, MAX_ROWS};
use super::input::Queries;
use crate::grading::diagnose::shrink::shorter;
use crate::grading::exercises::linking::checks;
use crate::grading::exercises::linking::cut::{smaller_boards, with_low_kinds};
use crate::grading::exercises::linking::explain::{picture, reason};
use crate::grading::exercises::linking::flaws::{self, Flaw};
use crate::grading::exercises::linking::likes::{ASKED_ALONE, likes};
use crate::grading::exercises::linking::puzzle::{Puzzle, Question};
use crate::grading::marks::problem::{
    AnyProblem, Difference, MOST_EXTRA, Output, Problem, Size, Slip, any, printed_lines,
};
use crate::grading::marks::scheme::Mark;
use crate::grading::marks::trial::shown;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};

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
        for line in printed_lines(output) {
            let replies =
                line.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(is_reply);
            found.replies.extend(replies.take(most - found.replies.len()).map(str::to_owned));
            if found.stray_text.is_none() && !line.split_whitespace().all(|piece| is_reply(&piece))
            {
                found.stray_text = Some(line.trim().to_owned());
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
        let few = if puzzles.len() <= FEW_BOARDS { &puzzles[..] } else { &[] };
        let one_simpler = few.iter().enumerate().flat_map(move |(index, puzzle)| {
            let fewer_queries = shorter(&puzzle.questions).map(|kept| puzzle.with_questions(kept));
            let simpler = fewer_queries.chain(smaller_boards(puzzle));
            simpler.map(move |one| [&puzzles[..index], &[one], &puzzles[index + 1..]].concat())
        });
        let alone = at.and_then(|at| self.alone(at)).map(|puzzle| vec![puzzle]);
        let all = alone.into_iter().chain(shorter(puzzles)).chain(one_simpler);
        let all = all.filter(|boards| !boards.is_empty() && boards.iter().all(obeys_the_statement));
        Box::new(all.map(|boards| any(Self(boards))))
    }

    fn slips(&self) -> Vec<Slip> {
        let slip = |flaw: Flaw| {
            Slip::new(flaw.mistake.clone(), flaw.advice, move |input: &Self, replies| {
                input.first_misfit(&flaw, replies)
            })
        };
        // A large failure is a matter of size, and no wrong rule needs that to show.
        let flaws = if self.size()[0] > LARGEST_MODELLED { Vec::new() } else { flaws::all(RING) };
        flaws.into_iter().map(slip).collect()
    }

    fn fresh(&self, random: &mut Random) -> Option<AnyProblem> {
        Some(any(cases::fresh(random)))
    }

    /// A like input obeys the statement, and has the same answers.
    fn likes(&self) -> Vec<(Phrase, AnyProblem)> {
        let mut all = Vec::new();
        if let [puzzle] = &self.0[..] {
            all.extend(likes(puzzle, puzzle.wall_kind()));
            all.push((LOW_KINDS, with_low_kinds(puzzle)));
            all.retain(|(_, like)| {
                like != puzzle && obeys_the_statement(like) && answers(like) == answers(puzzle)
            });
        }
        if self.replies_due() > 1
            && let Some(alone) = self.alone(self.replies_due() - 1)
        {
            all.insert(0, (ASKED_ALONE, alone));
        }
        all.into_iter().map(|(difference, like)| (difference, any(Self(vec![like])))).collect()
    }
}

fn answers(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.pairs().map(|pair| is_legal(&puzzle.board, RING, pair)).collect()
}

fn obeys_the_statement(puzzle: &Puzzle) -> bool {
    let board = &puzzle.board;
    !puzzle.questions.is_empty()
        && board.rows() <= MAX_ROWS
        && board.cols() <= MAX_COLS
        && puzzle.pairs().flat_map(Move::ends).all(|pos| board.contains(pos))
}

impl Queries {
    /// Query `at` and its board, without the other queries.
    fn alone(&self, at: usize) -> Option<Puzzle> {
        let (index, pair) = self.each().nth(at)?;
        Some(self.0[index].with_questions(vec![Question::Pair(pair)]))
    }

    fn first_misfit(&self, flaw: &Flaw, replies: &[String]) -> Option<usize> {
        self.each().enumerate().position(|(at, (index, pair))| {
            let (board, Some(reply)) = (&self.0[index].board, accepted(replies, at)) else {
                return true;
            };
            let is_passed_over =
                board.area() > LARGEST_MODELLED && reply == is_legal(board, RING, pair);
            !is_passed_over && flaw.accepts(board, pair) == Some(!reply)
        })
    }
}
