//! The generated Rust module: the dispatcher's code, enums and typed functions over it, and tables.

mod container;
mod enums;
mod inline;
mod literal;
mod tables;
mod typed;

use std::path::Path;

use self::enums::Enums;
use super::Model;
use super::dispatcher::own_tables;
use crate::Format;
use crate::writers::rust::header;

const INTRODUCTION: &str = "\
//
// DXIL's operations, and the lowering of LLVM intrinsics to them. Implement `Builder` and its
// subtraits for your IR. Then call the functions of `op`, or the methods of `Dispatcher`.
";

/// The text of `dxil_operation.rs`, which has a copy of `tdrs-dispatch` and so needs no crate.
pub(super) fn standalone_module(model: &Model, input: &Path) -> String {
    let opening = header(input, Format::Rust) + INTRODUCTION;
    module(model, opening, inline::dispatch_crate())
}

/// The text of `dxil_tables.rs`, which uses the crate `tdrs-dispatch`.
pub(super) fn tables_module(model: &Model, input: &Path) -> String {
    let opening = header(input, Format::RustTables) + INTRODUCTION;
    module(
        model,
        opening,
        "use tdrs_dispatch as dispatch;\n".to_owned(),
    )
}

/// `dispatch` is the item that gives the name `dispatch` to the dispatcher's code.
fn module(model: &Model, opening: String, dispatch: String) -> String {
    let built_in = model.built_in();
    let mut model = built_in.map_or_else(|| model.clone(), |it| model.described_by(it));
    if let Some(built_in) = built_in.filter(|_| model.expansions.is_empty()) {
        model.expansions.clone_from(&built_in.expansions);
    }
    let rows = own_tables(&model);
    let enums = Enums::new(&model, &rows);
    let parts = [
        opening,
        // A checkout may have turned this file's line ends into CRLF.
        include_str!("api.rs").replace("\r\n", "\n"),
        typed::module(&model, &enums.opcodes),
        enums.declarations(),
        tables::module(&model, &rows, &enums),
        dispatch,
    ];
    parts.join("\n")
}
