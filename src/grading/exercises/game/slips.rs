//! The mistakes that a whole game can have, and the replies that they lead to.

use super::input::GameInput;
use super::reply::Response;
use crate::grading::exercises::linking::boards::{EMPTY, is_right_hint, pairs, remove};
use crate::grading::exercises::linking::flaws::{self, Flaw};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::marks::problem::Slip;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};

enum GameSlip {
    /// The flaw is in moves, and perhaps in hints too.
    Link(Flaw),
    OnlyInHints(Flaw),
    /// For the first tile and the second, whether it stays after `OK`.
    Keeps([bool; 2]),
    HintRemoves,
}

/// A slip that is only in hints says less, so it comes before one that is in moves too.
pub fn all(ring: Ring) -> Vec<Slip> {
    let mut all = Vec::new();
    let mut add = |slip: GameSlip, mistake, advice| {
        all.push(Slip::new(mistake, advice, move |game, replies| slip.first_misfit(game, replies)));
    };
    let advice = Phrase("Try every two tiles with the test that a move uses.");
    let never = GameSlip::OnlyInHints(flaws::never_accepts());
    add(never, t!("the program's hint never finds a pair"), advice);
    for flaw in flaws::plain(ring) {
        let mistake = t!("in hints, {mistake}", mistake = flaw.mistake);
        add(GameSlip::OnlyInHints(flaw.clone()), mistake, flaw.advice);
    }
    for (kept, mistake) in [
        ([true, true], t!("the program removes neither tile after OK")),
        ([true, false], t!("the program does not remove the first tile after OK")),
        ([false, true], t!("the program does not remove the second tile after OK")),
    ] {
        add(GameSlip::Keeps(kept), mistake, Phrase("Both cells must become empty."));
    }
    let advice = Phrase("A hint must not change the board.");
    add(GameSlip::HintRemoves, t!("the program's hint removes the pair that it shows"), advice);
    for flaw in flaws::all(ring) {
        add(GameSlip::Link(flaw.clone()), flaw.mistake, flaw.advice);
    }
    all
}

impl GameSlip {
    /// Follows the game on the board that a program with this slip would have.
    fn first_misfit(&self, game: &GameInput, replies: &[String]) -> Option<usize> {
        let (mut board, questions) = (game.puzzle.board.clone(), &game.puzzle.questions);
        let mut fits = |at: usize| match (questions[at], Response::at(replies, at)) {
            (Question::Pair(pair), Some(reply @ (Response::Ok | Response::No))) => {
                self.follow_move(&mut board, game.ring, pair, reply == Response::Ok)
            }
            (Question::Hint, Some(Response::Hint(hint))) => {
                self.follow_hint(&mut board, game.ring, hint)
            }
            _ => false,
        };
        (0..questions.len()).find(|&at| !fits(at))
    }

    /// Returns whether such a program would give this reply.
    fn follow_move(&self, board: &mut Board, ring: Ring, pair: Move, accepted: bool) -> bool {
        let (predicted, cells) = match self {
            Self::Link(flaw) => (flaw.accepts(board, pair), pair.map(flaw.cell)),
            _ => (Some(is_legal(board, ring, pair)), pair),
        };
        let kept = if let Self::Keeps(kept) = self { *kept } else { [false; 2] };
        for (pos, is_kept) in cells.ends().into_iter().zip(kept) {
            if accepted && !is_kept {
                board.set_number(pos, EMPTY);
            }
        }
        predicted.is_none_or(|predicted| predicted == accepted)
    }

    fn follow_hint(&self, board: &mut Board, ring: Ring, hint: Option<Move>) -> bool {
        let is_right = || is_right_hint(board, ring, hint);
        let fits = match self {
            // With right moves, only a hint that names two tiles shows which rule it follows.
            Self::OnlyInHints(flaw) => {
                let mut cells = hint.into_iter().flat_map(|pair| pair.map(flaw.cell).ends());
                cells.all(|pos| board.number(pos) != EMPTY) && might_hint(flaw, board, hint)
            }
            // A hint may share the search that moves use, or have a right one of its own.
            Self::Link(flaw) => is_right() || might_hint(flaw, board, hint),
            _ => is_right(),
        };
        if let (Self::HintRemoves, Some(pair)) = (self, hint) {
            remove(board, pair);
        }
        fits
    }
}

/// We do not know from which of the two tiles the program's hint searches.
fn might_hint(flaw: &Flaw, board: &Board, hint: Option<Move>) -> bool {
    let both_ways = |pair: Move| [pair, pair.reversed()].map(|pair| (flaw.rule)(board, pair));
    match hint.map(|pair| pair.map(flaw.cell)) {
        Some(pair) => both_ways(pair) != [Some(false); 2],
        None => !pairs(board).any(|pair| both_ways(pair) == [Some(true); 2]),
    }
}
