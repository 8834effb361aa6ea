//! Judges the replies to a game, and explains a wrong one.

use super::dealing::Deal;
use super::input::{GameInput, line_of, play};
use super::reply::Reply;
use super::{cases, dealing, mistakes, shrinking};
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake, Size, WrongReply, shown};
use crate::exercises::linking::boards::{first_move, is_right_hint, remove};
use crate::exercises::linking::checks::{self, NEEDS_THE_RING, THREE_CORNERS};
use crate::exercises::linking::explain::{picture, reason};
use crate::exercises::linking::puzzle::Question;
use crate::exercises::problem::{MAX_EXTRA, Output, Scorable, printed_lines};
use crate::exercises::scheme::{Check, Mark, Requirement};
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::show::joined;
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;

const A_MOVE_IS_LEFT: Check = Check::new("a-move-is-left", Phrase("a removable pair exists"));
const NO_MOVE_IS_LEFT: Check = Check::new("no-move-is-left", Phrase("no removable pair exists"));

pub const HINTS: Requirement = Requirement {
    name: "hints",
    about: Phrase(r#"Gives a legal hint, or "none" only if no pair is removable"#),
    accepts: &[A_MOVE_IS_LEFT],
    refuses: &[NO_MOVE_IS_LEFT],
};

impl Scorable for GameInput {
    type Reply = Reply;

    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn replies_due(&self) -> usize {
        self.puzzle.questions.len() + usize::from(self.is_dealt)
    }

    fn find_replies(&self, output: &[u8]) -> Output<Self::Reply> {
        // A flood is cut short. But hints that list every pair must not crowd out the moves.
        const MAX_PASSED_OVER: usize = 50_000;
        let most = 2 * self.replies_due() + MAX_EXTRA;
        let in_line = |line: String| Reply::all_in(&line).take(most).collect::<Vec<_>>();
        let (mut replies, mut hints) = (Vec::new(), 0);
        for reply in printed_lines(output).flat_map(in_line).take(most + MAX_PASSED_OVER) {
            let is_hint = reply.accepts().is_none();
            hints += usize::from(is_hint);
            if replies.len() < 2 * most && (!is_hint || hints <= most) {
                replies.push(reply);
            }
        }
        if self.is_dealt {
            // Only hints are asked for, so any other reply is an extra one, and goes last.
            replies.sort_by_key(|reply| reply.accepts().is_some());
            match dealing::find_deal(output) {
                Some(deal) => replies.insert(0, Reply::Deal(Box::new(deal))),
                None => replies.clear(),
            }
        }
        Output { replies, stray_text: None }
    }

    /// We follow the board as the program must see it, or one mistake would spoil every later line.
    fn judge(&self, replies: &[Reply]) -> Vec<Mark> {
        let mut marks = if self.is_dealt { dealing::marks(deal_in(replies)) } else { Vec::new() };
        let Some(mut board) = self.first_board(replies) else { return marks };
        // Hints that are missing or doubled must not cost the moves their points.
        let mut to_moves = replies.iter().filter_map(Reply::accepts);
        let only_hints_are_off = replies.len() != self.replies_due()
            && to_moves.clone().count() == self.puzzle.pairs().count();
        for (&question, at) in self.puzzle.questions.iter().zip(usize::from(self.is_dealt)..) {
            let reply = replies.get(at);
            let Question::Pair(pair) = question else {
                marks.push(mark_hint(&board, self.ring, at, reply));
                continue;
            };
            let accepted =
                if only_hints_are_off { to_moves.next() } else { reply.and_then(Reply::accepts) };
            marks.push(checks::mark(&board, self.ring, pair, at, accepted));
            let is_on_board = pair.ends().iter().all(|&pos| board.contains(pos));
            if is_on_board && accepted.unwrap_or_else(|| is_legal(&board, self.ring, pair)) {
                remove(&mut board, pair);
            }
        }
        marks
    }

    /// A program deals its own board, so a teacher's replies say nothing about it.
    fn agrees_with(&self, replies: &[Reply]) -> bool {
        self.is_dealt || self.judge(replies).iter().all(|mark| mark.is_right)
    }
}

impl Diagnosable for GameInput {
    const REPLIES: Phrase = Phrase("responses");

    fn right_replies(&self) -> Vec<Reply> {
        let mut board = self.puzzle.board.clone();
        let reply = |&question: &Question| match question {
            Question::Hint => Reply::Hint(first_move(&board, self.ring)),
            Question::Pair(_) => Reply::to_a_move(play(&mut board, self.ring, question)),
        };
        self.puzzle.questions.iter().map(reply).collect()
    }

    fn expected_output(&self) -> Option<String> {
        (!self.is_dealt).then(|| joined(self.right_replies(), "\n"))
    }

    fn explain(&self, replies: &[Reply], at: usize) -> WrongReply {
        let (board, question, line) = match self.first_board(replies) {
            Some(first) if !self.is_dealt => {
                (self.board_before(at), self.puzzle.questions[at], at + first.rows() as usize + 2)
            }
            Some(dealt) if at > 0 => (dealt, Question::Hint, at + 1),
            _ => return dealing::explain(deal_in(replies)),
        };
        let (mut expected, mut path) = (t!("HINT: none, because no pair is removable"), None);
        if let Some(pair) = question.pair().or_else(|| first_move(&board, self.ring)) {
            let (why, its_path) = reason(&board, self.ring, pair);
            let reply = Reply::to_a_move(is_legal(&board, self.ring, pair));
            expected = match question {
                Question::Hint => t!("a legal hint such as {pair}, because {why}", pair, why),
                Question::Pair(_) => t!("{reply}, because {why}", reply, why),
            };
            path = its_path;
        }
        let mut actual = shown(replies.get(at));
        if let (Question::Hint, Some(&Reply::Hint(Some(pair)))) = (question, replies.get(at)) {
            let (why, its_path) = reason(&board, self.ring, pair);
            (actual, path) = (t!("{actual}, but {why}", actual, why), its_path.or(path));
        }
        let place = t!("Input line {line} ({text}):", line, text = line_of(question));
        WrongReply { place, expected, actual, more: picture(&board, self.ring, path.as_ref()) }
    }

    fn size(&self) -> Size {
        self.puzzle.size()
    }

    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self> {
        shrinking::simpler(self, at)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        mistakes::all(self.ring)
    }

    fn random(&self, random: &mut Random) -> Option<Self> {
        cases::fresh(random, self.ring)
    }

    fn similar_inputs(&self) -> Vec<(Phrase, Self)> {
        shrinking::similar(self)
    }
}

impl GameInput {
    /// The board that the questions are about. It is `None` if the program did not deal one.
    fn first_board(&self, replies: &[Reply]) -> Option<Board> {
        if self.is_dealt {
            Some(deal_in(replies)?.board.clone())
        } else {
            Some(self.puzzle.board.clone())
        }
    }
}

fn deal_in(replies: &[Reply]) -> Option<&Deal> {
    match replies.first() {
        Some(Reply::Deal(deal)) => Some(deal),
        _ => None,
    }
}

fn mark_hint(board: &Board, ring: Ring, at: usize, reply: Option<&Reply>) -> Mark {
    let has_move = first_move(board, ring).is_some();
    let check = if has_move { A_MOVE_IS_LEFT } else { NO_MOVE_IS_LEFT };
    let Some(&Reply::Hint(hint)) = reply else { return Mark::new(at, check, false) };
    let excused_by = match hint {
        Some(pair) if checks::of_move(board, ring, pair) == THREE_CORNERS => Some(THREE_CORNERS),
        None if has_move && first_move(board, Ring::Closed).is_none() => Some(NEEDS_THE_RING),
        _ => None,
    };
    Mark { at, check, is_right: is_right_hint(board, ring, hint), excused_by }
}
