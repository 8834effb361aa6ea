//! The `range` command, which runs the lesson's `Move` function on an open map or a map file.

use super::COMMANDS;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT};
use crate::cli::suggest;
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use crate::os;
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
use crate::text::fold;
use crate::text::numbers::{number_within, parse_integer};
use crate::text::show::{joined, quoted};
use crate::tiles::command::{self, Typed};
use std::io::{self, IsTerminal, Write};

const MOVE_NUM: CliOption = CliOption::new(
    "--move-num",
    "N",
    Phrase("Movement points (MoveNum in the lesson) [default: 3; unlimited with --to]"),
);
const WIDTH: CliOption = CliOption::new(
    "--width",
    "N",
    Phrase("Map width [default: 2 * MoveNum - 1; with X Y N, X + N]"),
);
const HEIGHT: CliOption = CliOption::new(
    "--height",
    "N",
    Phrase("Map height [default: 2 * MoveNum - 1; with X Y N, Y + N]"),
);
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
const STEPS: CliOption = CliOption::new(
    "--steps",
    "",
    Phrase(
        "Show the array after each write, before the result; in a terminal, Enter shows \
         the next step and q skips to the result",
    ),
);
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
    usage: "[OPTIONS] [X Y N]",
    about: Phrase("Print a unit's movement range using the lesson's Move(X, Y, N)"),
    example: "lianliankan range 2 2 3 --steps",
    operands: Operands::Any,
    options: &[&[MOVE_NUM, WIDTH, HEIGHT, AT, METHOD, TRACE, STEPS, STATS, DRAW, MAP, TO]],
};

const LESSONS_MOVE_NUM: i32 = 3;

const METHODS: [(&str, Method); 3] = [
    ("lesson", AS_TAUGHT),
    ("pruned", Method::Recursion(Guard::GreaterOrEqual)),
    ("queue", Method::Queue),
];

/// The positional arguments, which correspond to the parameters of the lesson's `Move(X, Y, N)`.
#[derive(Clone, Copy)]
struct FirstCall {
    at: Point,
    move_num: i32,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let call = first_call(args)?;
    let given_move_num =
        args.number(&MOVE_NUM, 0..=MAX_MOVE_NUM)?.or(call.map(|call| call.move_num));
    let given_method = args.choice(&METHOD, &METHODS)?;
    if given_method == Some(Method::Queue) {
        args.forbid(
            &METHOD,
            &[TRACE, STEPS],
            Phrase("the queue method makes no recursive calls to show"),
        )?;
    }
    let map = &map(args, call, given_move_num.unwrap_or(LESSONS_MOVE_NUM), console)?;
    let (start, goal) = (start(args, call, map)?, point(args, &TO, map)?);
    let move_num = given_move_num
        .unwrap_or_else(|| goal.map_or(LESSONS_MOVE_NUM, |_| map.unlimited_move_num()));
    let is_interactive = io::stdin().is_terminal() && console.is_terminal;
    let window = is_interactive.then(|| os::console_size().unwrap_or((24, 80)));
    let mut observers = Observers {
        trace: args.has(&TRACE).then(Trace::default),
        steps: args.has(&STEPS).then(|| Steps::new(map, move_num, window)),
        stats: args.has(&STATS).then(|| Stats::new(map)),
    };
    let is_as_taught = move_num <= MAX_QUICK_MOVE_NUM || observers.any();
    let method = given_method.unwrap_or(if is_as_taught { AS_TAUGHT } else { Method::Queue });
    let filled = fill(map, start, move_num, method, &mut observers);
    // Print the trace before checking for errors, since it shows how a limit was exceeded.
    if let Some(trace) = &observers.trace {
        write!(console, "{trace}")?;
    }
    match &observers.steps {
        Some(steps) if is_interactive => step_through(steps, console)?,
        Some(steps) => write!(console, "{}", steps.text)?,
        None => {}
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
            note_the_move_num_needed(map, start, goal, call.is_some(), console)?;
        }
    }
    let named = METHODS.iter().find(|(_, other)| *other == method);
    if let Some((stats, (name, _))) = observers.stats.zip(named) {
        stats.write(name, console.is_terminal, console)?;
    }
    Ok(status)
}

fn first_call(args: &Args) -> Result<Option<FirstCall>> {
    let words = Vec::from_iter(args.operands.iter().map(|word| fold(&word.to_string_lossy())));
    let [x, y, move_num] = &words[..] else {
        return if words.is_empty() { Ok(None) } else { Err(wrong_argument_count(&words)) };
    };
    let coordinate = |word, name| number_within(word, name, 0..=MAX_MAP_SIDE - 1);
    let at = Point::new(coordinate(x, "X")?, coordinate(y, "Y")?);
    let move_num = number_within(move_num, "N", 0..=MAX_MOVE_NUM)?;
    if let Some(option) = [AT, MOVE_NUM].iter().find(|option| args.has(option)) {
        return Err(Error::Input(t!(
            "{option} cannot be used with X Y N, which already specify the starting position and \
             MoveNum",
            option = option.name
        )));
    }
    Ok(Some(FirstCall { at, move_num }))
}

