//! The `play` command, which sets up a game from the options. The game loop is in `turns.rs`.

use super::board_options::{self, DEALING, RULES};
use super::turns::Turns;
use crate::cli::args::Args;
use crate::cli::console::{Console, shows_color};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT};
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::error::Result;
use crate::lang::{Phrase, t};
use crate::tiles::deal::deal;
use crate::tiles::draw::Style;
use crate::tiles::game::state::Game;
use crate::tiles::game::{save, words};
use crate::tiles::read::{After, read_board};
use std::io::{self, IsTerminal};

const BOARD: CliOption = CliOption::new(
    "--board",
    "FILE",
    Phrase(
        "Play the board in FILE; if FILE is -, read the board from standard input before the \
         commands",
    ),
);
const LOAD: CliOption = CliOption::new("--load", "FILE", Phrase("Resume a saved game"));
const QUIET: CliOption =
    CliOption::new("--quiet", "", Phrase("Print only the responses, without the board"));
const COLOR: CliOption = CliOption::new(
    "--color",
    "auto|always|never",
    Phrase("When to color the tiles: auto (only in a terminal), always or never [default: auto]"),
);

pub const SYNTAX: Syntax = Syntax {
    name: "play",
    usage: "[OPTIONS]",
    about: Phrase("Play the game from the assignment (default command)"),
    example: "lianliankan --rows 6 --cols 8",
    operands: Operands::AtMost(0),
    options: &[&[BOARD, LOAD, QUIET], DEALING, RULES, &[COLOR]],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    args.forbid(&BOARD, DEALING, Phrase("the latter applies only to generated boards"))?;
    for others in [&[BOARD], DEALING, RULES] {
        args.forbid(&LOAD, others, Phrase("a saved game already includes its board and rules"))?;
    }
    let style = style(args)?;
    let mut input = Input::open(STANDARD_INPUT, console)?;
    let game = start(args, &mut input, console)?;
    let kinds = words::odd_kinds(game.board());
    if !kinds.is_empty() {
        console.note(t!(
            "this board cannot be cleared, because it has an odd number of tiles of type {kinds}",
            kinds
        ));
    }
    let (is_quiet, is_interactive) =
        (args.has(&QUIET), io::stdin().is_terminal() && console.is_terminal);
    let loaded = args.value(&LOAD).filter(|&path| path != STANDARD_INPUT);
    let last_name = loaded.and_then(|path| path.to_str()).map(str::to_owned);
    Turns { game, console, style, is_quiet, is_interactive, last_name, is_unsaved: false }
        .play(&mut input)?;
    Ok(Status::Done)
}

fn start(args: &Args, input: &mut Input, console: &mut Console) -> Result<Game, Failure> {
    let rules = board_options::rules(args);
    let given = |board| Game::new(board, rules, None);
    match (args.value(&LOAD), args.value(&BOARD)) {
        (Some(path), _) if path == STANDARD_INPUT => input.read(save::read),
        (Some(path), _) => Input::open(path, console)?.read(save::read_whole),
        (_, Some(path)) if path == STANDARD_INPUT => {
            input.read(|lines| read_board(lines, After::Commands)).map(given)
        }
        (_, Some(path)) => {
            Input::open(path, console)?.read(|lines| read_board(lines, After::Nothing)).map(given)
        }
        (None, None) => {
            let recipe = board_options::recipe(args)?;
            let seed = match board_options::seed(args)? {
                Some(seed) => seed,
                None if io::stdin().is_terminal() => board_options::fresh_seed(console),
                // Use a fixed seed so that the same piped input always produces the same output.
                None => 1,
            };
            Ok(Game::new(deal(recipe, rules, seed), rules, Some(seed)))
        }
    }
}

fn style(args: &Args) -> Result<Style> {
    let choices = [("auto", None), ("always", Some(Style::Color)), ("never", Some(Style::Plain))];
    let automatic = if shows_color() { Style::Color } else { Style::Plain };
    Ok(args.choice(&COLOR, &choices)?.flatten().unwrap_or(automatic))
}
