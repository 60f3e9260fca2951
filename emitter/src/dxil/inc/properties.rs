//! The last section of `DXILOperation.inc`: the stage masks, and a row of properties an operation.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::name_table::NameTable;
use crate::dxil::model::{ALL_STAGES, REMOVED};
use crate::dxil::{ByVersion, Model, Operation, ParamType, Version};

pub(super) fn write(out: &mut Formatter<'_>, model: &Model, as_literals: bool) -> fmt::Result {
    let names = NameTable::new(model.operations.iter().map(|op| op.name.as_str()));
    let classes = NameTable::new(model.operations.iter().map(|op| op.class.as_str()));
    write!(
        out,
        include_str!("properties.inc.in"),
        stage_bits = (model.stages.len() + 1).next_power_of_two(),
        stages = stage_masks(model),
        rows = model
            .operations
            .iter()
            .map(|op| row(op, &names, &classes))
            .format(",\n"),
        names = names.definition("DXILOpCodeNameTable", as_literals),
        classes = classes.definition("DXILOpCodeClassNameTable", as_literals),
    )
}

fn stage_masks(model: &Model) -> impl Display {
    let all = (1_u64 << model.stages.len()) - 1;
    let mut bit = 0;
    let names = model
        .stages
        .iter()
        .map(|stage| stage.name.as_str())
        .sorted_unstable();
    let lines = names.map(move |name| match name {
        ALL_STAGES => format!(
            "  {name} =  0x{all:X}, // Pseudo-stage indicating op is supported in all stages\n"
        ),
        REMOVED => {
            format!("  {name} =  0,  // Pseudo-stage indicating op not supported in any stage\n")
        }
        _ => {
            bit += 1;
            format!("  {name} = 1 << {bit},\n")
        }
    });
    lines.format("")
}

fn row(op: &Operation, names: &NameTable<'_>, classes: &NameTable<'_>) -> String {
    let (name, class) = (&op.name, &op.class);
    let (name_offset, class_offset) = (names.offset(name), classes.offset(class));
    let overloads = masks(&op.overloads, overload_mask);
    let stages = masks(&op.stages, |stage| format!("ShaderKind::{stage}"));
    let position = op
        .overload_position()
        .map_or(-1, |position| position as isize);
    format!(
        "  {{ dxil::OpCode::{name}, {name_offset}, OpCodeClass::{class}, {class_offset}, \
         {{{overloads}}}, {{{stages}}}, {position} }}"
    )
}

/// Only overloads can be empty here, as a model always has stages.
fn masks<T>(list: &ByVersion<T>, mask: impl Fn(&T) -> String) -> String {
    let entry = |Version { major, minor }, items: &[T]| match items {
        [] => format!("{{{{{major}, {minor}}}, OverloadKind::UNDEFINED}}"),
        _ => format!(
            "{{{{{major}, {minor}}}, {}}}",
            items.iter().map(&mask).format(" | ")
        ),
    };
    match list.entries() {
        [] => entry(Version::FIRST, &[]),
        entries => entries
            .iter()
            .map(|since| entry(since.version, &since.items))
            .join(", "),
    }
}

fn overload_mask(ty: &ParamType) -> String {
    let scalar = ty
        .overload_scalar()
        .map_or("undefined".to_owned(), |scalar| scalar.to_string());
    format!("OverloadKind::{}", scalar.to_ascii_uppercase())
}
