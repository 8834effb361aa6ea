//! Counts a program's time fairly, however busy the machine is.
//!
//! The time that it runs counts, and so does the time that it sleeps. The time that it waits
//! for a processor does not.

use crate::os::Usage;
use std::time::{Duration, Instant};

const BETWEEN_SAMPLES: Duration = Duration::from_millis(20);
/// A longer gap means that we were not running ourselves, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Clock {
    last_sample: Instant,
    passed: Duration,
    asleep: Duration,
    running: Duration,
    page_faults: u64,
}

impl Clock {
    pub fn start() -> Self {
        let zero = Duration::ZERO;
        Self {
            last_sample: Instant::now(),
            passed: zero,
            asleep: zero,
            running: zero,
            page_faults: 0,
        }
    }

    /// A sample takes processor time too, so a long run gets fewer.
    pub fn wants_a_sample(&self) -> bool {
        self.last_sample.elapsed() >= (self.passed / 10).clamp(BETWEEN_SAMPLES, 3 * BETWEEN_SAMPLES)
    }

    pub fn add(&mut self, usage: Usage) {
        let gap = self.last_sample.elapsed().min(LONGEST_GAP);
        self.last_sample = Instant::now();
        self.passed += gap;
        // A program that starts one short child after another can look asleep at every sample.
        if !usage.is_busy && usage.page_faults == self.page_faults {
            self.asleep += gap;
        }
        self.page_faults = usage.page_faults;
        self.running = self.running.max(usage.processor_time);
    }

    /// A program with several threads is never charged more time than has passed.
    pub fn charged(&self) -> Duration {
        self.passed.min(self.running + self.asleep)
            + self.last_sample.elapsed().min(BETWEEN_SAMPLES)
    }
}
