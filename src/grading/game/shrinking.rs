//! Simpler games, and experiments on them. All must obey the statement, so a cut that
//! leaves a count odd is mended with the tiles that no line asks about.

use super::{Game, RING, play};
use crate::grading::linking::clues::clues as link_clues;
use crate::grading::linking::cut::{bystanders, is_asked_about, smaller_boards};
use crate::grading::linking::round::{Ask, Round};
use crate::grading::linking::scene::{EMPTY, Scene};
use crate::grading::problem::Clue;
use crate::grading::shrink::{runs_to_drop, without};
use crate::tiles::pos::{Move, Pos};

pub const MAX_SIDE: i32 = 50;
const MAX_NUMBER: i32 = 99;

pub fn simpler(game: &Game, at: Option<usize>) -> impl Iterator<Item = Game> + '_ {
    let round = &game.0;
    let count = at.map_or(round.asks.len(), |at| round.asks.len().min(at + 1));
    let asks = &round.asks[..count];
    // Lines can be left out and their moves kept, by starting from a later board.
    let starting_at =
        move |start: usize| Round { scene: game.scene_before(start), asks: asks[start..].to_vec() };
    let later_starts =
        [count.saturating_sub(1), count.saturating_sub(2), count / 2, count.min(1), 0];
    let fewer_lines = runs_to_drop(count).map(move |run| round.with_asks(without(asks, run)));
    let fewer_pairs =
        round.scene.pairs().filter(|&pair| is_spare(round, pair)).take(12).map(|pair| {
            let mut fewer = round.clone();
            fewer.scene.remove(pair);
            fewer
        });
    let rounds =
        later_starts.into_iter().map(starting_at).chain(hint_as_moves(round)).chain(fewer_lines);
    rounds.chain(smaller_boards(round)).chain(fewer_pairs).flat_map(mended)
}

/// A wrong hint often comes from a wrong link rule. Then some move is judged wrongly too.
fn hint_as_moves(round: &Round) -> impl Iterator<Item = Round> + '_ {
    let pairs = (round.asks == [Ask::Hint]).then(|| round.scene.pairs()).into_iter().flatten();
    let pairs = pairs.filter(|&pair| round.scene.has_equal_tiles(pair)).take(12);
    pairs
        .flat_map(|pair| [pair, pair.reversed()])
        .map(|pair| round.with_asks(vec![Ask::Pair(pair)]))
}

fn is_spare(round: &Round, pair: Move) -> bool {
    round.scene.has_equal_tiles(pair) && !pair.ends().iter().any(|&pos| is_asked_about(round, pos))
}

pub fn clues(game: &Game) -> Vec<Clue<Game>> {
    let clues = match game.0.asks[..] {
        [_] => link_clues(&game.0, RING),
        [.., before, last] => {
            let alone = Round { scene: game.scene_before(game.0.asks.len() - 1), asks: vec![last] };
            let culprit = if before == Ask::Hint {
                "a hint changes the board, or something else"
            } else {
                "something"
            };
            let says = format!(
                "Likely mistake: {culprit} is left over from an earlier line, such as a tile, a \
                 visited mark or a flag. Given the same board afresh, the last line comes out right."
            );
            vec![Clue::if_it_passes([alone], says)]
        }
        [] => Vec::new(),
    };
    clues
        .into_iter()
        .filter_map(|clue| clue.try_map(|round| lawful(with_even_tiles(round))))
        .collect()
}

/// If the tiles are odd in number, adds one more where no path can have gone.
fn with_even_tiles(round: Round) -> Round {
    if round.scene.tiles().count().is_multiple_of(2) {
        return round;
    }
    let ((rows, cols), wall) = (round.sides(), round.wall_kind());
    let mut larger = round.moved(rows + 2, cols + 2, EMPTY, |pos| pos);
    larger.scene.set(Pos::new(rows + 2, cols + 2), wall);
    larger
}

/// The nearest games to `round` that obey the statement.
fn mended(round: Round) -> Vec<Game> {
    const TRIED: usize = 3;
    if round.scene.tiles().count().is_multiple_of(2) {
        return Vec::from_iter(lawful(round));
    }
    // The cells farthest from those asked about matter least.
    let distance =
        |pos: &Pos| round.pairs().flat_map(Move::ends).map(|end| end.steps_to(*pos)).min();
    let mut spare: Vec<Pos> =
        round.scene.cells().filter(|&pos| !is_asked_about(&round, pos)).collect();
    spare.sort_by_cached_key(|pos| std::cmp::Reverse(distance(pos)));
    let (empty, filled): (Vec<Pos>, Vec<Pos>) =
        spare.iter().partition(|&&pos| round.scene.kind(pos) == EMPTY);
    let one_less = filled.into_iter().take(TRIED).map(|pos| (pos, EMPTY));
    let one_more = empty.into_iter().take(TRIED).map(|pos| (pos, round.wall_kind()));
    let changed = one_less.chain(one_more).filter_map(|(pos, kind)| {
        let mut changed = round.clone();
        changed.scene.set(pos, kind);
        lawful(changed)
    });
    changed.collect()
}

/// `round` with its counts made even, and no line after the board is empty.
/// `None` if that cannot be done, or it breaks the statement in another way.
pub fn lawful(mut round: Round) -> Option<Game> {
    let spare = bystanders(&round);
    even_out(&mut round.scene, spare)?;
    let (mut scene, mut left) = (round.scene.clone(), round.asks.iter());
    while scene.tiles().next().is_some()
        && let Some(&ask) = left.next()
    {
        play(&mut scene, ask);
    }
    round.asks.truncate(round.asks.len() - left.len());
    let in_range =
        |pos: Pos| [pos.row, pos.col].iter().all(|number| (0..=MAX_NUMBER).contains(number));
    let fits = scene.rows().max(scene.cols()) <= MAX_SIDE
        && round.pairs().flat_map(Move::ends).all(in_range);
    (fits && !round.asks.is_empty()).then_some(Game(round))
}

/// Changes the kinds of some `spare` tiles until every count is even.
pub fn even_out(scene: &mut Scene, mut spare: Vec<Pos>) -> Option<()> {
    loop {
        let is_odd =
            |kind: &i64| scene.tiles().filter(|&pos| scene.kind(pos) == *kind).count() % 2 == 1;
        let odd: Vec<i64> = (1..=26).filter(is_odd).collect();
        if odd.is_empty() {
            return Some(());
        }
        // Changing a tile of an odd kind mends two counts; any other tile moves the fault.
        let index = spare.iter().rposition(|&pos| odd.contains(&scene.kind(pos)));
        let pos = spare.remove(index.or(spare.len().checked_sub(1))?);
        scene.set(pos, *odd.iter().rfind(|&&kind| kind != scene.kind(pos))?);
    }
}
