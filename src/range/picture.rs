//! Draws a movement range on its map, with labeled axes.
//!
//! ```text
//! y\x 0 1 2 3
//!   0 2 1 # .
//!   1 @ 2 # .
//! ```

use super::map::{Map, MoveData, Point};
use super::route::Route;
use crate::lang::t;
use crate::text::wrap::wrapped;
use std::collections::HashMap;
use std::io::{self, Write};

pub fn draw(
    map: &Map,
    data: &MoveData,
    start: Point,
    route: Option<&Route>,
    goal: Option<Point>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut symbols = route.map_or(HashMap::new(), arrows);
    symbols.extend(goal.map(|goal| (goal, 'X')));
    symbols.insert(start, '@');
    // Omit the values when drawing a path, because they are huge if no MoveNum was given.
    let largest = if goal.is_some() { 0 } else { data[start] - 1 };
    let cell = |at: Point| match (symbols.get(&at), map.cost(at), data[at]) {
        (Some(symbol), _, _) => symbol.to_string(),
        (None, None, _) => "#".to_owned(),
        (None, _, 0) => ".".to_owned(),
        _ if goal.is_some() => "o".to_owned(),
        (None, _, left) => left.to_string(),
    };
    write_with_axes(data, largest, cell, out)?;
    let legend = match goal {
        Some(_) => {
            t!("@ the unit, X the goal, arrows the walk, o in reach, . out of reach, # a wall")
        }
        None => t!("@ the unit, a number in reach (MoveNum there), . out of reach, # a wall"),
    };
    write!(out, "{}", wrapped(&legend))
}

/// Writes `cell` for each point of `grid`, in columns that are wide enough for `largest`.
pub fn write_with_axes(
    grid: &MoveData,
    largest: i32,
    cell: impl Fn(Point) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    let (columns, rows) = (grid.width() as i32, grid.height() as i32);
    let width = largest.max(columns - 1).to_string().len();
    let margin = (rows - 1).to_string().len().max(3);
    write!(out, "{:>margin$}", "y\\x")?;
    (0..columns).try_for_each(|x| write!(out, " {x:width$}"))?;
    for y in 0..rows {
        write!(out, "\n{y:margin$}")?;
        (0..columns).try_for_each(|x| write!(out, " {:>width$}", cell(Point::new(x, y))))?;
    }
    writeln!(out)
}

/// Maps each cell of the path to an arrow that points to the next cell.
fn arrows(route: &Route) -> HashMap<Point, char> {
    let arrow = |step: &[Point]| {
        let direction = step[0].neighbors().iter().position(|&next| next == step[1])?;
        Some((step[0], ['^', 'v', '<', '>'][direction]))
    };
    route.points.windows(2).filter_map(arrow).collect()
}
