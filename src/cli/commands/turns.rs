//! The game loop, which reads a command, executes it and prints the result.

use super::solve::describe;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::Failure;
use crate::cli::files::{Input, STANDARD_INPUT, write_atomically};
use crate::lang::t;
use crate::os;
use crate::text::show::{cause_of, quoted_up_to};
use crate::text::wrap::wrapped;
use crate::text::{InputError, Lines};
use crate::tiles::command::{self, Command, Typed};
use crate::tiles::draw::Style;
use crate::tiles::game::state::{Game, Response, Stage};
use crate::tiles::game::{pictures, save, screen, words};
use crate::tiles::pos::Move;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

/// A game in progress and its display settings.
pub struct Turns<'a> {
    pub game: Game,
    pub console: &'a mut Console,
    pub style: Style,
    pub is_quiet: bool,
    /// Whether standard input and standard output are both terminals.
    pub is_interactive: bool,
    /// The name of the file that the game was most recently saved to or loaded from.
    pub last_name: Option<String>,
    pub is_unsaved: bool,
}

impl Turns<'_> {
    pub fn play(&mut self, input: &mut Input) -> Result<(), Failure> {
        let greeting = if self.is_interactive {
            screen::greeting(&self.game)
        } else {
            words::GREETING.to_string()
        };
        self.show(if self.is_quiet { vec![] } else { vec![greeting] }, None, true)?;
        let (mut seed, mut was_warned) = (self.game.seed, false);
        let mut hint = None;
        while !self.game.board().is_cleared() {
            if self.is_interactive {
                write!(self.console, "{}> ", words::tiles_left(self.game.board(), seed.take()))?;
            }
            let typed = read_typed(&mut input.lines, hint.take().filter(|_| self.is_interactive));
            if self.is_interactive && matches!(typed, Ok(None)) {
                // Reopen standard input, since a terminal can still be read after Ctrl-D.
                *input = Input::open(STANDARD_INPUT, self.console)?;
                writeln!(self.console)?;
            }
            let is_leaving = matches!(typed, Ok(None | Some(Typed::Quit)));
            match typed {
                Ok(Some(Typed::Nothing)) => continue,
                Ok(Some(Typed::Command(command))) => hint = self.answer(command)?.hint(),
                Ok(Some(Typed::Save(name))) => self.save(name, &input.lines)?,
                Ok(_) if self.is_interactive && self.is_unsaved && !was_warned => {
                    self.console.print_line(&t!(
                        r#"The game is not saved. Type "save FILE" to save it, or "quit" to exit."#
                    ))?
                }
                Ok(_) => break,
                Err(error) if error.is_fatal => return Err(input.with_file_name(error)),
                Err(error) => self.reject(error)?,
            }
            was_warned = is_leaving;
        }
        Ok(())
    }

    fn answer(&mut self, command: Command) -> io::Result<Response> {
        let mut progress = Progress::every(Duration::from_millis(200));
        let response = self.game.execute(command, &mut |so_far| progress.show(|| describe(so_far)));
        progress.clear();
        self.is_unsaved |= response.is_a_change();
        let lines = if self.is_interactive {
            screen::response_lines(&response, &self.game)
        } else {
            vec![words::response_line(&response, &self.game)]
        };
        self.show(lines, Some(&response), response.is_a_change())?;
        Ok(response)
    }

    /// Reports an invalid command. The line number is omitted in interactive mode, because the user
    /// has just typed the line.
    fn reject(&mut self, error: InputError) -> io::Result<()> {
        let text = if self.is_interactive { error.cause } else { error.to_string() };
        self.show(vec![format!("ERROR: {text}")], None, false)
    }

    fn save(&mut self, name: Option<String>, lines: &Lines<'_>) -> io::Result<()> {
        let name = if self.is_interactive { name.or(self.last_name.clone()) } else { name };
        let Some(typed) = name else {
            return self.reject(lines.error(t!(r#"missing file name; type "save FILE""#)));
        };
        let (path, name) = (Path::new(&typed), quoted_up_to(200, &typed));
        let text = save::write(&self.game);
        let line =
            match check_replaceable(path).and_then(|()| write_atomically(path, text.as_bytes())) {
                Ok(()) => {
                    (self.last_name, self.is_unsaved) = (Some(typed), false);
                    format!("DONE: {}", t!("saved as {name}; go on with --load", name))
                }
                Err(error) => {
                    let cause = cause_of(&error);
                    format!("NO: {}", t!("{name} was not written: {cause}", name, cause))
                }
            };
        self.show(vec![line], None, false)
    }

    /// Prints a response, followed by the board and the game status where appropriate.
    fn show(
        &mut self,
        lines: Vec<String>,
        response: Option<&Response>,
        is_new: bool,
    ) -> io::Result<()> {
        let stage = if is_new { self.game.stage() } else { Stage::Playing };
        let (game, style, console) = (&self.game, self.style, &mut *self.console);
        let stage_line = words::stage_line(stage, game);
        if self.is_interactive && !self.is_quiet {
            let mut message: String =
                lines.iter().chain(&stage_line).map(|line| wrapped(line)).collect();
            if let Some(Response::Help) = response {
                message += &words::help(game.rules.ring);
            }
            let window = os::console_size().unwrap_or((24, 80));
            return write!(console, "{}", screen::show(game, response, &message, style, window));
        }
        lines.iter().try_for_each(|line| console.print_line(line))?;
        let text_after =
            if self.is_interactive { screen::text_after } else { pictures::text_after };
        console.write_all(text_after(response, game, style).as_bytes())?;
        if is_new && !self.is_quiet {
            let path = response.and_then(Response::path);
            console.write_all(pictures::board_and_count(game, path, style).as_bytes())?;
        }
        stage_line.iter().try_for_each(|line| console.print_line(line))
    }
}

/// Reads the next command. An empty line plays `hint`, if there is one.
fn read_typed(lines: &mut Lines<'_>, hint: Option<Move>) -> Result<Option<Typed>, InputError> {
    let Some(line) = lines.next_line()? else { return Ok(None) };
    match hint {
        Some(pair) if line.text.trim().is_empty() => {
            Ok(Some(Typed::Command(Command::Remove(pair))))
        }
        _ => command::parse(line).map(Some).map_err(|cause| line.error(cause)),
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    // Check for existence first, because another process may create the file between the checks.
    if !path.exists() {
        return Ok(());
    }
    let cause = match save::version_of_file(path) {
        Some(..=save::NEWEST_VERSION) => return Ok(()),
        Some(_) => {
            t!("it is a save from a newer lianliankan; pick another name")
        }
        None => t!("it exists and is not a save; pick another name"),
    };
    Err(io::Error::other(cause))
}
