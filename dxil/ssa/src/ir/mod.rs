//! The data structures of a module. Everything is a small typed index into an arena.

/// Declares a 32-bit index into an arena.
macro_rules! handle {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $visibility struct $name(u32);
        cranelift_entity::entity_impl!($name);
    };
}

/// Declares an enum whose every variant is one keyword of the text.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $variant),*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its keyword in the text.
            pub fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }

            /// The variant that `word` names.
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

mod attribute;
mod body;
mod constant;
mod cursor;
mod flags;
mod global;
mod instruction;
mod interner;
mod layout;
mod metadata;
mod module;
mod names;
mod op;
mod scalars;
mod types;
mod uses;

pub use attribute::{Attribute, AttributeList, AttributeSet, Attributes};
pub use body::{Argument, Block, Body};
pub use constant::{Constant, ConstantKind};
pub use cursor::{Cursor, Position};
pub use flags::Flags;
pub use global::{Function, Global, GlobalData, GlobalKind, Linkage, Visibility};
pub use instruction::{Inst, Instruction, Value};
pub use layout::{Layout, Offset};
pub(crate) use metadata::AttachmentList;
pub use metadata::{Attachments, Field, Metadata, MetadataKind};
pub use module::{Dialect, Module};
pub use names::Name;
pub use op::{
    Access, Alignment, BinaryOp, Bundles, Call, CastOp, FloatPredicate, IntPredicate, Op, Ordering,
    RmwOp, Tail,
};
pub use scalars::Leaf;
pub use types::{FloatType, Type, TypeKind};
pub use uses::Use;
