//! Pairs of costs, as a Markdown table. Rows are printed as they are measured.

use crate::measure::Cost;

/// Starts a table whose cells hold the two `sides`.
pub(crate) fn start(subject: &str, sides: &str) {
    println!("\nEach cell gives {sides}, then the second over the first.\n");
    println!("| {subject} | Wall time (s) | CPU time (s) | Peak memory (MiB) |");
    println!("| --- | --- | --- | --- |");
}

pub(crate) fn row(name: &str, first: Cost, second: Cost) {
    let wall = cell(first.wall, second.wall, 3);
    let cpu = cell(first.cpu, second.cpu, 3);
    let memory = cell(first.memory, second.memory, 0);
    println!("| {name} | {wall} | {cpu} | {memory} |");
}

fn cell(first: f64, second: f64, decimals: usize) -> String {
    format!(
        "{first:.decimals$} / {second:.decimals$} (**{:.1}×**)",
        second / first
    )
}
