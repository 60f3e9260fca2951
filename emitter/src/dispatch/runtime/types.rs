/// The type of a value. `Display` gives LLVM IR's spelling.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(dead_code)]
pub enum Type {
    /// The result of a call that has none.
    Void,
    /// A Boolean.
    I1,
    /// An 8-bit integer.
    I8,
    /// A 16-bit integer.
    I16,
    /// A 32-bit integer.
    I32,
    /// A 64-bit integer.
    I64,
    /// A 16-bit floating-point number.
    Half,
    /// A 32-bit floating-point number.
    Float,
    /// A 64-bit floating-point number.
    Double,
    /// A pointer.
    Pointer,
    /// A vector, by its number of lanes and their type.
    Vector(u32, Box<Type>),
    /// A struct with no name, by its fields. Intrinsics return these.
    Struct(Vec<Type>),
    /// A struct by its name, such as `dx.types.fouri32`, and its fields. Operations return these.
    Named(String, Vec<Type>),
    /// A type that DXIL has no use for, as error messages should spell it.
    Other(String),
}

#[allow(dead_code)]
impl Type {
    /// A vector of `lanes` values of this type.
    #[must_use]
    pub fn vector(self, lanes: u32) -> Self {
        Self::Vector(lanes, Box::new(self))
    }

    /// The fields of a struct. Other types have none.
    #[must_use]
    pub fn fields(&self) -> &[Self] {
        match self {
            Self::Struct(fields) | Self::Named(_, fields) => fields,
            _ => &[],
        }
    }

    fn named(name: &str, fields: &[Self]) -> Self {
        Self::Named(format!("dx.types.{name}"), fields.to_vec())
    }

    /// The scalar that an overload is known by: `half`, also for `dx.types.ResRet.f16`.
    fn overload_key(&self) -> &Self {
        self.fields().first().unwrap_or(self)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Void => "void",
            Self::I1 => "i1",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::Half => "half",
            Self::Float => "float",
            Self::Double => "double",
            Self::Pointer => "ptr",
            Self::Vector(lanes, element) => return write!(f, "<{lanes} x {element}>"),
            Self::Struct(fields) => return write!(f, "{{ {} }}", Commas(fields)),
            Self::Named(name, _) => return write!(f, "%{name}"),
            Self::Other(spelling) => spelling,
        })
    }
}

/// The scalars that a function can be overloaded on, each with the end of that function's name.
static SUFFIXES: [(Type, &str); 8] = [
    (Type::Half, "f16"),
    (Type::Float, "f32"),
    (Type::Double, "f64"),
    (Type::I1, "i1"),
    (Type::I8, "i8"),
    (Type::I16, "i16"),
    (Type::I32, "i32"),
    (Type::I64, "i64"),
];

/// What a parameter type of the tables stands for.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code)]
enum Shape {
    Fixed(Type),
    Overload,
    ElementOfOverload,
    FourOfOverload,
    Unknown,
}

impl Shape {
    fn is_overloaded(&self) -> bool {
        !matches!(self, Self::Fixed(_) | Self::Unknown)
    }

    fn resolve(self, overload: &Type) -> Option<Type> {
        Some(match (self, overload) {
            (Self::Fixed(ty), _) => ty,
            (Self::ElementOfOverload, Type::Vector(_, element)) => Type::clone(element),
            (Self::Overload | Self::ElementOfOverload, _) => overload.clone(),
            (Self::FourOfOverload, _) => {
                let fields = alloc::vec![overload.clone(); 4];
                Type::named(&format!("four{overload}"), &fields)
            }
            (Self::Unknown, _) => return None,
        })
    }
}

/// Shows its items with commas between them.
struct Commas<'a, T>(&'a [T]);

impl<T: fmt::Display> fmt::Display for Commas<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{item}")?;
        }
        Ok(())
    }
}
