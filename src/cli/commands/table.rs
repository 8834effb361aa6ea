//! The game's loop: read a line, answer it, and show the result to a script or a person.

use super::solve::in_words;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::Failure;
use crate::cli::files::{Input, write_whole};
use crate::lang::t;
use crate::os;
use crate::text::show::{cause_of, quoted_up_to};
use crate::text::wrap::wrapped;
use crate::text::{InputError, Lines};
use crate::tiles::command::{self, Command, Typed};
use crate::tiles::draw::Style;
use crate::tiles::game::screen::{self, Screen};
use crate::tiles::game::state::{Game, Reply, Stage};
use crate::tiles::game::{pictures, save, words};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

/// A game, and how it is being shown.
pub struct Table<'a> {
    game: Game,
    console: &'a mut Console,
    style: Style,
    is_quiet: bool,
    /// Whether a person types the lines and reads the replies.
    has_person: bool,
    progress: Progress,
}

#[derive(PartialEq, Eq)]
enum Next {
    GoOn,
    End,
}

impl<'a> Table<'a> {
    pub fn new(game: Game, console: &'a mut Console, style: Style, is_quiet: bool) -> Self {
        let has_person = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            game,
            console,
            style,
            is_quiet,
            has_person,
            progress: Progress::every(Duration::from_millis(200)),
        }
    }

    pub fn play(&mut self, input: &mut Input) -> Result<(), Failure> {
        let greeting = if self.has_person {
            screen::greeting(&self.game)
        } else {
            words::GREETING.to_string()
        };
        let mut next = self.show(if self.is_quiet { None } else { Some(greeting) }, None, true)?;
        while next == Next::GoOn {
            if self.has_person {
                write!(self.console, "{}> ", words::tiles_left(&self.game))?;
            }
            next = match read_typed(&mut input.lines) {
                Ok(Some(Typed::Nothing)) => Next::GoOn,
                Ok(Some(Typed::Command(command))) => self.answer(command)?,
                Ok(Some(Typed::Save(name))) => {
                    self.show(Some(save_as(&name, &self.game)), None, false)?
                }
                Ok(None) if self.has_person => writeln!(self.console).map(|()| Next::End)?,
                Ok(None | Some(Typed::Quit)) => Next::End,
                Err(error) if !error.is_fatal => {
                    self.show(Some(format!("ERROR: {error}")), None, false)?
                }
                Err(error) => return Err(input.blame(error)),
            };
        }
        Ok(())
    }

    fn answer(&mut self, command: Command) -> io::Result<Next> {
        let reply =
            self.game.obey(command, &mut |progress| self.progress.show(|| in_words(progress)));
        self.progress.clear();
        let has_changed = matches!(
            reply,
            Reply::Removed(..) | Reply::Undone(_) | Reply::Redone(_) | Reply::Shuffled
        );
        self.show(Some(words::reply_line(&reply, &self.game)), Some(&reply), has_changed)
    }

    /// Shows a line, and all that goes with it.
    fn show(
        &mut self,
        line: Option<String>,
        reply: Option<&Reply>,
        has_changed: bool,
    ) -> io::Result<Next> {
        let stage = if has_changed { self.game.stage() } else { Stage::Playing };
        let stage_line = words::stage_line(stage, &self.game);
        if self.has_person && !self.is_quiet {
            let list =
                if let Some(Reply::Help) = reply { words::command_list() } else { String::new() };
            let message =
                String::from_iter(line.iter().chain(&stage_line).map(|line| wrapped(line))) + &list;
            let (lines, columns) = os::console_size().unwrap_or((24, 80));
            write!(
                self.console,
                "{}",
                Screen { lines, columns, style: self.style }.show(&self.game, reply, &message)
            )?;
        } else {
            line.iter().try_for_each(|line| self.console.say(line))?;
            self.show_pictures(reply, has_changed)?;
            stage_line.iter().try_for_each(|line| self.console.say(line))?;
        }
        Ok(if stage == Stage::Won { Next::End } else { Next::GoOn })
    }

    fn show_pictures(&mut self, reply: Option<&Reply>, has_changed: bool) -> io::Result<()> {
        if let Some(reply) = reply {
            self.console
                .write_all(pictures::text_after(reply, &self.game, self.style).as_bytes())?;
        }
        if has_changed && !self.is_quiet {
            let path = if let Some(Reply::Removed(_, path)) = reply { Some(path) } else { None };
            self.console
                .write_all(pictures::board_and_count(&self.game, path, self.style).as_bytes())?;
        }
        Ok(())
    }
}

fn read_typed(lines: &mut Lines<'_>) -> Result<Option<Typed>, InputError> {
    let parse = |line| command::parse(line).map_err(|cause| line.error(cause));
    lines.next_line()?.map(parse).transpose()
}

/// Returns the reply.
fn save_as(name: &str, game: &Game) -> String {
    let (path, name) = (Path::new(name), quoted_up_to(200, name));
    match check_replaceable(path).and_then(|()| write_whole(path, save::write(game).as_bytes())) {
        Ok(()) => format!("DONE: {}", t!("saved as {name}; go on with --load", name)),
        Err(error) => {
            format!("NO: {}", t!("{name} was not written: {cause}", name, cause = cause_of(&error)))
        }
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    // Only a plain file is opened: a pipe or a terminal would wait.
    let version = if path.is_file() {
        save::version(&mut Lines::new(File::open(path)?)).unwrap_or(None)
    } else {
        None
    };
    match version {
        Some(..=save::NEWEST_VERSION) => Ok(()),
        Some(_) => {
            Err(io::Error::other(t!("it is a save from a newer lianliankan; pick another name")))
        }
        None if path.exists() => {
            Err(io::Error::other(t!("it exists and is not a save; pick another name")))
        }
        None => Ok(()),
    }
}
