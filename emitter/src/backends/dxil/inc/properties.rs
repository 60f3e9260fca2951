//! The last section of `DXILOperation.inc`: the stage masks, and a row of properties an operation.

use std::fmt::Display;

use itertools::Itertools;

use crate::backends::dxil::model::{ALL_STAGES, REMOVED};
use crate::backends::dxil::{Definition, FIRST_VERSION, Model, ParamType, Since, Version};
use crate::writers::cpp::{Cpp, SuffixTable};

pub(super) fn write(out: &mut Cpp, model: &Model) {
    let operations = model.operations.iter();
    let names = SuffixTable::terminated(operations.clone().map(|op| op.name.as_bytes()));
    let classes = SuffixTable::terminated(operations.clone().map(|op| op.class.as_bytes()));
    let stage_bits = (model.stages.len() + 1).next_power_of_two();
    let stages = stage_masks(model);
    let rows = operations.map(|op| row(op, &names, &classes)).format(",\n");
    write!(
        out,
        "\
#ifdef DXIL_OP_OPERATION_TABLE

// Valid shader kinds

enum ShaderKind : uint{stage_bits}_t {{
{stages}}}; // enum ShaderKind

static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {{
  static const OpCodeProperty OpCodeProps[] = {{
{rows}  }};
  // FIXME: change search to indexing with
  // Op once all DXIL operations are added.
  OpCodeProperty TmpProp;
  TmpProp.OpCode = Op;
  const OpCodeProperty *Prop =
      llvm::lower_bound(OpCodeProps, TmpProp,
                        [](const OpCodeProperty &A, const OpCodeProperty &B) {{
                          return A.OpCode < B.OpCode;
                        }});
  assert(Prop && \"failed to find OpCodeProperty\");
  return Prop;
}}

static const char *getOpCodeName(dxil::OpCode Op) {{

"
    );
    out.suffix_strings("  static const char DXILOpCodeNameTable[]", &names);
    out.push(
        "
  auto *Prop = getOpCodeProperty(Op);
  unsigned Index = Prop->OpCodeNameOffset;
  return DXILOpCodeNameTable + Index;
}

static const char *getOpCodeClassName(const OpCodeProperty &Prop) {

",
    );
    out.suffix_strings("  static const char DXILOpCodeClassNameTable[]", &classes);
    out.push(
        "
  unsigned Index = Prop.OpCodeClassNameOffset;
  return DXILOpCodeClassNameTable + Index;
}

#undef DXIL_OP_OPERATION_TABLE
#endif

",
    );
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

fn row(op: &Definition, names: &SuffixTable<'_, u8>, classes: &SuffixTable<'_, u8>) -> String {
    let (name, class) = (&op.name, &op.class);
    let (name_offset, class_offset) = (
        names.offset(name.as_bytes()),
        classes.offset(class.as_bytes()),
    );
    let overloads = masks(&op.overloads, overload_mask);
    let stages = masks(&op.written_stages, |stage| format!("ShaderKind::{stage}"));
    let position = op
        .overload_position()
        .map_or(-1, |position| position as isize);
    format!(
        "  {{ dxil::OpCode::{name}, {name_offset}, OpCodeClass::{class}, {class_offset}, \
         {{{overloads}}}, {{{stages}}}, {position} }}"
    )
}

/// Only overloads can be empty here, as a model always has stages.
fn masks<T: Clone>(list: &[Since<T>], mask: impl Fn(&T) -> String) -> String {
    let entry = |Version { major, minor }, items: &[T]| match items {
        [] => format!("{{{{{major}, {minor}}}, OverloadKind::UNDEFINED}}"),
        _ => format!(
            "{{{{{major}, {minor}}}, {}}}",
            items.iter().map(&mask).format(" | ")
        ),
    };
    match list {
        [] => entry(FIRST_VERSION, &[]),
        entries => entries
            .iter()
            .map(|since| entry(since.0, &since.1))
            .join(", "),
    }
}

fn overload_mask(ty: &ParamType) -> String {
    let scalar = ty
        .scalar()
        .map_or("undefined".to_owned(), |scalar| scalar.to_string());
    format!("OverloadKind::{}", scalar.to_ascii_uppercase())
}
