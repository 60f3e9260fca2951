//! `-gen-target-library-info`: the names and signatures of the library functions that LLVM's
//! optimisations know.

use itertools::Itertools;
use tdparse::{Record, Records};

use super::defs_in_order;
use crate::backends::faults::Faults;
use crate::backends::interface::{ActionOptions, Model};
use crate::backends::reading::input_name;
use crate::writers::cpp::{Cpp, Layout, StringTable, SuffixTable};
use crate::{Artifact, Error};

const DECLARED_IN: &str = "llvm/Analysis/TargetLibraryInfoImpl.td";

/// What ends a signature.
const NO_TYPE: &str = "NoFuncArgType";

pub(super) struct LibraryInfo<'a> {
    records: &'a Records,
    /// A function's number is its position plus one.
    functions: Vec<Function<'a>>,
    types: Vec<Record<'a>>,
}

struct Function<'a> {
    def: Record<'a>,
    symbol: &'a str,
    /// The names of the result's type, where it is stated, and of the arguments'.
    signature: Vec<&'a str>,
}

impl<'a> Function<'a> {
    fn read(def: Record<'a>, faults: &Faults) -> Self {
        let result: Option<Record<'a>> = faults.get(def, "ReturnType");
        let arguments: Vec<Record<'a>> = faults.get(def, "ArgumentTypes");
        Self {
            def,
            symbol: faults.get(def, "String"),
            signature: result
                .into_iter()
                .chain(arguments)
                .map(Record::name)
                .collect(),
        }
    }
}

impl<'a> LibraryInfo<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let defs = defs_in_order(records, "TargetLibCall", DECLARED_IN, faults);
        Self {
            records,
            functions: defs
                .into_iter()
                .map(|def| Function::read(def, faults))
                .collect(),
            types: defs_in_order(records, "FuncArgType", DECLARED_IN, faults),
        }
    }

    /// The length of an array that is indexed by a function's number.
    fn count(&self) -> usize {
        self.functions.len() + 1
    }

    fn write_enum(&self, out: &mut Cpp) {
        out.push("enum LibFunc : unsigned {\n  NotLibFunc = 0,\n");
        for function in &self.functions {
            writeln!(out, "  LibFunc_{},", function.def);
        }
        out.push("  NumLibFuncs,\n  End_LibFunc = NumLibFuncs,\n");
        match self.functions.first() {
            Some(first) => writeln!(out, "  Begin_LibFunc = LibFunc_{},", first.def),
            None => out.push("  Begin_LibFunc = NotLibFunc,\n"),
        }
        out.push("};\n");
    }

    fn write_names(&self, out: &mut Cpp) {
        let (class, count) = ("TargetLibraryInfoImpl::", self.count());
        let symbols = self.functions.iter().map(|function| function.symbol);
        let mut table = StringTable::new();
        let offsets = symbols
            .clone()
            .map(|symbol| table.add(symbol))
            .collect_vec();
        out.member_string_table(class, "StandardNamesStrTable", &table, "");
        writeln!(
            out,
            "\nconst llvm::StringTable::Offset {class}StandardNamesOffsets[{count}] = {{"
        );
        out.push("  0, //\n");
        for (offset, symbol) in offsets.into_iter().zip(symbols.clone()) {
            writeln!(out, "  {offset}, // {symbol}");
        }
        writeln!(
            out,
            "}};\nconst uint8_t {class}StandardNamesSizeTable[{count}] = {{\n  0,"
        );
        for symbol in symbols {
            writeln!(out, "  {},", symbol.len());
        }
        out.push("};\n");
    }

    fn write_declarations(&self, out: &mut Cpp) {
        let (start, count) = ("LLVM_ABI static const", self.count());
        writeln!(out, "{start} llvm::StringTable StandardNamesStrTable;");
        writeln!(
            out,
            "{start} llvm::StringTable::Offset StandardNamesOffsets[{count}];"
        );
        writeln!(out, "{start} uint8_t StandardNamesSizeTable[{count}];");
    }

    fn write_signatures(&self, out: &mut Cpp) {
        writeln!(out, "enum FuncArgTypeID : char {{\n  {NO_TYPE} = 0,");
        for ty in &self.types {
            writeln!(out, "  {ty},");
        }
        let of_no_function = &["Void"][..];
        let signatures = self.functions.iter().map(|function| &*function.signature);
        let table = SuffixTable::terminated(signatures.chain([of_no_function]));
        out.push("};\nstatic const FuncArgTypeID SignatureTable[] = {\n");
        out.suffix_rows(&table, Some(NO_TYPE), NO_TYPE, |out, ty| out.push(ty));
        out.push("};\nstatic const uint16_t SignatureOffset[] = {\n");
        writeln!(out, "  {}, //", table.offset(of_no_function));
        for Function { def, signature, .. } in &self.functions {
            writeln!(out, "  {}, // {def}", table.offset(signature));
        }
        out.push("};\n");
    }
}

impl<'a> Model<'a> for LibraryInfo<'a> {
    fn write(&self, _: &str, options: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        let mut out = Cpp::new(Layout::of(self.records))
            .with_long_string_literals(options.long_string_literals);
        out.banner_from(
            "Target Library Info Source Fragment",
            &input_name(self.records),
        );
        let parts = [
            ("ENUM", Self::write_enum as fn(&Self, &mut Cpp)),
            ("STRING_TABLE", Self::write_names),
            ("IMPL_DECL", Self::write_declarations),
            ("SIGNATURE_TABLE", Self::write_signatures),
        ];
        for (part, write) in parts {
            let guard = format!("GET_TARGET_LIBRARY_INFO_{part}");
            match out.layout() {
                Layout::Llvm22 => out.ifdef(&guard, |out| {
                    writeln!(out, "#undef {guard}");
                    write(self, out);
                }),
                Layout::Main => out.section(&guard, |out| write(self, out)),
            }
        }
        Ok(Artifact::new("TargetLibraryInfo.inc", out.finish()))
    }
}
