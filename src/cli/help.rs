//! Help, made from the commands' own tables.

use super::syntax::Syntax;
use crate::lang::t;
use crate::text::wrap::{beside, wrapped};

/// It fits a console of 24 lines.
pub fn overview(commands: &[&Syntax]) -> String {
    let mut text =
        t!(r#"Usage: lianliankan [COMMAND] [FLAG...]    "help COMMAND" lists its flags."#) + "\n";
    for Syntax { name, about, example, .. } in commands {
        text += &format!("  {name:10} {about}\n  {:10}   {example}\n", "");
    }
    text
}

pub fn for_command(command: &Syntax) -> String {
    let Syntax { name, usage, about, example, .. } = command;
    let flags = command.flags().map(|flag| {
        beside(&format!("  {} {}", flag.name, flag.value), 25, &flag.about.to_string())
    });
    let (usage, example) =
        (t!("Usage: lianliankan {name} {usage}", name, usage), t!("Example: {example}", example));
    let flags: String = flags.collect();
    format!("{}\n{usage}\n\n{flags}\n{example}\n", wrapped(&about.to_string()))
}
