//! An executable model of an incorrect link rule, used to predict a program's responses.

use super::boards::{has_equal_tiles, routes};
use crate::lang::Phrase;
use crate::tiles::board::Board;
use crate::tiles::pos::{Move, Path, Pos};
use std::rc::Rc;

/// Returns whether a pair is accepted, or `None` if that depends on implementation details.
type LinkRule = dyn Fn(&Board, Move) -> Option<bool>;

#[derive(Clone)]
pub struct WrongRule {
    pub mistake: String,
    pub advice: Phrase,
    /// Maps input coordinates to the cell that the program actually accesses.
    pub cell: fn(Pos) -> Pos,
    pub links: Rc<LinkRule>,
}

impl WrongRule {
    pub fn new(
        mistake: String,
        advice: Phrase,
        rule: impl Fn(&Board, Move) -> Option<bool> + 'static,
    ) -> Self {
        Self { mistake, advice, cell: |pos| pos, links: Rc::new(rule) }
    }

    /// Models a program that validates the two tiles correctly but uses an incorrect search.
    pub fn in_search(
        mistake: String,
        advice: Phrase,
        search: impl Fn(&Board, Move) -> Option<bool> + 'static,
    ) -> Self {
        Self::new(mistake, advice, move |board, pair| {
            if has_equal_tiles(board, pair) { search(board, pair) } else { Some(false) }
        })
    }

    /// Models a program that accepts matching tiles if `takes` accepts any path between them.
    pub fn in_routes(
        mistake: String,
        advice: Phrase,
        takes: impl Fn(&Board, &Path) -> bool + 'static,
    ) -> Self {
        Self::in_search(mistake, advice, move |board, pair| {
            Some(routes(board, pair).any(|path| takes(board, &path)))
        })
    }

    pub fn accepts(&self, board: &Board, pair: Move) -> Option<bool> {
        (self.links)(board, pair.map(self.cell))
    }
}
