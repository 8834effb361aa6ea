//! What follows a reply's line in a pipe or a file. Scripts depend on this layout.

use super::state::{Game, Reply};
use super::words::{command_list, tiles_left};
use crate::tiles::board::Board;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::pos::Path;

/// The picture for a `why`. Other replies have none of their own.
pub fn of_why<'a>(reply: &'a Reply, board: &'a Board, style: Style) -> Option<Picture<'a>> {
    let picture = || Picture::new(board, style).with_ring();
    match reply {
        Reply::WhyTile { tile, partners, labels, .. } => {
            let mut picture = picture();
            picture.labels = Some(labels);
            picture.marked.extend(partners.iter().chain([tile]));
            Some(picture)
        }
        Reply::WhyLegal(_, path) => Some(picture().with_path(Some(path))),
        Reply::WhyNot(illegal) => Some(picture().with_path(illegal.path())),
        _ => None,
    }
}

/// The text that is part of the reply, so that `--quiet` prints it too.
pub fn text_after(reply: &Reply, game: &Game, style: Style) -> String {
    match reply {
        Reply::Board => board_and_count(game, None, style),
        Reply::Help => command_list(),
        _ => of_why(reply, game.board(), style).map_or(String::new(), |picture| picture.draw()),
    }
}

/// In colour, the cells of the last move's path stand out.
pub fn board_and_count(game: &Game, last_path: Option<&Path>, style: Style) -> String {
    let mut picture = Picture::new(game.board(), style);
    if let Some(path) = last_path {
        picture.marked.extend(path.cells().chain(path.pair.ends()));
    }
    picture.draw() + &tiles_left(game) + "\n"
}
