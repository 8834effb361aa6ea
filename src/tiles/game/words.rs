//! Formats each `Response` as a line that starts with a tag such as `OK:`. Tags are not translated.

use super::state::{Game, HelpCounts, Response, Stage, Step};
use crate::lang::{Phrase, t};
use crate::text::show::joined;
use crate::text::wrap::{beside, wrapped};
use crate::tiles::board::Board;
use crate::tiles::pos::{Move, Path, Pos, Ring};

pub const GREETING: Phrase =
    Phrase(r#"Type "r1 c1 r2 c2" to remove a pair, "?? ??" for a hint, or "help"."#);

const COMMANDS: [(&str, Phrase); 10] = [
    (
        "r1 c1 r2 c2",
        Phrase(
            "Remove two matching tiles joined by a path with at most two corners (row, then \
             column, starting at 1), e.g. 1 2 3 2",
        ),
    ),
    ("?? ??, hint", Phrase("Show a pair that can be removed")),
    ("best", Phrase("Show a move that keeps the board solvable")),
    ("why r c", Phrase("Label reachable cells (1: straight, 2: one corner, 3: two)")),
    ("why r1 c1 r2 c2", Phrase("Draw the best path between two tiles")),
    ("undo, redo", Phrase("Undo or redo the last move or shuffle")),
    ("shuffle", Phrase("Rearrange the tiles so that the board is solvable")),
    ("save FILE", Phrase("Save the game; resume it later with --load FILE")),
    ("board", Phrase("Print the board again")),
    ("quit", Phrase("Quit the game")),
];

/// Returns the output of the `help` command.
pub fn help(ring: Ring) -> String {
    let commands: String = COMMANDS
        .iter()
        .map(|(line, about)| beside(&format!("  {line}"), 19, &about.to_string()))
        .collect();
    let paths = match ring {
        Ring::Open => {
            t!("Paths pass through empty cells and may go around the outside of the board.")
        }
        Ring::Closed => {
            t!("Paths pass through empty cells and, in this game, must stay inside the board.")
        }
    };
    commands + &wrapped(&paths)
}

pub fn response_line(response: &Response, game: &Game) -> String {
    let board = game.board();
    let symbol = |kind| board.symbol(Some(kind));
    let (tag, text) = match *response {
        Response::Removed(kind, ref path @ Path { pair: Move { from, to }, .. }) => {
            let (kind, corners) = (symbol(kind), corners(path));
            ("OK", t!("{kind} at {from} and {to} removed, {corners}", kind, from, to, corners))
        }
        Response::Refused(ref illegal) => ("NO", illegal.describe(board)),
        Response::Hint(pair) => ("HINT", pair.map_or("none".to_owned(), |pair| pair.to_string())),
        Response::Best(pair) => ("HINT", pair.to_string()),
        Response::CannotBeCleared => {
            ("NO", t!("no move can clear this board; {advice}", advice = commands_to_suggest(game)))
        }
        Response::SearchGaveUp => ("NO", t!(r#"the search gave up; "?? ??" shows a legal move"#)),
        Response::WhyTile { tile, kind, ref partners, .. } => {
            let (kind, count) = (symbol(kind), partners.len());
            let sentence = t!("{kind} at {tile} can pair with {count|tile}", kind, tile, count);
            ("WHY", sentence + &first_few(partners))
        }
        Response::WhyLegal(kind, ref path @ Path { pair: Move { from, to }, .. }) => {
            let (kind, corners) = (symbol(kind), corners(path));
            ("WHY", t!("{kind} at {from} and {to} link, {corners}", kind, from, to, corners))
        }
        Response::WhyNot(ref illegal) => ("WHY", illegal.describe(board)),
        Response::Undone(Step::Remove(Move { from, to }, kind)) => (
            "DONE",
            t!("undid the removal of {kind} at {from} and {to}", from, to, kind = symbol(kind)),
        ),
        Response::Redone(Step::Remove(Move { from, to }, kind)) => (
            "DONE",
            t!("redid the removal of {kind} at {from} and {to}", from, to, kind = symbol(kind)),
        ),
        Response::Undone(Step::Shuffle { .. }) => ("DONE", t!("undid the shuffle")),
        Response::Redone(Step::Shuffle { .. }) => ("DONE", t!("redid the shuffle")),
        Response::NothingToUndo => ("NO", t!("nothing to undo")),
        Response::NothingToRedo => ("NO", t!("nothing to redo")),
        Response::Shuffled => ("DONE", t!("shuffled; the board can be cleared")),
        Response::CannotShuffle => {
            let kinds = odd_kinds(board);
            ("NO", t!("no shuffle can be cleared, as there is an odd count of {kinds}", kinds))
        }
        Response::Board => ("DONE", t!("the board")),
        Response::Help => ("DONE", t!("these are the commands")),
    };
    [tag, ": ", &text].concat()
}

pub fn tiles_left(board: &Board, seed: Option<u64>) -> String {
    let count = board.tile_count();
    match seed {
        Some(seed) => t!("{count|tile} left, seed {seed}", count, seed),
        None => t!("{count|tile} left", count),
    }
}

/// Returns the status line to print after a change, or `None` unless the game is won or stuck.
pub fn stage_line(stage: Stage, game: &Game) -> Option<String> {
    match stage {
        Stage::Playing => None,
        Stage::Stuck => {
            let advice = commands_to_suggest(game);
            Some(format!("STUCK: {}", t!("no pair can be removed; {advice}", advice)))
        }
        Stage::Won => {
            let (moves, HelpCounts { hints, undos, shuffles }) =
                (game.first_board().tile_count() / 2, game.help_counts);
            let sentence = t!(
                "board cleared in {moves|move}, with {hints|hint}, {undos|undo} and \
                 {shuffles|shuffle}",
                moves,
                hints,
                undos,
                shuffles
            );
            Some(format!("WIN: {sentence}"))
        }
    }
}

/// Formats the list of tile types that have an odd count.
pub fn odd_kinds(board: &Board) -> String {
    joined(board.odd_kinds().into_iter().map(|kind| board.symbol(Some(kind))), ", ")
}

/// Describes the corners of a path, for example `2 corners via (0,1) (0,4)`.
pub fn corners(path: &Path) -> String {
    match &path.corners[..] {
        [] => t!("0 corners"),
        all => t!("{count|corner} via {cells}", count = all.len(), cells = joined(all, " ")),
    }
}

fn first_few(partners: &[Pos]) -> String {
    const SHOWN: usize = 4;
    let list = joined(partners.iter().take(SHOWN), " ");
    match partners.len() {
        0 => String::new(),
        1..=SHOWN => format!(": {list}"),
        _ => format!(": {list} ..."),
    }
}

/// Suggests the commands that are usable in the current state.
fn commands_to_suggest(game: &Game) -> String {
    let can_shuffle = game.board().odd_kinds().is_empty();
    let can_undo = !game.history().0.is_empty();
    match (can_shuffle, can_undo) {
        (true, true) => t!(r#"type "shuffle", "undo" or "quit""#),
        (true, false) => t!(r#"type "shuffle" or "quit""#),
        (false, true) => t!(r#"a count is odd, so type "undo" or "quit""#),
        (false, false) => t!(r#"a count is odd, so type "quit""#),
    }
}
