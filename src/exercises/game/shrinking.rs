//! Generates simpler and similar games. Each must be valid input, so if a change makes a tile count
//! odd, a tile that no query refers to is changed to compensate.

use super::input::{GameInput, play};
use crate::exercises::diagnose::shrink::shorter;
use crate::exercises::linking::boards::{EMPTY, first_move};
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::exercises::linking::shrink::{bystanders, is_asked_about, smaller_boards};
use crate::exercises::linking::similar::{self, ASKED_ALONE};
use crate::lang::Phrase;
use crate::tiles::board::{Board, Notation};
use crate::tiles::pos::{Move, Pos, Ring};

pub const MAX_GAME_SIDE: i32 = 50;
const MAX_NUMBER: i32 = 99;
const KINDS: i64 = 4;
const NEXT_LETTERS: Phrase = Phrase("The output is correct when the tiles use different letters:");
const NO_LINE_BREAKS: Phrase =
    Phrase("The output is correct when the line break before each row is removed:");

pub fn simpler(game: &GameInput, at: Option<usize>) -> impl Iterator<Item = GameInput> + '_ {
    let puzzle = &game.puzzle;
    let count = at.map_or(puzzle.questions.len(), |at| puzzle.questions.len().min(at + 1));
    let questions = &puzzle.questions[..count];
    // Starting from a later board state removes queries while preserving their effects.
    let starting_at = move |start: usize| Puzzle {
        board: game.board_before(start),
        questions: questions[start..].to_vec(),
    };
    let later_starts =
        [count.saturating_sub(1), count.saturating_sub(2), count / 2, count.min(1), 0];
    let fewer_lines = shorter(questions).map(|kept| puzzle.with_questions(kept));
    // Try the missed pair as a move, which is more informative than a wrong hint.
    let as_a_move = at.filter(|&at| questions.get(at) == Some(&Question::Hint)).and_then(|at| {
        let board = game.board_before(at);
        Some(Puzzle { questions: vec![Question::Pair(first_move(&board, game.ring)?)], board })
    });
    let puzzles = as_a_move.into_iter().chain(later_starts.map(starting_at)).chain(fewer_lines);
    puzzles.chain(smaller_boards(puzzle)).flat_map(|puzzle| with_even_counts(puzzle, game.ring))
}

/// Returns similar games with the same answers. Each is valid input without further adjustment,
/// except for the one with its line breaks removed.
pub fn similar(game: &GameInput) -> Vec<(Phrase, GameInput)> {
    let (puzzle, ring) = (&game.puzzle, game.ring);
    let as_it_is = |(difference, other): (Phrase, Puzzle)| {
        let game = make_valid(other.clone(), ring)?;
        (game.puzzle == other).then_some((difference, game))
    };
    let alone = match puzzle.questions[..] {
        [_, .., last] => Some((game.board_before(puzzle.questions.len() - 1), vec![last])),
        _ => None,
    };
    let mut next_letters = puzzle.clone();
    for pos in puzzle.board.tiles() {
        next_letters.board.set_number(pos, puzzle.board.number(pos) % KINDS + 1);
    }
    let changed = similar::puzzles(puzzle, EMPTY).into_iter().chain([(NEXT_LETTERS, next_letters)]);
    let changed =
        changed.filter_map(as_it_is).filter(|(_, other)| other.answers() == game.answers());
    let alone =
        alone.and_then(|(board, questions)| as_it_is((ASKED_ALONE, Puzzle { board, questions })));
    let joined = (NO_LINE_BREAKS, GameInput { is_on_one_line: true, ..game.clone() });
    // Require a legal move, since a program that misreads the board may reject moves by chance.
    let joined = game.answers().contains(&true).then_some(joined);
    alone.into_iter().chain(changed).chain(joined).collect()
}

/// Returns valid games that differ from `puzzle` as little as possible.
fn with_even_counts(puzzle: Puzzle, ring: Ring) -> Vec<GameInput> {
    const TRIED: usize = 3;
    if puzzle.board.tile_count().is_multiple_of(2) {
        return make_valid(puzzle, ring).into_iter().collect::<Vec<_>>();
    }
    // Prefer the cells farthest from any query, which are the least likely to affect the result.
    let distance =
        |pos: &Pos| puzzle.pairs().flat_map(Move::ends).map(|end| end.steps_to(*pos)).min();
    let mut spare: Vec<Pos> =
        puzzle.board.cells().filter(|&pos| !is_asked_about(&puzzle, pos)).collect();
    spare.sort_by_cached_key(|pos| std::cmp::Reverse(distance(pos)));
    let (empty, filled): (Vec<Pos>, Vec<Pos>) =
        spare.iter().partition(|&&pos| puzzle.board.number(pos) == EMPTY);
    let one_less = filled.into_iter().take(TRIED).map(|pos| (pos, EMPTY));
    let one_more = empty.into_iter().take(TRIED).map(|pos| (pos, puzzle.wall_kind()));
    let changed = one_less.chain(one_more).filter_map(|(pos, kind)| {
        let mut changed = puzzle.clone();
        changed.board.set_number(pos, kind);
        make_valid(changed, ring)
    });
    changed.collect()
}

/// Makes the tile counts even and removes any queries after the board is cleared. Returns `None` if
/// the counts cannot be fixed or the input is invalid for another reason.
pub fn make_valid(mut puzzle: Puzzle, ring: Ring) -> Option<GameInput> {
    let spare = bystanders(&puzzle);
    even_out(&mut puzzle.board, spare)?;
    let (mut board, mut left) = (puzzle.board.clone(), puzzle.questions.iter());
    while board.tiles().next().is_some()
        && let Some(&question) = left.next()
    {
        play(&mut board, ring, question);
    }
    puzzle.questions.truncate(puzzle.questions.len() - left.len());
    let in_range =
        |pos: Pos| [pos.row, pos.col].iter().all(|number| (0..=MAX_NUMBER).contains(number));
    let fits = board.rows().max(board.cols()) <= MAX_GAME_SIDE
        && puzzle.pairs().flat_map(Move::ends).all(in_range);
    puzzle.board.notation = Notation::Letters;
    (fits && !puzzle.questions.is_empty()).then(|| GameInput::new(puzzle, ring))
}

/// Changes the types of `spare` tiles until every count is even. Returns `None` on failure.
pub fn even_out(board: &mut Board, mut spare: Vec<Pos>) -> Option<()> {
    loop {
        let odd: Vec<_> = board.odd_kinds().iter().map(|kind| kind.index() as i64 + 1).collect();
        if odd.is_empty() {
            return Some(());
        }
        // Prefer a tile whose type has an odd count, since changing it fixes two counts. Changing
        // any other tile only makes a different count odd.
        let index = spare.iter().rposition(|&pos| odd.contains(&board.number(pos)));
        let pos = spare.remove(index.or(spare.len().checked_sub(1))?);
        board.set_number(pos, *odd.iter().rfind(|&&kind| kind != board.number(pos))?);
    }
}
