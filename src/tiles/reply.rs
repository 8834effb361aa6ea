//! The game's side of the conversation, in words. Each reply starts with a tag.

use super::board::Kind;
use super::draw::{self, Style};
use super::game::{Game, Reply, Status, Step};
use super::pos::{Move, Path, Pos};
use crate::text::show::{counted, joined};

pub const GREETING: &str = r#"Type "r1 c1 r2 c2" to remove a pair, "?? ??" for a hint, or "help"."#;

const HELP: &str = "\
DONE: these are the commands
  r1 c1 r2 c2      remove two equal tiles that a path of at most two corners
                   joins; row first, from 1, as in: 1 2 3 2
  ?? ??, hint      show a pair that can be removed
  best             show a pair after which the board can still be cleared
  why r c          label what a tile reaches: 1 straight, 2 and 3 round corners
  why r1 c1 r2 c2  draw the best path between two tiles
  undo, redo       take a step back, or forward again
  shuffle          rearrange the tiles so that they can be cleared
  save FILE        save the game; go on later with --load FILE
  board            print the board again
  quit             end the game
";

/// The reply's line, and any picture that belongs to it.
pub fn words(reply: &Reply, game: &Game, style: Style) -> String {
    let board = game.board();
    match reply {
        Reply::Removed(kind, path) => {
            format!("OK: {} removed, {}\n", tiles(*kind, path.pair), corners(path))
        }
        Reply::Refused(illegal) => format!("NO: {illegal}\n"),
        Reply::Hint(Some(pair)) => format!("HINT: {pair}\n"),
        Reply::Hint(None) => "HINT: none\n".to_owned(),
        Reply::CannotBeCleared => {
            format!("NO: no move can clear this board; {}\n", ways_on(game))
        }
        Reply::SearchGaveUp => "NO: the search gave up; \"?? ??\" shows a legal move\n".to_owned(),
        Reply::WhyTile { tile, kind, partners, labels } => {
            let marked = [&[*tile], &partners[..]].concat();
            let picture = draw::with_labels(board, labels, &marked, style);
            format!("WHY: {kind} at {tile} can pair with {}\n{picture}", first_few(partners))
        }
        Reply::WhyLegal(kind, path) => {
            let picture = draw::with_path(board, Some(path), style);
            format!("WHY: {} link, {}\n{picture}", tiles(*kind, path.pair), corners(path))
        }
        Reply::WhyNot(illegal, path) => {
            format!("WHY: {illegal}\n{}", draw::with_path(board, path.as_ref(), style))
        }
        Reply::Undone(step) => format!("DONE: undid {}\n", described(step)),
        Reply::Redone(step) => format!("DONE: redid {}\n", described(step)),
        Reply::NothingToUndo => "NO: nothing to undo\n".to_owned(),
        Reply::NothingToRedo => "NO: nothing to redo\n".to_owned(),
        Reply::Shuffled => "DONE: shuffled; the board can be cleared\n".to_owned(),
        Reply::CannotShuffle { odd_kinds } => {
            format!("NO: no shuffle can be cleared, as {}\n", odd_counts(odd_kinds))
        }
        Reply::Board => format!("DONE: the board\n{}", board_and_count(game, None, style)),
        Reply::Help => HELP.to_owned(),
    }
}

pub fn board_and_count(game: &Game, last_path: Option<&Path>, style: Style) -> String {
    let picture = draw::board(game.board(), last_path, style);
    let count = counted(game.board().tile_count(), "tile");
    match game.seed {
        Some(seed) => format!("{picture}{count} left, seed {seed}\n"),
        None => format!("{picture}{count} left\n"),
    }
}

/// The line that follows a change, if the game is won or stuck.
pub fn status_line(status: Status, game: &Game) -> Option<String> {
    match status {
        Status::Playing => None,
        Status::Stuck => Some(format!("STUCK: no pair can be removed; {}", ways_on(game))),
        Status::Won => {
            let moves = counted(game.first_board().tile_count() / 2, "move");
            let hints = counted(game.tally.hints, "hint");
            let undos = counted(game.tally.undos, "undo");
            let shuffles = counted(game.tally.shuffles, "shuffle");
            Some(format!("WIN: board cleared in {moves}, with {hints}, {undos} and {shuffles}"))
        }
    }
}

pub fn odd_counts(odd_kinds: &[Kind]) -> String {
    format!("there is an odd count of {}", joined(odd_kinds, ", "))
}

/// `2 corners via (0,1) (0,4)`.
pub fn corners(path: &Path) -> String {
    match &path.corners[..] {
        [] => "0 corners".to_owned(),
        all => format!("{} via {}", counted(all.len(), "corner"), joined(all, " ")),
    }
}

fn tiles(kind: Kind, Move { from, to }: Move) -> String {
    format!("{kind} at {from} and {to}")
}

fn described(step: &Step) -> String {
    match step {
        Step::Remove(pair, kind) => format!("the removal of {}", tiles(*kind, *pair)),
        Step::Shuffle { .. } => "the shuffle".to_owned(),
    }
}

fn first_few(partners: &[Pos]) -> String {
    const SHOWN: usize = 4;
    let list = joined(partners.iter().take(SHOWN), " ");
    match partners.len() {
        0 => "0 tiles".to_owned(),
        count @ ..=SHOWN => format!("{}: {list}", counted(count, "tile")),
        count => format!("{count} tiles: {list} ..."),
    }
}

/// Only the commands that would work.
fn ways_on(game: &Game) -> &'static str {
    let can_shuffle = game.board().odd_kinds().is_empty();
    let can_undo = !game.history().0.is_empty();
    match (can_shuffle, can_undo) {
        (true, true) => r#"type "shuffle", "undo" or "quit""#,
        (true, false) => r#"type "shuffle" or "quit""#,
        (false, true) => r#"a count is odd, so type "undo" or "quit""#,
        (false, false) => r#"a count is odd, so type "quit""#,
    }
}
