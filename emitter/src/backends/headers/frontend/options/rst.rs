//! `-gen-opt-rst`: a section for each group, and an entry for each option.

use itertools::Itertools;
use tdparse::Record;

use super::model::{DECLARED_IN, Opt, Options, bytes, optional_bytes, split_values};
use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::hash_order;
use crate::backends::reading::optional;
use crate::writers::cpp::Cpp;

pub(super) fn write(out: &mut Cpp, options: &Options<'_>, faults: &Faults) {
    let groups = defs_of(options.records, "OptionGroup", DECLARED_IN, faults).into_iter();
    let names: Vec<&[u8]> = groups.map(|group| bytes(group, "Name", faults)).collect();
    let titles: Vec<&[u8]> = options.sorted.iter().map(|it| title(it, faults)).collect();
    let sections = titles.iter().copied().zip(&options.sorted).into_group_map();
    for title in hash_order::arrange([names, titles].concat(), options.layout) {
        out.push(title.to_ascii_uppercase());
        writeln!(out, "\n{}\n", "-".repeat(title.len()));
        for option in sections.get(title).into_iter().flatten() {
            entry(out, option, faults);
        }
    }
}

fn title<'a>(option: &Opt<'a>, faults: &Faults) -> &'a [u8] {
    let group: Option<Record<'a>> = faults.or_default(optional(option.record, "Group"));
    group.map_or(b"options", |group| bytes(group, "Name", faults))
}

fn entry(out: &mut Cpp, option: &Opt<'_>, faults: &Faults) {
    let values = optional_bytes(option.record, "Values", faults);
    let placeholder = optional_bytes(option.record, "MetaVarName", faults);
    let placeholder = placeholder.unwrap_or(values.map_or(b"", |_| b"<value>"));
    out.push(".. option:: ");
    out.push(option.spelling());
    if !placeholder.is_empty() {
        out.push("=");
        out.escaped(placeholder);
    }
    out.push("\n\n");

    let help = optional_bytes(option.record, "HelpText", faults).unwrap_or_default();
    let mut text = help.trim_ascii().to_vec();
    if text.last().is_some_and(|&last| last != b'.') {
        text.push(b'.');
    }
    if let Some((last, others)) = split_values(values.unwrap_or_default()).split_last() {
        text.extend([b" ", placeholder, b" must be '"].concat());
        if !others.is_empty() {
            text.extend(others.join(&b"', '"[..]));
            text.extend(b"' or '");
        }
        text.extend([last, &b"'."[..]].concat());
    }
    if !text.is_empty() {
        out.push(" ");
        out.escaped(text);
        out.push("\n\n");
    }
}
