//! What changed in intrinsics, in the terms of their defs: types and properties.

use std::path::PathBuf;

use itertools::{EitherOrBoth, Itertools, izip};
use rustc_hash::FxHashSet;
use tdparse::{Field, Record, Records};

use super::signature::Signature;
use crate::Error;
use crate::backends::reading::{lenient, outermost_location};
use crate::diff::{Change, Comparison, Item, Section, described_fields, reference};

const CLASS: &str = "Intrinsic";
/// The other classes from which LLVM builds an intrinsic.
const BASES: [&str; 3] = ["LLVMType", "IntrinsicProperty", "TypeInfoGen"];
const TYPE_FIELDS: [&str; 2] = ["RetTypes", "ParamTypes"];
/// LLVM's class works this field out from the types.
const DERIVED_FIELD: &str = "TypeInfo";
const PROPERTIES: &str = "IntrProperties";
/// The fields that say nothing of a new intrinsic beyond its name, types and properties.
const IMPLIED_FIELDS: [&str; 6] = [
    "TargetPrefix",
    "Types",
    "AllTypes",
    "DisableDefaultAttributes",
    DERIVED_FIELD,
    PROPERTIES,
];
/// The summary names this many other targets.
const TARGETS_NAMED: usize = 6;

/// Compares every intrinsic, unless another backend has done so in its own way.
pub(super) fn all(comparison: &mut Comparison<'_>) -> Result<(), Error> {
    if !comparison.has_section("intrinsic") {
        let classes = classes(comparison.old, comparison.new);
        remaining(None, !classes.is_empty(), comparison);
        comparison.add(classes);
    }
    Ok(())
}

/// Claims what changed in a mapped intrinsic, to be shown under its operation.
pub(crate) fn changes(
    name: &str,
    has_new_classes: bool,
    comparison: &mut Comparison<'_>,
) -> Vec<Change> {
    let (Some(old), Some(new)) = (comparison.old.def(name), comparison.new.def(name)) else {
        return Vec::new();
    };
    let mark = |change: Change| {
        let breaks = is_of_types(&change) || loses_convergence(&change, new);
        change.under(name, "int_*").breaking(breaks)
    };
    let changes = as_declared(old, new, comparison.claim(new), has_new_classes);
    changes.into_iter().map(mark).collect()
}

/// The fields that came and went in the classes which LLVM builds intrinsics from. Each such change
/// shows in thousands of records, so it is given here alone.
pub(crate) fn classes(old: &Records, new: &Records) -> Section {
    let mut section = Section::new("class").titled("Classes of intrinsics");
    let is_part = |class: &Record<'_>| {
        class.name() == CLASS
            || BASES
                .iter()
                .any(|&base| class.name() == base || class.is_a(base))
    };
    for after in new.classes().into_iter().filter(is_part) {
        let Some(before) = old.class(after.name()) else {
            continue;
        };
        let [before_fields, after_fields] = [before, after].map(|class| {
            let is_own = |name: &&str| class.parents().all(|it| it.field(name).is_none());
            class
                .fields()
                .map(Field::name)
                .filter(is_own)
                .map(str::to_owned)
                .collect_vec()
        });
        section.push(Item::changed(
            after,
            Change::set("fields", &before_fields, &after_fields),
        ));
    }
    section
}

/// Adds a section for the intrinsics that are still unclaimed. With `own_target`, all that belongs
/// to other targets goes into an aside.
pub(crate) fn remaining(
    own_target: Option<&str>,
    has_new_classes: bool,
    comparison: &mut Comparison<'_>,
) {
    let unclaimed = comparison.unclaimed();
    let own_target = own_target.filter(|_| !unclaimed.is_empty());
    let sides = [comparison.old, comparison.new];
    let files = own_target.map(|own| (own, sides.map(|it| files_of_other_targets(it, own))));
    let is_foreign = |def: Record<'_>| {
        files.as_ref().is_some_and(|(own, files)| {
            other_target(def, own).is_some() || files.iter().any(|it| it.contains(&file_of(def)))
        })
    };

    let mut own = Section::new("intrinsic");
    let mut others = Section::new("other target's intrinsic").titled("Intrinsics of other targets");
    let (mut helpers, mut targets) = (Vec::new(), Vec::new());
    for defs in unclaimed {
        let def = defs.into_right();
        match (
            is_foreign(defs.into_left()) && is_foreign(def),
            def.is_a(CLASS),
        ) {
            (false, true) => own.push(item(defs, has_new_classes, comparison)),
            (true, true) => {
                others.push(item(defs, has_new_classes, comparison));
                targets.extend(own_target.and_then(|own| other_target(def, own)));
            }
            (true, false) => helpers.push(def),
            (false, false) => {}
        }
    }
    comparison.add(own);

    let mut targets = targets.into_iter().unique().sorted_unstable().collect_vec();
    if targets.len() > TARGETS_NAMED {
        targets.splice(TARGETS_NAMED.., ["..."]);
    }
    if !targets.is_empty() {
        others = others.with_remark(targets.join(", "));
    }
    comparison.add_aside(others, &helpers);
}

