//! Measures running time in a way that does not depend on system load.
//!
//! A run is charged its CPU time, plus the time during which none of its threads is runnable.
//! Time spent waiting for a processor is not charged.

use crate::os::Usage;
use std::time::{Duration, Instant};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);
/// A longer gap means that the grader itself was not running, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// The wall-clock limit, as a multiple of the time limit.
const WALL_CLOCK_FACTOR: u32 = 15;
/// Starting a process can take this long, however short the time limit is.
const SHORTEST_WALL_CLOCK_LIMIT: Duration = Duration::from_secs(1);

pub struct Clock {
    last_sample: Instant,
    wall: Duration,
    idle: Duration,
    cpu: Duration,
}

impl Clock {
    pub fn start() -> Self {
        let zero = Duration::ZERO;
        Self { last_sample: Instant::now(), wall: zero, idle: zero, cpu: zero }
    }

    /// Returns `true` if a sample is due. Long runs are sampled less often to reduce overhead.
    pub fn needs_sample(&self) -> bool {
        self.last_sample.elapsed() >= (self.wall / 10).clamp(SAMPLE_INTERVAL, 3 * SAMPLE_INTERVAL)
    }

    pub fn sample(&mut self, usage: Usage) {
        self.add(self.last_sample.elapsed(), usage);
        self.last_sample = Instant::now();
    }

    fn add(&mut self, gap: Duration, usage: Usage) {
        let gap = gap.min(LONGEST_GAP);
        self.wall += gap;
        if !usage.is_runnable {
            self.idle += gap;
        }
        self.cpu = self.cpu.max(usage.cpu_time);
    }

    pub fn charged(&self) -> Duration {
        self.cpu + self.idle
    }

    /// Returns `true` if the wall-clock limit was reached, which indicates an overloaded machine.
    pub fn is_starved(&self, time_limit: Duration) -> bool {
        self.wall >= (time_limit * WALL_CLOCK_FACTOR).max(SHORTEST_WALL_CLOCK_LIMIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the clock of a run that used `cpu_percent` of one CPU for `seconds` seconds.
    fn after(seconds: u32, cpu_percent: u32, is_runnable: bool) -> Clock {
        let mut clock = Clock::start();
        for step in 1..=10 * seconds {
            let cpu_time = Duration::from_millis(1) * step * cpu_percent;
            clock.add(Duration::from_millis(100), Usage { cpu_time, memory: 0, is_runnable });
        }
        clock
    }

    #[test]
    fn charges_cpu_time_and_idle_time_but_not_waiting_for_a_processor() {
        let clocks =
            [after(1, 100, true), after(1, 200, true), after(1, 0, false), after(1, 10, true)];
        assert_eq!(clocks.map(|clock| clock.charged().as_millis()), [1000, 2000, 1000, 100]);
    }

    #[test]
    fn a_suspended_grader_charges_almost_nothing() {
        let mut clock = Clock::start();
        clock.add(Duration::from_secs(60), Usage::default());
        assert_eq!(clock.charged(), LONGEST_GAP);
    }

    #[test]
    fn the_wall_clock_limit_is_15_times_the_time_limit() {
        let limit = Duration::from_secs(2);
        assert_eq!(
            [29, 30].map(|seconds| after(seconds, 1, true).is_starved(limit)),
            [false, true]
        );
    }
}
