//! A wrong version of the link rule, which can be run to see what a program with it would reply.

use super::boards::{has_equal_tiles, routes};
use crate::lang::Phrase;
use crate::tiles::board::Board;
use crate::tiles::pos::{Move, Path, Pos};
use std::rc::Rc;

/// Whether a pair is accepted. It is `None` where that depends on how the program is written.
type LinkRule = dyn Fn(&Board, Move) -> Option<bool>;

#[derive(Clone)]
pub struct WrongRule {
    pub mistake: String,
    pub advice: Phrase,
    /// The cell that the program takes a row and a column to mean.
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

    /// The program tests the two tiles rightly, and then has a wrong search.
    pub fn in_search(
        mistake: String,
        advice: Phrase,
        search: impl Fn(&Board, Move) -> Option<bool> + 'static,
    ) -> Self {
        Self::new(mistake, advice, move |board, pair| {
            if has_equal_tiles(board, pair) { search(board, pair) } else { Some(false) }
        })
    }

    /// The program accepts two equal tiles if it `takes` any of the routes between them.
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
