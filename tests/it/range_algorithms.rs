//! Compares each range algorithm, and the paths reconstructed from its result, with brute force.

use crate::brute::{self, Dice};
use crate::support::each_row;
use lianliankan::internals::Lines;
use lianliankan::internals::range::fill::{self, AS_TAUGHT, Observers};
use lianliankan::internals::range::map::{Map, MoveData, Point};
use lianliankan::internals::range::read::read_map;
use lianliankan::internals::range::recursion::{self, Guard};
use lianliankan::internals::range::{banded, queue, route::route};

fn fill_with_each_method(map: &Map, start: Point, move_num: i32) -> [MoveData; 5] {
    let recursion = |guard| recursion::fill(map, start, move_num, guard, |_, _| {}).unwrap();
    let by_queue = queue::fill(map, start, move_num, |_| {});
    [
        recursion(Guard::Greater),
        recursion(Guard::GreaterOrEqual),
        by_queue,
        fill::fill(map, start, move_num, AS_TAUGHT, &mut Observers::default()).unwrap(),
        banded::fill(map, start, move_num),
    ]
}

#[test]
fn every_method_matches_brute_force_path_costs() {
    let mut dice = Dice(1);
    for _ in 0..600 {
        let (height, width) = (1 + dice.roll(8), 1 + dice.roll(8));
        let symbols = dice.pick(&[&b"."[..], b"...#", b"..123#", b"123456789#"]);
        let mut rows = dice.rows(height, width, symbols);
        let (x, y, move_num) = (dice.roll(width), dice.roll(height), dice.roll(15) as i32);
        rows[y][x] = dice.pick(b".59");
        let text = rows.join(&b'\n');
        let map = read_map(&mut Lines::new(&text[..])).unwrap();
        let start = Point::new(x as i32, y as i32);
        let costs = brute::cheapest(&rows, (x, y)).concat();

        let left = |cost: &Option<i32>| cost.map_or(0, |cost| (move_num - cost).max(0));
        let expected: Vec<i32> = costs.iter().map(left).collect();
        for data in fill_with_each_method(&map, start, move_num) {
            assert_eq!(data.cells(), expected, "{rows:?} {start}");
        }

        let data = queue::fill(&map, start, map.unlimited_move_num(), |_| {});
        for (index, &cost) in costs.iter().enumerate() {
            let goal = Point::new((index % width) as i32, (index / width) as i32);
            let path = route(&map, &data, start, goal);
            assert_eq!(path.as_ref().map(|path| path.cost), cost);
            if let Some(points) = path.map(|path| path.points) {
                assert_eq!((points[0], points.last()), (start, Some(&goal)));
                assert!(points.windows(2).all(|step| step[0].neighbors().contains(&step[1])));
                let total: Option<i32> = points[1..].iter().map(|&point| map.cost(point)).sum();
                assert_eq!(total, cost);
            }
        }
    }
}

#[test]
fn the_banded_queue_agrees_with_the_plain_one_across_many_bands() {
    let mut dice = Dice(2);
    for height in 1..70 {
        let width = 1 + dice.roll(70);
        let (x, y) = (dice.roll(width), dice.roll(height));
        let mut rows = dice.rows(height, width, b"..123456789###");
        rows[y][x] = b'.';
        let map = read_map(&mut Lines::new(&rows.join(&b'\n')[..])).unwrap();
        let start = Point::new(x as i32, y as i32);
        each_row([40, 1_000_000_000], |move_num| {
            assert_eq!(
                banded::fill(&map, start, move_num),
                queue::fill(&map, start, move_num, |_| {})
            );
        });
    }
}
