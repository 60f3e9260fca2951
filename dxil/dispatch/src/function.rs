//! The `dx.op` functions that calls name, and their attributes.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Type;
use super::spelling::{Commas, Quoted};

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

    /// Its declaration as DXIL spells it, which is as LLVM 3.7 does:
    /// `declare float @dx.op.unary.f32(i32, float) nounwind readnone`.
    #[must_use]
    pub fn dxil_declaration(&self) -> String {
        let (result, name) = (self.result.dxil_spelling(), Quoted(&self.name));
        let parameters: Vec<String> = self.parameters.iter().map(Type::dxil_spelling).collect();
        let mut text = format!("declare {result} @{name}({})", Commas(&parameters));
        for attribute in &self.attributes {
            text.extend([" ", attribute.dxil_spelling()]);
        }
        text
    }
}

/// An attribute of a function. `Display` gives LLVM IR's spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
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
    /// Its name in DXIL, which is that of LLVM 3.7: `readnone` for `memory(none)`.
    #[must_use]
    pub const fn dxil_spelling(self) -> &'static str {
        match self {
            Self::NoDuplicate => "noduplicate",
            Self::NoReturn => "noreturn",
            Self::NoUnwind => "nounwind",
            Self::ReadNone => "readnone",
            Self::ReadOnly => "readonly",
            Self::ArgMemOnly => "argmemonly",
        }
    }

    /// Whether a function that has this attribute also keeps the promise of `claimed`.
    #[must_use]
    pub fn implies(self, claimed: Self) -> bool {
        let is_weaker = matches!(claimed, Self::ReadOnly | Self::ArgMemOnly);
        self == claimed || (self == Self::ReadNone && is_weaker)
    }

    /// Whether a function that has `attributes` may be declared with this one.
    fn is_safe_for(self, attributes: &[Self]) -> bool {
        // It promises nothing, and only holds an optimiser back.
        self == Self::NoDuplicate || attributes.iter().any(|given| given.implies(self))
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoDuplicate | Self::NoReturn | Self::NoUnwind => self.dxil_spelling(),
            Self::ReadNone => "memory(none)",
            Self::ReadOnly => "memory(read)",
            Self::ArgMemOnly => "memory(argmem: readwrite)",
        })
    }
}
