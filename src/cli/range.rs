//! `range`: the lesson's Move, on an open map or a given one.

use super::args::{Args, Command, Flag, Operands};
use super::console::Console;
use super::failure::{Failure, Status};
use super::files::Input;
use crate::range::lesson::{self, Guard};
use crate::range::map::{MAX_MOVE_NUM, MAX_SIDE, Map, MoveData, Point};
use crate::range::print::write_grid;
use crate::range::read::read_map;
use crate::range::route::{Route, route};
use crate::range::stats::Stats;
use crate::range::trace::Trace;
use crate::range::{banded, queue};
use crate::text::fields::words;
use crate::text::numbers::whole_number;
use crate::text::show::quoted;
use std::io::{self, Write};

const MOVE_NUM: Flag = Flag::new("--move-num", "N", "the lesson's MoveNum (3)");
const WIDTH: Flag = Flag::new("--width", "N", "the open map's width (2 * MoveNum - 1)");
const HEIGHT: Flag = Flag::new("--height", "N", "the open map's height (2 * MoveNum - 1)");
const AT: Flag =
    Flag::new("--at", "X,Y", "where the unit stands; column first, from 0 (the centre)");
const METHOD: Flag = Flag::new(
    "--method",
    "lesson|pruned|queue",
    "as taught; with >=; or without recursion (lesson up to MoveNum 9 and \
     with --trace or --stats, else queue)",
);
const TRACE: Flag = Flag::new("--trace", "", "first show every call, and what it did");
const STATS: Flag = Flag::new("--stats", "", "then count the calls and writes");
const MAP: Flag =
    Flag::new("--map", "FILE", "terrain (. or 1 to 9 is a cost, # a wall), or a Moving AI .map");
const TO: Flag = Flag::new("--to", "X,Y", "print the cheapest walk to this cell, not the array");

pub const COMMAND: Command = Command {
    name: "range",
    usage: "[FLAG...]",
    about: "Print a unit's movement range, by the lesson's recursion",
    example: "lianliankan range --move-num 4 --stats",
    operands: Operands::AtMost(0),
    flags: &[&[MOVE_NUM, WIDTH, HEIGHT, AT, METHOD, TRACE, STATS, MAP, TO]],
    run,
};

const LESSONS_MOVE_NUM: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Recursion(Guard),
    Queue,
}

const METHODS: [(&str, Method); 3] = [
    ("lesson", Method::Recursion(Guard::Greater)),
    ("pruned", Method::Recursion(Guard::GreaterOrEqual)),
    ("queue", Method::Queue),
];

struct Job {
    map: Map,
    start: Point,
    goal: Option<Point>,
    move_num: i32,
    method: Method,
    trace: Option<Trace>,
    stats: Option<Stats>,
}

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let mut job = Job::new(args, console)?;
    let filled = job.fill();
    // A trace that ran into a limit still shows how it got there.
    if let Some(trace) = &job.trace {
        write!(console, "{trace}")?;
    }
    let data = filled.map_err(|limit| format!("{limit}; use --method queue"))?;
    let status = match job.goal {
        Some(goal) => write_route(route(&job.map, &data, job.start, goal), console)?,
        None => write_grid(&data, job.move_num, console).map(|()| Status::Done)?,
    };
    if let Some((stats, (name, _))) =
        job.stats.zip(METHODS.iter().find(|(_, method)| *method == job.method))
    {
        stats.write(name, console)?;
    }
    Ok(status)
}

impl Job {
    fn new(args: &Args, console: &Console) -> Result<Self, Failure> {
        let given_move_num = args.number(&MOVE_NUM, 0..=MAX_MOVE_NUM)?;
        let given_method = args.choice(&METHOD, &METHODS)?;
        if given_method == Some(Method::Queue) {
            args.forbid(&TRACE, &[METHOD], "the queue makes no calls to trace")?;
        }
        let map = map(args, given_move_num.unwrap_or(LESSONS_MOVE_NUM), console)?;
        let start = point(args, &AT, &map)?.unwrap_or(map.centre());
        if map.cost(start).is_none() {
            return Err(format!(
                "the unit would start on a wall, at {start}; choose a cell with --at X,Y"
            )
            .into());
        }
        let goal = point(args, &TO, &map)?;
        let move_num = given_move_num
            .unwrap_or_else(|| goal.map_or(LESSONS_MOVE_NUM, |_| map.ample_move_num()));
        let as_taught = move_num <= 9 || args.has(&TRACE) || args.has(&STATS);
        let usual_method =
            if as_taught { Method::Recursion(Guard::Greater) } else { Method::Queue };
        Ok(Self {
            start,
            goal,
            move_num,
            method: given_method.unwrap_or(usual_method),
            trace: args.has(&TRACE).then(Trace::default),
            stats: args.has(&STATS).then(|| Stats::new(&map)),
            map,
        })
    }

    fn fill(&mut self) -> Result<MoveData, lesson::TooMuch> {
        let Self { map, start, move_num, trace, stats, .. } = self;
        match self.method {
            Method::Recursion(guard) => {
                lesson::fill(map, *start, *move_num, guard, |call, outcome| {
                    if let Some(trace) = trace {
                        trace.add_call(call, outcome);
                    }
                    if let Some(stats) = stats {
                        stats.count_call(call, outcome);
                    }
                })
            }
            Method::Queue => Ok(match stats {
                Some(stats) => queue::fill(map, *start, *move_num, |at| stats.count_write(at)),
                None => banded::fill(map, *start, *move_num),
            }),
        }
    }
}

fn map(args: &Args, move_num: i32, console: &Console) -> Result<Map, Failure> {
    args.forbid(&MAP, &[WIDTH, HEIGHT], "a map has its own size")?;
    if let Some(path) = args.value(&MAP) {
        return Input::open(path, console)?.read(read_map);
    }
    let side = |flag: &Flag| match args.number(flag, 1..=MAX_SIDE)?.unwrap_or(2 * move_num - 1) {
        side @ ..=MAX_SIDE => Ok(side.max(1)),
        side => Err(format!(
            "MoveNum {move_num} needs a map {side} a side, past the limit of \
             {MAX_SIDE}; give --width and --height"
        )),
    };
    Ok(Map::open(side(&WIDTH)?, side(&HEIGHT)?))
}

fn point(args: &Args, flag: &Flag, map: &Map) -> Result<Option<Point>, String> {
    let Some(text) = args.text(flag) else {
        return Ok(None);
    };
    let numbers: Result<Vec<i32>, _> = words(&text).map(whole_number).collect();
    let point = match numbers.as_deref() {
        Ok(&[x, y]) => Point::new(x, y),
        _ => return Err(format!("{} must be X,Y, as in 2,3, not {}", flag.name, quoted(&text))),
    };
    let last = Point::new(map.width() - 1, map.height() - 1);
    match map.contains(point) {
        true => Ok(Some(point)),
        false => {
            Err(format!("{} {point} is off the map, which runs from (0,0) to {last}", flag.name))
        }
    }
}

fn write_route(route: Option<Route>, out: &mut impl Write) -> io::Result<Status> {
    let Some(Route { cost, points }) = route else {
        writeln!(out, "unreachable")?;
        return Ok(Status::No);
    };
    write!(out, "cost: {cost}\npath:")?;
    points.iter().try_for_each(|point| write!(out, " {point}"))?;
    writeln!(out)?;
    Ok(Status::Done)
}
