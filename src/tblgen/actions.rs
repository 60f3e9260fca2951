//! The llvm-tblgen actions that tdrs has.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;
use tdparse::Records;
use tdrs_emitter::dxil::Model;
use tdrs_emitter::intrinsics::Intrinsics;
use tdrs_emitter::tables::Tables;
use tdrs_emitter::{Content, dump};

use super::ArgExt;
use crate::console::Console;
use crate::failure::Failure;

pub(super) struct Action {
    name: &'static str,
    help: &'static str,
    pub(super) run:
        for<'a> fn(&'a Records, &ActionOptions, Console) -> Result<Content<'a>, Failure>,
}

/// The first is the default.
static ACTIONS: &[Action] = &[
    Action {
        name: "print-records",
        help: "Print every class and def (the default)",
        run: |records, _, _| Ok(Content::streamed(records, dump::records)),
    },
    Action {
        name: "dump-json",
        help: "Print every def as JSON",
        run: |records, _, _| Ok(Content::streamed(records, dump::json)),
    },
    Action {
        name: "print-enums",
        help: "Print the names of the defs of -class",
        run: |records, options, _| {
            let class = options.class.as_deref().ok_or_else(class_needed)?;
            let names =
                dump::enums(records, class).ok_or_else(|| Failure::no_class(class, records))?;
            Ok(names.into())
        },
    },
    Action {
        name: "null-backend",
        help: "Evaluate the input and print nothing",
        run: |_, _, _| Ok(Vec::new().into()),
    },
    Action {
        name: "gen-dxil-operation",
        help: "Generate DXILOperation.inc",
        run: |records, options, _| {
            Ok(Model::read(records)?
                .inc(options.long_string_literals)
                .into())
        },
    },
    Action {
        name: "gen-searchable-tables",
        help: "Generate searchable tables and their enums",
        run: |records, _, _| Ok(Tables::read(records)?.cpp().into()),
    },
    Action {
        name: "gen-intrinsic-enums",
        help: "Generate the enum of intrinsics",
        run: |records, options, console| {
            let intrinsics = Intrinsics::read(records)?;
            console.diagnostics(&intrinsics.warnings());
            let prefix = options.intrinsic_prefix.as_deref().unwrap_or_default();
            Ok(intrinsics.enums(prefix)?.into())
        },
    },
];

/// The options that only some actions read.
#[derive(Args)]
pub(super) struct ActionOptions {
    /// The class whose defs -print-enums lists
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// The target whose intrinsics -gen-intrinsic-enums lists
    #[arg(long, value_name = "PREFIX")]
    intrinsic_prefix: Option<String>,
    /// Write string tables as string literals, or with 0 as arrays of characters
    #[arg(long, switch(true))]
    long_string_literals: bool,
}

/// The action that the command line picks. As in llvm-tblgen, the last one given counts.
pub(super) struct Choice {
    pub(super) action: &'static Action,
}

impl Args for Choice {
    fn augment_args(command: Command) -> Command {
        command.args(ACTIONS.iter().map(|action| {
            let flag = Arg::new(action.name)
                .long(action.name)
                .action(ArgAction::SetTrue);
            flag.help(action.help)
                .help_heading("Actions of llvm-tblgen")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choice {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = ACTIONS
            .iter()
            .filter(|action| matches.try_get_one(action.name).ok() == Some(Some(&true)));
        let last = given.max_by_key(|action| matches.index_of(action.name));
        Ok(Self {
            action: last.unwrap_or(&ACTIONS[0]),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choice| *self = choice)
    }
}

/// Whether `name` is spelt as the actions of llvm-tblgen, clang-tblgen and mlir-tblgen are.
pub(super) fn looks_like_action(name: &str) -> bool {
    ["gen-", "print-", "dump-"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

/// The refusal of an action that tdrs does not have.
pub(super) fn lacking(name: &str) -> Failure {
    let actions = ACTIONS
        .iter()
        .map(|action| format!("-{}", action.name))
        .format("\n");
    Failure::new(
        "tdrs::action",
        format!("tdrs does not have the action `-{name}`"),
        format!("keep your usual TableGen tool for this rule; tdrs has these actions:\n{actions}"),
    )
}

fn class_needed() -> Failure {
    Failure::new(
        "tdrs::class",
        "-print-enums needs a class",
        "name a class of the input with -class=NAME",
    )
}
