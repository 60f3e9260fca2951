//! Types. They are interned, so two types are equal exactly when their handles are.

use super::{Dialect, Module, Name};

handle! {
    /// A type. `module[ty]` gives its [`TypeKind`].
    pub struct Type
}

keywords! {
    /// A floating-point format.
    FloatType {
        Half = "half", BFloat = "bfloat", Float = "float", Double = "double",
        X86Fp80 = "x86_fp80", Fp128 = "fp128", PpcFp128 = "ppc_fp128",
    }
}

impl FloatType {
    /// The width of the format.
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }

    /// The bits after the binary point, in a format of 64 bits or less.
    pub fn fraction_bits(self) -> Option<u32> {
        match self {
            Self::Half => Some(10),
            Self::BFloat => Some(7),
            Self::Float => Some(23),
            Self::Double => Some(52),
            Self::X86Fp80 | Self::Fp128 | Self::PpcFp128 => None,
        }
    }

    /// What starts a literal that gives the format's own bits, if it has such a spelling.
    pub(crate) fn hex_prefix(self) -> Option<&'static str> {
        match self {
            Self::Half => Some("0xH"),
            Self::BFloat => Some("0xR"),
            Self::X86Fp80 => Some("0xK"),
            Self::Fp128 => Some("0xL"),
            Self::PpcFp128 => Some("0xM"),
            Self::Float | Self::Double => None,
        }
    }
}

/// What a [`Type`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// `void`
    Void,
    /// `label`, the type of a block.
    Label,
    /// `metadata`
    Metadata,
    /// `token`
    Token,
    /// An integer of this many bits.
    Int(u32),
    /// A floating-point number.
    Float(FloatType),
    /// A pointer.
    Pointer {
        /// The address space.
        space: u32,
        /// What it points to, in [LLVM 3.7's dialect](Dialect::Llvm37) only.
        pointee: Option<Type>,
    },
    /// A vector: the type of its lanes, and their number.
    Vector(Type, u32),
    /// An array: the type of its elements, and their number.
    Array(Type, u64),
    /// A struct with no name. [`Module::fields`] reads both kinds of struct.
    Struct {
        /// The types of its fields.
        fields: Box<[Type]>,
        /// Whether its fields have no padding between them.
        is_packed: bool,
    },
    /// A struct with a name. [`Module::definition`] gives the struct that it stands for.
    Named(Name),
    /// A function's signature.
    Function {
        /// The type that it returns.
        result: Type,
        /// The types of its parameters.
        parameters: Box<[Type]>,
        /// Whether it takes more arguments after those.
        is_variadic: bool,
    },
    /// `target("name", types..., integers...)`
    Target {
        /// The name in quotes.
        name: Name,
        /// The parameters that are types.
        types: Box<[Type]>,
        /// The parameters that are numbers.
        integers: Box<[u32]>,
    },
}

