//! Options shared by `play`, `deal` and `solve`.

use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::syntax::CliOption;
use crate::error::Result;
use crate::lang::{Phrase, t};
use crate::random::unpredictable;
use crate::text::numbers::number_within;
use crate::tiles::board::{Rules, TileType};
use crate::tiles::deal::{Gaps, Recipe};
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use crate::tiles::pos::Ring;

pub const SEED: CliOption = CliOption::new(
    "--seed",
    "N",
    Phrase(
        "Random seed; the same seed always generates the same board [default: random; 1 when \
         playing with redirected input]",
    ),
);
const ROWS: CliOption =
    CliOption::new("--rows", "N", Phrase("Number of rows, from 1 to 1000 [default: 20]"));
const COLS: CliOption =
    CliOption::new("--cols", "N", Phrase("Number of columns, from 1 to 1000 [default: 20]"));
const KINDS: CliOption = CliOption::new(
    "--kinds",
    "N",
    Phrase(
        "Number of tile types, from 1 to 99; with more than 26, tiles are shown as numbers \
         [default: 4]",
    ),
);
const EMPTY: CliOption = CliOption::new(
    "--empty",
    "PERCENT",
    Phrase("Percentage of cells that are empty [default: 15]"),
);
const GAPS: CliOption = CliOption::new(
    "--gaps",
    "scattered|center",
    Phrase(
        "Placement of empty cells: scattered (across the board) or center (grouped in the \
         middle) [default: scattered]",
    ),
);
pub const NO_RING: CliOption =
    CliOption::new("--no-ring", "", Phrase("Do not allow paths to leave the board"));
const GRAVITY: CliOption =
    CliOption::new("--gravity", "", Phrase("Make tiles fall into the empty cells below them"));

pub const DEALING: &[CliOption] = &[SEED, ROWS, COLS, KINDS, EMPTY, GAPS];
pub const RULES: &[CliOption] = &[NO_RING, GRAVITY];

pub fn rules(args: &Args) -> Rules {
    Rules {
        ring: if args.has(&NO_RING) { Ring::Closed } else { Ring::Open },
        gravity: args.has(&GRAVITY),
    }
}

pub fn recipe(args: &Args) -> Result<Recipe> {
    let usual = Recipe::ASSIGNMENT;
    let gaps = [("scattered", Gaps::Scattered), ("center", Gaps::Center)];
    let percent = |word: String| number_within(word.trim_end_matches('%'), EMPTY.name, 0..=100);
    Ok(Recipe {
        rows: args.number(&ROWS, 1..=MAX_BOARD_SIDE)?.unwrap_or(usual.rows),
        cols: args.number(&COLS, 1..=MAX_BOARD_SIDE)?.unwrap_or(usual.cols),
        kinds: args.number(&KINDS, 1..=TileType::COUNT)?.unwrap_or(usual.kinds),
        empty_percent: args.text(&EMPTY).map_or(Ok(usual.empty_percent), percent)?,
        gaps: args.choice(&GAPS, &gaps)?.unwrap_or(usual.gaps),
    })
}

pub fn seed(args: &Args) -> Result<Option<u64>> {
    args.number(&SEED, 0..=u64::MAX)
}

/// Generates a seed that is short enough to type, and prints it so that the user can reproduce the
/// board.
pub fn fresh_seed(console: &mut Console) -> u64 {
    let seed = unpredictable() % 1_000_000_000;
    console.note(t!("the seed is {seed}; use --seed {seed} to deal this board again", seed));
    seed
}