fn wrong_argument_count(words: &[String]) -> Error {
    // A word with letters is more likely an option without its dashes, or a file name.
    if let Some(word) = words.iter().find(|word| word.contains(char::is_alphabetic)) {
        let all = Vec::from_iter(COMMANDS.iter().map(|(syntax, _)| syntax));
        return Error::Input(suggest::unexpected_argument(word, &SYNTAX, &all));
    }
    let message = t!(
        r#"expected 3 arguments (X Y N, as in "range 2 2 3"), got {count}"#,
        count = words.len()
    );
    Error::Input(match words {
        [word] if word.parse::<u32>().is_ok() => {
            t!("{message}; did you mean {name}?", message, name = format!("--move-num {word}"))
        }
        _ => message,
    })
}

/// Shows one step at a time, until the user quits or the input ends.
fn step_through(steps: &Steps, console: &mut Console) -> Result<(), Failure> {
    // A terminal can be read again even if `--map -` has already read it up to Ctrl-D.
    let mut input = Input::open(STANDARD_INPUT, console)?;
    for (number, step) in (1..).zip(steps.text.to_string().split_terminator("\n\n")) {
        let prompt = t!(
            "Step {number} of {count}. Press Enter to continue, or type q to skip to the end:",
            number,
            count = steps.count
        );
        write!(console, "{step}\n{prompt} ")?;
        let typed = input.lines.next_line().ok().flatten().map(command::parse);
        writeln!(console)?;
        if let None | Some(Ok(Typed::Quit)) = typed {
            break;
        }
    }
    Ok(())
}

fn note_the_move_num_needed(
    map: &Map,
    start: Point,
    goal: Point,
    is_positional: bool,
    console: &mut Console,
) -> Result<()> {
    let data =
        fill(map, start, map.unlimited_move_num(), Method::Queue, &mut Observers::default())?;
    if let Some(Route { cost, .. }) = route(map, &data, start, goal) {
        let needed = cost + 1;
        console.note(if is_positional {
            t!("the lowest-cost path costs {cost}, so N must be at least {needed}", cost, needed)
        } else {
            t!(
                "the lowest-cost path costs {cost}, which requires --move-num {needed}",
                cost,
                needed
            )
        });
    }
    Ok(())
}

fn start(args: &Args, call: Option<FirstCall>, map: &Map) -> Result<Point> {
    let start = match call {
        Some(call) => check_on_map(call.at, &t!("the starting position"), map)?,
        None => point(args, &AT, map)?.unwrap_or(map.center()),
    };
    if map.cost(start).is_some() {
        return Ok(start);
    }
    Err(Error::Input(if call.is_some() {
        t!("the starting position {start} is a wall; choose another X and Y", start)
    } else {
        t!("the starting position {start} is a wall; choose another cell with --at X,Y", start)
    }))
}

fn map(
    args: &Args,
    call: Option<FirstCall>,
    move_num: i32,
    console: &Console,
) -> Result<Map, Failure> {
    args.forbid(&MAP, &[WIDTH, HEIGHT], Phrase("the map file determines the size"))?;
    if let Some(path) = args.value(&MAP) {
        return Input::open(path, console)?.read(read_map);
    }
    // The default map ends where the range does, but always includes the starting position.
    let reach = move_num.max(1);
    let start = call.map_or(Point::new(reach - 1, reach - 1), |call| call.at);
    let side = |option: &CliOption, start: i32| match args
        .number(option, 1..=MAX_MAP_SIDE)?
        .unwrap_or(start + reach)
    {
        side @ ..=MAX_MAP_SIDE => Ok(side),
        side => Err(Error::Input(t!(
            "MoveNum {move_num} requires a map with side length {side}, which exceeds the limit \
             of {limit}; specify --width and --height",
            move_num,
            side,
            limit = MAX_MAP_SIDE
        ))),
    };
    Ok(Map::open(side(&WIDTH, start.x)?, side(&HEIGHT, start.y)?))
}

fn point(args: &Args, option: &CliOption, map: &Map) -> Result<Option<Point>> {
    let Some(text) = args.text(option) else { return Ok(None) };
    let numbers: Result<Vec<i32>, _> = words(&text).map(parse_integer).collect();
    let option = option.name;
    let Ok(&[x, y]) = numbers.as_deref() else {
        return Err(Error::Input(t!(
            "invalid value {text} for {option}: expected X,Y, such as 2,3",
            option,
            text = quoted(&text)
        )));
    };
    check_on_map(Point::new(x, y), option, map).map(Some)
}

/// Returns `point` if it is on the map. `option` describes the point in the error message.
fn check_on_map(point: Point, option: &str, map: &Map) -> Result<Point> {
    if map.contains(point) {
        return Ok(point);
    }
    Err(Error::Input(t!(
        "{option} {point} is outside the map, which extends from (0,0) to {last}",
        point,
        last = Point::new(map.width() - 1, map.height() - 1),
        option
    )))
}
