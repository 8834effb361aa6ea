//! Limits the solver's search. The limit measures work rather than time, so that the result is the
//! same on every machine.

/// The default limit, which takes a few seconds to reach. One unit is roughly one tile or
/// move examined.
const DEFAULT_WORK: u64 = 50_000_000;

/// The maximum number of tiles to try in the greedy pass. This does not apply to dealing.
const MAX_TILES_TRIED: u64 = 30_000_000;

#[derive(Clone, Copy)]
pub enum SearchProgress {
    Playing { tiles_left: usize },
    Searching { positions: u64 },
}

pub type OnProgress<'a> = &'a mut dyn FnMut(SearchProgress);

pub struct Budget<'a> {
    position_limit: Option<u64>,
    positions: u64,
    work: u64,
    tiles_tried: u64,
    on_progress: OnProgress<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(position_limit: Option<u64>, on_progress: OnProgress<'a>) -> Self {
        Self { position_limit, positions: 0, work: 0, tiles_tried: 0, on_progress }
    }

    /// Records one tile tried in the greedy pass, and returns `true` if the pass may continue.
    pub fn can_continue_playing(&mut self, tiles_left: usize) -> bool {
        self.tiles_tried += 1;
        if self.tiles_tried.is_multiple_of(1024) {
            (self.on_progress)(SearchProgress::Playing { tiles_left });
        }
        !self.has_stopped_play()
    }

    /// Returns `true` if the greedy pass exceeded its limit. `--limit` counts searched positions,
    /// and this pass searches none, so the option can raise this limit but cannot lower it.
    pub fn has_stopped_play(&self) -> bool {
        self.tiles_tried > MAX_TILES_TRIED.max(self.position_limit.unwrap_or(0))
    }

    /// Records one searched position and its cost, which grows with the size of the board.
    pub fn charge(&mut self, work: usize) {
        self.positions += 1;
        self.work = self.work.saturating_add(work as u64);
        (self.on_progress)(SearchProgress::Searching { positions: self.positions });
    }

    pub fn is_exhausted(&self) -> bool {
        match self.position_limit {
            Some(limit) => self.positions >= limit,
            None => self.work >= DEFAULT_WORK,
        }
    }
}
