//! Incorrect versions of the assignment's three-round labeling algorithm, each with one mistake.

use super::boards::zeros;
use super::wrong_rule::WrongRule;
use crate::grid::Grid;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::pos::{DIRECTIONS, Move, Pos, Ring};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelMistake {
    Overwrites,
    StopsAtALabel,
    TilesPassLabelsOn,
}

pub fn all(ring: Ring) -> Vec<WrongRule> {
    let models = [
        (
            LabelMistake::Overwrites,
            t!("the program overwrites a label in a later round"),
            Phrase("Label only cells that are still unlabeled."),
        ),
        (
            LabelMistake::StopsAtALabel,
            t!("the program stops scanning a line at a cell that is already labeled or visited"),
            Phrase("Continue scanning past that cell."),
        ),
        (
            LabelMistake::TilesPassLabelsOn,
            t!("the program continues a path from a tile that blocks it"),
            Phrase("Only an empty cell can start the next segment."),
        ),
    ];
    let mut all = Vec::new();
    for (model, mistake, advice) in models {
        for style in (0..16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0)) {
            let search = move |board: &Board, pair| Some(search(model, style, board, ring, pair));
            all.push(WrongRule::in_search(mistake.clone(), advice, search));
        }
    }
    all
}

/// Runs the labeling algorithm with the given mistake. `style` selects four implementation details
/// that are harmless in a correct program but change the effect of a mistake.
fn search(model: LabelMistake, style: [bool; 4], board: &Board, ring: Ring, pair: Move) -> bool {
    let [labels_the_start, start_is_empty, line_labels_its_origin, scans_by_columns] = style;
    let is_empty =
        |pos| board.occupancy().is_free(pos, ring) || (start_is_empty && pos == pair.from);
    let label_lines = |labels: &mut Grid<u8>, from: Pos, round: u8| {
        if line_labels_its_origin && model == LabelMistake::Overwrites {
            labels[from] = round;
        }
        for direction in DIRECTIONS {
            for pos in from.ray(direction).take_while(|&pos| is_empty(pos) || board.contains(pos)) {
                let was_labeled = labels[pos] != 0;
                if !was_labeled || model == LabelMistake::Overwrites {
                    labels[pos] = round;
                }
                if !is_empty(pos) || (was_labeled && model == LabelMistake::StopsAtALabel) {
                    break;
                }
            }
        }
    };
    let starts_lines = |pos| {
        is_empty(pos)
            || model == LabelMistake::TilesPassLabelsOn
            || (pos == pair.from && labels_the_start)
    };
    let mut labels = zeros(board);
    label_lines(&mut labels, pair.from, 1);
    labels[pair.from] = u8::from(labels_the_start);
    let mut cells: Vec<_> =
        Pos::all(board.rows() + 2, board.cols() + 2).map(|pos| pos.step((-1, -1))).collect();
    if scans_by_columns {
        cells.sort_by_key(|pos| pos.col);
    }
    for round in [2, 3] {
        for &pos in &cells {
            if labels[pos] == round - 1 && starts_lines(pos) {
                label_lines(&mut labels, pos, round);
            }
        }
    }
    labels[pair.to] != 0
}
