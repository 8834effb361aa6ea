//! Counts calls and writes for `--stats`.

use super::map::{Map, Point};
use super::picture::write_with_axes;
use super::print::write_grid;
use super::recursion::{Call, Outcome};
use crate::grid::Grid;
use crate::lang::t;
use std::io::{self, Write};

pub struct Stats {
    /// The number of recursive calls, which is 0 for an iterative method.
    calls: u64,
    depth: u32,
    writes: Grid<i32>,
}

impl Stats {
    pub fn new(map: &Map) -> Self {
        Self { calls: 0, depth: 0, writes: map.zeros() }
    }

    pub fn count_call(&mut self, call: Call, outcome: Outcome) {
        self.calls += 1;
        self.depth = self.depth.max(call.depth);
        if let Outcome::Stored { .. } = outcome {
            self.count_write(call.at);
        }
    }

    pub fn count_write(&mut self, at: Point) {
        self.writes[at] += 1;
    }

    /// Writes the statistics. In a terminal, the totals come last so that a large grid does not
    /// scroll them off the screen.
    pub fn write(
        &self,
        method: &str,
        is_interactive: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let writes = || self.writes.cells().iter().copied();
        let mut counts = format!("method: {method}\n");
        if self.calls > 0 {
            counts += &format!("calls: {}\ndepth: {}\n", self.calls, self.depth);
        }
        let cells = writes().filter(|&count| count > 0).count();
        counts += &format!("writes: {}\ncells: {cells}\n", writes().sum::<i32>());
        let largest = writes().max().unwrap_or(0);
        if !is_interactive {
            write!(out, "{counts}")?;
            return write_grid(&self.writes, largest, out);
        }
        writeln!(out, "\n{}", t!("Number of writes to each cell:"))?;
        write_with_axes(&self.writes, largest, |at| self.writes[at].to_string(), out)?;
        write!(out, "{counts}")
    }
}
