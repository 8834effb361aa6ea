//! Judges the replies to a game, and explains a wrong one.

use super::input::{GameInput, line_of, next_question};
use super::reply::Reply;
use super::slip::GameSlip;
use super::{cases, dealing, shrinking};
use crate::course::assignment::Legality;
use crate::grading::exercise::BuiltIn;
use crate::grading::exercises::linking::boards::{first_move, remove};
use crate::grading::exercises::linking::checks::{self, NEEDS_THE_RING, THREE_CORNERS};
use crate::grading::exercises::linking::explain::{picture, reason};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::marks::problem::{
    AnyProblem, Difference, MOST_EXTRA, Output, Problem, Size, Slip, Variant, any, any_slips,
    own_slip,
};
use crate::grading::marks::scheme::{Check, Mark, Requirement};
use crate::grading::marks::trial::shown;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;
use crate::tiles::rule;
use std::io::Write;
use std::rc::Rc;

const A_MOVE_IS_LEFT: Check = Check(Phrase("some pair can be removed"));
const NO_MOVE_IS_LEFT: Check = Check(Phrase("no pair can be removed"));

pub const fn hints(points: usize) -> Requirement {
    let about = Phrase("Gives a legal hint, and none only when there is none");
    Requirement {
        name: "hints",
        points,
        about,
        accepts: &[A_MOVE_IS_LEFT],
        refuses: &[NO_MOVE_IS_LEFT],
        is_strict: false,
    }
}

pub fn read(lines: &mut Lines<'_>, variant: Variant) -> Result<AnyProblem, InputError> {
    GameInput::read_whole(lines, variant).map(any)
}

pub fn answer(
    lines: &mut Lines<'_>,
    variant: Variant,
    out: &mut dyn Write,
) -> Result<(), RunError> {
    let GameInput { puzzle, ring, is_dealt } = GameInput::read_start(lines, variant)?;
    let mut board = puzzle.board;
    if is_dealt {
        write!(out, "{board}")?;
    }
    while let Some(question) = next_question(lines)? {
        let reply = match question {
            Question::Hint => Reply::Hint(rule::hint(&board, ring)),
            Question::Pair(pair) if rule::test_move(&board, ring, pair) == Legality::Legal => {
                remove(&mut board, pair);
                Reply::Ok
            }
            Question::Pair(_) => Reply::No,
        };
        writeln!(out, "{reply}")?;
    }
    Ok(())
}

pub fn cases(random: &mut Random, variant: Variant) -> Vec<BuiltIn> {
    cases::all(random, variant)
        .into_iter()
        .map(|(name, scale, input)| (name, scale, any(input)))
        .collect()
}

impl Problem for GameInput {
    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn replies_due(&self) -> usize {
        self.puzzle.questions.len() + usize::from(self.is_dealt)
    }

    fn find_replies(&self, output: &[u8]) -> Output {
        let most = self.replies_due() + MOST_EXTRA;
        let lines = Lines::of_output(output).into_plain_text();
        let found = lines.flat_map(|line| Vec::from_iter(Reply::all_in(&line).take(most)));
        let mut found = Vec::from_iter(found.take(most));
        let mut replies = Vec::new();
        if self.is_dealt {
            let Some(board) = dealing::find_board(output) else { return Output::default() };
            replies.push(board);
            // Only hints are asked for, so any other reply is an extra one, and goes last.
            found.sort_by_key(|reply| reply.accepts().is_some());
        }
        replies.extend(found.iter().map(Reply::to_string));
        Output { replies, stray_text: None }
    }

    /// We follow the board as the program must see it, or one slip would spoil every later line.
    fn judge(&self, replies: &[String]) -> Vec<Mark> {
        let mut marks = if self.is_dealt { dealing::marks(replies) } else { Vec::new() };
        let Some(mut board) = self.first_board(replies) else { return marks };
        for (&question, at) in self.puzzle.questions.iter().zip(usize::from(self.is_dealt)..) {
            let reply = Reply::at(replies, at);
            let Question::Pair(pair) = question else {
                marks.push(mark_hint(&board, self.ring, at, reply));
                continue;
            };
            let accepted = reply.and_then(Reply::accepts);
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
            _ if !self.is_dealt => (
                self.board_before(at),
                self.puzzle.questions[at],
                at + self.puzzle.board.rows() as usize + 2,
            ),
            Some(board) if at > 0 => (board, Question::Hint, at + 1),
            _ => return dealing::explain(replies),
        };
        let (expected, mut path) = match question.pair().or_else(|| first_move(&board, self.ring)) {
            None => (t!("HINT: none, as no pair can be removed"), None),
            Some(pair) => {
                let (why, path) = reason(&board, self.ring, pair);
                let reply = Reply::to_a_move(is_legal(&board, self.ring, pair));
                (
                    if question == Question::Hint {
                        t!("a legal hint, such as {pair}, as {why}", pair, why)
                    } else {
                        t!("{reply}, as {why}", reply, why)
                    },
                    path,
                )
            }
        };
        let mut actual = shown(replies.get(at));
        if let (Question::Hint, Some(Reply::Hint(Some(pair)))) = (question, Reply::at(replies, at))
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
        Box::new(
            (!self.is_dealt).then(|| shrinking::simpler(self, at)).into_iter().flatten().map(any),
        )
    }

    fn slips(&self) -> Vec<Rc<dyn Slip>> {
        any_slips(GameSlip::all(self.ring))
    }

    fn first_misfit(&self, slip: &dyn Slip, replies: &[String]) -> Option<usize> {
        own_slip::<GameSlip>(slip)?.first_misfit(self, replies)
    }

    fn fresh(&self, random: &mut Random) -> Option<(AnyProblem, Vec<String>)> {
        let input = cases::fresh(random, self.ring)?;
        let replies = input.right_replies();
        Some((any(input), replies))
    }

    fn variations(&self) -> Vec<AnyProblem> {
        let ways = self.puzzle.in_every_way().into_iter();
        ways.filter_map(|way| shrinking::obeying_the_statement(way, self.ring)).map(any).collect()
    }

    fn likes(&self, at: Option<usize>) -> Vec<(Phrase, AnyProblem)> {
        let likes = shrinking::likes(self, at).into_iter();
        likes.map(|(difference, like)| (difference, any(like))).collect()
    }
}

impl GameInput {
    /// The board that the questions are about. It is `None` if the program did not deal one.
    fn first_board(&self, replies: &[String]) -> Option<Board> {
        if self.is_dealt { dealing::board_in(replies) } else { Some(self.puzzle.board.clone()) }
    }
}

fn mark_hint(board: &Board, ring: Ring, at: usize, reply: Option<Reply>) -> Mark {
    let has_move = first_move(board, ring).is_some();
    let is_right = match reply {
        Some(Reply::Hint(Some(pair))) => is_legal(board, ring, pair),
        other => other == Some(Reply::Hint(None)) && !has_move,
    };
    let needs_the_ring = has_move && first_move(board, Ring::Closed).is_none();
    let check = if has_move { A_MOVE_IS_LEFT } else { NO_MOVE_IS_LEFT };
    let follows_from = match reply {
        Some(Reply::Hint(Some(pair)))
            if checks::mark(board, ring, pair, at, None).check == THREE_CORNERS =>
        {
            Some(THREE_CORNERS)
        }
        Some(Reply::Hint(None)) if needs_the_ring => Some(NEEDS_THE_RING),
        _ => None,
    };
    Mark { at, check, is_right, follows_from }
}
