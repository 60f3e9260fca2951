//! `DXILOperation.inc`, byte for byte as llvm-tblgen 22 writes it.

mod properties;

use std::fmt::Display;

use itertools::Itertools;

use super::{Model, Selected};
use crate::writers::cpp::{Cpp, Layout};

pub(super) fn text(model: &Model, long_string_literals: bool) -> String {
    let mut file = Cpp::new(Layout::Llvm22).with_long_string_literals(long_string_literals);
    let out = &mut file;
    writeln!(out, "// Generated code, do not edit.\n");
    let versions = model
        .versions
        .iter()
        .map(|v| format!("{}, {}", v.major, v.minor));
    section(out, "DXIL_VERSION", versions);
    opcodes(out, model);
    section(
        out,
        "DXIL_OPCLASS",
        model.classes.iter().map(|class| &class.name),
    );
    section(
        out,
        "DXIL_OP_PARAM_TYPE",
        model.param_types.iter().map(|ty| &ty.name),
    );
    section(
        out,
        "DXIL_ATTRIBUTE",
        model.attributes.iter().map(|attribute| &attribute.name),
    );
    section(out, "DXIL_OP_ATTRIBUTES", attribute_rows(model));
    function_types(out, model);
    section(
        out,
        "DXIL_OP_INTRINSIC_ARG_SELECT_TYPE",
        &model.selection_kinds,
    );
    intrinsics(out, model);
    properties::write(out, model);
    String::from_utf8_lossy(&file.finish()).into_owned()
}

/// A call of the macro `name` for each row, where the including file defines that macro.
fn section(out: &mut Cpp, name: &str, rows: impl IntoIterator<Item = impl Display>) {
    writeln!(out, "#ifdef {name}");
    for row in rows {
        writeln!(out, "{name}({row})");
    }
    writeln!(out, "#undef {name}\n#endif\n");
}

fn opcodes(out: &mut Cpp, model: &Model) {
    writeln!(out, "#ifdef DXIL_OPCODE");
    for op in &model.operations {
        writeln!(out, "DXIL_OPCODE({}, {})", op.opcode, op.name);
    }
    writeln!(out, "#undef DXIL_OPCODE\n\n#endif\n");
}

/// A row for each version of an operation's attributes, with a flag for every declared attribute.
fn attribute_rows(model: &Model) -> impl Iterator<Item = String> {
    model.operations.iter().flat_map(move |op| {
        op.written_attributes.as_slice().iter().map(move |entry| {
            let flags = model.attributes.iter().format_with("", |attribute, f| {
                f(&format_args!(", {}", entry.1.contains(&attribute.name)))
            });
            let version = entry.0;
            format!(
                "dxil::OpCode::{}, {}, {}{flags}",
                op.name, version.major, version.minor
            )
        })
    })
}

fn function_types(out: &mut Cpp, model: &Model) {
    writeln!(out, "#ifndef DXIL_OP_FUNCTION_TYPE");
    writeln!(
        out,
        "#define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)\n#endif"
    );
    for op in &model.operations {
        let (name, result) = (&op.name, &op.result.name);
        let arguments = (op.arguments.iter()).format_with(", ", |ty, f| {
            f(&format_args!("dxil::OpParamType::{}", ty.name))
        });
        writeln!(
            out,
            "DXIL_OP_FUNCTION_TYPE(dxil::OpCode::{name}, dxil::OpParamType::{result}, {arguments})"
        );
    }
    writeln!(out, "#undef DXIL_OP_FUNCTION_TYPE");
}

fn intrinsics(out: &mut Cpp, model: &Model) {
    writeln!(out, "#ifdef DXIL_OP_INTRINSIC\n");
    for op in &model.operations {
        for mapping in &op.mappings {
            let intrinsic = &mapping.intrinsic.name;
            write!(
                out,
                "DXIL_OP_INTRINSIC(dxil::OpCode::{}, Intrinsic::{intrinsic}, ",
                op.name
            );
            for selected in &mapping.selection {
                write!(out, "(IntrinArgSelect{{IntrinArgSelect::Type::");
                match *selected {
                    Selected::Argument(index) => write!(out, "Index,{index}"),
                    // The C++ holds an `int`, so a large unsigned constant shows as negative.
                    Selected::Constant(bits, value) => {
                        write!(out, "I{bits},{}", value as i32)
                    }
                }
                write!(out, "}}), ");
            }
            writeln!(out, ")");
        }
    }
    writeln!(out, "\n#undef DXIL_OP_INTRINSIC\n#endif\n");
}
