//! Counts what a fill does, by watching it.

use super::map::{Map, Point};
use super::print::write_grid;
use super::watched::{Call, Outcome};
use crate::grid::Grid;
use crate::lang::t;
use std::io::{self, Write};

pub struct Stats {
    /// Stays 0 for a method without recursion.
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

    /// A script gets no caption over the grid, but a person does.
    pub fn write(&self, method: &str, has_caption: bool, out: &mut impl Write) -> io::Result<()> {
        let counts = || self.writes.cells().iter().copied();
        writeln!(out, "method: {method}")?;
        if self.calls > 0 {
            writeln!(out, "calls: {}\ndepth: {}", self.calls, self.depth)?;
        }
        writeln!(out, "writes: {}", counts().sum::<i32>())?;
        writeln!(out, "cells: {}", counts().filter(|&count| count > 0).count())?;
        if has_caption {
            writeln!(out, "{}", t!("How often each cell was written:"))?;
        }
        write_grid(&self.writes, counts().max().unwrap_or(0), out)
    }
}
