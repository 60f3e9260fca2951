//! DXIL's operations as plain data, whichever schema described them.

use std::fmt;

use itertools::Itertools;
use tdparse::Location;

use super::describe;
use super::types::{ParamType, Scalar, Shape};

/// DXIL's shader stages, by the names that target triples use.
pub(crate) const STAGES: [&str; 16] = [
    "amplification",
    "anyhit",
    "callable",
    "closesthit",
    "compute",
    "domain",
    "geometry",
    "hull",
    "intersection",
    "library",
    "mesh",
    "miss",
    "node",
    "pixel",
    "raygeneration",
    "vertex",
];

/// The pseudo-stage that stands for every stage.
pub(crate) const ALL_STAGES: &str = "all_stages";
/// The pseudo-stage that stands for no stage.
pub(crate) const REMOVED: &str = "removed";

/// Whether a function that has the attribute `given` also keeps the promise of `claimed`.
pub(super) fn implies(given: &str, claimed: &str) -> bool {
    given == claimed || (given == "ReadNone" && ["ReadOnly", "ArgMemOnly"].contains(&claimed))
}

/// Everything that a DXIL table defines. The lists of declarations are in llvm-tblgen's order.
#[derive(Clone, Debug)]
pub struct Model {
    /// The operations, by rising opcode.
    pub(crate) operations: Vec<Operation>,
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
}

impl Model {
    /// The operation with this opcode.
    pub(crate) fn operation(&self, opcode: u32) -> Option<&Operation> {
        let index = self.operations.partition_point(|op| op.opcode < opcode);
        self.operations.get(index).filter(|op| op.opcode == opcode)
    }
}

/// A record that is only a name.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    /// The record's name.
    pub(crate) name: String,
    /// Where it is defined.
    pub(crate) location: Location,
}

/// A DXIL version. DXIL 1.N belongs to shader model 6.N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Version {
    pub(crate) major: u32,
    pub(crate) minor: u32,
}

impl Version {
    /// DXIL 1.0.
    pub(crate) const FIRST: Self = Self { major: 1, minor: 0 };
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// One `DXILOp` record.
#[derive(Clone, Debug)]
pub(crate) struct Operation {
    /// The record's name.
    pub(crate) name: String,
    /// DXIL's own name for it, where that is another: `FAbs` for `Abs`.
    pub(crate) dxil_name: Option<String>,
    /// The first argument of its `dx.op` call.
    pub(crate) opcode: u32,
    /// The middle of its function's name, `dx.op.<class>`.
    pub(crate) class: String,
    /// The `Doc` field: any text.
    pub(crate) doc: String,
    /// What a call returns.
    pub(crate) result: ParamType,
    /// The arguments that follow the opcode.
    pub(crate) arguments: Vec<ParamType>,
    /// The positions in `arguments` that take only literals.
    pub(crate) const_arguments: Vec<usize>,
    /// The types that it is overloaded on.
    pub(crate) overloads: ByVersion<ParamType>,
    /// The element types of the vectors that it is overloaded on.
    pub(crate) vector_overloads: ByVersion<ParamType>,
    /// The kind of type that it is overloaded on, where the shader's author defines that type.
    pub(crate) user_overload: Option<UserOverload>,
    /// Its stages as written, so with `all_stages` and `removed`. See [`Self::stages_at`].
    pub(crate) stages: ByVersion<String>,
    /// The attributes of its function.
    pub(crate) attributes: ByVersion<String>,
    /// The intrinsics that lower to it.
    pub(crate) mappings: Vec<Mapping>,
    /// Where it is defined.
    pub(crate) location: Location,
    /// Each `defm` that instantiated it, innermost first.
    pub(crate) instantiations: Vec<Location>,
}

impl Operation {
    /// The stages that may use it in `version`, sorted, with the pseudo-stages spelt out.
    pub(crate) fn stages_at(&self, version: Version) -> Vec<&str> {
        let written = self.stages.at(version).iter().map(String::as_str);
        let implied = written.clone().contains(&ALL_STAGES).then_some(STAGES);
        written
            .filter(|stage| ![ALL_STAGES, REMOVED].contains(stage))
            .chain(implied.into_iter().flatten())
            .sorted_unstable()
            .dedup()
            .collect()
    }

