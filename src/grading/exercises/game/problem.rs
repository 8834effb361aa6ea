//! Judges the replies to a game, and explains a wrong one.

use super::input::{GameInput, line_of};
use super::reply::Response;
use super::{cases, dealing, shrinking, slips};
use crate::grading::exercises::linking::boards::{first_move, is_right_hint, remove};
use crate::grading::exercises::linking::checks::{self, NEEDS_THE_RING, THREE_CORNERS};
use crate::grading::exercises::linking::explain::{picture, reason};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::marks::problem::{
    AnyProblem, Difference, MOST_EXTRA, Output, Problem, Size, Slip, any, printed_lines,
};
use crate::grading::marks::scheme::{Check, Mark, Requirement};
use crate::grading::marks::trial::shown;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;

const A_MOVE_IS_LEFT: Check = Check(Phrase("some pair can be removed"));
const NO_MOVE_IS_LEFT: Check = Check(Phrase("no pair can be removed"));

pub const HINTS: Requirement = Requirement {
    name: "hints",
    about: Phrase("Gives a legal hint, and none only when there is none"),
    accepts: &[A_MOVE_IS_LEFT],
    refuses: &[NO_MOVE_IS_LEFT],
};

impl Problem for GameInput {
    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn replies_due(&self) -> usize {
        self.puzzle.questions.len() + usize::from(self.is_dealt)
    }

    fn find_replies(&self, output: &[u8]) -> Output {
        // A flood is cut short. But hints that list every pair must not crowd out the moves.
        const MOST_PASSED_OVER: usize = 50_000;
        let (most, mut hints) = (2 * self.replies_due() + MOST_EXTRA, 0..);
        let in_line = |line: String| Vec::from_iter(Response::all_in(&line).take(most));
        let found = printed_lines(output).flat_map(in_line).take(most + MOST_PASSED_OVER);
        let has_room = |reply: &Response| reply.accepts().is_some() || hints.next() < Some(most);
        let mut found = Vec::from_iter(found.filter(has_room).take(2 * most));
        let mut replies = Vec::new();
        if self.is_dealt {
            let Some(board) = dealing::find_board(output) else { return Output::default() };
            replies.push(board);
            // Only hints are asked for, so any other reply is an extra one, and goes last.
            found.sort_by_key(|reply| reply.accepts().is_some());
        }
        replies.extend(found.iter().map(Response::to_string));
        Output { replies, stray_text: None }
    }

    /// We follow the board as the program must see it, or one slip would spoil every later line.
    fn judge(&self, replies: &[String]) -> Vec<Mark> {
        let mut marks = if self.is_dealt { dealing::marks(replies) } else { Vec::new() };
        let Some(mut board) = self.first_board(replies) else { return marks };
        // Hints that are missing or doubled must not cost the moves their points.
        let mut to_moves = (0..replies.len()).filter_map(|at| Response::at(replies, at)?.accepts());
        let only_hints_are_off = replies.len() != self.replies_due()
            && to_moves.clone().count() == self.puzzle.pairs().count();
        for (&question, at) in self.puzzle.questions.iter().zip(usize::from(self.is_dealt)..) {
            let reply = Response::at(replies, at);
            let Question::Pair(pair) = question else {
                marks.push(mark_hint(&board, self.ring, at, reply));
                continue;
            };
            let accepted = if only_hints_are_off {
                to_moves.next()
            } else {
                reply.and_then(Response::accepts)
            };
            marks.push(checks::mark(&board, self.ring, pair, at, accepted));
            let is_on_board = pair.ends().iter().all(|&pos| board.contains(pos));
            if is_on_board && accepted.unwrap_or_else(|| is_legal(&board, self.ring, pair)) {
                remove(&mut board, pair);
            }
        }
        marks
    }

    fn explain(&self, replies: &[String], at: usize) -> Difference {
        let (board, question, line) = match self.first_board(replies) {
            Some(first) if !self.is_dealt => {
                (self.board_before(at), self.puzzle.questions[at], at + first.rows() as usize + 2)
            }
            Some(dealt) if at > 0 => (dealt, Question::Hint, at + 1),
            _ => return dealing::explain(replies),
        };
        let (mut expected, mut path) = (t!("HINT: none, as no pair can be removed"), None);
        if let Some(pair) = question.pair().or_else(|| first_move(&board, self.ring)) {
            let (why, its_path) = reason(&board, self.ring, pair);
            let reply = Response::to_a_move(is_legal(&board, self.ring, pair));
            expected = match question {
                Question::Hint => t!("a legal hint, such as {pair}, as {why}", pair, why),
                Question::Pair(_) => t!("{reply}, as {why}", reply, why),
            };
            path = its_path;
        }
        let mut actual = shown(replies.get(at));
        if let (Question::Hint, Some(Response::Hint(Some(pair)))) =
            (question, Response::at(replies, at))
        {
            let (why, its_path) = reason(&board, self.ring, pair);
            (actual, path) = (t!("{actual}, but {why}", actual, why), its_path.or(path));
        }
        let place = t!("On line {line} of the input, {text}:", line, text = line_of(question));
        Difference { place, expected, actual, more: picture(&board, self.ring, path.as_ref()) }
    }

    fn size(&self) -> Size {
        self.puzzle.size()
    }

    fn is_repeatable(&self) -> bool {
        !self.is_dealt
    }

    fn simpler(&self, at: Option<usize>) -> Box<dyn Iterator<Item = AnyProblem> + '_> {
        Box::new(shrinking::simpler(self, at).map(any))
    }

    fn slips(&self) -> Vec<Slip> {
        slips::all(self.ring)
    }

    fn fresh(&self, random: &mut Random) -> Option<AnyProblem> {
        cases::fresh(random, self.ring).map(any)
    }

    fn likes(&self) -> Vec<(Phrase, AnyProblem)> {
        shrinking::likes(self)
    }
}

impl GameInput {
    /// The board that the questions are about. It is `None` if the program did not deal one.
    fn first_board(&self, replies: &[String]) -> Option<Board> {
        if self.is_dealt { dealing::board_in(replies) } else { Some(self.puzzle.board.clone()) }
    }
}

fn mark_hint(board: &Board, ring: Ring, at: usize, reply: Option<Response>) -> Mark {
    let has_move = first_move(board, ring).is_some();
    let check = if has_move { A_MOVE_IS_LEFT } else { NO_MOVE_IS_LEFT };
    let Some(Response::Hint(hint)) = reply else { return Mark::new(at, check, false) };
    let follows_from = match hint {
        Some(pair) if checks::of_move(board, ring, pair) == THREE_CORNERS => Some(THREE_CORNERS),
        None if has_move && first_move(board, Ring::Closed).is_none() => Some(NEEDS_THE_RING),
        _ => None,
    };
    Mark { at, check, is_right: is_right_hint(board, ring, hint), follows_from }
}
