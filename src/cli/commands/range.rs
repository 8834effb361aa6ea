//! The `range` command, which runs the lesson's `Move` function on an open map or a map file.

use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::Input;
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use crate::range::fill::{AS_TAUGHT, MAX_QUICK_MOVE_NUM, Method, Observers, fill};
use crate::range::map::{MAX_MAP_SIDE, MAX_MOVE_NUM, Map, Point};
use crate::range::picture;
use crate::range::print::write_grid;
use crate::range::read::read_map;
use crate::range::recursion::Guard;
use crate::range::route::{Route, route};
use crate::range::stats::Stats;
use crate::range::steps::Steps;
use crate::range::trace::Trace;
use crate::text::fields::words;
use crate::text::numbers::parse_integer;
use crate::text::show::{joined, quoted};
use std::io::Write;

const MOVE_NUM: CliOption = CliOption::new(
    "--move-num",
    "N",
    Phrase("Movement points (MoveNum in the lesson) [default: 3; unlimited with --to]"),
);
const WIDTH: CliOption =
    CliOption::new("--width", "N", Phrase("Map width [default: 2 * MoveNum - 1]"));
const HEIGHT: CliOption =
    CliOption::new("--height", "N", Phrase("Map height [default: 2 * MoveNum - 1]"));
const AT: CliOption = CliOption::new(
    "--at",
    "X,Y",
    Phrase(
        "Starting position of the unit, as column,row counted from 0 [default: center of the \
         map]",
    ),
);
const METHOD: CliOption = CliOption::new(
    "--method",
    "lesson|pruned|queue",
    Phrase(
        "Search algorithm: lesson (the lesson's recursion), pruned (the same recursion, pruning \
         with >=) or queue (Dijkstra's algorithm, without recursion) [default: lesson if MoveNum \
         is at most 9 or with --trace, --steps or --stats; otherwise queue]",
    ),
);
const TRACE: CliOption =
    CliOption::new("--trace", "", Phrase("Show each call and its outcome before the result"));
const STEPS: CliOption =
    CliOption::new("--steps", "", Phrase("Show the array after each write, before the result"));
const DRAW: CliOption =
    CliOption::new("--draw", "", Phrase("Draw the map with axes instead of printing the array"));
const STATS: CliOption =
    CliOption::new("--stats", "", Phrase("Show the number of calls and writes after the result"));
const MAP: CliOption = CliOption::new(
    "--map",
    "FILE",
    Phrase(
        "Read the terrain from FILE: a text grid (. or 1 to 9 for a cell's cost, # for a wall) \
         or a Moving AI .map file",
    ),
);
const TO: CliOption = CliOption::new(
    "--to",
    "X,Y",
    Phrase("Print the lowest-cost path to this cell instead of the array"),
);

pub const SYNTAX: Syntax = Syntax {
    name: "range",
    usage: "[OPTIONS]",
    about: Phrase("Print a unit's movement range using the lesson's recursion"),
    example: "lianliankan range --move-num 4 --stats",
    operands: Operands::AtMost(0),
    options: &[&[MOVE_NUM, WIDTH, HEIGHT, AT, METHOD, TRACE, STEPS, STATS, DRAW, MAP, TO]],
};

const LESSONS_MOVE_NUM: i32 = 3;

