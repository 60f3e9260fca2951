//! `-gen-opt-parser-defs`: the tables that LLVM's option parser reads, and a macro call for each
//! group and option.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::Record;

use super::marshalling;
use super::model::{DECLARED_IN, Opt, Options, bytes, enumerator, list_of_bytes, optional_bytes};
use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::reading::optional;
use crate::writers::cpp::{Cpp, StringTable};

/// The string and list tables that the macro calls refer to by offset.
pub(super) struct Tables<'a> {
    strings: StringTable<'a>,
    /// Every prefix, sorted.
    prefixes: Vec<&'a [u8]>,
    prefix_lists: Lists<&'a [u8]>,
    subcommands: Vec<Record<'a>>,
    subcommand_lists: Lists<&'a str>,
    /// By option. Empty if the class is missing, which is one fault and not one for each option.
    subcommand_names: FxHashMap<Record<'a>, Vec<&'a str>>,
}

/// Distinct lists in one array, sorted, each after its length. The first is the empty one.
struct Lists<T> {
    offsets: BTreeMap<Vec<T>, usize>,
}

impl<T: Ord> Lists<T> {
    fn new(lists: impl IntoIterator<Item = Vec<T>>) -> Self {
        let lists = lists.into_iter().chain([Vec::new()]);
        let mut offsets: BTreeMap<Vec<T>, usize> = lists.map(|list| (list, 0)).collect();
        let mut size = 0;
        for (list, offset) in &mut offsets {
            *offset = size;
            size += list.len() + 1;
        }
        Self { offsets }
    }

    fn write(&self, out: &mut Cpp, what: &str, write_item: impl Fn(&mut Cpp, &T)) {
        out.separated(",\n", self.offsets.keys(), |out, list| {
            write!(out, "  {} /* {what} */", list.len());
            for item in list {
                out.push(", ");
                write_item(out, item);
            }
        });
        out.push("\n};\n");
    }
}

pub(super) fn write(out: &mut Cpp, options: &Options<'_>, faults: &Faults) {
    let groups = defs_of(options.records, "OptionGroup", DECLARED_IN, faults);
    let tables = Tables::new(options, &groups, faults);
    out.banner("Option Parsing Definitions");
    tables.write_arrays(out);
    values_code(out, options, faults);

    out.push("/////////\n// Groups\n\n");
    part(out, "OPTION", |out| {
        for &group in &groups {
            tables.write_group(out, group, faults);
        }
        out.push("\n//////////\n// Options\n\n");
        for option in &options.sorted {
            out.push("OPTION(");
            tables.write_arguments(out, option, faults);
            out.push(")\n");
        }
    });
    marshalling::write(out, options, &tables, faults);

    out.push("\n/////////\n\n// SubCommands\n\n");
    part(out, "OPTTABLE_SUBCOMMANDS_CODE", |out| {
        tables.write_subcommands(out, faults);
    });
    out.push("\n\n");
}

/// Writes `body` inside `#ifdef name`.
pub(super) fn part<T>(out: &mut Cpp, name: &str, body: impl FnOnce(&mut Cpp) -> T) -> T {
    writeln!(out, "#ifdef {name}");
    let result = body(out);
    writeln!(out, "#endif // {name}");
    result
}

