//! The interactive display, which shows the board and then the response after each command.
//!
//! The board is reprinted each time, without cursor movement. If it does not fit in the window, it
//! is cropped to the rows and columns that the response refers to.

use super::state::{Game, Response, Step};
use super::{pictures, words};
use crate::lang::t;
use crate::text::wrap::wrapped;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::pos::{Path, Pos, Ring};
use crate::tiles::rule::{self, Illegal};

/// Returns the greeting, whose example move is legal on the current board. It must fit on two
/// lines, which is all that a 20 by 20 board leaves in a 24-line window.
pub fn greeting(game: &Game) -> String {
    let rule = match game.rules.ring {
        Ring::Open => {
            t!("Connect matching tiles with at most two corners. Paths can leave the board.")
        }
        Ring::Closed => {
            t!("Connect matching tiles with at most two corners. Paths cannot leave the board.")
        }
    };
    let pair = rule::hint(game.board(), game.rules.ring);
    t!(
        "{rule} Type each tile's row and column (\"{pair}\"), \"?? ??\" for a hint, or \"help\".",
        rule,
        pair = pair.map_or("r1 c1 r2 c2".to_owned(), |pair| pair.to_string())
    )
}

/// Returns the lines of the response, with additional explanations for interactive play.
pub fn response_lines(response: &Response, game: &Game) -> Vec<String> {
    match response {
        // The matching tiles are highlighted, and listing them would push the ring off the screen.
        Response::WhyTile { tile, partners, .. } => {
            let sentence = t!(
                "{tile} has {count|valid move}. 1 = straight, 2 = one corner, 3 = two corners",
                tile,
                count = partners.len()
            );
            vec![format!("WHY: {sentence}")]
        }
        Response::Hint(Some(_)) => {
            vec![words::response_line(response, game), t!("Press Enter to play this move.")]
        }
        Response::Best(_) => vec![
            words::response_line(response, game),
            t!("This move is guaranteed to keep the board solvable. Press Enter to play it."),
        ],
        _ => vec![words::response_line(response, game)],
    }
}

/// Returns the body of the response for interactive play with `--quiet`.
pub fn text_after(response: Option<&Response>, game: &Game, style: Style) -> String {
    match response {
        Some(Response::WhyTile { .. } | Response::WhyLegal(..) | Response::WhyNot(_)) => {
            picture(game, response, style).draw()
        }
        _ => pictures::text_after(response, game, style),
    }
}

/// Renders the board for `response`, followed by `message`. `window` is the terminal size as
/// (lines, columns).
pub fn show(
    game: &Game,
    response: Option<&Response>,
    message: &str,
    style: Style,
    window: (usize, usize),
) -> String {
    let (board, (lines, columns)) = (game.board(), window);
    let mut picture = picture(game, response, style);
    // Reserve one line each for the column numbers and the prompt.
    let room = |message: &str| lines.saturating_sub(message.lines().count() + 2).max(2);
    let across = (columns / (picture.field_width() + 1)).saturating_sub(1).max(2);
    if let Some(Response::Board) = response {
        let is_tall = picture.rows.len() > room(message);
        let numbers = if is_tall { picture.column_numbers() } else { String::new() };
        return picture.draw() + &numbers + message;
    }
    let mut message = message.to_owned();
    if room(&message) < board.rows() as usize || across < board.cols() as usize {
        let notice =
            t!(r#"(The window is too small for the whole board. Type "board" to print it all.)"#);
        message.insert_str(0, &wrapped(&notice));
    }
    let corners = response.and_then(Response::path).map_or(&[][..], |path: &Path| &path.corners);
    let named = [&cells_named_in(response), corners].concat();
    let (rows, cols): (Vec<i32>, Vec<i32>) = named.iter().map(|pos| (pos.row, pos.col)).unzip();
    picture.rows = nearest(picture.rows, board.rows(), room(&message), &rows);
    picture.cols = nearest(picture.cols, board.cols(), across, &cols);
    format!("\n{}{message}", picture.draw())
}

fn picture<'a>(game: &'a Game, response: Option<&'a Response>, style: Style) -> Picture<'a> {
    let board = game.board();
    let mut picture = pictures::of_response(response, board, style);
    picture.is_interactive = true;
    picture.marked.extend(cells_named_in(response));
    // To save lines, show a row of the ring only if something is drawn on it.
    let is_used = |row| (0..=board.cols() + 1).any(|col| picture.is_used(Pos::new(row, col)));
    let is_shown = |row: &i32| (1..=board.rows()).contains(row) || is_used(*row);
    picture.rows = picture.rows.iter().copied().filter(is_shown).collect();
    if game.rules.ring == Ring::Closed {
        picture.cols = (1..=board.cols()).collect();
    }
    picture
}

/// Returns the cells that the response refers to.
fn cells_named_in(response: Option<&Response>) -> Vec<Pos> {
    let Some(response) = response else { return Vec::new() };
    match response {
        Response::Hint(Some(pair))
        | Response::Best(pair)
        | Response::Undone(Step::Remove(pair, _))
        | Response::Redone(Step::Remove(pair, _))
        | Response::Refused(Illegal::DifferentTypes(pair) | Illegal::NoPath(pair))
        | Response::WhyNot(Illegal::DifferentTypes(pair) | Illegal::NoPath(pair)) => {
            pair.ends().into()
        }
        Response::Refused(Illegal::SameCell(pos) | Illegal::EmptyCell(pos))
        | Response::WhyNot(Illegal::SameCell(pos) | Illegal::EmptyCell(pos)) => vec![*pos],
        Response::WhyTile { tile, partners, .. } => {
            [tile].into_iter().chain(partners.iter().take(4)).copied().collect()
        }
        _ => response.path().map_or(Vec::new(), |path| path.pair.ends().into()),
    }
}

/// Keeps the `count` row or column numbers that are nearest to those in `wanted`. `last` is the
/// board's last row or column. The ring is dropped first, starting with the farther side.
fn nearest(mut numbers: Vec<i32>, last: i32, count: usize, wanted: &[i32]) -> Vec<i32> {
    numbers.sort_by_cached_key(|number| {
        let mut distances = wanted.iter().map(|other| other.abs_diff(*number));
        let is_unused_ring = !(1..=last).contains(number) && !wanted.contains(number);
        (is_unused_ring, if is_unused_ring { distances.next() } else { distances.min() })
    });
    numbers.truncate(count);
    numbers.sort_unstable();
    numbers
}
