//! When a search must give up. It counts work, not time, so a verdict is the same
//! on every machine.

/// This takes a few seconds. A unit is about one tile or one move looked at.
const DEFAULT_WORK: u64 = 50_000_000;

/// The first play may try this many tiles. Dealing has no such limit.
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

    /// Records one tile tried in the first play, and says whether that play may go on.
    pub fn can_continue_playing(&mut self, tiles_left: usize) -> bool {
        self.tiles_tried += 1;
        if self.tiles_tried.is_multiple_of(1024) {
            (self.on_progress)(SearchProgress::Playing { tiles_left });
        }
        !self.has_stopped_play()
    }

    /// `--limit` counts positions, and the first play searches none. So a small one does not
    /// stop that play, but a large one lets it go on for longer.
    pub fn has_stopped_play(&self) -> bool {
        self.tiles_tried > MAX_TILES_TRIED.max(self.position_limit.unwrap_or(0))
    }

    /// Records one position searched. On a large board that is far more work.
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
