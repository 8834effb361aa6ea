//! The cheapest walk to a cell, read back out of a filled range.

use super::map::{Map, MoveData, Point};

pub struct Route {
    pub cost: i32,
    /// From the start to the goal, both included.
    pub points: Vec<Point>,
}

/// `None` if the range does not reach `goal`, which is on the map.
pub fn route(map: &Map, data: &MoveData, start: Point, goal: Point) -> Option<Route> {
    if data[goal] == 0 {
        return None;
    }
    let mut points = vec![goal];
    let mut at = goal;
    while at != start {
        // The walk came from a neighbour whose value is higher by the cost of this cell.
        let before = data[at] + map.cost(at)?;
        let mut neighbors = at.neighbors().into_iter();
        at = neighbors.find(|&next| map.contains(next) && data[next] == before)?;
        points.push(at);
    }
    points.reverse();
    Some(Route { cost: data[start] - data[goal], points })
}
