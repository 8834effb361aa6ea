//! The mistakes that a whole game can have, and the replies that they lead to.

use super::input::GameInput;
use super::reply::Reply;
use crate::grading::exercises::linking::boards::{EMPTY, first_move, pairs, remove};
use crate::grading::exercises::linking::flaw::{Flaw, PathFlaw, TileFlaw};
use crate::grading::exercises::linking::predict::{accepts, as_understood};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::marks::problem::Slip;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameSlip {
    /// The flaw is in moves, and perhaps in hints too.
    Link(Flaw),
    OnlyInHints(Flaw),
    /// For the first tile and the second, whether it stays after `OK`.
    Keeps([bool; 2]),
    HintRemoves,
}

impl GameSlip {
    /// A slip that is only in hints says less, so it comes before one that is in moves too.
    pub fn all(ring: Ring) -> Vec<Self> {
        use TileFlaw::{CountsFromZero, KindsIgnored, RowAndColumnSwapped, SameCell};
        // A hint shows only one pair, and that is too little to tell finer flaws apart.
        let mut in_hints = vec![Flaw::AlwaysNo, Flaw::wrong_ring(ring)];
        in_hints
            .extend([SameCell, KindsIgnored, RowAndColumnSwapped, CountsFromZero].map(Flaw::Tiles));
        in_hints.extend([PathFlaw::NeighboursOnly, PathFlaw::NoPathNeeded].map(Flaw::Path));
        let mut all = Vec::from_iter(in_hints.into_iter().map(Self::OnlyInHints));
        all.extend([[true, true], [true, false], [false, true]].map(Self::Keeps));
        all.push(Self::HintRemoves);
        all.extend(Flaw::all(ring).into_iter().map(Self::Link));
        all
    }

    /// Follows the game on the board that a program with this slip would have.
    pub fn first_misfit(self, game: &GameInput, replies: &[String]) -> Option<usize> {
        let (mut board, ring) = (game.puzzle.board.clone(), game.ring);
        game.puzzle.questions.iter().enumerate().position(|(at, question)| !match (
            *question,
            Reply::at(replies, at),
        ) {
            (Question::Pair(pair), Some(reply @ (Reply::Ok | Reply::No))) => {
                self.follow_move(&mut board, ring, pair, reply == Reply::Ok)
            }
            (Question::Hint, Some(Reply::Hint(hint))) => self.follow_hint(&mut board, ring, hint),
            _ => false,
        })
    }

    /// Returns whether such a program would give this reply.
    fn follow_move(self, board: &mut Board, ring: Ring, pair: Move, accepted: bool) -> bool {
        let (predicted, cells) = match self {
            Self::Link(flaw) => (accepts(flaw, board, ring, pair), as_understood(flaw, pair)),
            _ => (Some(is_legal(board, ring, pair)), pair),
        };
        let kept = if let Self::Keeps(kept) = self { kept } else { [false; 2] };
        for (pos, is_kept) in cells.ends().into_iter().zip(kept) {
            if accepted && !is_kept {
                board.set_number(pos, EMPTY);
            }
        }
        predicted.is_none_or(|predicted| predicted == accepted)
    }

    fn follow_hint(self, board: &mut Board, ring: Ring, hint: Option<Move>) -> bool {
        let is_right = || match hint {
            Some(pair) => is_legal(board, ring, pair),
            None => first_move(board, ring).is_none(),
        };
        let fits = match self {
            Self::OnlyInHints(flaw) => might_hint(flaw, board, ring, hint),
            // A hint may share the search that moves use, or have a right one of its own.
            Self::Link(flaw) => is_right() || might_hint(flaw, board, ring, hint),
            _ => is_right(),
        };
        if let (Self::HintRemoves, Some(pair)) = (self, hint) {
            remove(board, pair);
        }
        fits
    }
}

fn might_hint(flaw: Flaw, board: &Board, ring: Ring, hint: Option<Move>) -> bool {
    let both_ways =
        |pair: Move| [pair, pair.reversed()].map(|pair| accepts(flaw, board, ring, pair));
    match (hint, flaw) {
        (Some(Move { from, to }), Flaw::Tiles(TileFlaw::SameCell)) if from == to => {
            board.number(from) != EMPTY
        }
        (Some(pair), _) => both_ways(pair).contains(&Some(true)),
        // Wrong numbering only misprints the pair that the hint finds.
        (None, Flaw::Tiles(TileFlaw::RowAndColumnSwapped | TileFlaw::CountsFromZero)) => {
            first_move(board, ring).is_none()
        }
        (None, _) => !pairs(board).any(|pair| both_ways(pair) == [Some(true); 2]),
    }
}

impl Slip for GameSlip {
    fn in_words(&self) -> (String, Phrase) {
        const BOTH_GO: Phrase = Phrase("Both cells must become empty.");
        match *self {
            Self::Link(flaw) => flaw.in_words(),
            Self::OnlyInHints(Flaw::AlwaysNo) => (
                t!("the program's hint never finds a pair"),
                Phrase("Try every two tiles with the test that a move uses."),
            ),
            Self::OnlyInHints(flaw) => {
                let (mistake, advice) = flaw.in_words();
                (t!("in hints, {mistake}", mistake), advice)
            }
            Self::Keeps([true, true]) => (t!("the program removes neither tile after OK"), BOTH_GO),
            Self::Keeps([true, _]) => {
                (t!("the program does not remove the first tile after OK"), BOTH_GO)
            }
            Self::Keeps(_) => (t!("the program does not remove the second tile after OK"), BOTH_GO),
            Self::HintRemoves => (
                t!("the program's hint removes the pair that it shows"),
                Phrase("A hint must not change the board."),
            ),
        }
    }
}
