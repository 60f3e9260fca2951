//! End-to-end tests of the `tdrs` command, for what a golden file cannot show.

mod help;
mod support;
