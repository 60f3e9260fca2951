//! Turns llvm-tblgen's spelling of options into clap's, which reads `-dump-json` as `-d ump-json`.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, Command, CommandFactory};

use super::{actions, response_file};
use crate::Cli;
use crate::failure::Failure;

/// Expands the response files in a command line, and gives each option the dashes that clap expects.
pub(crate) fn respell(args: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    let command = Cli::command();
    let mut args = response_file::expand(args)?.into_iter();
    let mut respelt: Vec<OsString> = args.next().into_iter().collect();
    let (mut inputs, mut unknown) = (Vec::new(), None);
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        if text == "--" {
            inputs.extend(args);
            break;
        }
        let Some(bare) = text
            .strip_prefix("--")
            .or(text.strip_prefix('-'))
            .filter(|bare| !bare.is_empty())
        else {
            inputs.push(arg);
            continue;
        };
        let name = bare.split_once('=').map_or(bare, |(name, _)| name);
        if let Some(option) = find(&command, name) {
            let mut spelt = OsString::from(format!(
                "{}{bare}",
                if name.len() == 1 { "-" } else { "--" }
            ));
            let wants_next = name == bare
                && option.get_action().takes_values()
                && !option.is_require_equals_set();
            // Joined, so that a value that starts with a dash is not read as an option.
            if let Some(value) = wants_next.then(|| args.next()).flatten() {
                spelt.push("=");
                spelt.push(value);
            }
            respelt.push(spelt);
        } else if bare.starts_with(['I', 'D']) || matches!(bare, "h" | "V") {
            respelt.push(if text.starts_with("--") {
                text[1..].into()
            } else {
                arg
            });
        } else if matches!(bare, "help" | "version") {
            respelt.push(format!("--{bare}").into());
        } else if actions::looks_like_action(name) {
            return Err(actions::lacking(name));
        } else {
            // The search goes on, as this may be an option of an action that is yet to be refused.
            unknown.get_or_insert_with(|| unknown_option(&command, name));
        }
    }
    if let Some(failure) = unknown.or_else(|| wrong_inputs(&command, &inputs)) {
        return Err(failure);
    }
    // After `--`, no input is read as a subcommand.
    respelt.push("--".into());
    respelt.extend(inputs);
    Ok(respelt)
}

/// There can be one input. A word that names no file is more likely meant as a subcommand.
fn wrong_inputs(command: &Command, inputs: &[OsString]) -> Option<Failure> {
    let first = inputs.first()?.to_string_lossy();
    let names = || command.get_subcommands().map(Command::get_name);
    let meant = names().find(|&name| name == first);
    let meant = meant.or_else(|| tdparse::closest_name(&first, names()));
    let (message, help) = match (meant, inputs.get(1)) {
        (Some(name), _) if !Path::new(&*first).exists() => (
            format!("there is no file `{first}`"),
            format!("did you mean the command `tdrs {name}`? Its options come after it"),
        ),
        (_, Some(second)) => (
            format!(
                "both `{first}` and `{}` are given as the input",
                second.display()
            ),
            "name one file; `tdrs --help` lists the commands".to_owned(),
        ),
        _ => return None,
    };
    Some(Failure::new("tdrs::option", message, help))
}

fn find<'c>(command: &'c Command, name: &str) -> Option<&'c Arg> {
    let is_named = |option: &&Arg| {
        option.get_long() == Some(name)
            || option
                .get_short()
                .is_some_and(|short| name.chars().eq([short]))
    };
    command.get_arguments().find(is_named)
}

fn unknown_option(command: &Command, name: &str) -> Failure {
    let help = match tdparse::closest_name(name, command.get_arguments().filter_map(Arg::get_long))
    {
        Some(near) => format!("did you mean `-{near}`?"),
        None => "`tdrs --help` lists the commands and options".to_owned(),
    };
    Failure::new("tdrs::option", format!("unknown option `-{name}`"), help)
}
