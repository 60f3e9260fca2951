//! What an intrinsic's `IntrProperties` say of it and of its arguments.

use std::collections::BTreeMap;

use tdparse::{Diagnostic, Record};

use super::memory::Effects;
use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, optional};

/// The attributes that a function has or lacks, in the order that they are written. The property
/// that gives one has `Intr` before its name.
pub(super) const FLAGS: [&str; 13] = [
    "NoUnwind",
    "NoReturn",
    "NoCallback",
    "NoSync",
    "NoFree",
    "WillReturn",
    "Cold",
    "NoDuplicate",
    "NoMerge",
    "Convergent",
    "Speculatable",
    "StrictFP",
    "NoCreateUndefOrPoison",
];
const NO_UNWIND: usize = 0;
const NO_RETURN: usize = 1;
const WILL_RETURN: usize = 5;
const CONVERGENT: usize = 9;

/// The properties of an argument that need no value, in the order that they are written.
const MARKS: [&str; 9] = [
    "NoCapture",
    "NoAlias",
    "NoUndef",
    "NonNull",
    "Returned",
    "ReadOnly",
    "WriteOnly",
    "ReadNone",
    "ImmArg",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FunctionAttributes {
    /// Which of [`FLAGS`] it has.
    pub(super) flags: [bool; FLAGS.len()],
    pub(super) effects: Effects,
    pub(super) has_side_effects: bool,
}

/// An attribute of an argument or of the result. LLVM orders the values as unsigned numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum ArgumentAttribute {
    Mark { rank: usize, name: &'static str },
    Alignment(u64),
    Dereferenceable(u64),
    Range(u64, u64),
}

/// How an argument is annotated when IR is printed. A part that is not given is empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Annotation<'a> {
    pub(super) parameter: i64,
    pub(super) name: &'a str,
    pub(super) printer: &'a str,
}

#[derive(Debug)]
pub(super) struct Properties<'a> {
    pub(super) function: FunctionAttributes,
    pub(super) is_scalarizable: bool,
    /// Sorted attributes by slot: 0 is the result, and 1 the first argument.
    pub(super) slots: BTreeMap<u16, Vec<ArgumentAttribute>>,
    pub(super) annotations: Vec<Annotation<'a>>,
    /// By parameter, from 0.
    pub(super) defaults: BTreeMap<usize, i64>,
    /// An error for each property that is not known. The other fields ignore those properties.
    pub(super) unknown: Vec<Diagnostic>,
}

/// What an intrinsic's properties tell LLVM's optimisers about a call.
#[derive(Clone, Copy)]
pub(crate) struct Promises {
    pub(crate) is_convergent: bool,
    pub(crate) may_read: bool,
    pub(crate) may_write: bool,
}

impl Promises {
    /// `None` where the intrinsic's class has no properties, or they cannot be read.
    pub(crate) fn of(intrinsic: Record<'_>) -> Option<Self> {
        let listed: Vec<Record<'_>> = intrinsic.field("IntrProperties")?.value().get()?;
        let faults = Faults::default();
        let properties = faults.sound(|| Properties::read(intrinsic, &listed, &faults))?;
        let function = properties.function;
        let may = |effects| function.effects.and(effects) != Effects::NONE;
        Some(Self {
            is_convergent: function.flags[CONVERGENT],
            may_read: may(Effects::READS),
            may_write: may(Effects::WRITES),
        })
    }
}

