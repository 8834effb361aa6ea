//! Says why a pair links or does not, and draws it.

use super::scene::{EMPTY, Scene};
use crate::tiles::detour::best_path;
use crate::tiles::draw::{Field, Frame, Style};
use crate::tiles::pos::{Move, Path, Ring};
use crate::tiles::reply::corners;
use crate::tiles::rule::Illegal;

/// The most rows or columns that are worth drawing in a report.
const LARGEST_DRAWN: i32 = 12;

/// The reason, and the best path if there is any.
pub fn reason(scene: &Scene, ring: Ring, pair: Move) -> (String, Option<Path>) {
    let Move { from, to } = pair;
    let illegal = if let Some(pos) = pair.ends().into_iter().find(|&pos| !scene.contains(pos)) {
        Illegal::OffBoard { pos, rows: scene.rows(), cols: scene.cols() }
    } else if from == to {
        Illegal::SameCell(from)
    } else if let Some(pos) = pair.ends().into_iter().find(|&pos| scene.kind(pos) == EMPTY) {
        Illegal::EmptyCell(pos)
    } else if !scene.has_equal_tiles(pair) {
        return (format!("{from} and {to} are different kinds"), None);
    } else if let Some(path) = best_path(scene.occupancy(), ring, pair) {
        let verb = if path.corners.len() <= 2 { "link with" } else { "need" };
        return (format!("{from} and {to} {verb} {}", corners(&path)), Some(path));
    } else {
        Illegal::NoPath(pair)
    };
    (illegal.to_string(), None)
}

/// Nothing for a board that is too large. `field` shows one kind.
pub fn picture(scene: &Scene, ring: Ring, path: Option<&Path>, field: fn(i64) -> Field) -> String {
    let (rows, cols) = (scene.rows(), scene.cols());
    if rows.max(cols) > LARGEST_DRAWN {
        return String::new();
    }
    let frame = match ring {
        Ring::Open => Frame::with_ring(rows, cols, Style::Plain),
        Ring::Closed => Frame::without_ring(rows, cols, Style::Plain),
    };
    let frame = scene.tiles().fold(frame, |frame, pos| frame.wide_enough_for(scene.kind(pos)));
    let drawn = frame.draw_with_path(path, |pos| field(scene.kind(pos)));
    drawn.lines().map(|line| format!("    {line}\n")).collect()
}
