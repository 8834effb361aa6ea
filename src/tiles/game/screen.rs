//! What a person at a terminal sees: after each line, the board and then the reply.
//!
//! We never move the cursor. The board is simply printed again, and cut down to the rows
//! and columns that the reply speaks of if the window has no room for all of them.

use super::pictures;
use super::state::{Game, Reply, Step};
use crate::lang::t;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::pos::{Move, Pos};
use crate::tiles::rule::{self, Illegal};

#[derive(Clone, Copy)]
pub struct Screen {
    pub lines: usize,
    pub columns: usize,
    pub style: Style,
}

/// The greeting gives a move that is legal on this very board.
pub fn greeting(game: &Game) -> String {
    match rule::hint(game.board(), game.rules.ring) {
        Some(pair) => t!(
            "Remove two equal tiles: type the row and column of each, as in \"{pair}\". Type \
             \"?? ??\" for a hint, or \"help\".",
            pair
        ),
        None => t!("Remove two equal tiles: type the row and column of each. Type \"?? ??\" \
                    for a hint, or \"help\"."),
    }
}

impl Screen {
    /// The board with the marks that belong to `reply`, and `message` under it.
    pub fn show(self, game: &Game, reply: Option<&Reply>, message: &str) -> String {
        let mut picture = self.picture(game, reply);
        // The column numbers and the prompt take a line each.
        let room = self.lines.saturating_sub(message.lines().count() + 2).max(2);
        let across = (self.columns / (picture.field_width() + 1)).saturating_sub(1).max(2);
        if let Some(Reply::Board) = reply {
            let numbers =
                if picture.rows.len() > room { picture.column_numbers() } else { String::new() };
            return picture.draw() + &numbers + message;
        }
        let board = game.board();
        let spoken_of = reply.map_or(Vec::new(), cells_spoken_of);
        picture.rows = nearest(
            picture.rows,
            board.rows(),
            room,
            &Vec::from_iter(spoken_of.iter().map(|pos| pos.row)),
        );
        picture.cols = nearest(
            picture.cols,
            board.cols(),
            across,
            &Vec::from_iter(spoken_of.iter().map(|pos| pos.col)),
        );
        let on_board = |numbers: &[i32], last: i32| {
            numbers.iter().filter(|n| (1..=last).contains(n)).count() as i32
        };
        let is_cut = on_board(&picture.rows, board.rows()) < board.rows()
            || on_board(&picture.cols, board.cols()) < board.cols();
        // This line comes first, so that it is the one that scrolls away.
        let notice = if is_cut {
            t!(r#"(This is a part of the board. "board" prints all of it.)"#)
        } else {
            String::new()
        };
        format!("{notice}\n{}{message}", picture.draw())
    }

    fn picture<'a>(self, game: &'a Game, reply: Option<&'a Reply>) -> Picture<'a> {
        let board = game.board();
        let plain = || Picture::new(board, self.style).with_ring();
        let mut picture = match reply {
            Some(Reply::Removed(_, path)) => plain().with_path(Some(path)),
            Some(Reply::Refused(illegal)) => plain().with_path(illegal.path()),
            Some(reply) => pictures::of_why(reply, board, self.style).unwrap_or_else(plain),
            None => plain(),
        };
        picture.is_for_a_person = true;
        picture.marked.extend(
            reply.map_or(Vec::new(), marked_cells).into_iter().filter(|&pos| board.contains(pos)),
        );
        // A row of the ring costs a line, so it is shown only when something is drawn on it.
        let is_used = |row| (0..=board.cols() + 1).any(|col| picture.is_used(Pos::new(row, col)));
        let is_shown = |row: &i32| (1..=board.rows()).contains(row) || is_used(*row);
        picture.rows = picture.rows.iter().copied().filter(is_shown).collect();
        picture
    }
}

fn marked_cells(reply: &Reply) -> Vec<Pos> {
    let ends = |pair: &Move| pair.ends().to_vec();
    match reply {
        Reply::Hint(Some(pair))
        | Reply::Undone(Step::Remove(pair, _))
        | Reply::Redone(Step::Remove(pair, _)) => ends(pair),
        Reply::Removed(_, path) | Reply::WhyLegal(_, path) => ends(&path.pair),
        Reply::Refused(illegal) | Reply::WhyNot(illegal) => match illegal {
            Illegal::OffBoard(_) => Vec::new(),
            Illegal::SameCell(pos) | Illegal::EmptyCell(pos) => vec![*pos],
            Illegal::DifferentKinds(pair) | Illegal::NoPath(pair) => ends(pair),
            Illegal::TooManyCorners(path) => ends(&path.pair),
        },
        Reply::WhyTile { tile, partners, .. } => {
            [tile].into_iter().chain(partners.iter().take(4)).copied().collect()
        }
        _ => Vec::new(),
    }
}

fn cells_spoken_of(reply: &Reply) -> Vec<Pos> {
    let path = match reply {
        Reply::Removed(_, path) | Reply::WhyLegal(_, path) => Some(path),
        Reply::Refused(illegal) | Reply::WhyNot(illegal) => illegal.path(),
        _ => None,
    };
    [marked_cells(reply), path.map_or(Vec::new(), |path| path.corners.clone())].concat()
}

/// Keeps the `count` rows or columns that are nearest to the `wanted` ones. The board has
/// numbers up to `last`. We give up the ring first, and its far side before its near side.
fn nearest(mut numbers: Vec<i32>, last: i32, count: usize, wanted: &[i32]) -> Vec<i32> {
    numbers.sort_by_cached_key(|number| {
        let mut distances = wanted.iter().map(|other| other.abs_diff(*number));
        match (1..=last).contains(number) || wanted.contains(number) {
            true => (false, distances.min()),
            false => (true, distances.next()),
        }
    });
    numbers.truncate(count);
    numbers.sort_unstable();
    numbers
}
