//! Compares the defs of any two files: named ones by name, anonymous ones by content.

mod anonymous;
mod changes;
mod digest;
mod order;
mod pairing;
mod spelling;

use itertools::{EitherOrBoth, Itertools};
use tdparse::{Field, Record, Records};

use self::anonymous::{WrittenNumbers, is_anonymous, unnumbered};
use self::digest::{Digest, Digests};
pub(super) use self::order::{Pair, Reordering};
pub(super) use self::spelling::name;
pub(crate) use self::spelling::reference;
use super::{Change, Item, Options};
use crate::threads;

/// Where more named defs than this come or go, they are listed without their fields.
const MOST_DESCRIBED: usize = 20;

/// A def that came, went or changed.
pub(super) struct Difference<'a> {
    /// The def as it was, and as it is.
    pub(super) defs: EitherOrBoth<Record<'a>>,
    /// Empty where one side lacks the def.
    pub(super) changes: Vec<Change>,
    /// The fields whose values a backend has shown in its own terms.
    pub(super) claimed: Vec<&'a str>,
}

/// A def, and the digest of its content.
type Summed<'a> = (Record<'a>, Digest);

/// The defs to compare of one side.
struct Side<'a> {
    digests: Digests<'a>,
    /// By name.
    named: Vec<Summed<'a>>,
    /// In the order in which they were made.
    anonymous: Vec<Summed<'a>>,
}

impl<'a> Side<'a> {
    fn new(records: &'a Records, class: Option<&str>, written: &WrittenNumbers) -> Self {
        let (mut anonymous, named): (Vec<_>, Vec<_>) = records
            .defs()
            .into_iter()
            .partition(|&def| is_anonymous(def));
        anonymous.sort_unstable_by_key(|def| def.id());
        let is_compared = |def: &Record<'_>| class.is_none_or(|class| def.is_a(class));

        let mut digests = Digests::new(written.clone());
        let mut anonymous = anonymous
            .into_iter()
            .map(|def| (def, digests.remember(def)))
            .collect_vec();
        anonymous.retain(|(def, _)| is_compared(def));
        let named = named
            .into_iter()
            .filter(is_compared)
            .map(|def| (def, digests.record(def)))
            .collect();
        Self {
            digests,
            named,
            anonymous,
        }
    }

    /// Whether an anonymous def is there for its own sake. A `Class<args>` that others hold shows
    /// in their changes, and one like `Twice<3>.ret` in the values that it gave.
    fn stands_alone(&self, def: Record<'a>) -> bool {
        !(def.is_instance() && (def.was_read() || self.digests.is_held(def)))
    }
}

/// The digests of both sides, by which any two of their defs can be compared.
pub(super) struct Evaluations<'a> {
    old: Digests<'a>,
    new: Digests<'a>,
}

impl<'a> Evaluations<'a> {
    pub(super) fn difference(&mut self, defs: EitherOrBoth<Record<'a>>) -> Difference<'a> {
        Difference {
            changes: (defs.both()).map_or_else(Vec::new, |(before, after)| {
                changes::between(before, &mut self.old, after, &mut self.new)
            }),
            defs,
            claimed: Vec::new(),
        }
    }
}

/// The defs that differ, and those that have moved.
pub(super) fn compare<'a>(
    old: &'a Records,
    new: &'a Records,
    options: &Options,
) -> (Vec<Difference<'a>>, Reordering<'a>, Evaluations<'a>) {
    let class = options.class.as_deref();
    let sides = [old, new];
    let written = WrittenNumbers::of(sides);
    let [mut old, mut new] = threads::both(sides, |it| Side::new(it, class, &written));

    let (mut kept, mut differing) = (Vec::new(), Vec::new());
    let by_name = |old: &&Summed<'a>, new: &&Summed<'a>| old.0.name().cmp(new.0.name());
    for pair in old.named.iter().merge_join_by(&new.named, by_name) {
        match pair {
            EitherOrBoth::Both(old, new) if old.1 == new.1 => kept.push((old.0, new.0)),
            _ => differing.push(pair.map_any(|old| old.0, |new| new.0)),
        }
    }
    // With a class, the defs that hold an anonymous one may not be compared.
    let matched = anonymous::match_equal(&old, &new, class.is_some());
    kept.extend(matched.kept);
    let (lost, gained) = (&matched.lost, &matched.gained);
    differing.extend(pairing::pair(
        lost,
        &mut old.digests,
        gained,
        &mut new.digests,
    ));
    kept.extend(differing.iter().filter_map(|defs| defs.both()));

    let (old, new) = (old.digests, new.digests);
    let mut evaluations = Evaluations { old, new };
    let differences = differing.into_iter().map(|it| evaluations.difference(it));
    let reordering = Reordering::new(sides, kept, options);
    (differences.collect(), reordering, evaluations)
}

