//! A DXIL table as plain data, whichever schema described it.
//!
//! What an operation *is* lives in the dispatcher's rows. This adds what only a table has: where each
//! was written, its documentation, and the names that the C++ repeats as they were written.

use std::fmt;
use std::ops::Deref;

use itertools::Itertools;
use tdparse::Location;
use tdrs_dispatch::rows::{
    ContainerRows, Enumeration, Expansion, Name, Operation, ParamType, Selected, Shape, Since,
    in_force,
};
use tdrs_dispatch::{Attribute, Stage, Type, Version};

use super::describe;
use super::types::{argument_shape, result_shape};

/// The pseudo-stage that stands for every stage.
pub(crate) const ALL_STAGES: &str = "all_stages";
/// The pseudo-stage that stands for no stage.
pub(crate) const REMOVED: &str = "removed";
/// DXIL 1.0.
pub(crate) const FIRST_VERSION: Version = Version::new(1, 0);

/// `None` for a property that is no attribute in IR, such as an earlier schema's `IsWave`.
pub(crate) fn attribute_named(name: &str) -> Option<Attribute> {
    Some(match name {
        "NoDuplicate" => Attribute::NoDuplicate,
        "NoReturn" => Attribute::NoReturn,
        "ReadNone" => Attribute::ReadNone,
        "ReadOnly" => Attribute::ReadOnly,
        "ArgMemOnly" => Attribute::ArgMemOnly,
        _ => return None,
    })
}

/// [`Attribute::implies`], for attributes by their records' names.
pub(super) fn implies(given: &str, claimed: &str) -> bool {
    let known = attribute_named(given).zip(attribute_named(claimed));
    known.map_or(given == claimed, |(given, claimed)| given.implies(claimed))
}

/// Everything that a DXIL table defines. The lists of declarations are in llvm-tblgen's order.
#[derive(Clone, Debug)]
pub struct Model {
    /// The operations, by rising opcode.
    pub(crate) operations: Vec<Definition>,
    /// Every declared DXIL version.
    pub(crate) versions: Vec<Version>,
    /// Every declared operation class, used or not.
    pub(crate) classes: Vec<Declared>,
    /// Every declared parameter type.
    pub(crate) param_types: Vec<ParamType>,
    /// Every declared stage, with `all_stages` and `removed`.
    pub(crate) stages: Vec<Declared>,
    /// Every declared attribute.
    pub(crate) attributes: Vec<Declared>,
    /// The names of `IntrinArgSelect::Type`'s values.
    pub(crate) selection_kinds: Vec<String>,
    /// Every enum that has values, used or not.
    pub(crate) enums: Vec<EnumDefinition>,
    /// The patterns, as they were written.
    pub(crate) expansions: Vec<Pattern>,
    /// The shader flags and semantics.
    pub(crate) container: ContainerRows,
    /// Whether these are the definitions that the library carries.
    pub(super) is_embedded: bool,
}

impl Model {
    /// The operation with this opcode.
    pub(crate) fn operation(&self, opcode: u32) -> Option<&Definition> {
        let index = self.operations.partition_point(|op| op.opcode < opcode);
        self.operations.get(index).filter(|op| op.opcode == opcode)
    }
}

/// A record that is only a name.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    pub(crate) name: String,
    pub(crate) location: Location,
}

/// One `DXILOp` record.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub(crate) row: Operation,
    /// The `Doc` field: any text.
    pub(crate) doc: String,
    /// One for each of the row's operands.
    pub(crate) notes: Vec<OperandNotes>,
    /// The positions of the arguments that DXIL declares `const`.
    pub(crate) const_arguments: Vec<usize>,
    /// With `all_stages`, `removed` and stages of the table's own. See [`Self::stages_at`].
    pub(crate) written_stages: Vec<Since<String>>,
    /// With the properties that are no attributes in IR.
    pub(crate) written_attributes: Vec<Since<String>>,
    /// The intrinsics that lower to it.
    pub(crate) mappings: Vec<MappingDefinition>,
    pub(crate) location: Location,
    /// Each `defm` that instantiated it, innermost first.
    pub(crate) instantiations: Vec<Location>,
}

impl Deref for Definition {
    type Target = Operation;

    fn deref(&self) -> &Operation {
        &self.row
    }
}