/// Gives the most common types the same handles in every module.
macro_rules! common_types {
    ($($index:literal $name:ident $text:literal = $kind:expr;)*) => {
        impl Type {
            $(#[doc = concat!("`", $text, "`")] pub const $name: Type = Type($index);)*
        }

        pub(super) fn common_types() -> impl IntoIterator<Item = TypeKind> {
            [$($kind),*]
        }
    };
}

common_types! {
    0 VOID "void" = TypeKind::Void;
    1 LABEL "label" = TypeKind::Label;
    2 METADATA "metadata" = TypeKind::Metadata;
    3 TOKEN "token" = TypeKind::Token;
    4 I1 "i1" = TypeKind::Int(1);
    5 I8 "i8" = TypeKind::Int(8);
    6 I16 "i16" = TypeKind::Int(16);
    7 I32 "i32" = TypeKind::Int(32);
    8 I64 "i64" = TypeKind::Int(64);
    9 HALF "half" = TypeKind::Float(FloatType::Half);
    10 FLOAT "float" = TypeKind::Float(FloatType::Float);
    11 DOUBLE "double" = TypeKind::Float(FloatType::Double);
}

/// Making types.
impl Module {
    /// The type that `kind` describes.
    pub fn ty(&mut self, kind: TypeKind) -> Type {
        self.types.intern(kind)
    }

    /// The integer type of this many bits.
    pub fn int_type(&mut self, bits: u32) -> Type {
        self.ty(TypeKind::Int(bits))
    }

    /// A pointer to `pointee` in the module's dialect: today's pointers forget what they point to.
    pub fn pointer_type(&mut self, pointee: Type, space: u32) -> Type {
        let pointee = (self.dialect == Dialect::Llvm37).then_some(pointee);
        self.ty(TypeKind::Pointer { space, pointee })
    }

    /// `<lanes x element>`
    pub fn vector_type(&mut self, element: Type, lanes: u32) -> Type {
        self.ty(TypeKind::Vector(element, lanes))
    }

    /// `[length x element]`
    pub fn array_type(&mut self, element: Type, length: u64) -> Type {
        self.ty(TypeKind::Array(element, length))
    }

    /// A struct with no name that is not packed.
    pub fn struct_type(&mut self, fields: &[Type]) -> Type {
        self.ty(TypeKind::Struct {
            fields: fields.into(),
            is_packed: false,
        })
    }

    /// The struct of this name. It gets `fields` unless it is defined already.
    pub fn named_struct(&mut self, name: &str, fields: &[Type]) -> Type {
        let name = self.name(name);
        let named = self.ty(TypeKind::Named(name));
        if self.definition(named).is_none() {
            let definition = self.struct_type(fields);
            self.define_struct(named, Some(definition));
        }
        named
    }

    /// Says which unnamed struct the `named` one stands for. `None` makes it opaque.
    pub fn define_struct(&mut self, named: Type, definition: Option<Type>) {
        self.named_structs.insert(named, definition);
    }

    /// The signature of a function that is not variadic.
    pub fn function_type(&mut self, result: Type, parameters: &[Type]) -> Type {
        self.ty(TypeKind::Function {
            result,
            parameters: parameters.into(),
            is_variadic: false,
        })
    }

    /// A vector of `scalar` if `shape` is a vector, with as many lanes. Otherwise `scalar`.
    pub fn shaped_like(&mut self, shape: Type, scalar: Type) -> Type {
        match self.lanes(shape) {
            Some(lanes) => self.vector_type(scalar, lanes),
            None => scalar,
        }
    }
}

/// Reading types.
impl Module {
    /// Every named struct, in the order of their definitions.
    pub fn named_structs(&self) -> impl Iterator<Item = Type> {
        self.named_structs.keys().copied()
    }

    /// Whether a named struct was defined, even as opaque.
    pub fn is_declared(&self, named: Type) -> bool {
        self.named_structs.contains_key(&named)
    }

    /// The unnamed struct that a named one stands for, unless it is opaque.
    pub fn definition(&self, named: Type) -> Option<Type> {
        *self.named_structs.get(&named)?
    }

    /// The name of a named struct.
    pub fn struct_name(&self, ty: Type) -> Option<&str> {
        match self[ty] {
            TypeKind::Named(name) => Some(&self[name]),
            _ => None,
        }
    }

    /// Like `module[ty]`, but a named struct gives its definition.
    pub fn structure(&self, ty: Type) -> &TypeKind {
        match &self[ty] {
            TypeKind::Named(_) => &self[self.definition(ty).unwrap_or(ty)],
            kind => kind,
        }
    }

    /// The fields of a struct, named or not.
    pub fn fields(&self, ty: Type) -> Option<&[Type]> {
        match self.structure(ty) {
            TypeKind::Struct { fields, .. } => Some(fields),
            _ => None,
        }
    }

    /// How many fields, elements or lanes a struct, array or vector has.
    pub fn part_count(&self, ty: Type) -> Option<u64> {
        match self.structure(ty) {
            TypeKind::Struct { fields, .. } => Some(fields.len() as u64),
            TypeKind::Array(_, length) => Some(*length),
            TypeKind::Vector(_, lanes) => Some(u64::from(*lanes)),
            _ => None,
        }
    }

    /// The type of a field, element or lane. Only a struct checks `index`.
    pub fn part_type(&self, ty: Type, index: u64) -> Option<Type> {
        match self.structure(ty) {
            TypeKind::Struct { fields, .. } => fields.get(usize::try_from(index).ok()?).copied(),
            TypeKind::Array(element, _) | TypeKind::Vector(element, _) => Some(*element),
            _ => None,
        }
    }

    /// Whether `ty` is a struct or an array.
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(
            self[ty],
            TypeKind::Struct { .. } | TypeKind::Named(_) | TypeKind::Array(..)
        )
    }

    /// The number of lanes of a vector.
    pub fn lanes(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeKind::Vector(_, lanes) => Some(lanes),
            _ => None,
        }
    }

    /// The type of a vector's lanes, or else `ty` itself.
    pub fn scalar(&self, ty: Type) -> Type {
        match self[ty] {
            TypeKind::Vector(element, _) => element,
            _ => ty,
        }
    }

    /// The width of an integer type.
    pub fn int_bits(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeKind::Int(bits) => Some(bits),
            _ => None,
        }
    }

    /// Whether `ty` is a floating-point scalar.
    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Float(_))
    }

    /// The width of an integer, a floating-point number, or a whole vector of them.
    pub fn bits(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeKind::Int(bits) => Some(bits),
            TypeKind::Float(format) => Some(format.bits()),
            TypeKind::Vector(element, lanes) => self.bits(element)?.checked_mul(lanes),
            _ => None,
        }
    }

    /// The address space of a pointer type.
    pub fn address_space(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeKind::Pointer { space, .. } => Some(space),
            _ => None,
        }
    }

    /// What a typed pointer points to.
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        match self[ty] {
            TypeKind::Pointer { pointee, .. } => pointee,
            _ => None,
        }
    }

    /// The result and the parameters of a function type.
    pub fn signature(&self, ty: Type) -> Option<(Type, &[Type])> {
        match &self[ty] {
            TypeKind::Function {
                result, parameters, ..
            } => Some((*result, parameters)),
            _ => None,
        }
    }

    /// The types that `ty` is directly made of, or points to.
    pub fn inner_types(&self, ty: Type) -> impl Iterator<Item = Type> {
        let (first, rest): (_, &[Type]) = match self.structure(ty) {
            TypeKind::Pointer { pointee, .. } => (*pointee, &[]),
            TypeKind::Vector(element, _) | TypeKind::Array(element, _) => (Some(*element), &[]),
            TypeKind::Struct { fields, .. } => (None, fields),
            TypeKind::Function {
                result, parameters, ..
            } => (Some(*result), parameters),
            TypeKind::Target { types, .. } => (None, types),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }
}