impl<'a> Tables<'a> {
    fn new(options: &Options<'a>, groups: &[Record<'a>], faults: &Faults) -> Self {
        let prefix_lists = options.sorted.iter().map(|each| each.prefixes.clone());
        let prefixes = (prefix_lists.clone().flatten().sorted().dedup()).collect_vec();
        let mut strings = StringTable::new();
        for &prefix in &prefixes {
            strings.add_bytes(prefix);
        }
        for &group in groups {
            strings.add_bytes(bytes(group, "Name", faults));
        }
        for option in &options.sorted {
            strings.add_bytes(option.spelling());
        }
        let subcommands = defs_of(options.records, "SubCommand", DECLARED_IN, faults);
        let has_subcommands = options.records.class("SubCommand").is_some();
        let asked = options.sorted.iter().filter(|_| has_subcommands);
        let subcommand_names: FxHashMap<_, _> = asked
            .map(|it| (it.record, subcommand_names(it, faults)))
            .collect();
        Self {
            strings,
            prefixes,
            prefix_lists: Lists::new(prefix_lists),
            subcommands,
            subcommand_lists: Lists::new(subcommand_names.values().cloned()),
            subcommand_names,
        }
    }

    fn write_arrays(&self, out: &mut Cpp) {
        out.push("/////////\n// String table\n\n");
        part(out, "OPTTABLE_STR_TABLE_CODE", |out| {
            out.string_table("OptionStrTable", &self.strings);
        });

        let offsets = "static constexpr llvm::StringTable::Offset";
        out.push("\n/////////\n// Prefixes\n\n");
        part(out, "OPTTABLE_PREFIXES_TABLE_CODE", |out| {
            writeln!(out, "{offsets} OptionPrefixesTable[] = {{");
            let prefix = |out: &mut Cpp, prefix: &&[u8]| self.write_prefix(out, prefix);
            self.prefix_lists.write(out, "prefixes", prefix);
        });

        out.push("\n/////////// SubCommand IDs\n\n");
        part(out, "OPTTABLE_SUBCOMMAND_IDS_TABLE_CODE", |out| {
            out.push("static constexpr unsigned OptionSubCommandIDsTable[] = {\n");
            (self.subcommand_lists).write(out, "subcommands", |out, &name| {
                let before = self.subcommands.iter().take_while(|def| def.name() != name);
                write!(out, "{} /* '{name}' */", before.count());
            });
        });

        out.push("\n/////////\n// Prefix Union\n\n");
        part(out, "OPTTABLE_PREFIXES_UNION_CODE", |out| {
            writeln!(out, "{offsets} OptionPrefixesUnion[] = {{");
            out.separated(", ", &self.prefixes, |out, prefix| {
                out.push("  ");
                self.write_prefix(out, prefix);
            });
            out.push("\n};\n");
        });
    }

    fn write_offset(&self, out: &mut Cpp, text: &[u8]) {
        out.number((self.strings.offset(text)).expect("every prefix and name was added"));
    }

    fn write_prefix(&self, out: &mut Cpp, prefix: &[u8]) {
        self.write_offset(out, prefix);
        out.push([b" /* '", prefix, b"' */"].concat());
    }

    fn write_name(&self, out: &mut Cpp, name: &[u8]) {
        self.write_offset(out, name);
        out.push(" /* ");
        out.escaped(name);
        out.push(" */");
    }

    fn write_group(&self, out: &mut Cpp, group: Record<'a>, faults: &Faults) {
        out.push("OPTION(0 /* no prefixes */, ");
        self.write_name(out, bytes(group, "Name", faults));
        let (own, outer) = (enumerator(group, faults), reference(group, "Group", faults));
        write!(out, ", {own}, Group, {outer}, INVALID, nullptr, 0, 0, 0");
        help(out, group, &[], faults);
        out.push(", nullptr, nullptr,  0)\n");
    }

    /// The arguments of `OPTION`.
    pub(super) fn write_arguments(&self, out: &mut Cpp, option: &Opt<'a>, faults: &Faults) {
        let record = option.record;
        write!(out, "{}, ", self.prefix_lists.offsets[&option.prefixes]);
        self.write_name(out, &option.spelling());
        let (own, kind) = (
            enumerator(record, faults),
            faults.get::<&str>(option.kind, "Name"),
        );
        let (group, alias) = (
            reference(record, "Group", faults),
            reference(record, "Alias", faults),
        );
        write!(out, ", {own}, {kind}, {group}, {alias}, ");
        match list_of_bytes(record, "AliasArgs", faults) {
            words if words.is_empty() => out.push("nullptr"),
            words => out.push([b"\"", &words.join(&b"\\0"[..])[..], b"\\0\""].concat()),
        }
        let (flags, visibility) = (
            mask(record, "Flags", faults),
            mask(record, "Visibility", faults),
        );
        let count: i64 = faults.get(record, "NumArgs");
        write!(out, ", {flags}, {visibility}, {count}");

        let variants: Vec<Record<'a>> = faults.get(record, "HelpTextsForVariants");
        help(out, record, &variants, faults);
        out.push(", ");
        literal(out, optional_bytes(record, "MetaVarName", faults));
        out.push(", ");
        let code = optional_bytes(record, "ValuesCode", faults);
        match (optional_bytes(record, "Values", faults), code) {
            (None, Some(_)) => write!(out, "{own}_Values"),
            (values, _) => literal(out, values),
        }
        let names = self.subcommand_names.get(&record);
        let subcommands = names.map_or(0, |names| self.subcommand_lists.offsets[names]);
        write!(out, ", {subcommands}");
    }

    fn write_subcommands(&self, out: &mut Cpp, faults: &Faults) {
        out.push("static constexpr llvm::opt::OptTable::SubCommand OptionSubCommands[] = {\n");
        for &subcommand in &self.subcommands {
            let [name, help, usage] =
                ["Name", "HelpText", "Usage"].map(|of| bytes(subcommand, of, faults));
            out.push("  { \"");
            out.push([name, help, usage].join(&b"\", \""[..]));
            out.push("\" },\n");
        }
        out.push("};\n");
    }
}

