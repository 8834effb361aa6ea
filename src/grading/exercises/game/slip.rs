//! The mistakes that a whole game can have, and the replies that they lead to.

use super::input::GameInput;
use super::reply::Reply;
use crate::grading::exercises::linking::boards::{
    EMPTY, first_move, has_equal_tiles, is_along, pairs, remove,
};
use crate::grading::exercises::linking::flaw::{Flaw, PathFlaw, TileFlaw};
use crate::grading::exercises::linking::predict::{accepts, as_understood};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::exercises::sides::{OUTER_LINES, named};
use crate::grading::marks::problem::{Slip, own_slip};
use crate::lang::t;
use crate::tiles::board::Board;
use crate::tiles::pos::{DOWN, Direction, LEFT, Move, RIGHT, Ring, UP};
use std::fmt;

#[derive(Clone, Copy)]
pub enum GameSlip {
    /// It is in moves, and perhaps in hints too.
    Link(Flaw),
    Hint(HintSlip),
    Aftermath(Aftermath),
}

/// A slip in what is left after a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aftermath {
    /// For the first tile and the second, whether it stays after `OK`.
    Keeps([bool; 2]),
    /// For the first tile and the second, whether it is gone after a search that failed.
    Loses([bool; 2]),
    HintRemoves,
}

#[derive(Clone, Copy)]
pub enum HintSlip {
    Link(Flaw),
    FirstOfKindOnly,
    /// The search's loops leave out the tiles along these sides, for the first tile, the
    /// second, or both.
    Skips(&'static [Direction], [bool; 2], SecondLoop),
    /// The second tile's column starts this far right of the first's, on later rows too.
    NeverLooksLeft(i32),
    SkipsSameLine(Direction),
}

/// Where a hint's search starts looking for the second tile.
#[derive(Clone, Copy)]
pub enum SecondLoop {
    AfterTheFirst,
    OnItsRow,
    AtTheTop,
}

const WHICH_TILES: [[bool; 2]; 3] = [[true, true], [true, false], [false, true]];

impl GameSlip {
    pub fn all(ring: Ring) -> Vec<Self> {
        use HintSlip::*;
        let mut hints = vec![
            FirstOfKindOnly,
            NeverLooksLeft(0),
            NeverLooksLeft(1),
            SkipsSameLine(RIGHT),
            SkipsSameLine(DOWN),
        ];
        let sides: [&[Direction]; 6] =
            [&[DOWN], &[RIGHT], &[UP], &[LEFT], &[DOWN, RIGHT], &[UP, LEFT]];
        for start in [SecondLoop::AfterTheFirst, SecondLoop::OnItsRow, SecondLoop::AtTheTop] {
            hints.extend(
                WHICH_TILES.iter().flat_map(|&which| sides.map(|sides| Skips(sides, which, start))),
            );
        }
        // A hint shows only one pair, and that is too little to tell which cells go unchecked.
        let shows_in_hints = |flaw: &Flaw| {
            !matches!(
                flaw,
                Flaw::Path(
                    PathFlaw::LegUnchecked(_)
                        | PathFlaw::CornerUnchecked(_)
                        | PathFlaw::EqualTilesPass
                )
            )
        };
        hints.extend(Flaw::plain_ones(ring).into_iter().filter(shows_in_hints).map(Link));
        let aftermaths =
            [WHICH_TILES.map(Aftermath::Keeps), WHICH_TILES.map(Aftermath::Loses)].concat();
        let aftermaths =
            aftermaths.into_iter().chain([Aftermath::HintRemoves]).map(Self::Aftermath);
        // A slip that is only in hints says less, so it comes before one that is in moves too.
        hints
            .into_iter()
            .map(Self::Hint)
            .chain(aftermaths)
            .chain(Flaw::all(ring).into_iter().map(Self::Link))
            .collect()
    }
}

impl Slip for GameSlip {
    fn is_apart_from(&self, other: &dyn Slip) -> bool {
        let Some(other) = own_slip::<Self>(other) else { return false };
        match (*self, other) {
            (Self::Link(first), Self::Link(second) | Self::Hint(HintSlip::Link(second)))
            | (Self::Hint(HintSlip::Link(first)), Self::Link(second)) => {
                // A hint that was never written is apart from any slip in the moves.
                first.is_apart_from(second)
                    || matches!(self, Self::Hint(HintSlip::Link(Flaw::AlwaysNo)))
                    || matches!(other, Self::Hint(HintSlip::Link(Flaw::AlwaysNo)))
            }
            _ => std::mem::discriminant(self) != std::mem::discriminant(&other),
        }
    }
}

/// A program with some slips, and the board as it now has it.
struct Model {
    flaws: Vec<Flaw>,
    hint: Option<HintSlip>,
    aftermath: Option<Aftermath>,
    board: Board,
    ring: Ring,
}

pub fn first_misfit(game: &GameInput, slips: &[GameSlip], replies: &[String]) -> Option<usize> {
    let mut model = Model {
        flaws: Vec::new(),
        hint: None,
        aftermath: None,
        board: game.puzzle.board.clone(),
        ring: game.ring,
    };
    for &slip in slips {
        match slip {
            GameSlip::Link(flaw) => model.flaws.push(flaw),
            GameSlip::Hint(slip) => model.hint = Some(slip),
            GameSlip::Aftermath(slip) => model.aftermath = Some(slip),
        }
    }
    for (at, &question) in game.puzzle.questions.iter().enumerate() {
        let reply = Reply::at(replies, at);
        if model.loses_track(question, reply) {
            return None;
        }
        let fits = match (question, reply) {
            (Question::Pair(pair), Some(reply @ (Reply::Ok | Reply::No))) => {
                model.follow_move(pair, reply == Reply::Ok)
            }
            (Question::Hint, Some(Reply::Hint(hint))) => model.follow_hint(hint),
            _ => false,
        };
        if !fits {
            return Some(at);
        }
    }
    None
}

impl Model {
    /// Whether we cannot know the program's board after this line.
    fn loses_track(&self, question: Question, reply: Option<Reply>) -> bool {
        match (question, reply) {
            // Its hint may have tried any pairs, and lost a tile of each.
            (Question::Hint, Some(Reply::Hint(_))) => {
                matches!(self.aftermath, Some(Aftermath::Loses(_)))
            }
            (Question::Pair(pair), Some(Reply::Ok)) => {
                self.flaws.contains(&Flaw::Tiles(TileFlaw::OffTheBoard))
                    && !pair.ends().iter().all(|&pos| self.board.contains(pos))
            }
            _ => false,
        }
    }

