//! The model answer to the lesson on recursion: a countdown, and a unit's movement range.
//!
//! A recursive function calls itself. It needs a test that ends the calls, and each call
//! must come closer to that test.

// The names are the lesson's own, so they do not follow Rust's usual style.
#![allow(non_snake_case)]

/// Counts down from `Num` to 1. The lines are added to `text`.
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
    // Without this test, the calls would go on until the stack is full.
    if Num <= 0 {
        return;
    }
    text.push_str(&format!("Num = {Num}\n"));
    func1(Num - 1, text);
}

/// Stores in each cell of `MapMoveData` the moves that the unit has left when it gets there.
/// The array is all zeros at first. Afterward, a cell that is not 0 can be reached.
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
    // Guard 1: no moves are left.
    if MoveNum <= 0 {
        return;
    }
    // Guard 2: the cell is off the map. The lesson leaves the map's size open, so we ask
    // the array. x is the column and y is the row, so the array is [y][x].
    if y < 0 || y >= MapMoveData.len() as i32 || x < 0 || x >= MapMoveData[0].len() as i32 {
        return;
    }
    // Guard 3: the unit has been here already, with more moves left.
    //
    // The lesson's fault is in this line, and we keep it so that you can count its cost.
    // `>` explores a cell again when it holds an equal value. For MoveNum 20 that makes
    // 22,599,225 calls. `>=` gives the same array in 11,053 calls (`--method pruned`).
    //
    // A "visited" flag is not a cure. The first visit often comes the long way round, and a
    // later one must raise the value. With a flag, MoveNum 4 finds 21 of its 25 cells.
    if MapMoveData[y as usize][x as usize] > MoveNum {
        return;
    }

    MapMoveData[y as usize][x as usize] = MoveNum;

    Move(MapMoveData, x, y - 1, MoveNum - 1); // up
    Move(MapMoveData, x, y + 1, MoveNum - 1); // down
    Move(MapMoveData, x - 1, y, MoveNum - 1); // left
    Move(MapMoveData, x + 1, y, MoveNum - 1); // right
}
