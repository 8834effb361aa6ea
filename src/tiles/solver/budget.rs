//! When a search must give up. It counts work, not time, so a verdict is the same
//! on every machine.

/// Some seconds' worth. A unit is about one tile or one move looked at.
const DEFAULT_WORK: u64 = 50_000_000;

pub struct Budget<'a> {
    position_limit: Option<u64>,
    positions: u64,
    work: u64,
    progress: &'a mut dyn FnMut(u64),
}

impl<'a> Budget<'a> {
    pub fn new(position_limit: Option<u64>, progress: &'a mut dyn FnMut(u64)) -> Self {
        Self { position_limit, positions: 0, work: 0, progress }
    }

    /// Records one position searched. On a large board that is far more work.
    pub fn charge(&mut self, work: usize) {
        self.positions += 1;
        self.work = self.work.saturating_add(work as u64);
        (self.progress)(self.positions);
    }

    pub fn is_spent(&self) -> bool {
        match self.position_limit {
            Some(limit) => self.positions >= limit,
            None => self.work >= DEFAULT_WORK,
        }
    }
}
