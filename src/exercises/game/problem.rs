//! Judges a program's responses in a game and explains wrong ones.

use super::dealing::Deal;
use super::input::{GameInput, line_of, play};
use super::response::Response;
use super::{cases, dealing, mistakes, shrinking};
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake, Size, WrongResponse, shown};
use crate::exercises::linking::boards::{first_move, is_correct_hint, remove};
use crate::exercises::linking::checks::{self, NEEDS_THE_RING, THREE_CORNERS};
use crate::exercises::linking::explain::{picture, reason};
use crate::exercises::linking::puzzle::Question;
use crate::exercises::problem::{MAX_EXTRA, Output, Scorable, printed_lines};
use crate::exercises::rubric::{Check, CheckResult, RubricItem};
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::show::joined;
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;

const A_MOVE_IS_LEFT: Check = Check::new("a-move-is-left", Phrase("a removable pair exists"));
const NO_MOVE_IS_LEFT: Check = Check::new("no-move-is-left", Phrase("no removable pair exists"));

pub const HINTS: RubricItem = RubricItem {
    name: "hints",
    about: Phrase(r#"Gives a legal hint, or "none" only if no pair is removable"#),
    accepts: &[A_MOVE_IS_LEFT],
    rejects: &[NO_MOVE_IS_LEFT],
};

impl Scorable for GameInput {
    type Response = Response;

    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn expected_count(&self) -> usize {
        self.puzzle.questions.len() + usize::from(self.is_dealt)
    }

    fn find_responses(&self, output: &[u8]) -> Output<Self::Response> {
        // Limit the number of responses. Hints are limited separately, so that responses to moves
        // are still found if a program lists every pair as a hint.
        const MAX_PASSED_OVER: usize = 50_000;
        let most = 2 * self.expected_count() + MAX_EXTRA;
        let in_line = |line: String| Response::all_in(&line).take(most).collect::<Vec<_>>();
        let (mut responses, mut hints) = (Vec::new(), 0);
        for response in printed_lines(output).flat_map(in_line).take(most + MAX_PASSED_OVER) {
            let is_hint = response.accepts().is_none();
            hints += usize::from(is_hint);
            if responses.len() < 2 * most && (!is_hint || hints <= most) {
                responses.push(response);
            }
        }
        if self.is_dealt {
            // The only queries are hints, so any other response is extra and is moved to the end.
            responses.sort_by_key(|response| response.accepts().is_some());
            match dealing::find_deal(output) {
                Some(deal) => responses.insert(0, Response::Deal(Box::new(deal))),
                None => responses.clear(),
            }
        }
        Output { responses, stray_text: None }
    }

    /// Judges each response against the board that results from the program's earlier responses, so
    /// that one mistake does not make all later responses wrong.
    fn judge(&self, responses: &[Response]) -> Vec<CheckResult> {
        let mut check_results =
            if self.is_dealt { dealing::check_results(deal_in(responses)) } else { Vec::new() };
        let Some(mut board) = self.first_board(responses) else { return check_results };
        // Missing or duplicate hints must not reduce the score for moves.
        let mut to_moves = responses.iter().filter_map(Response::accepts);
        let only_hints_are_off = responses.len() != self.expected_count()
            && to_moves.clone().count() == self.puzzle.pairs().count();
        for (&question, at) in self.puzzle.questions.iter().zip(usize::from(self.is_dealt)..) {
            let response = responses.get(at);
            let Question::Pair(pair) = question else {
                check_results.push(check_hint(&board, self.ring, at, response));
                continue;
            };
            let accepted = if only_hints_are_off {
                to_moves.next()
            } else {
                response.and_then(Response::accepts)
            };
            check_results.push(checks::check_result(&board, self.ring, pair, at, accepted));
            let is_on_board = pair.ends().iter().all(|&pos| board.contains(pos));
            if is_on_board && accepted.unwrap_or_else(|| is_legal(&board, self.ring, pair)) {
                remove(&mut board, pair);
            }
        }
        check_results
    }

    /// Always returns `true` for a dealt board, since the expected output file cannot predict it.
    fn agrees_with(&self, responses: &[Response]) -> bool {
        self.is_dealt || self.judge(responses).iter().all(|check_result| check_result.is_correct)
    }
}

impl Diagnosable for GameInput {
    const RESPONSES: Phrase = Phrase("responses");

    fn correct_responses(&self) -> Vec<Response> {
        let mut board = self.puzzle.board.clone();
        let response = |&question: &Question| match question {
            Question::Hint => Response::Hint(first_move(&board, self.ring)),
            Question::Pair(_) => Response::to_a_move(play(&mut board, self.ring, question)),
        };
        self.puzzle.questions.iter().map(response).collect()
    }

    fn expected_output(&self) -> Option<String> {
        (!self.is_dealt).then(|| joined(self.correct_responses(), "\n"))
    }

    fn explain(&self, responses: &[Response], at: usize) -> WrongResponse {
        let (board, question, line) = match self.first_board(responses) {
            Some(first) if !self.is_dealt => {
                (self.board_before(at), self.puzzle.questions[at], at + first.rows() as usize + 2)
            }
            Some(dealt) if at > 0 => (dealt, Question::Hint, at + 1),
            _ => return dealing::explain(deal_in(responses)),
        };
        let (mut expected, mut path) = (t!("HINT: none, because no pair is removable"), None);
        if let Some(pair) = question.pair().or_else(|| first_move(&board, self.ring)) {
            let (why, its_path) = reason(&board, self.ring, pair);
            let response = Response::to_a_move(is_legal(&board, self.ring, pair));
            expected = match question {
                Question::Hint => t!("a legal hint such as {pair}, because {why}", pair, why),
                Question::Pair(_) => t!("{response}, because {why}", response, why),
            };
            path = its_path;
        }
        let mut actual = shown(responses.get(at));
        if let (Question::Hint, Some(&Response::Hint(Some(pair)))) = (question, responses.get(at)) {
            let (why, its_path) = reason(&board, self.ring, pair);
            (actual, path) = (t!("{actual}, but {why}", actual, why), its_path.or(path));
        }
        let place = t!("Input line {line} ({text}):", line, text = line_of(question));
        WrongResponse { place, expected, actual, more: picture(&board, self.ring, path.as_ref()) }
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
    /// Returns the initial board, or `None` if the program was asked to deal one and did not.
    fn first_board(&self, responses: &[Response]) -> Option<Board> {
        if self.is_dealt {
            Some(deal_in(responses)?.board.clone())
        } else {
            Some(self.puzzle.board.clone())
        }
    }
}

fn deal_in(responses: &[Response]) -> Option<&Deal> {
    match responses.first() {
        Some(Response::Deal(deal)) => Some(deal),
        _ => None,
    }
}

fn check_hint(board: &Board, ring: Ring, at: usize, response: Option<&Response>) -> CheckResult {
    let has_move = first_move(board, ring).is_some();
    let check = if has_move { A_MOVE_IS_LEFT } else { NO_MOVE_IS_LEFT };
    let Some(&Response::Hint(hint)) = response else { return CheckResult::new(at, check, false) };
    let excused_by = match hint {
        Some(pair) if checks::of_move(board, ring, pair) == THREE_CORNERS => Some(THREE_CORNERS),
        None if has_move && first_move(board, Ring::Closed).is_none() => Some(NEEDS_THE_RING),
        _ => None,
    };
    CheckResult { at, check, is_correct: is_correct_hint(board, ring, hint), excused_by }
}