impl<'a> Properties<'a> {
    /// Applies `listed` in order. `intrinsic` is blamed where they contradict each other.
    pub(super) fn read(intrinsic: Record<'a>, listed: &[Record<'a>], faults: &Faults) -> Self {
        let mut properties = Self {
            function: FunctionAttributes {
                flags: std::array::from_fn(|flag| flag == NO_UNWIND),
                effects: Effects::ANY,
                has_side_effects: false,
            },
            is_scalarizable: false,
            slots: BTreeMap::new(),
            annotations: Vec::new(),
            defaults: BTreeMap::new(),
            unknown: Vec::new(),
        };
        for &property in listed {
            faults.note(properties.apply(intrinsic, property));
        }
        properties.slots.values_mut().for_each(|slot| slot.sort());
        // LLVM cannot express "side effects, but no memory access", so any access is allowed.
        let function = &mut properties.function;
        if function.has_side_effects && function.effects == Effects::NONE {
            function.effects = Effects::ANY;
        }
        properties
    }

    fn apply(&mut self, intrinsic: Record<'a>, property: Record<'a>) -> Result<(), Diagnostic> {
        let function = &mut self.function;
        if let Some(allowed) = allowed_effects(property, &mut self.unknown)? {
            function.effects = function.effects.and(allowed);
            let name = property.name();
            if matches!(name, "IntrReadMem" | "IntrWriteMem") && function.effects == Effects::NONE {
                let message =
                    format!("`{intrinsic}` has `{name}` after a property that rules it out");
                return Err(error_in(intrinsic, message)
                    .with_note("an intrinsic reads and writes unless its properties say less"));
            }
            return Ok(());
        }
        let flag = (property.name().strip_prefix("Intr"))
            .and_then(|name| FLAGS.iter().position(|&flag| flag == name));
        match (flag, property.name()) {
            (Some(WILL_RETURN), _) => function.flags[WILL_RETURN] = !function.flags[NO_RETURN],
            (Some(flag), _) => function.flags[flag] = true,
            (_, "Throws") => function.flags[NO_UNWIND] = false,
            (_, "IntrHasSideEffects") => function.has_side_effects = true,
            (_, "IntrTriviallyScalarizable") => self.is_scalarizable = true,
            // Only instruction selection uses this property.
            (_, "Commutative") => {}
            _ if property.is_a("ArgInfo") => self.annotate(intrinsic, property)?,
            _ => self.add_to_slot(intrinsic, property)?,
        }
        Ok(())
    }

    fn add_to_slot(
        &mut self,
        intrinsic: Record<'a>,
        property: Record<'a>,
    ) -> Result<(), Diagnostic> {
        let Some(attribute) = argument_attribute(property)? else {
            let error = not_known(property, "a property of intrinsics");
            (self.unknown).push(error.with_related(intrinsic.location(), "this intrinsic has it"));
            return Ok(());
        };
        let slot = property.get::<i64>("ArgNo")?;
        let Ok(slot) = u16::try_from(slot) else {
            let message = format!(
                "`{intrinsic}` can have no argument {}",
                slot.wrapping_sub(1)
            );
            return Err(error_in(intrinsic, message));
        };
        self.slots.entry(slot).or_default().push(attribute);
        if let Some(default) = optional::<Record<'_>>(property, "Default")?
            && let Some(value) = default.get("Value")?
            && let Some(parameter) = usize::from(slot).checked_sub(1)
            && self.defaults.insert(parameter, value).is_some()
        {
            let message = format!("`{intrinsic}` has two default values for parameter {parameter}");
            return Err(error_in(intrinsic, message));
        }
        Ok(())
    }

    fn annotate(&mut self, intrinsic: Record<'a>, info: Record<'a>) -> Result<(), Diagnostic> {
        let parameter = info.get::<i64>("ArgNo")?.saturating_sub(1);
        if parameter < 0 {
            let message = format!("an `ArgInfo` of `{intrinsic}` describes no argument");
            return Err(error_in(info, message).with_help("count arguments from `ArgIndex<0>`"));
        }
        if (self.annotations.iter()).any(|earlier| earlier.parameter == parameter) {
            let message = format!("`{intrinsic}` has two `ArgInfo`s for argument {parameter}");
            return Err(error_in(intrinsic, message));
        }
        let mut annotation = Annotation {
            parameter,
            name: "",
            printer: "",
        };
        for part in info.get::<Vec<Record<'a>>>("Properties")? {
            if part.is_a("ArgName") {
                annotation.name = part.get("Name")?;
            } else if part.is_a("ImmArgPrinter") {
                annotation.printer = part.get("FuncName")?;
            } else {
                self.unknown.push(not_known(part, "a part of an `ArgInfo`"));
            }
        }
        self.annotations.push(annotation);
        Ok(())
    }
}

/// The memory accesses that `property` allows, or `None` if it is not about memory.
fn allowed_effects(
    property: Record<'_>,
    unknown: &mut Vec<Diagnostic>,
) -> Result<Option<Effects>, Diagnostic> {
    let mut with_listed = |mut allowed: Effects| {
        for location in property.get::<Vec<Record<'_>>>("MemLoc")? {
            match Effects::on(location.name()) {
                Some(effects) => allowed = allowed.or(effects),
                None => unknown.push(not_known(location, "a kind of memory")),
            }
        }
        Ok::<_, Diagnostic>(allowed)
    };
    Ok(Some(match property.name() {
        "IntrNoMem" => Effects::NONE,
        "IntrReadMem" => Effects::READS,
        "IntrWriteMem" => Effects::WRITES,
        "IntrArgMemOnly" => Effects::ON_ARGUMENTS,
        "IntrInaccessibleMemOnly" => Effects::ON_INACCESSIBLE,
        "IntrInaccessibleMemOrArgMemOnly" => Effects::ON_ARGUMENTS.or(Effects::ON_INACCESSIBLE),
        _ if property.is_a("IntrRead") => with_listed(Effects::WRITES)?,
        _ if property.is_a("IntrWrite") => with_listed(Effects::READS)?,
        _ => return Ok(None),
    }))
}

fn argument_attribute(property: Record<'_>) -> Result<Option<ArgumentAttribute>, Diagnostic> {
    let number = |field| property.get(field).map(i64::cast_unsigned);
    let mark = MARKS.iter().position(|class| property.is_a(class));
    Ok(Some(match mark {
        Some(rank) => ArgumentAttribute::Mark {
            rank,
            name: MARKS[rank],
        },
        None if property.is_a("Align") => ArgumentAttribute::Alignment(number("Align")?),
        None if property.is_a("Dereferenceable") => {
            ArgumentAttribute::Dereferenceable(number("Bytes")?)
        }
        None if property.is_a("Range") => {
            ArgumentAttribute::Range(number("Lower")?, number("Upper")?)
        }
        None => return Ok(None),
    }))
}

/// The error for a property or a kind of memory that this backend does not know.
fn not_known(def: Record<'_>, role: &str) -> Diagnostic {
    error_in(def, format!("`{def}` is not known as {role}"))
        .with_note("the generator gives each of these its meaning, so a `.td` file cannot add one")
}
