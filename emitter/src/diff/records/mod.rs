//! Compares the defs of any two files: named ones by name, anonymous ones by content.

mod anonymous;
mod changes;
mod covered;
mod digest;
mod pairing;
mod spelling;

use std::panic::resume_unwind;
use std::thread::{self, Scope, ScopedJoinHandle};

use itertools::{EitherOrBoth, Itertools};
use tdparse::{Record, Records};

use self::anonymous::is_anonymous;
pub(crate) use self::covered::Covered;
use self::digest::{Digest, Digests};
use super::{Change, Item, Section};
use crate::threads;

/// Where more named defs than this come or go, they are listed without their fields.
const MOST_DESCRIBED: usize = 20;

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
    fn new(records: &'a Records, class: Option<&str>) -> Self {
        let (mut anonymous, named): (Vec<_>, Vec<_>) = records
            .defs()
            .into_iter()
            .partition(|&def| is_anonymous(def));
        anonymous.sort_unstable_by_key(|def| def.id());
        let is_compared = |def: &Record<'_>| class.is_none_or(|class| def.is_a(class));

        let mut digests = Digests::default();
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
}

/// Compares every def, or those that derive from `class`.
pub(super) fn compare<'a>(
    old: &'a Records,
    new: &'a Records,
    class: Option<&str>,
    covered: &Covered<'a>,
) -> Section {
    thread::scope(|scope| {
        let sides = [old, new].map(|records| spawn(scope, move || Side::new(records, class)));
        let [old, new] = sides.map(join);
        // An anonymous def that others refer to shows in their changes, if they are compared too.
        join(spawn(scope, move || {
            compare_sides(old, new, class.is_some(), covered)
        }))
    })
}

fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    work: impl FnOnce() -> T + Send + 's,
) -> ScopedJoinHandle<'s, T> {
    threads::spawn(scope, work).expect("the system can start a thread")
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

fn compare_sides<'a>(
    mut old: Side<'a>,
    mut new: Side<'a>,
    shows_held: bool,
    covered: &Covered<'a>,
) -> Section {
    let by_name = old
        .named
        .iter()
        .merge_join_by(&new.named, |old, new| old.0.name().cmp(new.0.name()));
    let by_name =
        by_name.filter(|pair| !matches!(pair, EitherOrBoth::Both(old, new) if old.1 == new.1));
    let mut pairs = by_name
        .map(|pair| pair.map_any(|old| old.0, |new| new.0))
        .collect_vec();
    let is_told = |pair: &EitherOrBoth<Record<'a>>| match *pair {
        EitherOrBoth::Left(def) | EitherOrBoth::Right(def) => covered.has_whole(def),
        EitherOrBoth::Both(..) => false,
    };
    pairs.retain(|pair| !is_told(pair));
    let describes_named = pairs.iter().filter(|pair| !pair.is_both()).count() <= MOST_DESCRIBED;

    let (lost, gained) = (
        anonymous::surplus(&old, &new, shows_held),
        anonymous::surplus(&new, &old, shows_held),
    );
    let unnamed = pairing::pair(&lost, &mut old.digests, &gained, &mut new.digests);
    pairs.extend(unnamed.into_iter().filter(|pair| !is_told(pair)));

    let described = |item: Item, def: Record<'_>, change: fn(String, String) -> Change| {
        let classes = spelling::parents(def)
            .iter()
            .map(|class| class.name())
            .join(", ");
        let item = if classes.is_empty() {
            item
        } else {
            item.with_detail(classes)
        };
        if !describes_named && !is_anonymous(def) {
            return item;
        }
        let fields = spelling::telling_fields(def).into_iter();
        item.with_changes(
            fields.map(|field| change(field.name().to_owned(), spelling::value(field.value()))),
        )
    };
    let mut section = Section::new("record");
    for pair in pairs {
        section.push(match pair {
            EitherOrBoth::Left(def) => {
                described(Item::removed(spelling::name(def)), def, Change::removed)
            }
            EitherOrBoth::Right(def) => {
                described(Item::added(spelling::name(def)), def, Change::added)
            }
            EitherOrBoth::Both(before, after) => {
                let changes =
                    changes::between(before, &mut old.digests, after, &mut new.digests, covered);
                Item::changed(spelling::name(after), changes)
            }
        });
    }
    section
}
