//! The options, in the order that LLVM's option parser searches them.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records, Text};

use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::reading::{error_in, optional};
use crate::writers::cpp::{Layout, introsort};

pub(super) const DECLARED_IN: &str = "llvm/Option/OptParser.td";

pub(super) struct Options<'a> {
    pub(super) records: &'a Records,
    pub(super) layout: Layout,
    pub(super) sorted: Vec<Opt<'a>>,
}

/// An option, with the fields that decide its place.
pub(super) struct Opt<'a> {
    pub(super) record: Record<'a>,
    pub(super) name: &'a [u8],
    pub(super) prefixes: Vec<&'a [u8]>,
    pub(super) kind: Record<'a>,
    /// Whether it stands for inputs or unknown options, which no name matches.
    is_sentinel: bool,
    precedence: i64,
}

impl<'a> Options<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let defs = defs_of(records, "Option", DECLARED_IN, faults).into_iter();
        let read = |def| faults.sound(|| Opt::read(def, faults)).flatten();
        let mut sorted: Vec<_> = defs.filter_map(read).collect();
        clashes(&sorted).into_iter().for_each(|it| faults.add(it));
        introsort::sort(&mut sorted, &|a, b| a.compare(b).is_lt());
        Self {
            records,
            layout: Layout::of(records),
            sorted,
        }
    }
}

impl<'a> Opt<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Option<Self> {
        let kind = faults.note(record.get("Kind"));
        Some(Self {
            record,
            name: bytes(record, "Name", faults),
            prefixes: list_of_bytes(record, "Prefixes", faults),
            kind: kind?,
            is_sentinel: faults.get(kind?, "Sentinel"),
            precedence: faults.get(kind?, "Precedence"),
        })
    }

    /// Its first prefix and its name.
    pub(super) fn spelling(&self) -> Vec<u8> {
        let prefix = self.prefixes.first().copied().unwrap_or_default();
        [prefix, self.name].concat()
    }

    fn compare(&self, other: &Self) -> Ordering {
        let by_spelling = || {
            let pairs = [(&self.name, &other.name)].into_iter();
            let pairs = pairs.chain(self.prefixes.iter().zip(&other.prefixes));
            pairs.fold(Ordering::Equal, |so_far, (a, b)| {
                so_far.then_with(|| compare_names(a, b))
            })
        };
        let order = match (self.is_sentinel, other.is_sentinel) {
            (false, false) => by_spelling(),
            (own, others) => others.cmp(&own),
        };
        order.then(self.precedence.cmp(&other.precedence))
    }
}

/// Alphabetical, whatever the case, but a name follows the longer ones that start with it, so that
/// the longest match is found first.
fn compare_names(a: &[u8], b: &[u8]) -> Ordering {
    let mut letters = a.iter().zip(b).map(|(a, b)| {
        let [a, b] = [a, b].map(u8::to_ascii_lowercase);
        a.cmp(&b)
    });
    let first_difference = letters.find(|order| order.is_ne());
    first_difference.unwrap_or_else(|| b.len().cmp(&a.len()).then_with(|| a.cmp(b)))
}

/// The options that the parser could not tell from an earlier one.
fn clashes(options: &[Opt<'_>]) -> Vec<Diagnostic> {
    let mut firsts = FxHashMap::default();
    let clash = |option| {
        let &Opt { record, name, .. } = option;
        let name = (!option.is_sentinel).then_some(name);
        let key = (name, &option.prefixes, option.precedence);
        let first = *firsts.entry(key).or_insert(record);
        (first != record).then(|| {
            let spelling = String::from_utf8_lossy(&option.spelling()).into_owned();
            let message = format!("`{record}` and `{first}` are both the option `{spelling}`");
            error_in(record, message).with_related(first.location(), "the other one")
        })
    };
    options.iter().filter_map(clash).collect()
}

/// A string field as it is, since help texts need not be UTF-8.
pub(super) fn bytes<'a>(record: Record<'a>, field: &str, faults: &Faults) -> &'a [u8] {
    faults.or_default(record.get(field).map(Text::as_bytes))
}

pub(super) fn optional_bytes<'a>(
    record: Record<'a>,
    field: &str,
    faults: &Faults,
) -> Option<&'a [u8]> {
    faults
        .or_default(optional(record, field))
        .map(Text::as_bytes)
}

pub(super) fn list_of_bytes<'a>(record: Record<'a>, field: &str, faults: &Faults) -> Vec<&'a [u8]> {
    let texts: Vec<Text<'a>> = faults.get(record, field);
    texts.into_iter().map(Text::as_bytes).collect()
}

/// The words in an option's `Values`.
pub(super) fn split_values(values: &[u8]) -> Vec<&[u8]> {
    let words = values.split(|&byte| byte == b',');
    words.filter(|word| !word.is_empty()).collect()
}

/// What an option or a group is called in C++.
pub(super) fn enumerator<'a>(record: Record<'a>, faults: &Faults) -> &'a str {
    faults
        .or_default(optional(record, "EnumName"))
        .unwrap_or(record.name())
}
