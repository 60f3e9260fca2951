//! The LLVM instructions that expansions use.

use core::fmt;

use super::Type;

/// An enum whose variants are words of LLVM IR.
macro_rules! instructions {
    ($doc:literal $name:ident { $($variant:ident = $word:literal,)* }) => {
        #[doc = concat!($doc, " `Display` gives LLVM IR's spelling.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(clippy::enum_variant_names)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The text that `Display` gives.
            #[must_use]
            pub const fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.spelling())
            }
        }
    };
}

instructions!("An instruction on two numbers of one type." BinaryOp {
    Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem",
    SRem = "srem", Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or", Xor = "xor",
    FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv",
});

instructions!("A comparison." Predicate {
    Eq = "icmp eq", Ne = "icmp ne", Slt = "icmp slt", Sle = "icmp sle", Sgt = "icmp sgt",
    Sge = "icmp sge", Ult = "icmp ult", Ule = "icmp ule", Ugt = "icmp ugt", Uge = "icmp uge",
    FOeq = "fcmp oeq", FOlt = "fcmp olt", FOle = "fcmp ole", FOgt = "fcmp ogt", FOge = "fcmp oge",
    FUne = "fcmp une", FUno = "fcmp uno",
});

instructions!("A conversion." Cast {
    Trunc = "trunc", ZExt = "zext", SExt = "sext", FPTrunc = "fptrunc", FPExt = "fpext",
    FPToUI = "fptoui", FPToSI = "fptosi", UIToFP = "uitofp", SIToFP = "sitofp", BitCast = "bitcast",
});

impl BinaryOp {
    pub(crate) fn takes_floats(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv)
    }
}

impl Predicate {
    pub(crate) fn takes_floats(self) -> bool {
        matches!(
            self,
            Self::FOeq
                | Self::FOlt
                | Self::FOle
                | Self::FOgt
                | Self::FOge
                | Self::FUne
                | Self::FUno
        )
    }
}

impl Cast {
    /// The instruction that does this from one scalar to another: `trunc`, for an extension to a
    /// narrower integer. `None` where the types do not suit it.
    pub(crate) fn between(self, from: &Type, to: &Type) -> Option<Self> {
        let bits = |ty: &Type| ty.bits().or_else(|| ty.integer_bits());
        let (from_bits, to_bits) = (bits(from)?, bits(to)?);
        let suits = match (self, from.is_float(), to.is_float()) {
            (Self::ZExt | Self::SExt, false, false) if to_bits < from_bits => {
                return Some(Self::Trunc);
            }
            (Self::ZExt | Self::SExt, false, false) | (Self::FPExt, true, true) => {
                from_bits <= to_bits
            }
            (Self::Trunc, false, false) | (Self::FPTrunc, true, true) => from_bits >= to_bits,
            (Self::FPToUI | Self::FPToSI, true, false)
            | (Self::UIToFP | Self::SIToFP, false, true) => true,
            (Self::BitCast, ..) => from_bits == to_bits,
            _ => false,
        };
        suits.then_some(self)
    }
}
