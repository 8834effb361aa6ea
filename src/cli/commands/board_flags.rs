//! The flags that `play`, `deal` and `solve` share.

use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::syntax::Flag;
use crate::error::Result;
use crate::lang::{Phrase, t};
use crate::random::unpredictable;
use crate::text::numbers::number_within;
use crate::tiles::board::{Kind, Rules};
use crate::tiles::deal::{Gaps, Recipe};
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use crate::tiles::pos::Ring;

pub const SEED: Flag = Flag::new(
    "--seed",
    "N",
    Phrase("which board to deal; the same seed always gives the same board"),
);
const ROWS: Flag = Flag::new("--rows", "N", Phrase("rows, 1 to 1000 (20)"));
const COLS: Flag = Flag::new("--cols", "N", Phrase("columns, 1 to 1000 (20)"));
const KINDS: Flag =
    Flag::new("--kinds", "N", Phrase("kinds of tile, 1 to 99; above 26 they are numbers (4)"));
const EMPTY: Flag = Flag::new("--empty", "PERCENT", Phrase("share of empty cells (15)"));
const GAPS: Flag =
    Flag::new("--gaps", "scattered|center", Phrase("where the empty cells lie (scattered)"));
pub const NO_RING: Flag = Flag::new("--no-ring", "", Phrase("paths may not leave the board"));
const GRAVITY: Flag = Flag::new("--gravity", "", Phrase("tiles fall down their column"));

pub const DEALING: &[Flag] = &[SEED, ROWS, COLS, KINDS, EMPTY, GAPS];
pub const RULES: &[Flag] = &[NO_RING, GRAVITY];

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
        kinds: args.number(&KINDS, 1..=Kind::COUNT)?.unwrap_or(usual.kinds),
        empty_percent: args.text(&EMPTY).map_or(Ok(usual.empty_percent), percent)?,
        gaps: args.choice(&GAPS, &gaps)?.unwrap_or(usual.gaps),
    })
}

pub fn seed(args: &Args) -> Result<Option<u64>> {
    args.number(&SEED, 0..=u64::MAX)
}

/// A new seed, short enough to copy by hand, noted so that the board can be had again.
pub fn fresh_seed(console: &mut Console) -> u64 {
    let seed = unpredictable() % 1_000_000_000;
    console.note(t!("seed {seed}; --seed {seed} deals this board again", seed));
    seed
}
