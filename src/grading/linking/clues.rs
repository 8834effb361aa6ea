//! Controlled experiments on one wrongly answered pair: change one thing, and see whether
//! the program is then right.

use super::round::{Ask, Round};
use super::scene::{EMPTY, Scene};
use crate::grading::problem::Clue;
use crate::tiles::detour::best_path;
use crate::tiles::pos::{Move, Path, Pos, Ring};

/// `round` is shrunk, and asks one thing.
pub fn clues(round: &Round, ring: Ring) -> Vec<Clue<Round>> {
    let Some(pair) = round.pairs().next() else {
        return Vec::new();
    };
    let clues = [
        off_the_board(round, pair),
        large_kinds(round),
        not_square(round, ring),
        the_ring(round, ring, pair),
        wrong_turns(round, ring, pair),
        too_many_corners(round, ring),
        one_direction(round, pair),
    ];
    clues.into_iter().flatten().collect()
}

fn off_the_board(round: &Round, pair: Move) -> Option<Clue<Round>> {
    let scene = &round.scene;
    let nearest =
        pair.map(|pos| Pos::new(pos.row.clamp(1, scene.rows()), pos.col.clamp(1, scene.cols())));
    let says = "Likely mistake: a cell off the board is looked at. Check the row and column first.";
    (nearest != pair).then(|| Clue::if_it_passes([round.with_asks(vec![Ask::Pair(nearest)])], says))
}

/// Shrinking has already tried the same board with low numbers for its kinds.
fn large_kinds(round: &Round) -> Option<Clue<Round>> {
    let says = "Likely mistake: kinds are kept in too small a type, or read as single digits. \
                The same board with kinds below 10 comes out right.";
    let mut kinds = round.scene.tiles().map(|pos| round.scene.kind(pos));
    kinds.any(|kind| kind >= 10).then(|| Clue::if_it_passes([], says))
}

fn not_square(round: &Round, ring: Ring) -> Option<Clue<Round>> {
    let (rows, cols) = round.sides();
    // Either filler leaves the paths as they are.
    let filler = if ring == Ring::Open { EMPTY } else { round.wall_kind() };
    let square = round.moved(rows.max(cols), rows.max(cols), filler, |pos| pos);
    // Larger but still not square, to show that it is not the extra room that helps.
    let longer =
        round
            .moved(rows + i32::from(rows > cols), cols + i32::from(cols > rows), filler, |pos| pos);
    let says = "Likely mistake: the numbers of rows and of columns are mixed up. \
                The same tiles on a square board come out right, whichever way it is turned.";
    (rows != cols)
        .then(|| Clue { fails: vec![longer], ..Clue::if_it_passes(square.in_every_way(), says) })
}

fn the_ring(round: &Round, ring: Ring, pair: Move) -> Option<Clue<Round>> {
    let needs_ring =
        round.scene.is_legal(Ring::Open, pair) && !round.scene.is_legal(Ring::Closed, pair);
    needs_ring.then(|| match ring {
        Ring::Open => Clue::if_it_passes(
            round.framed(EMPTY).in_every_way(),
            "Likely mistake: paths cannot always use the ring just outside the board. \
             The same path through empty cells on the board is found.",
        ),
        Ring::Closed => Clue::if_it_passes(
            round.framed(round.wall_kind()).in_every_way(),
            "Likely mistake: paths may leave the board; in this exercise there is no ring. \
             With tiles all round the same board, the answer is right.",
        ),
    })
}

/// More empty cells can never spoil a path. If they do, the search trips over its own marks.
fn wrong_turns(round: &Round, ring: Ring, pair: Move) -> Option<Clue<Round>> {
    let says = "Likely mistake: the search marks a cell as visited, and will not enter it again \
                from another direction or with fewer corners. It finds this same path when all \
                other empty cells are filled, so a wrong turn is what spoils it.";
    let roomy = ring_taken_in(round, ring);
    let (corridor, _) = corridor(&roomy).filter(|_| round.scene.is_legal(ring, pair))?;
    Some(Clue { fails: vec![roomy], ..Clue::if_it_passes(corridor.in_every_way(), says) })
}

/// If blocking any one cell of the long way round mends the answer, that is the way it took.
fn too_many_corners(round: &Round, ring: Ring) -> Option<Clue<Round>> {
    let says = "Likely mistake: some paths with too many corners get through. Count the corner at \
                every step, the last one too, before you accept the second tile.";
    let (corridor, path) = corridor(&ring_taken_in(round, ring))?;
    let blocked = path.cells().map(|pos| {
        let mut blocked = corridor.clone();
        blocked.scene.set(pos, round.wall_kind());
        blocked
    });
    let clue = Clue { fails: vec![corridor.clone()], ..Clue::if_it_passes(blocked, says) };
    (path.corners.len() > 2).then_some(clue)
}

/// An open ring becomes part of the board, inside a wall, so that it can be filled in too.
fn ring_taken_in(round: &Round, ring: Ring) -> Round {
    match ring {
        Ring::Open => round.framed(EMPTY).framed(round.wall_kind()),
        Ring::Closed => round.clone(),
    }
}

/// The pair's best path, and the board with every other empty cell filled.
fn corridor(round: &Round) -> Option<(Round, Path)> {
    let (old, wall) = (&round.scene, round.wall_kind());
    let pair = round.pairs().find(|&pair| old.has_equal_tiles(pair))?;
    let path = best_path(old.occupancy(), Ring::Closed, pair)?;
    let mut scene = Scene::from_fn(old.rows(), old.cols(), |pos| match old.kind(pos) {
        EMPTY => wall,
        kind => kind,
    });
    path.cells().for_each(|pos| scene.set(pos, EMPTY));
    Some((Round { scene, asks: round.asks.clone() }, path))
}

fn one_direction(round: &Round, pair: Move) -> Option<Clue<Round>> {
    let says =
        format!("Also seen: asked the other way round, as {}, it is right.", pair.reversed());
    Some(Clue::if_it_passes([round.reversed()], says))
}
