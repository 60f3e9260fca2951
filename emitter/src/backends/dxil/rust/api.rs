// Editions sort these names differently.
#[rustfmt::skip]
use self::dispatch::rows::{Route, Since, in_force, stems};
#[allow(unused_imports)]
pub use self::dispatch::*;

/// Builds and checks calls by the tables of this module, as in `Dispatcher.lower(...)`.
#[derive(Clone, Copy, Debug, Default)]
#[allow(dead_code)]
pub struct Dispatcher;

impl core::ops::Deref for Dispatcher {
    type Target = dispatch::Dispatcher;

    fn deref(&self) -> &dispatch::Dispatcher {
        &tables::DISPATCHER
    }
}

/// Builds the `dx.op` call that replaces a call of `intrinsic`, and gives its result.
///
/// `result` is the type that the intrinsic's call returns. Where that is a struct, the new call
/// returns the `dx.types` struct that has the same fields.
///
/// # Errors
///
/// Where the target or the arguments do not suit the operation. Before DXIL 1.9, a vector is an
/// overload error: see [`lower_scalarized`]. `Dispatcher.lower` also expands.
#[allow(dead_code)]
pub fn lower<B: Builder + ?Sized>(
    builder: &mut B,
    target: Target,
    intrinsic: Intrinsic,
    arguments: &[B::Value],
    result: &Type,
) -> Result<B::Value, LowerError> {
    intrinsic
        .route(target)
        .lower(builder, arguments, Some(result))
}

/// Like [`lower`], but splits an element-wise call on vectors into one call for each lane, and
/// gives a value of the type `result`. Each lane gets the scalar arguments as they are.
///
/// # Errors
///
/// As [`lower`] for one lane, and where a vector has more than 1024.
#[allow(dead_code)]
pub fn lower_scalarized<B: VectorBuilder + ?Sized>(
    builder: &mut B,
    target: Target,
    intrinsic: Intrinsic,
    arguments: &[B::Value],
    result: &Type,
) -> Result<B::Value, LowerError> {
    let route = intrinsic.route(target);
    route.lower_scalarized(builder, arguments, Some(result))
}

/// Builds a call of any operation, whether or not an intrinsic maps to it. `arguments` are those
/// that follow the opcode.
///
/// # Errors
///
/// As [`lower`].
#[allow(dead_code)]
pub fn build_call<B: Builder + ?Sized>(
    builder: &mut B,
    target: Target,
    opcode: OpCode,
    arguments: &[B::Value],
    result: &Type,
) -> Result<B::Value, LowerError> {
    let route = Route {
        operation: opcode.row(),
        mapping: None,
        target,
    };
    route.lower(builder, arguments, Some(result))
}

#[allow(dead_code)]
impl OpCode {
    /// The operation whose opcode is `number`.
    #[must_use]
    pub fn from_number(number: u32) -> Option<Self> {
        let index = Self::ALL.binary_search_by_key(&number, |op| op.number());
        index.ok().map(|index| Self::ALL[index])
    }

    /// The operation whose record is called `name`, or else the one that DXIL calls so.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let find = |name_of: fn(Self) -> &'static str| {
            Self::ALL.iter().copied().find(|&op| name_of(op) == name)
        };
        find(Self::name).or_else(|| find(Self::dxil_name))
    }

    /// Its opcode: the first argument of a call.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.row().opcode
    }

    /// The name of its record, such as `WaveActiveOp`.
    #[must_use]
    pub fn name(self) -> &'static str {
        &self.row().name
    }

    /// DXIL's own name for it: `FAbs`, where LLVM's is `Abs`.
    #[must_use]
    pub fn dxil_name(self) -> &'static str {
        self.row().dxil_name.as_deref().unwrap_or(self.name())
    }

    /// The name of each parameter, where the tables have them.
    pub fn parameter_names(self) -> impl Iterator<Item = &'static str> {
        self.row().operands.iter().map(|operand| &*operand.name)
    }

    /// Its class, which names its function.
    #[must_use]
    pub const fn class(self) -> OpClass {
        self.enum_row().class
    }

    /// The first DXIL version that has it.
    #[must_use]
    pub const fn since(self) -> Version {
        self.row().since
    }

    /// What it returns.
    #[must_use]
    pub const fn result(self) -> ParamType {
        self.enum_row().result
    }

    /// What it takes after the opcode.
    #[must_use]
    pub const fn parameters(self) -> &'static [ParamType] {
        self.enum_row().parameters
    }

    /// The types that it is overloaded on in `version`.
    #[must_use]
    pub fn overloads(self, version: Version) -> &'static [ParamType] {
        in_force(self.enum_row().overloads, version)
    }

    /// The element types of the vectors that it is overloaded on in `version`.
    #[must_use]
    pub fn vector_overloads(self, version: Version) -> &'static [ParamType] {
        in_force(self.enum_row().vector_overloads, version)
    }

    /// The stages that may use it in `version`.
    #[must_use]
    pub fn stages(self, version: Version) -> &'static [Stage] {
        in_force(&self.row().stages, version)
    }

    /// The attributes that it has in `version`.
    #[must_use]
    pub fn attributes(self, version: Version) -> &'static [Attribute] {
        in_force(&self.row().attributes, version)
    }

    const fn row(self) -> &'static rows::Operation {
        &tables::OPERATIONS[self.position()]
    }

    const fn enum_row(self) -> &'static EnumRow {
        &tables::ENUM_ROWS[self.position()]
    }
}

/// An operation's class and types, as variants of this module's enums.
struct EnumRow {
    class: OpClass,
    result: ParamType,
    parameters: &'static [ParamType],
    overloads: &'static [Since<ParamType>],
    vector_overloads: &'static [Since<ParamType>],
}

impl core::fmt::Display for OpCode {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}

#[allow(dead_code)]
impl Intrinsic {
    /// The intrinsic that LLVM calls `name`, with or without type suffixes: `llvm.sin` or
    /// `llvm.sin.v4f32`. `None` where the tables do not map it.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let find = |stem| Self::ALL.binary_search_by_key(&stem, |known| known.name());
        stems(name).find_map(|stem| find(stem).ok().map(|index| Self::ALL[index]))
    }

    /// Its name in LLVM IR, without type suffixes.
    #[must_use]
    pub fn name(self) -> &'static str {
        &self.row().name
    }

    /// The operation that it lowers to.
    #[must_use]
    pub const fn opcode(self) -> OpCode {
        OpCode::ALL[self.row().operation]
    }

    const fn row(self) -> &'static rows::Mapping {
        &tables::MAPPINGS[self as usize]
    }

    fn route(self, target: Target) -> Route<'static> {
        Route {
            operation: &tables::OPERATIONS[self.row().operation],
            mapping: Some(self.row()),
            target,
        }
    }
}

impl core::fmt::Display for Intrinsic {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}

#[allow(dead_code)]
impl ParamType {
    /// The type that it stands for in the overload `overload`, where its layout is known.
    #[must_use]
    pub fn resolve(self, overload: &Type) -> Option<Type> {
        self.row().shape.resolve(overload, Precision::Unstated)
    }
}

/// An operand that is most often a literal, but that a shader may compute.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code)]
pub enum Given<'a, T, V> {
    /// The literal.
    Literal(T),
    /// A value of your IR.
    Value(&'a V),
}

#[allow(dead_code)]
impl<'a, T: Into<i64>, V> Given<'a, T, V> {
    fn argument(self) -> Argument<'a, V> {
        match self {
            Self::Literal(literal) => Argument::Literal(literal.into()),
            Self::Value(value) => Argument::Value(value),
        }
    }
}
