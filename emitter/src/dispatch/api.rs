/// Builds the `dx.op` call that replaces a call of `intrinsic`, and gives its result.
///
/// `result` is the type that the intrinsic's call returns. Where that is a struct, the new call
/// returns the `dx.types` struct that has the same fields.
///
/// # Errors
///
/// Where the target or the types do not suit the operation. A vector is an overload error: see
/// [`lower_scalarized`].
#[allow(dead_code)]
pub fn lower<B: Builder + ?Sized>(
    builder: &mut B,
    target: Target,
    intrinsic: Intrinsic,
    arguments: &[B::Value],
    result: &Type,
) -> Result<B::Value, LowerError> {
    intrinsic.route(target).lower(builder, arguments, result)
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
    route.lower_scalarized(builder, arguments, result)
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
    route.lower(builder, arguments, result)
}

#[allow(dead_code)]
impl OpCode {
    /// The operation whose opcode is `number`.
    #[must_use]
    pub fn from_number(number: u32) -> Option<Self> {
        let index = Self::ALL.binary_search_by_key(&number, |op| op.number());
        index.ok().map(|index| Self::ALL[index])
    }

    /// The operation whose record is called `name`.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|op| op.name() == name)
    }

    /// Its opcode: the first argument of a call.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.row().number
    }

    /// The name of its record, such as `WaveActiveOp`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its class, which names its function.
    #[must_use]
    pub const fn class(self) -> OpClass {
        self.row().class
    }

    /// The first DXIL version that has it.
    #[must_use]
    pub const fn since(self) -> Version {
        self.row().since
    }

    /// What it returns.
    #[must_use]
    pub const fn result(self) -> ParamType {
        self.row().result
    }

    /// What it takes after the opcode.
    #[must_use]
    pub const fn parameters(self) -> &'static [ParamType] {
        self.row().parameters
    }

    /// The types that it is overloaded on in `version`.
    #[must_use]
    pub fn overloads(self, version: Version) -> &'static [ParamType] {
        in_force(&self.row().overloads, version)
    }

    /// The element types of the vectors that it is overloaded on in `version`.
    #[must_use]
    pub fn vector_overloads(self, version: Version) -> &'static [ParamType] {
        in_force(&self.row().vector_overloads, version)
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
}

impl fmt::Display for OpCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The operation that it lowers to.
    #[must_use]
    pub const fn opcode(self) -> OpCode {
        self.row().opcode
    }

    fn route(self, target: Target) -> Route<'static> {
        let mapping = self.row();
        Route {
            operation: mapping.opcode.row(),
            mapping: Some(mapping),
            target,
        }
    }
}

impl fmt::Display for Intrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[allow(dead_code)]
impl ParamType {
    /// The type that it stands for in the overload `overload`, where its layout is known.
    #[must_use]
    pub fn resolve(self, overload: &Type) -> Option<Type> {
        self.shape().resolve(overload)
    }
}

type Name = &'static str;
type List<T> = &'static [T];
