//! The implementations that one system has, grouped by when it has them and how they are called.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records};

use super::{Implementation, condition};
use crate::backends::faults::Faults;
use crate::backends::headers::sets::Sets;
use crate::backends::reading::{error_in, warning_in};
use crate::writers::cpp::{Layout, introsort};

pub(super) struct System<'a> {
    pub(super) condition: String,
    /// The C++ of its calling convention, or nothing for C's.
    pub(super) default_convention: &'a str,
    /// The numbers of the implementations that it has under no further condition.
    pub(super) always_available: Vec<usize>,
    pub(super) groups: Vec<Group<'a>>,
}

pub(super) struct Group<'a> {
    /// The names of its predicate and of its calling convention, where it has them.
    pub(super) names: Vec<&'a str>,
    /// Empty where it always holds.
    pub(super) condition: String,
    pub(super) convention: Option<&'a str>,
    /// One for each call, in the order of the calls.
    pub(super) members: Vec<Implementation<'a>>,
}

/// The condition and calling convention that a `LibcallImpls` set gives its members. By default there is
/// neither.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Terms<'a> {
    predicate: Option<Record<'a>>,
    convention: Option<Record<'a>>,
}

impl<'a> System<'a> {
    pub(super) fn read(
        records: &'a Records,
        def: Record<'a>,
        implementations: &FxHashMap<Record<'a>, Implementation<'a>>,
        warnings: &mut Vec<Diagnostic>,
        faults: &Faults,
    ) -> Self {
        let convention = faults.note(def.get("DefaultLibcallCallingConv"));
        let code_of = |convention| faults.get::<&str>(convention, "CallingConv");
        let condition_of = |predicate| condition::of(predicate, faults);
        let predicate = faults.note(def.get("TriplePred"));
        let mut system = Self {
            condition: predicate.map(condition_of).unwrap_or_default(),
            default_convention: convention.map_or("", code_of).trim_ascii(),
            always_available: Vec::new(),
            groups: Vec::new(),
        };
        if predicate.is_some() && system.condition.is_empty() {
            let message = format!("`{def}` has no condition, so its `if ()` will not compile");
            warnings.push(warning_in(def, message).with_help("use a predicate that says `true`"));
        }

        let mut sets = Sets::new(records, "LibcallImpls", "MemberList", faults);
        let list = faults.note(def.get("MemberList"));
        let mut members = Vec::new();
        for member in list.map(|it| sets.elements(it)).unwrap_or_default() {
            members.extend(implementations.get(&member));
            if !member.is_a("RuntimeLibcallImpl") {
                let message = format!("`{def}` lists `{member}`, which is no `RuntimeLibcallImpl`");
                let error = error_in(def, message);
                faults.add(error.with_related(member.location(), "it is defined here"));
            }
        }
        let terms = terms_by_member(&sets, faults);
        for (terms, members) in grouped(&members, &terms, Layout::of(records)) {
            let condition = terms.predicate.map(condition_of).unwrap_or_default();
            if condition.is_empty() {
                (system.always_available).extend(members.iter().map(|member| member.number));
            }
            let names = terms.predicate.into_iter().chain(terms.convention);
            system.groups.push(Group {
                names: names.map(Record::name).collect(),
                condition,
                convention: terms.convention.map(code_of),
                members: one_for_each_call(def, members, warnings),
            });
        }
        system
    }
}

/// The condition and calling convention of each def that has one. Only one set may give them to a def.
fn terms_by_member<'a>(sets: &Sets<'_, 'a>, faults: &Faults) -> FxHashMap<Record<'a>, Terms<'a>> {
    let mut found = FxHashMap::default();
    for (set, members) in sets.expanded() {
        let terms = Terms {
            predicate: faults.note(set.get("AvailabilityPredicate")),
            convention: faults.get(set, "CallingConv"),
        };
        let always_holds = |predicate| condition::of(predicate, faults).is_empty();
        if terms.convention.is_none() && terms.predicate.is_none_or(always_holds) {
            continue;
        }
        let mut shared: Vec<(Record<'a>, Record<'a>)> = Vec::new();
        for &member in members {
            let (owner, _) = *found.entry(member).or_insert((set, terms));
            shared.extend((owner != set).then_some((owner, member)));
        }
        // A set that holds another shares all of its members, by one mistake.
        for (other, _) in shared.iter().unique_by(|(owner, _)| owner) {
            let members = shared.iter().filter(|(owner, _)| owner == other);
            let names = members.map(|(_, member)| member).join("`, `");
            let message = format!("two sets give `{names}` a condition or a calling convention");
            faults.add(
                error_in(set, message)
                    .with_related(other.location(), "this is the other")
                    .with_help("list it once, under a predicate that says all of it"),
            );
        }
    }
    let terms = found.into_iter();
    terms.map(|(member, (_, terms))| (member, terms)).collect()
}

/// Groups the members by condition and calling convention, sorted by the predicates' names.
fn grouped<'a>(
    members: &[Implementation<'a>],
    terms: &FxHashMap<Record<'a>, Terms<'a>>,
    layout: Layout,
) -> Vec<(Terms<'a>, Vec<Implementation<'a>>)> {
    let terms_of =
        |member: &Implementation<'a>| terms.get(&member.def).copied().unwrap_or_default();
    // The unconditional group is sorted too, even if it is empty, because it changes the order of ties in
    // llvm-tblgen's unstable sort.
    let all_terms = [Terms::default()]
        .into_iter()
        .chain(members.iter().map(terms_of));
    let mut order = all_terms.unique().collect_vec();
    let name = |def: Option<Record<'a>>| def.map(Record::name);
    match layout {
        Layout::Llvm22 => introsort::sort(&mut order, &|left, right| {
            name(left.predicate) < name(right.predicate)
        }),
        Layout::Main => order.sort_by_key(|terms| (name(terms.predicate), name(terms.convention))),
    }
    let mut groups = members.iter().copied().into_group_map_by(terms_of);
    let take = |terms| groups.remove_entry(&terms);
    order.into_iter().filter_map(take).collect()
}

/// The first implementation of each call, with a warning for any other.
fn one_for_each_call<'a>(
    system: Record<'a>,
    mut members: Vec<Implementation<'a>>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Implementation<'a>> {
    members.sort_by_key(|member| member.call);
    members.dedup_by(|later, first| {
        let is_rival = later.call == first.call;
        if is_rival {
            let (call, first, later) = (first.call.1, first.def, later.def);
            let message = format!("`{system}` has both `{first}` and `{later}` for `{call}`");
            warnings.push(warning_in(system, message).with_note(format!("`{first}` is listed")));
        }
        is_rival
    });
    members
}
