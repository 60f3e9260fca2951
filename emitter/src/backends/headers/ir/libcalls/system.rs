//! The implementations that one system has, grouped by when it has them and how they are called.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records};

use super::{Implementation, condition};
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
    ) -> Result<Self, Diagnostic> {
        let convention: Record<'a> = def.get("DefaultLibcallCallingConv")?;
        let mut system = Self {
            condition: condition::of(def.get("TriplePred")?)?,
            default_convention: convention.get::<&str>("CallingConv")?.trim_ascii(),
            always_available: Vec::new(),
            groups: Vec::new(),
        };
        if system.condition.is_empty() {
            let message = format!("`{def}` has no condition, so its `if ()` will not compile");
            warnings.push(warning_in(def, message).with_help("use a predicate that says `true`"));
        }

        let mut sets = Sets::new(records, "LibcallImpls", "MemberList");
        let mut members = Vec::new();
        for member in sets.elements(def.get("MemberList")?)? {
            members.push(*implementations.get(&member).ok_or_else(|| {
                let message = format!("`{def}` lists `{member}`, which is no `RuntimeLibcallImpl`");
                error_in(def, message).with_related(member.location(), "it is defined here")
            })?);
        }
        for (terms, members) in grouped(&members, &terms_by_member(&sets)?, Layout::of(records)) {
            let condition = terms.predicate.map(condition::of).transpose()?;
            let condition = condition.unwrap_or_default();
            if condition.is_empty() {
                (system.always_available).extend(members.iter().map(|member| member.number));
            }
            let names = terms.predicate.into_iter().chain(terms.convention);
            system.groups.push(Group {
                names: names.map(Record::name).collect(),
                condition,
                convention: terms
                    .convention
                    .map(|it| it.get("CallingConv"))
                    .transpose()?,
                members: one_for_each_call(def, members, warnings),
            });
        }
        Ok(system)
    }
}

/// The condition and calling convention of each def that has one. Only one set may give them to a def.
fn terms_by_member<'a>(sets: &Sets<'a>) -> Result<FxHashMap<Record<'a>, Terms<'a>>, Diagnostic> {
    let mut found = FxHashMap::default();
    for (set, members) in sets.expanded() {
        let predicate = set.get("AvailabilityPredicate")?;
        let terms = Terms {
            predicate: Some(predicate),
            convention: set.get("CallingConv")?,
        };
        if terms.convention.is_none() && condition::of(predicate)?.is_empty() {
            continue;
        }
        for &member in members {
            if let Some((other, _)) = found.insert(member, (set, terms)) {
                let message =
                    format!("two sets give `{member}` a condition or a calling convention");
                return Err(error_in(set, message)
                    .with_related(other.location(), "this is the other")
                    .with_help("list it once, under a predicate that says all of it"));
            }
        }
    }
    Ok(found
        .into_iter()
        .map(|(member, (_, terms))| (member, terms))
        .collect())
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