fn subcommand_names<'a>(option: &Opt<'a>, faults: &Faults) -> Vec<&'a str> {
    let defs: Vec<Record<'a>> = faults.get(option.record, "SubCommands");
    defs.into_iter().map(Record::name).collect()
}

/// The C++ that lists the values of the options that have no fixed list.
fn values_code(out: &mut Cpp, options: &Options<'_>, faults: &Faults) {
    out.push("\n/////////\n// ValuesCode\n\n#ifdef OPTTABLE_VALUES_CODE\n");
    for &Opt { record, .. } in &options.sorted {
        if let Some(code) = optional_bytes(record, "ValuesCode", faults) {
            writeln!(
                out,
                "#define VALUES_CODE {}_Values",
                enumerator(record, faults)
            );
            out.push(code);
            out.push("\n#undef VALUES_CODE\n");
        }
    }
    out.push("#endif\n");
}

/// The enumerator of the group or option in a field that may be unset.
fn reference<'a>(record: Record<'a>, field: &str, faults: &Faults) -> &'a str {
    let def = faults.or_default(optional(record, field));
    def.map_or("INVALID", |def| enumerator(def, faults))
}

/// The union of the flags in a field of an option and of its group.
fn mask(option: Record<'_>, field: &str, faults: &Faults) -> String {
    let mut flags: Vec<Record<'_>> = faults.get(option, field);
    if let Some(group) = faults.or_default(optional(option, "Group")) {
        flags.extend(faults.get::<Vec<Record<'_>>>(group, field));
    }
    match flags.is_empty() {
        true => "0".to_owned(),
        false => flags.iter().join(" | "),
    }
}

/// Two arguments, each after its comma: the help, and the help for particular visibilities.
fn help(out: &mut Cpp, record: Record<'_>, variants: &[Record<'_>], faults: &Faults) {
    let text = optional_bytes(record, "HelpText", faults);
    out.push(text.map_or(", ", |_| ",\n       "));
    literal(out, text);

    let variant = |&variant: &Record<'_>| {
        let visibilities: Vec<Record<'_>> = faults.get(variant, "Visibilities");
        let text = bytes(variant, "Text", faults).to_vec();
        (visibilities.iter().join(", "), text)
    };
    let mut variants: Vec<(String, Vec<u8>)> = variants.iter().map(variant).collect();
    if variants.is_empty() {
        variants.push(("0, 0".to_owned(), Vec::new()));
    }
    out.push(", (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ ");
    out.separated(", ", variants, |out, (visibilities, text)| {
        write!(out, "{{std::array<unsigned, 2>{{{{{visibilities}}}}}, ");
        literal(out, (!text.is_empty()).then_some(&text));
        out.push("}");
    });
    out.push(" }})");
}

pub(super) fn literal(out: &mut Cpp, text: Option<&[u8]>) {
    let Some(text) = text else {
        return out.push("nullptr");
    };
    out.push("\"");
    out.escaped(text);
    out.push("\"");
}
