//! Flags that may also be given a value, as in `-long-string-literals=0`.

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction};

/// The state of a switch that the command line does not name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ByDefault {
    Off,
    On,
}

pub(crate) trait ArgExt {
    /// Makes it a switch.
    fn switch(self, default: ByDefault) -> Self;
}

impl ArgExt for Arg {
    fn switch(self, default: ByDefault) -> Self {
        let is_on = default == ByDefault::On;
        self.action(ArgAction::Set)
            .value_parser(BoolishValueParser::new())
            .value_name("0|1")
            .num_args(0..=1)
            .require_equals(true)
            .required(false)
            .default_value(if is_on { "1" } else { "0" })
            .default_missing_value("1")
            .hide_default_value(!is_on)
            .hide_possible_values(true)
    }
}
