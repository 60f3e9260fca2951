//! The generated module: the runtime, the API over it, the typed functions, and the tables as Rust.

mod enums;
mod literal;
mod tables;
mod typed;

use std::path::Path;

use self::tables::Tables;
use super::Model;
use crate::runtime::{self, Dispatcher};
use crate::writers::rust::header;

const INTRODUCTION: &str = "\
//
// DXIL's operations, and the lowering of LLVM intrinsics to them. Implement `Builder` and its
// subtraits for your IR. Then call the functions of `op`, or those of `Dispatcher`. The tables are
// at the end.
";

/// The text of `dxil_operation.rs` for `model`, which was read from `input`.
pub(super) fn module(model: &Model, input: &Path) -> String {
    let dxil = model.beneath();
    let mut model = dxil.map_or_else(|| model.clone(), |dxil| model.described_by(dxil));
    if let Some(dxil) = dxil.filter(|_| model.expansions.is_empty()) {
        model.expansions.clone_from(&dxil.expansions);
    }
    let rows = Dispatcher::of(&model);
    let tables = Tables::new(&model, &rows);
    let opening = header(input) + INTRODUCTION;
    let parts = std::iter::once(opening)
        .chain(runtime::texts())
        .chain([
            include_str!("api.rs").to_owned(),
            typed::module(&model, &tables),
        ])
        .chain(tables.parts());
    let mut text = String::new();
    for part in parts.filter(|part| !part.is_empty()) {
        if !text.is_empty() {
            text.push('\n');
        }
        // A checkout may have turned the embedded files' line ends into CRLF.
        text.extend(part.lines().flat_map(|line| [line, "\n"]));
    }
    text
}
