//! When a search must give up. It counts work, not time, so a verdict is the same
//! on every machine.

/// Some seconds' worth. A unit is about one tile or one move looked at.
const DEFAULT_WORK: u64 = 50_000_000;

/// The first play may try this many tiles. Dealing has no such limit.
const MAX_TILES_TRIED: u64 = 30_000_000;

#[derive(Clone, Copy)]
pub enum Headway {
    Playing { tiles_left: usize },
    Searching { positions: u64 },
}

pub type Watcher<'a> = &'a mut dyn FnMut(Headway);

pub struct Budget<'a> {
    position_limit: Option<u64>,
    positions: u64,
    work: u64,
    tiles_tried: u64,
    watcher: Watcher<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(position_limit: Option<u64>, watcher: Watcher<'a>) -> Self {
        Self { position_limit, positions: 0, work: 0, tiles_tried: 0, watcher }
    }

    /// Records one tile tried in the first play, and says whether that play may go on.
    pub fn may_play_on(&mut self, tiles_left: usize) -> bool {
        self.tiles_tried += 1;
        if self.tiles_tried.is_multiple_of(1024) {
            (self.watcher)(Headway::Playing { tiles_left });
        }
        !self.has_stopped_play()
    }

    /// A `--limit` can only raise the first play's share, as that play searches no positions.
    pub fn has_stopped_play(&self) -> bool {
        self.tiles_tried > MAX_TILES_TRIED.max(self.position_limit.unwrap_or(0))
    }

    /// Records one position searched. On a large board that is far more work.
    pub fn charge(&mut self, work: usize) {
        self.positions += 1;
        self.work = self.work.saturating_add(work as u64);
        (self.watcher)(Headway::Searching { positions: self.positions });
    }

    pub fn is_spent(&self) -> bool {
        match self.position_limit {
            Some(limit) => self.positions >= limit,
            None => self.work >= DEFAULT_WORK,
        }
    }
}
