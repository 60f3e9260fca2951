//! The intrinsics that a table includes: those that it maps, others that it could, and the
//! thousands of other targets.

use std::path::PathBuf;

use itertools::{EitherOrBoth, Itertools, izip};
use rustc_hash::FxHashSet;
use tdparse::{Field, Record, Records};

use crate::backends::dxil::describe::{short_name, type_name};
use crate::backends::intrinsics::signature::Signature;
use crate::backends::reading::{lenient, outermost_location};
use crate::diff::{Change, Comparison, Item, Section};

const CLASS: &str = "Intrinsic";
/// The other classes from which LLVM builds an intrinsic.
const BASES: [&str; 3] = ["LLVMType", "IntrinsicProperty", "TypeInfoGen"];
const TYPE_FIELDS: [&str; 2] = ["RetTypes", "ParamTypes"];
/// LLVM's class works this field out from the types.
const DERIVED_FIELD: &str = "TypeInfo";
/// Where more intrinsics than this come or go, they are listed without their types.
const MOST_DESCRIBED: usize = 20;
/// The summary names this many other targets.
const TARGETS_NAMED: usize = 6;

/// Claims what changed in a mapped intrinsic, to be shown under its operation.
pub(super) fn changes(
    name: &str,
    has_new_classes: bool,
    comparison: &mut Comparison<'_>,
) -> Vec<Change> {
    let (Some(old), Some(new)) = (comparison.old.def(name), comparison.new.def(name)) else {
        return Vec::new();
    };
    let mark = |change: Change| {
        let breaks = is_of_types(&change);
        change.under(name, "int_*").breaking(breaks)
    };
    let changes = as_declared(old, new, comparison.claim(new), has_new_classes);
    changes.into_iter().map(mark).collect()
}

/// The fields that came and went in the classes which LLVM builds intrinsics from. Each such change
/// shows in thousands of records, so it is given here alone.
pub(super) fn classes(old: &Records, new: &Records) -> Section {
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

/// Adds a section for the remaining intrinsics of DirectX and of no target, and one line for all
/// that belongs to other targets.
pub(super) fn unmapped(has_new_classes: bool, comparison: &mut Comparison<'_>) {
    let unclaimed = comparison.unclaimed();
    if unclaimed.is_empty() {
        return;
    }
    let files = [comparison.old, comparison.new].map(files_of_other_targets);
    let is_foreign = |def: Record<'_>| {
        other_target(def).is_some() || files.iter().any(|it| it.contains(&file_of(def)))
    };
    let (foreign, own): (Vec<_>, Vec<_>) = unclaimed
        .into_iter()
        .partition(|defs| is_foreign(defs.into_left()) && is_foreign(defs.into_right()));

    let own = own
        .into_iter()
        .filter(|defs| defs.into_right().is_a(CLASS))
        .collect_vec();
    let is_few = own.iter().filter(|defs| !defs.is_both()).count() <= MOST_DESCRIBED;
    let mut section = Section::new("intrinsic");
    for defs in own {
        let def = defs.into_right();
        let changes = comparison.claim(def);
        let described = |item: Item| {
            if is_few {
                item.with_detail(summary(def))
            } else {
                item
            }
        };
        section.push(match defs {
            EitherOrBoth::Left(_) => described(Item::removed(def)),
            EitherOrBoth::Right(_) => described(Item::added(def)),
            EitherOrBoth::Both(old, new) => {
                Item::changed(def, as_declared(old, new, changes, has_new_classes))
            }
        });
    }
    comparison.add(section);

    let foreign = foreign
        .into_iter()
        .map(EitherOrBoth::into_right)
        .collect_vec();
    let mut section =
        Section::new("other target's intrinsic").titled("Intrinsics of other targets");
    let targets = foreign.iter().filter_map(|&def| other_target(def));
    let mut targets = targets.unique().sorted_unstable().collect_vec();
    if targets.len() > TARGETS_NAMED {
        targets.splice(TARGETS_NAMED.., ["..."]);
    }
    if !targets.is_empty() {
        section = section.with_remark(targets.join(", "));
    }
    comparison.summarize(section, &foreign);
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
        .map(|types| types.iter().map(|&ty| type_name(ty)).collect_vec());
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
    let properties = lenient(def, "IntrProperties");
    let properties =
        properties.map(|all: Vec<Record<'_>>| all.into_iter().map(short_name).collect());
    types
        .chain(properties)
        .map(|list| format!("[{}]", list.join(", ")))
        .join(", ")
}

/// The prefix of the target, unless it is DirectX, whose intrinsic `def` is.
fn other_target(def: Record<'_>) -> Option<&str> {
    let prefix: &str = lenient(def, "TargetPrefix")?;
    (def.is_a(CLASS) && !["", "dx"].contains(&prefix)).then_some(prefix)
}

/// The included files that define only other targets' intrinsics, and records that help in that.
fn files_of_other_targets(records: &Records) -> FxHashSet<PathBuf> {
    let (mut foreign, mut own) = (FxHashSet::default(), FxHashSet::default());
    own.insert(records.input().to_owned());
    own.extend(records.derived("DXILOp").into_iter().map(file_of));
    for def in records.derived_in_order(CLASS) {
        let files = if other_target(def).is_some() {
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
