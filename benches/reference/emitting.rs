//! What the Rust dispatcher adds to the main job.

use std::ffi::OsString;

use crate::measure::{self, Call};
use crate::{Options, Result, table};

const NAME: &str = "`emit DXIL.td`, with both outputs";

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    if !NAME.contains(&options.filter) {
        return Ok(false);
    }
    let llvm = options.tree.join("llvm");
    let input: [OsString; 3] = [
        "-I".into(),
        llvm.join("include").into(),
        llvm.join("lib/Target/DirectX/DXIL.td").into(),
    ];
    let args = |words: &[&str]| -> Vec<OsString> {
        let words = words.iter().map(OsString::from);
        words.chain(input.clone()).collect()
    };
    let table_alone = args(&["-gen-dxil-operation"]);
    let both = args(&["emit", "--format=inc=-", "--format=rust=-"]);
    let calls = [&table_alone, &both].map(|args| Call(&options.tdrs, args));
    let [table_alone, both] = measure::in_turn(calls, options)?;
    table::start("Work", "tdrs's `-gen-dxil-operation`, then this");
    table::row(NAME, table_alone, both);
    Ok(true)
}
