/// One row of the table of operations.
#[derive(Clone, Debug)]
pub(crate) struct Operation {
    pub(crate) opcode: u32,
    /// The name of its record.
    pub(crate) name: Name,
    /// DXIL's own name for it, where that is another: `FAbs` for `Abs`.
    pub(crate) dxil_name: Option<Name>,
    /// The middle of its function's name, `dx.op.<class>`.
    pub(crate) class: OpClass,
    /// The first version in which some stage may use it.
    pub(crate) since: Version,
    pub(crate) result: ParamType,
    /// The types of the arguments that follow the opcode.
    pub(crate) arguments: List<ParamType>,
    /// One for each of `arguments`, or none where the table does not name them.
    pub(crate) operands: List<Operand>,
    pub(crate) overloads: List<Since<ParamType>>,
    /// The element types of the vectors that it is overloaded on.
    pub(crate) vector_overloads: List<Since<ParamType>>,
    pub(crate) user_overload: Option<UserOverload>,
    pub(crate) stages: List<Since<Stage>>,
    pub(crate) attributes: List<Since<Attribute>>,
    pub(crate) rules: List<Rule>,
}

impl Operation {
    /// What messages call the argument at `position`.
    pub(crate) fn operand_name(&self, position: usize) -> String {
        match self.operands.get(position) {
            Some(operand) => format!("`{}`", operand.name),
            None => format!("argument {position}"),
        }
    }

    fn error(&self, cause: Refusal) -> LowerError {
        LowerError::new(as_str(&self.name), cause)
    }
}

/// An overload type that the shader's author defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(crate) enum UserOverload {
    /// A pointer to a named struct, such as a ray's payload.
    Struct,
    /// A named struct that stands for a resource.
    Object,
}

/// One argument of an operation, by its name and the enum that it takes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Operand {
    pub(crate) name: Name,
    pub(crate) values: Option<Enumeration>,
}

/// The named values of an operand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enumeration {
    #[allow(dead_code)]
    pub(crate) name: Name,
    /// The id of the rule that a value outside it breaks.
    pub(crate) code: Name,
    /// Whether its values are bits, which may be combined.
    pub(crate) is_flags: bool,
    pub(crate) values: List<Enumerator>,
}

/// A name, its value and the first version that has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enumerator(pub(crate) Name, pub(crate) u32, pub(crate) Version);

/// Where all of `when` hold, `needs` must.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    pub(crate) code: Name,
    pub(crate) needs: Condition,
    pub(crate) when: List<Condition>,
}

/// A list that holds from a version until the next entry's.
#[derive(Clone, Debug)]
pub(crate) struct Since<T: 'static>(pub(crate) Version, pub(crate) List<T>);

/// The list that holds in `version`: empty before the first entry.
#[allow(clippy::needless_borrow)] // A `List` need not be a reference.
pub(crate) fn in_force<T>(entries: &List<Since<T>>, version: Version) -> &[T] {
    match entries.iter().rfind(|entry| entry.0 <= version) {
        Some(entry) => &entry.1,
        None => &[],
    }
}

#[allow(clippy::ptr_arg)] // A `Name` need not be a `String`.
fn as_str(name: &Name) -> &str {
    name
}

/// One row of the table of intrinsics.
#[derive(Clone, Debug)]
pub(crate) struct Mapping {
    pub(crate) name: Name,
    pub(crate) opcode: OpCode,
    /// How many parameters the intrinsic declares, if it does.
    pub(crate) arity: Option<usize>,
    /// The operation's arguments. Empty where they are the intrinsic's, in order.
    pub(crate) selection: List<Selected>,
}

/// Where a mapping takes an argument of its operation from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(crate) enum Selected {
    /// The intrinsic's argument at this position.
    Argument(usize),
    /// An integer of this many bits, which fits them as a signed or an unsigned number.
    Constant(u32, i64),
}