impl Definition {
    /// DXIL's own name for it, if that is another, and then its record's.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.dxil_name.iter().chain([&self.name])
    }

    /// The names of the stages that may use it in `version`, sorted, with no pseudo-stage.
    pub(crate) fn stages_at(&self, version: Version) -> Vec<&str> {
        stages_among(self.written_stages.at(version))
    }

    /// The scalar overloads of every version, with repeats.
    pub(crate) fn overloads(&self) -> impl Iterator<Item = &ParamType> + Clone {
        self.overloads.items()
    }

    /// The function that a call with this overload names: `dx.op.unary.f32`.
    pub(crate) fn function_name(&self, overload: Option<&ParamType>) -> String {
        self.row.function_name(overload.and_then(ParamType::scalar))
    }

    /// The result's type, then each argument's.
    pub(crate) fn types(&self) -> impl Iterator<Item = &ParamType> + Clone {
        std::iter::once(&self.result).chain(self.arguments.iter())
    }

    /// The position in [`Self::types`] from which the C++ reads a call's overload: the first
    /// overloaded argument, or else the result.
    pub(crate) fn overload_position(&self) -> Option<usize> {
        let argument = self.arguments.iter().position(|ty| ty.is_overload);
        argument
            .map(|index| index + 1)
            .or(self.result.is_overload.then_some(0))
    }

    /// What [`Self::types`] stand for with this overload.
    pub(crate) fn shapes(&self, overload: Option<&ParamType>) -> Vec<Shape> {
        let arguments = self.arguments.iter().map(|ty| argument_shape(ty, overload));
        std::iter::once(result_shape(&self.result, overload))
            .chain(arguments)
            .collect()
    }

    /// Its signature without the opcode, such as `T(T, i8)`.
    pub(crate) fn signature(&self) -> String {
        describe::signature(self.types())
    }
}

/// The stages that a written list stands for, sorted.
pub(super) fn stages_among(written: &[String]) -> Vec<&str> {
    let written = written.iter().map(String::as_str);
    let implied = written.clone().contains(&ALL_STAGES).then_some(Stage::ALL);
    written
        .filter(|stage| ![ALL_STAGES, REMOVED].contains(stage))
        .chain(implied.into_iter().flatten().map(|stage| stage.name()))
        .sorted_unstable()
        .dedup()
        .collect()
}

/// What a table says of an operand for people, and for the typed functions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OperandNotes {
    pub(crate) doc: String,
    /// Whether some legal calls leave it undef.
    pub(crate) is_optional: bool,
    /// Whether shaders compute it, although it has an enum or a range.
    pub(crate) is_computed: bool,
}

/// A `DXILEnum` record, with its values.
#[derive(Clone, Debug)]
pub(crate) struct EnumDefinition {
    pub(crate) row: Enumeration,
    pub(crate) doc: String,
    /// One for each of the row's values.
    pub(crate) value_docs: Vec<String>,
}

/// An `Expand` record.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(crate) row: Expansion,
    pub(crate) intrinsic: Intrinsic,
    /// Its two dags, as TableGen prints them.
    pub(crate) call: String,
    pub(crate) expansion: String,
    pub(crate) location: Location,
}

/// A list that changes between DXIL versions. Each entry replaces the one before it whole.
pub(crate) trait ByVersion<T: Clone + 'static> {
    /// The list that holds in `version`: empty before the first entry.
    fn at(&self, version: Version) -> &[T];

    /// The items of every entry, with repeats.
    fn items(&self) -> impl Iterator<Item = &T> + Clone;

    /// The version of each entry, rising.
    fn versions(&self) -> impl Iterator<Item = Version>;
}

impl<T: Clone> ByVersion<T> for [Since<T>] {
    fn at(&self, version: Version) -> &[T] {
        in_force(self, version)
    }

    fn items(&self) -> impl Iterator<Item = &T> + Clone {
        self.iter().flat_map(|entry| entry.1.iter())
    }

    fn versions(&self) -> impl Iterator<Item = Version> {
        self.iter().map(|entry| entry.0)
    }
}

/// How calls of one intrinsic become an operation, as the table writes it.
#[derive(Clone, Debug)]
pub(crate) struct MappingDefinition {
    pub(crate) intrinsic: Intrinsic,
    /// The operation's arguments. Empty where they are the intrinsic's, in order.
    pub(crate) selection: Vec<Selected>,
    pub(crate) location: Location,
}

/// The intrinsic's name in IR, then the selection: `llvm.dx.wave.reduce.usum($0, i8 0, i8 1)`.
impl fmt::Display for MappingDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.intrinsic.llvm_name)?;
        if self.selection.is_empty() {
            return Ok(());
        }
        write!(f, "({})", self.selection.iter().format(", "))
    }
}

/// An `Intrinsic` record.
#[derive(Clone, Debug)]
pub(crate) struct Intrinsic {
    /// The record's name without `int_`, which is its name in C++: `dx_thread_id`.
    pub(crate) name: String,
    /// Its name in IR without type suffixes: `llvm.dx.thread.id`.
    pub(crate) llvm_name: String,
    /// How many parameters it has, where the record says.
    pub(crate) parameter_count: Option<usize>,
    /// The element type of each result and each parameter, where the record fixes one.
    pub(crate) results: Vec<Option<&'static Type>>,
    pub(crate) parameters: Vec<Option<&'static Type>>,
}
