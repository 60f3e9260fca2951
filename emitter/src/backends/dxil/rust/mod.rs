//! The generated Rust module: the dispatcher's code, enums and typed functions over it, and tables.

mod container;
mod enums;
mod inline;
mod literal;
mod tables;
mod typed;

use std::path::Path;
use std::sync::LazyLock;

use self::enums::Enums;
use self::tables::Expansions;
use super::Model;
use super::dispatcher::{own_expansions, own_tables};
use super::embedded::built_in_model;
use crate::Format;
use crate::writers::rust::header;

const INTRODUCTION: &str = "\
//
// DXIL's operations, and the lowering of LLVM intrinsics to them. Implement `Builder` and its
// subtraits for your IR. Then call the functions of `op`, or the methods of `Dispatcher`.
";

// Two thirds of a module are the same for every table.
static DISPATCH_CRATE: LazyLock<String> = LazyLock::new(inline::dispatch_crate);
static BUILT_IN_EXPANSIONS: LazyLock<Option<Expansions>> =
    LazyLock::new(|| built_in_model().map(|model| Expansions::of(&own_expansions(model))));

/// Writes the parts of `format` that need no table.
pub(super) fn prepare(format: Format) {
    if matches!(format, Format::Rust | Format::RustTables) {
        LazyLock::force(&BUILT_IN_EXPANSIONS);
    }
    if format == Format::Rust {
        LazyLock::force(&DISPATCH_CRATE);
    }
}

/// The text of `dxil_operation.rs`, which has a copy of `tdrs-dispatch` and so needs no crate.
pub(super) fn standalone_module(model: &Model, input: &Path) -> String {
    module(model, header(input, Format::Rust), &DISPATCH_CRATE)
}

/// The text of `dxil_tables.rs`, which uses the crate `tdrs-dispatch`.
pub(super) fn tables_module(model: &Model, input: &Path) -> String {
    let header = header(input, Format::RustTables);
    module(model, header, "use tdrs_dispatch as dispatch;\n")
}

/// `dispatch` is the item that gives the name `dispatch` to the dispatcher's code.
fn module(model: &Model, header: String, dispatch: &str) -> String {
    let described = model.built_in().map(|it| model.described_by(it));
    let model = described.as_ref().unwrap_or(model);
    let rows = own_tables(model);
    let borrowed = (model.expansions.is_empty()).then(|| BUILT_IN_EXPANSIONS.as_ref());
    let expansions = match borrowed.flatten() {
        Some(built_in) => built_in,
        None => &Expansions::of(&rows.expansions),
    };
    let enums = Enums::new(model, &rows);
    let parts: [&str; 6] = [
        &(header + INTRODUCTION),
        // A checkout may have turned this file's line ends into CRLF.
        &include_str!("api.rs").replace("\r\n", "\n"),
        &typed::module(model, &enums.opcodes),
        &enums.declarations(),
        &tables::module(model, &rows, &enums, expansions),
        dispatch,
    ];
    parts.join("\n")
}
