//! The `tdrs` command.

fn main() {}
