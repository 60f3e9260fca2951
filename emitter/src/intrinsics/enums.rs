//! Lays out one target's intrinsics as C++, byte for byte as llvm-tblgen does.

use std::fmt;
use std::ops::Range;

use super::Intrinsics;

const BANNER: &str = r"/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/
";

/// Names shorter than this are padded, so that their comments line up.
const NAME_WIDTH: usize = 40;

pub(super) struct Enums<'i, 'a> {
    pub(super) intrinsics: &'i Intrinsics<'a>,
    pub(super) prefix: &'i str,
    /// The positions of the intrinsics that have the prefix.
    pub(super) selected: Range<usize>,
}

impl fmt::Display for Enums<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{BANNER}")?;
        if self.prefix.is_empty() {
            writeln!(f, "#ifdef GET_INTRINSIC_ENUM_VALUES")?;
            self.write_values(f)?;
            writeln!(
                f,
                "    num_intrinsics = {}",
                self.intrinsics.sorted.len() + 1
            )?;
            writeln!(f, "#endif\n")?;
            return self.write_argument_kinds(f);
        }
        let target = self.prefix.to_ascii_uppercase();
        writeln!(f, "#ifndef LLVM_IR_INTRINSIC_{target}_ENUMS_H")?;
        writeln!(f, "#define LLVM_IR_INTRINSIC_{target}_ENUMS_H")?;
        writeln!(f, "namespace llvm::Intrinsic {{")?;
        writeln!(f, "enum {target}Intrinsics : unsigned {{")?;
        self.write_values(f)?;
        writeln!(f, "}}; // enum\n}} // namespace llvm::Intrinsic\n#endif\n")
    }
}

impl Enums<'_, '_> {
    fn write_values(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// Enum values for intrinsics.")?;
        for position in self.selected.clone() {
            let intrinsic = &self.intrinsics.sorted[position];
            write!(f, "    {}", intrinsic.name)?;
            if position == self.selected.start {
                write!(f, " = {}", position + 1)?;
            }
            let padding = NAME_WIDTH.saturating_sub(intrinsic.name.len());
            let at = intrinsic.record.location();
            let file = at.path().file_name().unwrap_or_default().display();
            writeln!(
                f,
                ",{:padding$}  // {} ({file}:{})",
                "",
                intrinsic.llvm_name,
                at.line()
            )?;
        }
        Ok(())
    }

    fn write_argument_kinds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// llvm::Intrinsic::IITDescriptor::ArgKind.")?;
        writeln!(f, "#ifdef GET_INTRINSIC_ARGKIND")?;
        match self.intrinsics.records.def("ArgKind") {
            Some(kinds) => {
                for kind in kinds.fields() {
                    writeln!(f, "    AK_{} = {},", kind.name(), kind.value())?;
                }
            }
            None => writeln!(f, "#error \"ArgKind is not defined\"")?,
        }
        writeln!(f, "#endif\n")
    }
}
