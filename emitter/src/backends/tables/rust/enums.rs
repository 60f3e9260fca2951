//! One `GenericEnum` as a Rust enum.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::backends::faults::Faults;
use crate::backends::reading::error_in;
use crate::backends::tables::model::{Entry, Enum};
use crate::writers::rust::enums::{self, Variant};
use crate::writers::rust::{Case, doc_comment, identifiers, lines, string_literal};

pub(super) struct RustEnum<'t, 'a> {
    declared: &'t Enum<'a>,
    pub(super) name: String,
    repr: Repr,
    /// One for each distinct pair of name and value, in the enum's order.
    members: Vec<Member<'a>>,
    positions: HashMap<(&'a str, i64), usize>,
}

struct Member<'a> {
    entry: Entry<'a>,
    identifier: String,
    /// The earlier member with this value. Rust allows only one variant for it.
    alias_of: Option<usize>,
}

impl<'t, 'a> RustEnum<'t, 'a> {
    pub(super) fn new(declared: &'t Enum<'a>, name: String, faults: &Faults) -> Self {
        let entries = declared
            .entries
            .iter()
            .copied()
            .unique_by(identity)
            .collect_vec();
        let identifiers = identifiers(
            Case::UpperCamel,
            entries.iter().map(|entry| entry.name),
            &[],
        );
        let mut variants = HashMap::new();
        let members =
            entries
                .iter()
                .zip(identifiers)
                .enumerate()
                .map(|(position, (&entry, identifier))| {
                    let variant = *variants.entry(entry.value).or_insert(position);
                    Member {
                        entry,
                        identifier,
                        alias_of: (variant != position).then_some(variant),
                    }
                });
        Self {
            declared,
            name,
            repr: Repr::of(declared, faults),
            members: members.collect(),
            positions: entries.iter().map(identity).zip(0..).collect(),
        }
    }

    /// The expression for `entry`, such as `Scope::Device`.
    pub(super) fn path(&self, entry: &Entry<'a>) -> String {
        let member = &self.members[self.positions[&identity(entry)]];
        format!("{}::{}", self.name, member.identifier)
    }

    /// The discriminant of `entry`.
    pub(super) fn value(&self, entry: &Entry<'a>) -> i128 {
        self.repr.value(entry.value)
    }

    fn variants(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members
            .iter()
            .filter(|member| member.alias_of.is_none())
    }

    /// A constant for each entry that repeats a value, or nothing if none does.
    fn aliases(&self) -> Option<String> {
        let mut aliases = self.members.iter().filter_map(|alias| {
            let variant = &self.members[alias.alias_of?].identifier;
            Some(format!(
                "pub const {}: Self = Self::{variant};",
                alias.identifier
            ))
        });
        Some(aliases.join("\n")).filter(|text| !text.is_empty())
    }

    fn conversions(&self) -> [String; 2] {
        let repr = self.repr;
        let arms = lines(2, self.variants(), |variant| {
            format!(
                "{} => Some(Self::{}),",
                self.value(&variant.entry),
                variant.identifier
            )
        });
        let to_number = format!(
            "/// The entry's number.
pub const fn value(self) -> {repr} {{
    self as {repr}
}}"
        );
        let from_number = format!(
            "/// The entry that has this number.
pub const fn from_value(value: {repr}) -> Option<Self> {{
    match value {{
{arms}        _ => None,
    }}
}}"
        );
        [to_number, from_number]
    }
}

const NAME_METHOD: &str = "\
/// The name in TableGen of the first entry that has this one's number.
pub const fn name(self) -> &'static str";

fn identity<'a>(entry: &Entry<'a>) -> (&'a str, i64) {
    (entry.name, entry.value)
}

impl fmt::Display for RustEnum<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variants = self.variants().map(|member| Variant {
            name: &member.identifier,
            doc: String::new(),
            discriminant: Some(self.value(&member.entry)),
            results: vec![string_literal(member.entry.name)],
        });
        // An enum with no variants has no numbers to convert.
        let conversions = (!self.members.is_empty()).then(|| self.conversions());
        let items = self
            .aliases()
            .into_iter()
            .chain(conversions.into_iter().flatten());
        let class = self.declared.class;
        enums::Enum {
            name: &self.name,
            doc: &doc_comment(&format!("The defs of class {class}.")),
            is_open: false,
            repr: &self.repr.to_string(),
            allowed: &[
                "dead_code",
                "missing_docs",
                "non_upper_case_globals",
                "unreachable_patterns",
            ],
            variants: &variants.collect_vec(),
            items: &items.collect_vec(),
            methods: &[NAME_METHOD],
        }
        .fmt(f)
    }
}

/// An integer type.
#[derive(Clone, Copy)]
struct Repr {
    is_signed: bool,
    width: u32,
}

impl Repr {
    const U32: Self = Self {
        is_signed: false,
        width: 32,
    };
    const I32: Self = Self {
        is_signed: true,
        width: 32,
    };
    const I64: Self = Self {
        is_signed: true,
        width: 64,
    };

    /// The enum's `UnderlyingType` where that is a standard one. Otherwise `u32`, as C++ passes
    /// enums in keys, unless a value needs `i64`.
    fn of(declared: &Enum<'_>, faults: &Faults) -> Self {
        let misfits = |repr: Self| {
            let entries = declared.entries.iter();
            entries.filter(move |entry| !repr.range().contains(&repr.value(entry.value)))
        };
        let Some(asked) = declared.underlying_type.and_then(Self::from_cpp) else {
            return misfits(Self::U32).next().map_or(Self::U32, |_| Self::I64);
        };
        for entry in misfits(asked) {
            let message = format!(
                "`{}` is {}, which does not fit in `{asked}`",
                entry.name, entry.value
            );
            faults.add(error_in(entry.record, message).with_related(
                declared.origin.location(),
                "this enum has that `UnderlyingType`",
            ));
        }
        asked
    }

    fn from_cpp(name: &str) -> Option<Self> {
        match name.trim_start_matches("std::") {
            "unsigned" | "unsigned int" => Some(Self::U32),
            "int" => Some(Self::I32),
            name => {
                let signed_name = name.strip_prefix('u').unwrap_or(name);
                let width = [8, 16, 32, 64]
                    .into_iter()
                    .find(|width| signed_name == format!("int{width}_t"))?;
                Some(Self {
                    is_signed: signed_name == name,
                    width,
                })
            }
        }
    }

    fn range(self) -> RangeInclusive<i128> {
        let lowest = if self.is_signed {
            -(1 << (self.width - 1))
        } else {
            0
        };
        lowest..=lowest + (1 << self.width) - 1
    }

    /// TableGen's integers are signed, so a `u64` takes the same bits.
    fn value(self, value: i64) -> i128 {
        if !self.is_signed && self.width == 64 {
            value.cast_unsigned().into()
        } else {
            value.into()
        }
    }
}

impl fmt::Display for Repr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.is_signed { 'i' } else { 'u' },
            self.width
        )
    }
}