    fn follow_move(&mut self, pair: Move, accepted: bool) -> bool {
        let predicted = accepts(&self.flaws, &self.board, self.ring, pair);
        let removed = match self.aftermath {
            Some(Aftermath::Keeps(kept)) => kept.map(|kept| accepted && !kept),
            Some(Aftermath::Loses(lost)) if !accepted && has_equal_tiles(&self.board, pair) => lost,
            _ => [accepted; 2],
        };
        for (pos, is_removed) in as_understood(&self.flaws, pair).ends().into_iter().zip(removed) {
            if is_removed {
                self.board.set_number(pos, EMPTY);
            }
        }
        predicted.is_none_or(|predicted| predicted == accepted)
    }

    /// A hint may share the search that moves use, or have a right one of its own.
    fn follow_hint(&mut self, hint: Option<Move>) -> bool {
        let fits = self.might_hint(Vec::new(), hint)
            || (!self.flaws.is_empty() && self.might_hint(self.flaws.clone(), hint));
        if let (Some(Aftermath::HintRemoves), Some(pair)) = (self.aftermath, hint) {
            remove(&mut self.board, pair);
        }
        fits
    }

    fn might_hint(&self, mut flaws: Vec<Flaw>, hint: Option<Move>) -> bool {
        if let Some(HintSlip::Link(flaw)) = self.hint {
            flaws.push(flaw);
        }
        let both_ways = |pair: Move| {
            [pair, pair.reversed()].map(|pair| accepts(&flaws, &self.board, self.ring, pair))
        };
        // Wrong numbering only misprints the pair that the hint finds.
        let only_misprints = as_understood(&flaws, Move::from_numbers([1, 2, 3, 4]))
            != Move::from_numbers([1, 2, 3, 4]);
        let mut found = pairs(&self.board)
            .filter(|&pair| self.tries(pair) && both_ways(pair) == [Some(true); 2]);
        match hint.map(|pair| (pair, pair.min(pair.reversed()))) {
            Some((pair, sorted)) => {
                // Many wrong rules allow any one hint. To blame one of them, the hint must also
                // be the first that this rule would come upon.
                let must_be_first = matches!(self.hint, Some(HintSlip::Link(_))) && !only_misprints;
                let is_early_enough =
                    !must_be_first || found.next().is_none_or(|first| sorted.from <= first.from);
                let ways = both_ways(pair);
                let is_accepted =
                    ways[0] != Some(false) || (!must_be_first && ways[1] != Some(false));
                is_accepted && self.tries(sorted) && is_early_enough
            }
            None if only_misprints => first_move(&self.board, self.ring).is_none(),
            None => found.next().is_none(),
        }
    }

