//! Renders the output that follows a response line when piped. Scripts depend on this format.

use super::state::{Game, Response};
use super::words::{help, tiles_left};
use crate::tiles::board::Board;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::pos::Path;

/// Returns a picture of the board and its ring, showing the response's path or labels.
pub fn of_response<'a>(
    response: Option<&'a Response>,
    board: &'a Board,
    style: Style,
) -> Picture<'a> {
    let mut picture =
        Picture::new(board, style).with_ring().with_path(response.and_then(Response::path));
    if let Some(Response::WhyTile { tile, partners, labels, .. }) = response {
        picture.labels = Some(labels);
        picture.marked.extend(partners.iter().chain([tile]));
    }
    picture
}

/// Returns the body of the response, which is printed even with `--quiet`.
pub fn text_after(response: Option<&Response>, game: &Game, style: Style) -> String {
    match response {
        Some(Response::Board) => board_and_count(game, None, style),
        Some(Response::Help) => help(game.rules.ring),
        Some(Response::WhyTile { .. } | Response::WhyLegal(..) | Response::WhyNot(_)) => {
            of_response(response, game.board(), style).draw()
        }
        _ => String::new(),
    }
}

/// Renders the board and the tile count. In color, the last move's path is highlighted.
pub fn board_and_count(game: &Game, last_path: Option<&Path>, style: Style) -> String {
    let mut picture = Picture::new(game.board(), style);
    if let Some(path) = last_path {
        picture.marked.extend(path.cells().chain(path.pair.ends()));
    }
    picture.draw() + &tiles_left(game.board(), game.seed) + "\n"
}
