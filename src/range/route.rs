//! Reconstructs the lowest-cost path to a cell from a computed movement range.

use super::map::{Map, MoveData, Point};

pub struct Route {
    pub cost: i32,
    /// The cells from the start to the goal, inclusive.
    pub points: Vec<Point>,
}

/// Returns the lowest-cost path to `goal`, or `None` if it is out of range. `goal` must
/// be on the map.
pub fn route(map: &Map, data: &MoveData, start: Point, goal: Point) -> Option<Route> {
    if data[goal] == 0 {
        return None;
    }
    let mut points = vec![goal];
    let mut at = goal;
    while at != start {
        // The predecessor is a neighbor whose value is higher by exactly the cost of this cell.
        let before = data[at] + map.cost(at)?;
        let mut neighbors = at.neighbors().into_iter();
        at = neighbors.find(|&next| map.contains(next) && data[next] == before)?;
        points.push(at);
    }
    points.reverse();
    Some(Route { cost: data[start] - data[goal], points })
}