    /// Whether the hint's loops come upon this pair, which is in reading order.
    fn tries(&self, pair: Move) -> bool {
        let (board, Move { from, to }) = (&self.board, pair);
        match self.hint {
            Some(HintSlip::FirstOfKindOnly) => {
                board.tiles().find(|&pos| board.number(pos) == board.number(from)) == Some(from)
            }
            Some(HintSlip::Skips(sides, which, start)) => {
                let is_skipped = |pair: Move| {
                    (which[0] && is_along(board, pair.from, sides))
                        || (which[1] && is_along(board, pair.to, sides))
                };
                let tries_reversed = match start {
                    SecondLoop::AfterTheFirst => false,
                    SecondLoop::OnItsRow => from.row == to.row,
                    SecondLoop::AtTheTop => true,
                };
                !is_skipped(pair) || (tries_reversed && !is_skipped(pair.reversed()))
            }
            Some(HintSlip::NeverLooksLeft(gap)) => to.col >= from.col.saturating_add(gap),
            Some(HintSlip::SkipsSameLine(way)) => {
                if way == RIGHT {
                    from.row != to.row
                } else {
                    from.col != to.col
                }
            }
            _ => true,
        }
    }
}

impl fmt::Display for GameSlip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Link(flaw) => flaw.to_string(),
            Self::Aftermath(slip) => on_aftermath(slip),
            Self::Hint(slip) => on_hints(slip),
        })
    }
}

fn on_aftermath(slip: Aftermath) -> String {
    let which = |first: bool| if first { t!("first tile") } else { t!("second tile") };
    match slip {
        Aftermath::Keeps([true, true]) => {
            t!("the tiles are not removed after OK. Both cells must become empty.")
        }
        Aftermath::Keeps([first, _]) => t!(
            "the {tile} is not removed after OK. Both cells must become empty.",
            tile = which(first)
        ),
        Aftermath::Loses([true, true]) => {
            t!("a refused move still removes its tiles. After NO, nothing may change.")
        }
        Aftermath::Loses([first, _]) => t!(
            "the {tile} is gone after a search. If you blank it for the search, put it back.",
            tile = which(first)
        ),
        Aftermath::HintRemoves => {
            t!("a hint changes the board: it removes the pair that it shows. It must only show it.")
        }
    }
}

fn on_hints(slip: HintSlip) -> String {
    match slip {
        HintSlip::Link(Flaw::AlwaysNo) => t!("the search for a hint never finds a pair."),
        HintSlip::Link(flaw) => t!("in hints, {flaw}", flaw),
        HintSlip::FirstOfKindOnly => t!(
            "the hint tries only the first tile of each kind. Any two tiles may be the only move."
        ),
        HintSlip::Skips(sides, ..) => t!(
            "the hint's search misses tiles in the {lines}. Check where its loops start and stop.",
            lines = named(sides, OUTER_LINES)
        ),
        HintSlip::NeverLooksLeft(_) => {
            t!("the hint only looks to the right for the second tile. On later rows, start \
                again from column 1.")
        }
        HintSlip::SkipsSameLine(RIGHT) => t!("the hint never tries two tiles in the same row."),
        HintSlip::SkipsSameLine(_) => t!("the hint never tries two tiles in the same column."),
    }
}