/// The name and value of each field that does not have its class's default.
pub(crate) fn described_fields(def: Record<'_>) -> impl Iterator<Item = (&str, String)> {
    let fields = spelling::telling_fields(def).into_iter();
    fields.map(|it| (it.name(), spelling::value(it.value())))
}

/// What is left to say of each def.
pub(super) fn items(mut differences: Vec<Difference<'_>>, options: &Options) -> Vec<Item> {
    differences.retain(|Difference { defs, claimed, .. }| {
        let def = defs.reduce(|_, new| new);
        let has_more = || {
            let mut names = def.fields().map(Field::name);
            let is_told =
                !claimed.is_empty() && def.fields().all(|it| claimed.contains(&it.name()));
            !is_told && (options.fields.is_empty() || names.any(|name| options.keeps_field(name)))
        };
        options.keeps_record(&spelling::name(def)) && (defs.is_both() || has_more())
    });
    let is_few = differences.iter().filter(|it| !it.defs.is_both()).count() <= MOST_DESCRIBED;

    let described = |item: Item, def: Record<'_>, change: fn(String, String) -> Change| {
        let classes = def.parents().map(Record::name).join(", ");
        let item = if classes.is_empty() {
            item
        } else {
            item.with_detail(classes)
        };
        let fields = if !is_few && !is_anonymous(def) {
            Vec::new()
        } else if options.fields.is_empty() {
            spelling::telling_fields(def)
        } else {
            def.fields().collect()
        };
        let describe = |it: Field<'_>| change(it.name().to_owned(), spelling::value(it.value()));
        (item.made_by(def)).with_changes(fields.into_iter().map(describe))
    };
    let item = |mut difference: Difference<'_>| match difference.defs {
        EitherOrBoth::Left(def) => {
            described(Item::removed(spelling::name(def)), def, Change::removed)
        }
        EitherOrBoth::Right(def) => described(Item::added(spelling::name(def)), def, Change::added),
        EitherOrBoth::Both(_, def) => {
            let is_claimed =
                |field: Option<&str>| difference.claimed.iter().any(|it| Some(*it) == field);
            let changes = difference.changes.drain(..);
            let changes = changes.filter(|change| !is_claimed(change.value_of()));
            Item::changed(spelling::name(def), changes.collect())
        }
    };
    differences.into_iter().map(item).collect()
}

/// The names of the classes that one side lacks, or that read differently.
pub(super) fn differing_classes<'a>(old: &'a Records, new: &'a Records) -> Vec<&'a str> {
    let text = |class: Record<'_>| {
        let mut text = Vec::new();
        class.write_text(&mut text);
        unnumbered(&String::from_utf8_lossy(&text)).into_owned()
    };
    let pairs = (old.classes().into_iter())
        .merge_join_by(new.classes(), |old, new| old.name().cmp(new.name()));
    pairs
        .filter(|pair| {
            (*pair)
                .both()
                .is_none_or(|(old, new)| text(old) != text(new))
        })
        .map(|pair| pair.into_right().name())
        .collect()
}

/// The same for the global `defvar`s and the `defset`s.
pub(super) fn differing_variables<'a>(old: &'a Records, new: &'a Records) -> Vec<&'a str> {
    let [old, new] = [old, new].map(|records| {
        let variables = records.variables().into_iter();
        variables.map(|(name, value, _)| (name, unnumbered(&value.to_string()).into_owned()))
    });
    let pairs = old.merge_join_by(new, |old, new| old.0.cmp(new.0));
    pairs
        .filter(|pair| !matches!(pair, EitherOrBoth::Both(old, new) if old == new))
        .map(|pair| pair.into_right().0)
        .collect()
}
