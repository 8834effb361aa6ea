//! `play`: starts a game, then answers each line.

use super::args::{Args, Command, Flag, Operands};
use super::board_flags::{self, DEALING, RULES};
use super::console::Console;
use super::failure::{Failure, Status};
use super::files::{Input, STANDARD_INPUT, write_whole};
use crate::text::show::quoted_up_to;
use crate::text::{InputError, Lines};
use crate::tiles::command::{self, Typed};
use crate::tiles::deal::deal;
use crate::tiles::draw::Style;
use crate::tiles::game::{self, Game, Reply};
use crate::tiles::pos::Path;
use crate::tiles::read::{Ending, read_board};
use crate::tiles::{reply, save};
use std::io::{self, IsTerminal, Write};
use std::{env, fs};

const BOARD: Flag =
    Flag::new("--board", "FILE", "play this board; with -, it comes first on standard input");
const LOAD: Flag = Flag::new("--load", "FILE", "go on with a saved game");
const QUIET: Flag = Flag::new("--quiet", "", "print the replies only, and no boards");
const COLOR: Flag =
    Flag::new("--color", "auto|always|never", "colour the tiles (auto: at a terminal)");

pub const COMMAND: Command = Command {
    name: "play",
    usage: "[FLAG...]",
    about: "Play the assignment's game (also with no command)",
    example: "lianliankan --rows 6 --cols 8",
    operands: Operands::AtMost(0),
    flags: &[&[BOARD, LOAD, QUIET], DEALING, RULES, &[COLOR]],
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    args.forbid(&BOARD, DEALING, "a given board is not dealt")?;
    for others in [&[BOARD], DEALING, RULES] {
        args.forbid(&LOAD, others, "a save holds its own board and rules")?;
    }
    let style = style(args)?;
    let mut input = Input::open(STANDARD_INPUT, console)?;
    let game = start(args, &mut input, console)?;
    if let odd_kinds @ [_, ..] = &game.board().odd_kinds()[..] {
        console.note(format!(
            "note: {}, so this board cannot be cleared",
            reply::odd_counts(odd_kinds)
        ));
    }
    let prompts = io::stdin().is_terminal() && io::stdout().is_terminal();
    Table { game, console, style, prompts, quiet: args.has(&QUIET) }.play(&mut input)?;
    Ok(Status::Done)
}

fn start(args: &Args, input: &mut Input, console: &mut Console) -> Result<Game, Failure> {
    let rules = board_flags::rules(args);
    let given = |board| Game::new(board, rules, None);
    match (args.value(&LOAD), args.value(&BOARD)) {
        (Some(path), _) if path == STANDARD_INPUT => input.read(save::read),
        (Some(path), _) => Input::open(path, console)?.read(save::read_whole),
        (_, Some(path)) if path == STANDARD_INPUT => {
            input.read(|lines| read_board(lines, Ending::Commands)).map(given)
        }
        (_, Some(path)) => Input::open(path, console)?
            .read(|lines| read_board(lines, Ending::EndOfInput))
            .map(given),
        (None, None) => {
            let recipe = board_flags::recipe(args)?;
            let seed = match board_flags::seed(args)? {
                Some(seed) => seed,
                None if io::stdin().is_terminal() => board_flags::fresh_seed(console),
                // The same piped input must give the same output.
                None => 1,
            };
            Ok(Game::new(deal(recipe, rules, seed), rules, Some(seed)))
        }
    }
}

fn style(args: &Args) -> Result<Style, String> {
    let choices = [("auto", None), ("always", Some(Style::Colour)), ("never", Some(Style::Plain))];
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    // Windows Terminal sets WT_SESSION. The old Windows console sets neither, and shows codes raw.
    let can_show = is_set("WT_SESSION")
        || env::var("TERM").is_ok_and(|term| !["", "dumb"].contains(&term.as_str()));
    let wanted = io::stdout().is_terminal() && can_show && !is_set("NO_COLOR");
    let automatic = if wanted { Style::Colour } else { Style::Plain };
    Ok(args.choice(&COLOR, &choices)?.flatten().unwrap_or(automatic))
}

/// A game, and how it is being shown.
struct Table<'a> {
    game: Game,
    console: &'a mut Console,
    style: Style,
    prompts: bool,
    quiet: bool,
}

#[derive(PartialEq, Eq)]
enum Next {
    GoOn,
    End,
}

impl Table<'_> {
    fn play(&mut self, input: &mut Input) -> Result<(), Failure> {
        if !self.quiet {
            writeln!(self.console, "{}", reply::GREETING)?;
        }
        let mut next = self.show_change(None)?;
        while next == Next::GoOn {
            if self.prompts {
                write!(self.console, "> ")?;
            }
            next = match read_typed(&mut input.lines) {
                Ok(Some(typed)) => self.answer(typed)?,
                Ok(None) if self.prompts => writeln!(self.console).map(|()| Next::End)?,
                Ok(None) => Next::End,
                Err(error) if error.spoils_one_line_only() => {
                    writeln!(self.console, "ERROR: {error}").map(|()| Next::GoOn)?
                }
                Err(error) => return Err(input.blame(error)),
            };
        }
        Ok(())
    }

    fn answer(&mut self, typed: Typed) -> io::Result<Next> {
        match typed {
            Typed::Nothing => {}
            Typed::Quit => return Ok(Next::End),
            Typed::Save(name) => {
                let shown = quoted_up_to(200, &name);
                match save_as(name.as_ref(), &self.game) {
                    Ok(()) => writeln!(self.console, "DONE: saved as {shown}; go on with --load")?,
                    Err(cause) => writeln!(self.console, "NO: {shown} was not written: {cause}")?,
                }
            }
            Typed::Command(command) => {
                let reply = self.game.obey(command);
                self.console.write_all(reply::words(&reply, &self.game, self.style).as_bytes())?;
                match &reply {
                    Reply::Removed(_, path) => return self.show_change(Some(path)),
                    Reply::Undone(_) | Reply::Redone(_) | Reply::Shuffled => {
                        return self.show_change(None);
                    }
                    _ => {}
                }
            }
        }
        Ok(Next::GoOn)
    }

    fn show_change(&mut self, path: Option<&Path>) -> io::Result<Next> {
        if !self.quiet {
            write!(self.console, "{}", reply::board_and_count(&self.game, path, self.style))?;
        }
        let status = self.game.status();
        if let Some(line) = reply::status_line(status, &self.game) {
            writeln!(self.console, "{line}")?;
        }
        Ok(if status == game::Status::Won { Next::End } else { Next::GoOn })
    }
}

fn read_typed(lines: &mut Lines<'_>) -> Result<Option<Typed>, InputError> {
    let parse = |line| command::parse(line).map_err(|cause| line.error(cause));
    lines.next_line()?.map(parse).transpose()
}

fn save_as(path: &std::path::Path, game: &Game) -> io::Result<()> {
    if path.exists() && !is_a_save(path)? {
        return Err(io::Error::other("it exists and is not a save; pick another name"));
    }
    write_whole(path, save::write(game).as_bytes())
}

fn is_a_save(path: &std::path::Path) -> io::Result<bool> {
    // Only a plain file is opened: a pipe or a terminal would wait.
    Ok(path.is_file()
        && matches!(save::version(&mut Lines::new(fs::File::open(path)?)), Ok(Some(_))))
}