const METHODS: [(&str, Method); 3] = [
    ("lesson", AS_TAUGHT),
    ("pruned", Method::Recursion(Guard::GreaterOrEqual)),
    ("queue", Method::Queue),
];

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let given_move_num = args.number(&MOVE_NUM, 0..=MAX_MOVE_NUM)?;
    let given_method = args.choice(&METHOD, &METHODS)?;
    if given_method == Some(Method::Queue) {
        args.forbid(
            &METHOD,
            &[TRACE, STEPS],
            Phrase("the queue method makes no recursive calls to show"),
        )?;
    }
    let map = &map(args, given_move_num.unwrap_or(LESSONS_MOVE_NUM), console)?;
    let (start, goal) = (start(args, map)?, point(args, &TO, map)?);
    let move_num = given_move_num
        .unwrap_or_else(|| goal.map_or(LESSONS_MOVE_NUM, |_| map.unlimited_move_num()));
    let mut observers = Observers {
        trace: args.has(&TRACE).then(Trace::default),
        steps: args.has(&STEPS).then(|| Steps::new(map, move_num)),
        stats: args.has(&STATS).then(|| Stats::new(map)),
    };
    let is_as_taught = move_num <= MAX_QUICK_MOVE_NUM || observers.any();
    let method = given_method.unwrap_or(if is_as_taught { AS_TAUGHT } else { Method::Queue });
    let filled = fill(map, start, move_num, method, &mut observers);
    // Print the trace before checking for errors, since it shows how a limit was exceeded.
    for trace in observers.trace.iter().chain(observers.steps.iter().map(|steps| &steps.text)) {
        write!(console, "{trace}")?;
    }
    let data = filled?;
    let walk = goal.and_then(|goal| route(map, &data, start, goal));
    let status = console.answer(goal.is_none() || walk.is_some());
    if args.has(&DRAW) {
        picture::draw(map, &data, start, walk.as_ref(), goal, console)?;
    } else if goal.is_none() {
        write_grid(&data, move_num, console)?;
    }
    if let Some(Route { cost, points }) = walk {
        writeln!(console, "cost: {cost}")?;
        console.print_line(&format!("path: {}", joined(points, " ")))?;
    } else if let Some(goal) = goal {
        writeln!(console, "unreachable")?;
        if given_move_num.is_some() {
            note_the_move_num_needed(map, start, goal, console)?;
        }
    }
    let named = METHODS.iter().find(|(_, other)| *other == method);
    if let Some((stats, (name, _))) = observers.stats.zip(named) {
        stats.write(name, console.is_terminal, console)?;
    }
    Ok(status)
}

fn note_the_move_num_needed(
    map: &Map,
    start: Point,
    goal: Point,
    console: &mut Console,
) -> Result<()> {
    let data =
        fill(map, start, map.unlimited_move_num(), Method::Queue, &mut Observers::default())?;
    if let Some(Route { cost, .. }) = route(map, &data, start, goal) {
        let needed = cost + 1;
        console.note(t!(
            "the lowest-cost path costs {cost}, which requires --move-num {needed}",
            cost,
            needed
        ));
    }
    Ok(())
}

fn start(args: &Args, map: &Map) -> Result<Point> {
    let start = point(args, &AT, map)?.unwrap_or(map.center());
    if map.cost(start).is_none() {
        return Err(Error::Input(t!(
            "the starting position {start} is a wall; choose another cell with --at X,Y",
            start
        )));
    }
    Ok(start)
}

fn map(args: &Args, move_num: i32, console: &Console) -> Result<Map, Failure> {
    args.forbid(&MAP, &[WIDTH, HEIGHT], Phrase("the map file determines the size"))?;
    if let Some(path) = args.value(&MAP) {
        return Input::open(path, console)?.read(read_map);
    }
    let side = |option: &CliOption| match args
        .number(option, 1..=MAX_MAP_SIDE)?
        .unwrap_or(2 * move_num - 1)
    {
        side @ ..=MAX_MAP_SIDE => Ok(side.max(1)),
        side => Err(Error::Input(t!(
            "MoveNum {move_num} requires a map with side length {side}, which exceeds the limit \
             of {limit}; specify --width and --height",
            move_num,
            side,
            limit = MAX_MAP_SIDE
        ))),
    };
    Ok(Map::open(side(&WIDTH)?, side(&HEIGHT)?))
}

fn point(args: &Args, option: &CliOption, map: &Map) -> Result<Option<Point>> {
    let Some(text) = args.text(option) else { return Ok(None) };
    let numbers: Result<Vec<i32>, _> = words(&text).map(parse_integer).collect();
    let (option, last) = (option.name, Point::new(map.width() - 1, map.height() - 1));
    let Ok(&[x, y]) = numbers.as_deref() else {
        return Err(Error::Input(t!(
            "invalid value {text} for {option}: expected X,Y, such as 2,3",
            option,
            text = quoted(&text)
        )));
    };
    match Point::new(x, y) {
        point if map.contains(point) => Ok(Some(point)),
        point => Err(Error::Input(t!(
            "{option} {point} is outside the map, which extends from (0,0) to {last}",
            point,
            last,
            option
        ))),
    }
}
