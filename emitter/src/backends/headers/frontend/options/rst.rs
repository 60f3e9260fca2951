//! `-gen-opt-rst`: a section for each group, and an entry for each option.

use itertools::Itertools;
use tdparse::{Diagnostic, Record};

use super::model::{DECLARED_IN, Opt, Options, bytes, optional_bytes, split_values};
use crate::Error;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::hash_order;
use crate::backends::reading::optional;
use crate::writers::cpp::Cpp;

pub(super) fn write(out: &mut Cpp, options: &Options<'_>) -> Result<(), Error> {
    let groups = defs_of(options.records, "OptionGroup", DECLARED_IN)?.into_iter();
    let names: Vec<&[u8]> = groups.map(|group| bytes(group, "Name")).try_collect()?;
    let titles: Vec<&[u8]> = options.sorted.iter().map(title).try_collect()?;
    let sections = titles.iter().copied().zip(&options.sorted).into_group_map();
    for title in hash_order::arrange([names, titles].concat(), options.layout) {
        out.push(title.to_ascii_uppercase());
        writeln!(out, "\n{}\n", "-".repeat(title.len()));
        for option in sections.get(title).into_iter().flatten() {
            entry(out, option)?;
        }
    }
    Ok(())
}

fn title<'a>(option: &Opt<'a>) -> Result<&'a [u8], Diagnostic> {
    let group: Option<Record<'a>> = optional(option.record, "Group")?;
    group.map_or(Ok(b"options"), |group| bytes(group, "Name"))
}

fn entry(out: &mut Cpp, option: &Opt<'_>) -> Result<(), Diagnostic> {
    let values = optional_bytes(option.record, "Values")?;
    let placeholder = optional_bytes(option.record, "MetaVarName")?;
    let placeholder = placeholder.unwrap_or(values.map_or(b"", |_| b"<value>"));
    out.push(".. option:: ");
    out.push(option.spelling());
    if !placeholder.is_empty() {
        out.push("=");
        out.escaped(placeholder);
    }
    out.push("\n\n");

    let help = optional_bytes(option.record, "HelpText")?.unwrap_or_default();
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
    Ok(())
}