    /// The first version in which some stage may use it, with an overload if it lists any.
    pub(crate) fn first_version(&self) -> Version {
        let overloaded_since = self.overloads.versions().next().unwrap_or(Version::FIRST);
        (self.stages.versions().chain([overloaded_since]))
            .filter(|&version| version >= overloaded_since && !self.stages_at(version).is_empty())
            .min()
            .unwrap_or(overloaded_since)
    }

    /// Whether any version lists an overload, of any kind.
    pub(crate) fn has_overloads(&self) -> bool {
        let mut listed = self.overloads.items().chain(self.vector_overloads.items());
        listed.next().is_some() || self.user_overload.is_some()
    }

    /// The function that a call with this overload names: `dx.op.unary.f32`.
    pub(crate) fn function_name(&self, overload: Option<&ParamType>) -> String {
        match overload.and_then(ParamType::overload_scalar) {
            Some(scalar) => format!("dx.op.{}.{}", self.class, scalar.suffix()),
            None => format!("dx.op.{}", self.class),
        }
    }

    /// The result's type, then each argument's.
    pub(crate) fn types(&self) -> impl Iterator<Item = &ParamType> + Clone {
        std::iter::once(&self.result).chain(&self.arguments)
    }

    /// The position in [`Self::types`] of the type that gives a call its overload: the first
    /// overloaded argument, or else the result.
    pub(crate) fn overload_position(&self) -> Option<usize> {
        let argument = self.arguments.iter().position(|ty| ty.is_overload);
        argument
            .map(|index| index + 1)
            .or(self.result.is_overload.then_some(0))
    }

    /// What [`Self::types`] stand for with this overload.
    pub(crate) fn shapes(&self, overload: Option<&ParamType>) -> Vec<Shape> {
        let arguments = self.arguments.iter().map(|ty| ty.as_argument(overload));
        std::iter::once(self.result.resolve(overload))
            .chain(arguments)
            .collect()
    }

    /// Its signature without the opcode, such as `T(T, i8)`.
    pub(crate) fn signature(&self) -> String {
        describe::signature(self.types())
    }
}

/// An overload type that the C++ table cannot name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UserOverload {
    /// A struct, such as a ray's payload.
    Struct,
    /// A resource object.
    Object,
}

impl fmt::Display for UserOverload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Struct => "user-struct",
            Self::Object => "object",
        })
    }
}

/// A list that changes between DXIL versions. Each entry replaces the one before it whole.
#[derive(Clone, Debug)]
pub(crate) struct ByVersion<T>(Vec<Since<T>>);

/// One entry of a [`ByVersion`].
#[derive(Clone, Debug)]
pub(crate) struct Since<T> {
    /// The first version that it holds for.
    pub(crate) version: Version,
    /// The list, as written.
    pub(crate) items: Vec<T>,
}

impl<T> ByVersion<T> {
    pub(crate) fn new(mut entries: Vec<Since<T>>) -> Self {
        entries.sort_by_key(|entry| entry.version);
        Self(entries)
    }

    /// The entries, by rising version.
    pub(crate) fn entries(&self) -> &[Since<T>] {
        &self.0
    }

    /// The list that holds in `version`: empty before the first entry.
    pub(crate) fn at(&self, version: Version) -> &[T] {
        let entry = self.0.iter().rfind(|entry| entry.version <= version);
        entry.map_or(&[], |entry| &entry.items)
    }

    /// The items of every entry, with repeats.
    pub(crate) fn items(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flat_map(|entry| &entry.items)
    }

    pub(crate) fn versions(&self) -> impl Iterator<Item = Version> {
        self.0.iter().map(|entry| entry.version)
    }
}

/// How calls of one intrinsic become an operation.
#[derive(Clone, Debug)]
pub(crate) struct Mapping {
    /// The intrinsic.
    pub(crate) intrinsic: Intrinsic,
    /// The operation's arguments. Empty where they are the intrinsic's, in order.
    pub(crate) selection: Vec<Selected>,
    /// Where the mapping is written.
    pub(crate) location: Location,
}

/// The intrinsic's name in IR, then the selection: `llvm.dx.wave.reduce.usum($0, i8 0, i8 1)`.
impl fmt::Display for Mapping {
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
}

/// Where one argument of an operation comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selected {
    /// The intrinsic's argument at this position.
    Argument(usize),
    /// An integer as written, which fits its type as a signed or an unsigned number.
    Constant(Scalar, i64),
}

impl fmt::Display for Selected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(index) => write!(f, "${index}"),
            Self::Constant(ty, value) => write!(f, "{ty} {value}"),
        }
    }
}
