//! What follows a reply's line in a pipe or a file. Scripts depend on this layout.

use super::state::{Game, Reply};
use super::words::{help, tiles_left};
use crate::tiles::board::Board;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::pos::Path;

/// The board and its ring, with the reply's path or labels drawn on it.
pub fn of_reply<'a>(reply: Option<&'a Reply>, board: &'a Board, style: Style) -> Picture<'a> {
    let mut picture = Picture::new(board, style).with_ring().with_path(reply.and_then(Reply::path));
    if let Some(Reply::WhyTile { tile, partners, labels, .. }) = reply {
        picture.labels = Some(labels);
        picture.marked.extend(partners.iter().chain([tile]));
    }
    picture
}

/// The text that is part of the reply, so that `--quiet` prints it too.
pub fn text_after(reply: Option<&Reply>, game: &Game, style: Style) -> String {
    match reply {
        Some(Reply::Board) => board_and_count(game, None, style),
        Some(Reply::Help) => help(game.rules.ring),
        Some(Reply::WhyTile { .. } | Reply::WhyLegal(..) | Reply::WhyNot(_)) => {
            of_reply(reply, game.board(), style).draw()
        }
        _ => String::new(),
    }
}

/// In colour, the cells of the last move's path stand out.
pub fn board_and_count(game: &Game, last_path: Option<&Path>, style: Style) -> String {
    let mut picture = Picture::new(game.board(), style);
    if let Some(path) = last_path {
        picture.marked.extend(path.cells().chain(path.pair.ends()));
    }
    picture.draw() + &tiles_left(game.board(), game.seed) + "\n"
}
