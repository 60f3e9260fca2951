//! Tells which changes of a generated file come from defs that the options keep.
//!
//! A def that is itself unchanged can still change an output: by its place among the others, by the
//! order of its fields, or by its number if it is anonymous.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use tdparse::{Field, Record, Records};

use super::Options;
use super::records::{self, Pair, Reordering};

/// Words by which defs can be recognised in generated code.
pub(crate) type Words<'a> = FxHashSet<&'a str>;

/// The lines of the generated files in which a change counts.
pub(crate) enum Lines<'a> {
    All,
    Mentioning {
        /// Of the kept defs that may have changed an output.
        suspects: Words<'a>,
        /// Of the other defs that are out of order. Their lines may have changed as well as moved.
        passed: Words<'a>,
    },
}

/// `None` where no kept def can have changed an output without changing itself.
pub(super) fn lines<'a>(
    sides: [&'a Records; 2],
    reordering: &Reordering<'a>,
    options: &Options,
) -> Option<Lines<'a>> {
    if !options.fields.is_empty() {
        return None;
    }
    let is_kept = |&(_, def): &Pair<'a>| {
        options.class.as_ref().is_none_or(|class| def.is_a(class))
            && (options.records.is_empty() || options.keeps_record(&records::name(def)))
    };
    let (mut moved, passed): (Vec<_>, Vec<_>) = reordering.displaced().partition(is_kept);
    let mut suspects = Words::default();
    // Without a filter the defs differ anyway, and most changes renumber many anonymous ones.
    if !options.keeps_all() {
        let classes = classes_with_moved_fields(sides);
        for (old, new) in reordering.pairs.iter().copied().filter(is_kept) {
            if old.name() != new.name() {
                suspects.extend([old.name(), new.name()]);
            }
            if classes.iter().any(|class| new.is_a(class)) {
                moved.push((old, new));
            }
        }
    }
    if !moved.is_empty() && options.selects() && are_others_unchanged(sides, is_kept) {
        return Some(Lines::All);
    }
    suspects.extend(moved.into_iter().flat_map(|(_, def)| words_in_reach(def)));
    let passed = passed.into_iter().flat_map(telling_words).collect();
    (!suspects.is_empty()).then_some(Lines::Mentioning { suspects, passed })
}

/// Whether nothing but the kept defs can have changed an output.
fn are_others_unchanged<'a>(
    [old, new]: [&'a Records; 2],
    is_kept: impl Fn(&Pair<'a>) -> bool,
) -> bool {
    let (differences, reordering, _) = records::compare(old, new, &Options::default());
    let others = reordering.pairs.iter().filter(|it| !is_kept(it));
    old.llvm_version() == new.llvm_version()
        && differences.is_empty()
        && others.is_sorted_by_key(|(old, _)| old.id())
}

fn classes_with_moved_fields([old, new]: [&Records; 2]) -> Vec<&str> {
    let has_moved = |&class: &Record<'_>| {
        let names = class.fields().map(Field::name);
        old.class(class.name()).is_some_and(|before| {
            let old_names = before.fields().map(Field::name).collect_vec();
            let names = names.collect_vec();
            names != old_names && names.iter().sorted().eq(old_names.iter().sorted())
        })
    };
    let classes = new.classes().into_iter();
    classes.filter(has_moved).map(Record::name).collect()
}

/// The name of `def`, and the longest word of each of its strings.
fn words_of(def: Record<'_>) -> impl Iterator<Item = &str> {
    let strings = def.fields().filter_map(|it| it.value().get::<&str>());
    strings.chain([def.name()]).filter_map(|text| {
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.filter(|it| !it.is_empty()).max_by_key(|it| it.len())
    })
}

/// An anonymous def that has no string shows only through the defs that it refers to.
fn words_in_reach(def: Record<'_>) -> impl Iterator<Item = &str> {
    let is_nameless = def.is_anonymous() && words_of(def).count() == 1;
    let fields = def.fields().filter(move |_| is_nameless);
    let held = fields.filter_map(|it| it.value().get());
    held.chain([def]).flat_map(words_of)
}

/// A def's name and the words that only one side has. The others are often common to many defs.
fn telling_words<'a>((old, new): Pair<'a>) -> Vec<&'a str> {
    let [before, after] = [old, new].map(|def| words_of(def).collect::<Words<'a>>());
    let changed = before.symmetric_difference(&after).copied();
    changed.chain([new.name()]).collect()
}
