//! The outputs that `emit`'s command line asks for.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use clap_lex::OsStrExt;
use itertools::Itertools;
use tdrs_emitter::{Action, ActionOption, ActionOptions, Format};

use crate::fallback;
use crate::tblgen::{ArgExt, ByDefault, looks_like_action};

/// An output as the command line asks for it: `WHAT[=PATH]`.
#[derive(Clone)]
pub(super) struct Request<T> {
    pub(super) what: T,
    pub(super) path: Option<PathBuf>,
}

/// Every output that is asked for.
pub(super) struct Requests {
    pub(super) formats: Vec<Request<Format>>,
    pub(super) actions: Vec<(Request<&'static Action>, ActionOptions)>,
    pub(super) templates: Vec<Request<PathBuf>>,
}

// `Requests` as clap reads them, before each action has been given its options.
#[derive(Args)]
struct Flags {
    #[arg(long, value_name = "NAME[=PATH]", help = format_help())]
    #[arg(value_parser = OsStringValueParser::new().try_map(format_request))]
    format: Vec<Request<Format>>,
    /// Render a Jinja template; PATH defaults to FILE's name without its last extension
    #[arg(long, value_name = "FILE[=PATH]")]
    #[arg(value_parser = OsStringValueParser::new().try_map(template_request))]
    template: Vec<Request<PathBuf>>,
    /// Run an action of llvm-tblgen, such as gen-intrinsic-impl; PATH defaults to LLVM's name for its file
    #[arg(long, value_name = "NAME[=PATH]", allow_hyphen_values = true)]
    #[arg(value_parser = OsStringValueParser::new().try_map(action_request))]
    action: Vec<Request<&'static Action>>,
    /// For the --action before it: the class whose defs print-enums lists
    #[arg(long = "class", id = "class", value_name = "NAME")]
    _class: Vec<String>,
    /// For the --action before it: the target whose intrinsics gen-intrinsic-enums lists
    #[arg(
        long = "intrinsic-prefix",
        id = "intrinsic-prefix",
        value_name = "PREFIX"
    )]
    _intrinsic_prefix: Vec<String>,
    /// For every --action: write string tables as string literals, or with 0 as arrays of characters
    #[arg(long, switch(ByDefault::On), requires = "action")]
    long_string_literals: bool,
}

impl Args for Requests {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Requests {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Flags::from_arg_matches(matches)?;
        if flags.format.is_empty() && flags.template.is_empty() && flags.action.is_empty() {
            flags.format = [Format::Inc, Format::Rust]
                .map(|what| Request { what, path: None })
                .into();
        }
        let classes = values_by_action(ActionOption::Class, &flags.action, matches)?;
        let prefixes = values_by_action(ActionOption::IntrinsicPrefix, &flags.action, matches)?;
        let options = classes.into_iter().zip(prefixes).map(|(class, prefix)| {
            let mut options = ActionOptions::default();
            options.class = class;
            options.intrinsic_prefix = prefix;
            options.long_string_literals = flags.long_string_literals;
            options
        });
        Ok(Self {
            formats: flags.format,
            actions: flags.action.into_iter().zip(options).collect(),
            templates: flags.template,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|requests| *self = requests)
    }
}

/// The value that each of `actions` has for `option`, which belongs to the action before it.
/// One that fits no action is an error, as the wrong header would otherwise be written in silence.
fn values_by_action(
    option: ActionOption,
    actions: &[Request<&'static Action>],
    matches: &ArgMatches,
) -> Result<Vec<Option<String>>, clap::Error> {
    let name = option.name();
    let indices = |id| matches.indices_of(id).into_iter().flatten();
    let given = matches.get_many::<String>(name).into_iter().flatten();
    let mut values = vec![None; actions.len()];
    for (index, value) in indices(name).zip(given) {
        let earlier = indices("action").filter(|&start| start < index).count();
        // With one action, the order can mean nothing else.
        let owner = earlier.checked_sub(1).or((actions.len() == 1).then_some(0));
        let fault = match owner.map(|owner| (owner, actions[owner].what)) {
            None => "must follow the `--action` that it is for".to_owned(),
            Some((_, action)) if !action.options().contains(&option) => {
                format!("follows `{}`, which has no such option", action.name())
            }
            Some((owner, action)) => match values[owner].replace(value.clone()) {
                Some(_) => format!("is the second for one `{}`", action.name()),
                None => continue,
            },
        };
        let message = format!("`--{name} {value}` {fault}\n");
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
    }
    Ok(values)
}

impl Request<&OsStr> {
    fn split(text: &OsStr) -> Result<Request<&OsStr>, String> {
        let (what, path) = text.split_once("=").unzip();
        if path.is_some_and(OsStr::is_empty) {
            return Err("a path must follow `=`; `-` is standard output".into());
        }
        Ok(Request {
            what: what.unwrap_or(text),
            path: path.map(PathBuf::from),
        })
    }
}

fn format_request(text: OsString) -> Result<Request<Format>, String> {
    let Request { what: name, path } = Request::split(&text)?;
    match name.to_str().and_then(Format::from_name) {
        Some(what) => Ok(Request { what, path }),
        None => Err(format!("the formats are {}", format_names())),
    }
}

fn template_request(text: OsString) -> Result<Request<PathBuf>, String> {
    let Request { what: file, path } = Request::split(&text)?;
    if path.is_none() && Path::new(file).extension().is_none() {
        return Err("a template with no extension to drop needs `=PATH` for its output".into());
    }
    Ok(Request {
        what: file.into(),
        path,
    })
}

fn action_request(text: OsString) -> Result<Request<&'static Action>, String> {
    let Request { what: name, path } = Request::split(&text)?;
    let name = name.to_string_lossy();
    let name = name.trim_start_matches('-');
    if let Some(what) = Action::named(name) {
        return Ok(Request { what, path });
    }
    let names = || Action::all().map(Action::name);
    let mut help = match tdparse::closest_name(name, names()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the actions are {}.", names().format(", ")),
    };
    if looks_like_action(name) {
        let variable = fallback::VARIABLE;
        help += &format!(" Only `tdrs -{name}`, without `emit`, is handed to {variable}");
    }
    Err(help)
}

fn format_help() -> String {
    let names = format_names();
    format!("Write this format ({names}); a PATH of - is standard output [default: inc, rust]")
}

fn format_names() -> String {
    Format::ALL.iter().map(|format| format.name()).join(", ")
}
