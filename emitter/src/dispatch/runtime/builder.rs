/// Your IR, as far as lowering needs it. Where lowering fails, nothing has been built.
pub trait Builder {
    /// A handle to a value: an argument, a constant or an instruction's result.
    type Value: Clone;

    /// The type of `value`.
    fn type_of(&self, value: &Self::Value) -> Type;

    /// An integer constant of the type `ty`. `value` fits it as a signed number, or is 0 or 1.
    fn constant(&mut self, ty: &Type, value: i64) -> Self::Value;

    /// Appends a call of `function`, and declares that if it is new. The opcode is the first of
    /// `arguments`. Lowering never uses the result of a `void` function, but hands it back.
    fn call(&mut self, function: &Function, arguments: &[Self::Value]) -> Self::Value;
}

/// What a [`Builder`] adds so that calls on vectors can be split into lanes.
pub trait VectorBuilder: Builder {
    /// The lane of a vector, or the field of a struct, at `index`.
    fn extract(&mut self, value: &Self::Value, index: u32) -> Self::Value;

    /// The vector or struct of the type `ty` that has `parts` as its lanes or fields.
    fn compose(&mut self, ty: &Type, parts: &[Self::Value]) -> Self::Value;
}

/// A `dx.op` function. All the operations of a class call the same one for each overload.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Function {
    /// Its name, such as `dx.op.unary.f32`.
    pub name: String,
    /// What it returns.
    pub result: Type,
    /// What it takes, starting with the `i32` of the opcode.
    pub parameters: Vec<Type>,
    /// The attributes that hold for the operation being called, in order.
    pub attributes: Vec<Attribute>,
}

#[allow(dead_code)]
impl Function {
    /// Leaves the attributes that hold both for this function's operation and for `other`'s, as a
    /// declaration that the two share must.
    pub fn merge_attributes(&mut self, other: &Self) {
        let (ours, theirs) = (&self.attributes, &other.attributes);
        let mut merged: Vec<Attribute> = ours.iter().chain(theirs).copied().collect();
        merged.retain(|attribute| attribute.is_safe_for(ours) && attribute.is_safe_for(theirs));
        merged.sort_unstable();
        merged.dedup();
        self.attributes = merged;
    }
}

/// An attribute of a function. `Display` gives LLVM IR's spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(dead_code)]
pub enum Attribute {
    /// A call must not be copied.
    NoDuplicate,
    /// It never returns.
    NoReturn,
    /// It never unwinds. Every `dx.op` function has this, so the tables leave it out.
    NoUnwind,
    /// It neither reads nor writes memory.
    ReadNone,
    /// It does not write memory.
    ReadOnly,
    /// It touches only memory that its arguments point to.
    ArgMemOnly,
}

impl Attribute {
    /// Whether a function that has `attributes` may be declared with this one.
    fn is_safe_for(self, attributes: &[Self]) -> bool {
        let implied = match self {
            Self::NoDuplicate => true,
            Self::ReadOnly | Self::ArgMemOnly => attributes.contains(&Self::ReadNone),
            Self::NoReturn | Self::NoUnwind | Self::ReadNone => false,
        };
        implied || attributes.contains(&self)
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoDuplicate => "noduplicate",
            Self::NoReturn => "noreturn",
            Self::NoUnwind => "nounwind",
            Self::ReadNone => "memory(none)",
            Self::ReadOnly => "memory(read)",
            Self::ArgMemOnly => "memory(argmem: readwrite)",
        })
    }
}