/// Claims an intrinsic, and says what became of it.
fn item<'a>(
    defs: EitherOrBoth<Record<'a>>,
    has_new_classes: bool,
    comparison: &mut Comparison<'a>,
) -> Item {
    let def = defs.into_right();
    let changes = comparison.claim(def);
    let described = |item: Item, change: fn(String, String) -> Change| {
        let fields = described_fields(def).filter(|(name, value)| {
            !IMPLIED_FIELDS.contains(name)
                && !TYPE_FIELDS.contains(name)
                && !["\"\"", "[]"].contains(&value.as_str())
        });
        let changes = fields.map(|(name, value)| change(name.to_owned(), value));
        item.with_detail(summary(def)).with_changes(changes)
    };
    match defs {
        EitherOrBoth::Left(_) => described(Item::removed(def), Change::removed),
        EitherOrBoth::Right(_) => described(Item::added(def), Change::added),
        EitherOrBoth::Both(old, new) => {
            let mark = |change: Change| {
                let breaks = loses_convergence(&change, new);
                change.breaking(breaks)
            };
            let changes = as_declared(old, new, changes, has_new_classes);
            Item::changed(def, changes.into_iter().map(mark).collect())
        }
    }
}

/// Whether `change` takes `IntrConvergent` from `new`, so that LLVM may move calls into branches.
fn loses_convergence(change: &Change, new: Record<'_>) -> bool {
    const CONVERGENT: &str = "IntrConvergent";
    let properties: Vec<Record<'_>> = lenient(new, PROPERTIES).unwrap_or_default();
    change.value_of() == Some(PROPERTIES)
        && change.old() == Some(CONVERGENT)
        && properties.iter().all(|it| it.name() != CONVERGENT)
}

/// The changes to what an intrinsic's def says, given those to its record.
fn as_declared(
    old: Record<'_>,
    new: Record<'_>,
    mut changes: Vec<Change>,
    has_new_classes: bool,
) -> Vec<Change> {
    if !changes.iter().any(is_of_types) && !has_new_classes {
        return changes;
    }
    let mut declared = Vec::new();
    if let (Ok(old), Ok(new)) = (Signature::read(old), Signature::read(new)) {
        for (field, old, new) in izip!(TYPE_FIELDS, type_names(&old), type_names(&new)) {
            declared.extend(Change::sequence(field, &old, &new));
        }
    }
    changes.retain(|change| {
        let is_of_class =
            change.old().and(change.new_value()).is_none() && !change.property().ends_with(']');
        match change.value_of() {
            Some(DERIVED_FIELD) => false,
            _ if is_of_types(change) => declared.is_empty() && !has_new_classes,
            _ => !(has_new_classes && is_of_class),
        }
    });
    declared.into_iter().chain(changes).collect()
}

/// The results and the parameters, as a def would list them.
fn type_names(signature: &Signature<'_>) -> [Vec<String>; 2] {
    let [results, mut parameters] = [&signature.results, &signature.parameters]
        .map(|types| types.iter().map(|ty| reference(ty.record)).collect_vec());
    parameters.extend(signature.is_variadic.then(|| "llvm_vararg_ty".to_owned()));
    [results, parameters]
}

fn is_of_types(change: &Change) -> bool {
    change
        .value_of()
        .is_some_and(|field| TYPE_FIELDS.contains(&field))
}

/// Its results, parameters and properties.
fn summary(def: Record<'_>) -> String {
    let types = Signature::read(def)
        .into_iter()
        .flat_map(|it| type_names(&it));
    let properties = lenient(def, PROPERTIES);
    let properties =
        properties.map(|all: Vec<Record<'_>>| all.into_iter().map(reference).collect());
    types
        .chain(properties)
        .map(|list| format!("[{}]", list.join(", ")))
        .join(", ")
}

/// The prefix of the target whose intrinsic `def` is, unless that is `own`.
fn other_target<'a>(def: Record<'a>, own: &str) -> Option<&'a str> {
    let prefix: &str = lenient(def, "TargetPrefix")?;
    (def.is_a(CLASS) && !["", own].contains(&prefix)).then_some(prefix)
}

/// The included files that define only other targets' intrinsics, and records that help in that.
fn files_of_other_targets(records: &Records, own_target: &str) -> FxHashSet<PathBuf> {
    let (mut foreign, mut own) = (FxHashSet::default(), FxHashSet::default());
    own.insert(records.input().to_owned());
    own.extend(records.derived("DXILOp").into_iter().map(file_of));
    for def in records.derived_in_order(CLASS) {
        let files = if other_target(def, own_target).is_some() {
            &mut foreign
        } else {
            &mut own
        };
        files.insert(file_of(def));
    }
    &foreign - &own
}

/// The file of the outermost statement that made `def`.
fn file_of(def: Record<'_>) -> PathBuf {
    outermost_location(def).path().to_owned()
}
