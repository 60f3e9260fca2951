//! Turns llvm-tblgen's spelling of options into clap's, which reads `-dump-json` as `-d ump-json`,
//! and finds the command lines that tdrs cannot serve.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::{Arg, Command};
use clap_lex::OsStrExt;
use tdrs_emitter::Action;

use super::actions;
use super::ignored::{self, Takes};
use super::response_file::Expanded;
use crate::failure::Failure;

/// The options that llvm-tblgen does not have, and would refuse.
const OWN_OPTIONS: [&str; 2] = ["llvm-version", "error-limit"];
const HELP_OPTIONS: [&str; 4] = ["help", "help-hidden", "help-list", "help-list-hidden"];

/// A command line without a subcommand.
pub(crate) enum Line {
    /// One that tdrs can run.
    Native {
        /// The arguments, spelt for clap.
        args: Vec<OsString>,
        response_files: Vec<PathBuf>,
    },
    /// One with an action that tdrs lacks, or with an action and an option that it lacks.
    Lacking {
        /// The arguments for the fallback.
        args: Vec<OsString>,
        /// What to say where there is none.
        refusal: Failure,
    },
}

/// The arguments, sorted by kind.
#[derive(Default)]
struct Scan {
    /// The options for clap.
    options: Vec<OsString>,
    inputs: Vec<OsString>,
    /// The indices of `OWN_OPTIONS` and their values.
    own: Vec<usize>,
    has_native_action: bool,
    lacking_action: Option<String>,
    unknown_option: Option<String>,
}

/// Reads the arguments that follow the program's name.
pub(crate) fn read(command: &Command, args: &[OsString]) -> Result<Line, Failure> {
    let expanded = Expanded::of(args)?;
    let scan = Scan::of(command, &expanded.args);
    let refusal = match (&scan.lacking_action, &scan.unknown_option) {
        (Some(action), _) => actions::lacking(action),
        (None, Some(option)) if scan.has_native_action => unknown_option(command, option),
        (None, Some(option)) => return Err(unknown_option(command, option)),
        (None, None) => {
            check_inputs(command, &scan.inputs)?;
            // After `--`, no input is read as a subcommand.
            let parts = [
                vec!["tdrs".into()],
                scan.options,
                vec!["--".into()],
                scan.inputs,
            ];
            return Ok(Line::Native {
                args: parts.concat(),
                response_files: expanded.files,
            });
        }
    };
    let args = if scan.own.is_empty() {
        args.to_vec()
    } else {
        let indexed = expanded.args.into_iter().enumerate();
        let foreign = indexed.filter(|(index, _)| !scan.own.contains(index));
        foreign.map(|(_, arg)| arg).collect()
    };
    Ok(Line::Lacking { args, refusal })
}

impl Scan {
    fn of(command: &Command, args: &[OsString]) -> Self {
        let mut scan = Self::default();
        let mut index = 0;
        while let Some(arg) = args.get(index) {
            if arg == "--" {
                scan.inputs.extend_from_slice(&args[index + 1..]);
                break;
            }
            let bare = arg.strip_prefix("--").or(arg.strip_prefix("-"));
            index += match bare.filter(|bare| !bare.is_empty()) {
                Some(bare) => scan.option(command, bare, index, args.get(index + 1)),
                None => {
                    scan.inputs.push(arg.clone());
                    1
                }
            };
        }
        scan
    }

    /// Takes the option at `index`, which is `bare` without its dashes. Gives how many arguments
    /// it spans.
    fn option(
        &mut self,
        command: &Command,
        bare: &OsStr,
        index: usize,
        next: Option<&OsString>,
    ) -> usize {
        let (name, joined) = bare.split_once("=").unzip();
        let name = &*name.unwrap_or(bare).to_string_lossy();
        let next = next.filter(|_| joined.is_none()).map(OsString::as_os_str);

        if let Some(option) = find(command, name) {
            let is_switch = option.is_require_equals_set();
            let next = next.filter(|_| option.get_action().takes_values() && !is_switch);
            // A switch with an empty value is on.
            let joined = joined.filter(|value| !(is_switch && value.is_empty()));
            self.options.push(spell(name, joined.or(next)));
            self.has_native_action |= Action::named(name).is_some();
            let span = 1 + usize::from(next.is_some());
            if OWN_OPTIONS.contains(&name) {
                self.own.extend(index..index + span);
            }
            return span;
        }
        if let Some(takes) = ignored::option(name) {
            return 1 + usize::from(takes == Takes::Value && next.is_some());
        }
        if name.starts_with(['I', 'D']) || matches!(name, "h" | "V") {
            let mut spelt = OsString::from("-");
            spelt.push(bare);
            self.options.push(spelt);
        } else if HELP_OPTIONS.contains(&name) {
            self.options.push("--help".into());
        } else if name == "version" {
            self.options.push("--version".into());
        } else if actions::looks_like_action(name) {
            self.lacking_action.get_or_insert(name.to_owned());
        } else {
            self.unknown_option.get_or_insert(name.to_owned());
        }
        1
    }
}

/// The value is joined on, so that one that starts with a dash is not read as an option.
fn spell(name: &str, value: Option<&OsStr>) -> OsString {
    let mut spelt = OsString::from(if name.len() == 1 { "-" } else { "--" });
    spelt.push(name);
    if let Some(value) = value {
        spelt.push("=");
        spelt.push(value);
    }
    spelt
}

/// There can be one input. A word that names no file is more likely meant as a subcommand.
fn check_inputs(command: &Command, inputs: &[OsString]) -> Result<(), Failure> {
    let Some(path) = inputs.first().map(Path::new) else {
        return Ok(());
    };
    let first = path.to_string_lossy();
    let names = || command.get_subcommands().map(Command::get_name);
    let meant = names().find(|&name| name == first);
    let meant = meant.or_else(|| tdparse::closest_name(&first, names()));
    let (message, help) = match (meant, inputs.get(1)) {
        (Some(name), _) if !path.exists() => (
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
        _ => return Ok(()),
    };
    Err(Failure::new("tdrs::option", message, help))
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
