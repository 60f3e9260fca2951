//! `-gen-riscv-target-def`: RISC-V's extensions, profiles and processors.

mod march;
mod model;
mod tuning;

use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::backends::reading::has_defs;
use crate::writers::cpp::{Cpp, Layout};
use crate::{Artifact, Error};
use model::{Extension, Processor, RiscV};

pub(super) const BACKEND: Backend = Backend::new(
    "RISC-V's processors",
    |records| has_defs(records, "RISCVExtension"),
    |records, faults| Ok(Box::new(RiscV::read(records, faults))),
    &[Action::new(
        "gen-riscv-target-def",
        "Generate the processors and extensions of RISC-V",
    )
    .reading(&[ActionOption::LongStringLiterals])],
);

impl<'a> Model<'a> for RiscV<'a> {
    fn write(&self, _: &str, options: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        let mut out = Cpp::new(self.layout).with_long_string_literals(options.long_string_literals);
        extensions(&mut out, self);
        implications(&mut out, self);
        profiles(&mut out, self);
        processors(&mut out, self);
        bitmasks(&mut out, self);
        if let Some(tuning) = &self.tuning {
            tuning.write(&mut out);
        }
        Ok(Artifact::new("RISCVTargetParserDef.inc", out.finish()))
    }
}

/// A section of arrays, each given by its declaration and its rows.
fn arrays(out: &mut Cpp, section: &str, arrays: &[(String, Vec<String>)]) {
    let gap = match out.layout() {
        Layout::Llvm22 => "\n",
        Layout::Main => "",
    };
    if arrays.is_empty() && out.layout() == Layout::Llvm22 {
        return writeln!(
            out,
            "#ifdef {section}\n#undef {section}\n\n#endif // {section}\n"
        );
    }
    out.section(section, |out| {
        out.separated(gap, arrays, |out, (declaration, rows)| {
            writeln!(out, "{declaration}[] = {{");
            rows.iter().for_each(|row| writeln!(out, "    {row},"));
            out.push("};\n");
        });
    });
}

/// Each list is split in two. These are the word in each array's name, and whether it has the
/// experimental entries.
const HALVES: [(&str, bool); 2] = [("", false), ("Experimental", true)];

fn extensions(out: &mut Cpp, target: &RiscV<'_>) {
    let row = |extension: &Extension<'_>| {
        let (major, minor) = extension.version;
        format!("{{\"{}\", {{{major}, {minor}}}}}", extension.name)
    };
    let halves = HALVES.map(|(word, is_experimental)| {
        let all = target.extensions.iter();
        let half = all.filter(|each| each.is_experimental == is_experimental);
        (
            format!("static const RISCVSupportedExtension Supported{word}Extensions"),
            half.map(row).collect(),
        )
    });
    let count = if target.extensions.is_empty() { 0 } else { 2 };
    arrays(out, "GET_SUPPORTED_EXTENSIONS", &halves[..count]);
}

fn implications(out: &mut Cpp, target: &RiscV<'_>) {
    let rows = target.extensions.iter().flat_map(|extension| {
        let (name, implied) = (extension.name, extension.implied.iter());
        implied.map(move |implied| format!("{{ {{\"{name}\"}}, \"{implied}\"}}"))
    });
    let declaration = "\nstatic constexpr ImpliedExtsEntry ImpliedExts".to_owned();
    let array = (!target.extensions.is_empty()).then(|| (declaration, rows.collect()));
    arrays(out, "GET_IMPLIED_EXTENSIONS", array.as_slice());
}

fn profiles(out: &mut Cpp, target: &RiscV<'_>) {
    let halves = HALVES.map(|(word, is_experimental)| {
        let all = target.profiles.iter();
        let half = all.filter(|each| each.is_experimental == is_experimental);
        let rows = half.map(|each| format!("{{\"{}\",\"{}\"}}", each.name, each.march));
        let declaration = format!("static constexpr RISCVProfile Supported{word}Profiles");
        (declaration, rows.collect::<Vec<_>>())
    });
    let last_with_rows = halves.iter().rposition(|(_, rows)| !rows.is_empty());
    let count = last_with_rows.map_or(0, |last| last + 1);
    arrays(out, "GET_SUPPORTED_PROFILES", &halves[..count]);
}

fn processors(out: &mut Cpp, target: &RiscV<'_>) {
    out.push(
        "#ifndef PROC\n\
         #define PROC(ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, \
         MVENDORID, MARCHID, MIMPID)\n\
         #endif\n\n",
    );
    for processor in &target.processors {
        let Processor {
            record,
            name,
            march,
            vendor_id,
            architecture_id,
            implementation_id,
            ..
        } = processor;
        let scalar = u8::from(processor.has_fast_unaligned_scalars);
        let vector = u8::from(processor.has_fast_unaligned_vectors);
        writeln!(
            out,
            "PROC({record}, {{\"{name}\"}}, {{\"{march}\"}}, {scalar}, {vector}, \
             {vendor_id:#010x}, {architecture_id:#018x}, {implementation_id:#018x})"
        );
    }
    out.push("\n#undef PROC\n\n#ifndef TUNE_PROC\n#define TUNE_PROC(ENUM, NAME)\n#endif\n\n");
    for (record, name) in &target.tune_processors {
        writeln!(out, "TUNE_PROC({record}, \"{name}\")");
    }
    out.push("\n#undef TUNE_PROC\n");
}

fn bitmasks(out: &mut Cpp, target: &RiscV<'_>) {
    let section = "GET_RISCVExtensionBitmaskTable_IMPL";
    let (opening, closing) = match out.layout() {
        Layout::Llvm22 => ("", "#endif".to_owned()),
        Layout::Main => ("\n", format!("\n#undef {section}\n#endif // {section}\n")),
    };
    writeln!(
        out,
        "#ifdef {section}\n{opening}static const RISCVExtensionBitmask ExtensionBitmask[]={{"
    );
    for (name, (group, bit)) in &target.bits {
        writeln!(out, "    {{\"{name}\", {group}, {bit}ULL}},");
    }
    writeln!(out, "}};\n{closing}");
}
