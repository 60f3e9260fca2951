//! The flags that choose an action, and the options that actions read.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;
use tdrs_emitter::{Action, ActionOptions};

use super::{ArgExt, ByDefault};
use crate::failure::Failure;
use crate::fallback;

/// The options that only some actions read.
#[derive(Args)]
pub(super) struct ActionFlags {
    /// The class whose defs -print-enums lists
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// The target whose intrinsics -gen-intrinsic-enums lists
    #[arg(long, value_name = "PREFIX")]
    intrinsic_prefix: Option<String>,
    /// Write string tables as string literals, or with 0 as arrays of characters
    #[arg(long, switch(ByDefault::On))]
    long_string_literals: bool,
}

impl ActionFlags {
    pub(super) fn options(&self) -> ActionOptions {
        let mut options = ActionOptions::default();
        options.class.clone_from(&self.class);
        options.intrinsic_prefix.clone_from(&self.intrinsic_prefix);
        options.long_string_literals = self.long_string_literals;
        options
    }
}

/// The action that the command line picks. As in llvm-tblgen, the last one given counts.
pub(super) struct Choice {
    pub(super) action: &'static Action,
}

impl Args for Choice {
    fn augment_args(command: Command) -> Command {
        command.args(Action::all().map(|action| {
            let flag = Arg::new(action.name())
                .long(action.name())
                .action(ArgAction::SetTrue);
            flag.help(action.help())
                .help_heading("Actions of llvm-tblgen")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choice {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Action::all()
            .filter(|action| matches.try_get_one(action.name()).ok() == Some(Some(&true)));
        let last = given.max_by_key(|action| matches.index_of(action.name()));
        let action = last.or_else(|| Action::all().next());
        Ok(Self {
            action: action.expect("the registry starts with the default action"),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choice| *self = choice)
    }
}

/// Whether `name` is spelt as the actions of llvm-tblgen, clang-tblgen and mlir-tblgen are.
pub(crate) fn looks_like_action(name: &str) -> bool {
    ["gen-", "print-", "dump-"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

/// Whether `action` writes something that LLVM's own sources must fit, unlike a dump of the records.
pub(crate) fn has_layout(action: &Action) -> bool {
    action.name().starts_with("gen-")
}

/// The refusal of an action that tdrs does not have.
pub(super) fn lacking(name: &str) -> Failure {
    let actions = Action::all()
        .map(|action| format!("-{}", action.name()))
        .format("\n");
    Failure::new(
        "tdrs::action",
        format!("tdrs does not have the action `-{name}`"),
        format!(
            "set {} to your llvm-tblgen, and tdrs will hand it this rule. \
             Its own actions are:\n{actions}",
            fallback::VARIABLE
        ),
    )
}
