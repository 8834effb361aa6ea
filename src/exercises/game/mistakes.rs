//! Models of common mistakes in the game, and the responses that they produce.

use super::input::GameInput;
use super::response::Response;
use crate::exercises::diagnose::diagnosable::Mistake;
use crate::exercises::linking::boards::{EMPTY, is_correct_hint, pairs, remove};
use crate::exercises::linking::mistakes;
use crate::exercises::linking::puzzle::Question;
use crate::exercises::linking::wrong_rule::WrongRule;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};

enum GameMistake {
    /// The program uses an incorrect rule for moves, and possibly for hints.
    Link(WrongRule),
    OnlyInHints(WrongRule),
    /// The program fails to remove tiles after `OK`. Each element is `true` if that tile remains.
    Keeps([bool; 2]),
    HintRemoves,
}

/// Returns the known mistakes. Those that affect only hints come first, because they are weaker
/// claims than those that also affect moves.
pub fn all(ring: Ring) -> Vec<Mistake<GameInput>> {
    let mut all = Vec::new();
    let mut add = |model: GameMistake, name, advice| {
        all.push(Mistake::new(name, advice, move |game, responses| {
            model.first_mismatch(game, responses)
        }));
    };
    let advice = Phrase("Test every pair of tiles with the same check that you use for moves.");
    let never = GameMistake::OnlyInHints(mistakes::never_accepts());
    add(never, t!("the program never finds a pair when asked for a hint"), advice);
    for rule in mistakes::plain(ring) {
        let mistake = t!("when giving hints, {mistake}", mistake = rule.mistake);
        add(GameMistake::OnlyInHints(rule.clone()), mistake, rule.advice);
    }
    for (kept, mistake) in [
        ([true, true], t!("the program removes neither tile after printing OK")),
        ([true, false], t!("the program does not remove the first tile after printing OK")),
        ([false, true], t!("the program does not remove the second tile after printing OK")),
    ] {
        add(GameMistake::Keeps(kept), mistake, Phrase("Both cells must become empty."));
    }
    let advice = Phrase("A hint must not change the board.");
    add(
        GameMistake::HintRemoves,
        t!("the program removes the pair that it gives as a hint"),
        advice,
    );
    for rule in mistakes::all(ring) {
        add(GameMistake::Link(rule.clone()), rule.mistake, rule.advice);
    }
    all
}

impl GameMistake {
    /// Replays the game as a program with this mistake would, and returns the index of the first
    /// response that differs.
    fn first_mismatch(&self, game: &GameInput, responses: &[Response]) -> Option<usize> {
        let (mut board, questions) = (game.puzzle.board.clone(), &game.puzzle.questions);
        let mut fits = |at: usize| match (questions[at], responses.get(at)) {
            (Question::Pair(pair), Some(response @ (Response::Ok | Response::No))) => {
                self.follow_move(&mut board, game.ring, pair, *response == Response::Ok)
            }
            (Question::Hint, Some(&Response::Hint(hint))) => {
                self.follow_hint(&mut board, game.ring, hint)
            }
            _ => false,
        };
        (0..questions.len()).find(|&at| !fits(at))
    }

    /// Simulates a move. Returns `true` if the response is consistent with this mistake.
    fn follow_move(&self, board: &mut Board, ring: Ring, pair: Move, accepted: bool) -> bool {
        let (predicted, cells) = match self {
            Self::Link(rule) => (rule.accepts(board, pair), pair.map(rule.cell)),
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
        let is_correct = || is_correct_hint(board, ring, hint);
        let fits = match self {
            // If moves are handled correctly, a hint is evidence of a rule only if both of its
            // cells contain tiles.
            Self::OnlyInHints(rule) => {
                let mut cells = hint.into_iter().flat_map(|pair| pair.map(rule.cell).ends());
                cells.all(|pos| board.number(pos) != EMPTY) && might_hint(rule, board, hint)
            }
            // Hints may use the same search as moves, or a separate search that is correct.
            Self::Link(rule) => is_correct() || might_hint(rule, board, hint),
            _ => is_correct(),
        };
        if let (Self::HintRemoves, Some(pair)) = (self, hint) {
            remove(board, pair);
        }
        fits
    }
}

/// Returns `true` if `rule` could produce `hint`. The program may search from either tile, so both
/// directions are tried.
fn might_hint(rule: &WrongRule, board: &Board, hint: Option<Move>) -> bool {
    let both_ways = |pair: Move| [pair, pair.reversed()].map(|pair| (rule.links)(board, pair));
    match hint.map(|pair| pair.map(rule.cell)) {
        Some(pair) => both_ways(pair) != [Some(false); 2],
        None => !pairs(board).any(|pair| both_ways(pair) == [Some(true); 2]),
    }
}
