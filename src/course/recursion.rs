//! The reference solution to the lesson on recursion: a countdown and a unit's movement range.
//!
//! A recursive function calls itself. It needs a base case, which returns without recursing, and
//! every recursive call must make progress toward that base case.

// These names come from the lesson, so they do not follow Rust's naming conventions.
#![allow(non_snake_case)]

/// Counts down from `Num` to 1, appending one line per number to `text`.
///
/// ```text
/// func1(2) prints Num = 2
///   func1(1) prints Num = 1
///     func1(0) returns at once
/// ```
///
/// # Example
///
/// ```
/// use lianliankan::course::recursion::func1;
///
/// let mut text = String::new();
/// func1(2, &mut text);
/// assert_eq!(text, "Num = 2\nNum = 1\n");
/// ```
pub fn func1(Num: i32, text: &mut String) {
    // Base case: without this check, the recursion would continue until the call stack overflows.
    if Num <= 0 {
        return;
    }
    text.push_str(&format!("Num = {Num}\n"));
    // Recursive case: count down from the next smaller number.
    func1(Num - 1, text);
}

/// Computes a unit's movement range by depth-first search.
///
/// `MapMoveData` must initially be all zeros. Afterward, each reachable cell contains the unit's
/// remaining `MoveNum` on arrival, and every other cell is still 0.
///
/// # Example
///
/// ```
/// use lianliankan::course::recursion::Move;
///
/// // The unit is at x = 2, y = 2 on a 5 by 5 map.
/// let mut map = vec![vec![0; 5]; 5];
/// Move(&mut map, 2, 2, 3);
///
/// // The unit's own cell contains 3, so MoveNum 3 allows two steps.
/// assert_eq!(map[0], [0, 0, 1, 0, 0]);
/// assert_eq!(map[1], [0, 1, 2, 1, 0]);
/// assert_eq!(map[2], [1, 2, 3, 2, 1]);
/// assert_eq!(map[3], [0, 1, 2, 1, 0]);
/// assert_eq!(map[4], [0, 0, 1, 0, 0]);
/// ```
pub fn Move(MapMoveData: &mut [Vec<i32>], x: i32, y: i32, MoveNum: i32) {
    // Base case: no moves are left.
    if MoveNum <= 0 {
        return;
    }
    // Base case: the cell is outside the map. The lesson does not specify the map size, so we use
    // the size of the array. x is the column and y is the row, so the index order is [y][x].
    if y < 0 || y >= MapMoveData.len() as i32 || x < 0 || x >= MapMoveData[0].len() as i32 {
        return;
    }
    // Pruning: the unit has already reached this cell with more moves left.
    //
    // This comparison is inefficient, but we keep it as in the lesson so that you can measure its
    // cost. With `>`, a cell that contains an equal value is explored again, which takes 22,599,225
    // calls for MoveNum 20. `>=` gives the same result in 11,053 calls (`--method pruned`).
    //
    // A "visited" flag would be incorrect. The first visit often takes a longer path, so a later
    // visit must be able to raise the value. With a flag, MoveNum 4 finds only 21 of the 25 cells.
    if MapMoveData[y as usize][x as usize] > MoveNum {
        return;
    }

    MapMoveData[y as usize][x as usize] = MoveNum;

    // Recursive case: explore each neighbor with one less move.
    Move(MapMoveData, x, y - 1, MoveNum - 1); // up
    Move(MapMoveData, x, y + 1, MoveNum - 1); // down
    Move(MapMoveData, x - 1, y, MoveNum - 1); // left
    Move(MapMoveData, x + 1, y, MoveNum - 1); // right
}
