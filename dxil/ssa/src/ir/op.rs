//! What an instruction does. Each variant of [`Op`] says which operands it takes.

use super::{Attributes, Flags, Module, Name, Type};

keywords! {
    /// An operator on two numbers, or on two vectors of them.
    BinaryOp {
        Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem",
        SRem = "srem", Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or",
        Xor = "xor", FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
    }
}

impl BinaryOp {
    /// Whether its operands are floating-point numbers.
    pub fn is_float(self) -> bool {
        self >= Self::FAdd
    }

    /// Whether the order of its operands makes no difference.
    pub fn is_commutative(self) -> bool {
        use BinaryOp::{Add, And, FAdd, FMul, Mul, Or, Xor};
        matches!(self, Add | Mul | And | Or | Xor | FAdd | FMul)
    }
}

keywords! {
    /// A conversion to another type.
    CastOp {
        Trunc = "trunc", ZExt = "zext", SExt = "sext", FpToUi = "fptoui", FpToSi = "fptosi",
        UiToFp = "uitofp", SiToFp = "sitofp", FpTrunc = "fptrunc", FpExt = "fpext",
        PtrToInt = "ptrtoint", IntToPtr = "inttoptr", Bitcast = "bitcast",
        AddrSpaceCast = "addrspacecast", PtrToAddr = "ptrtoaddr",
    }
}

keywords! {
    /// A comparison of integers or pointers.
    IntPredicate {
        Eq = "eq", Ne = "ne", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
        Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
    }
}

impl IntPredicate {
    /// Whether it reads its operands as signed.
    pub fn is_signed(self) -> bool {
        self >= Self::Sgt
    }

    /// The same comparison of signed operands.
    pub fn signed(self) -> Self {
        match self {
            Self::Ugt => Self::Sgt,
            Self::Uge => Self::Sge,
            Self::Ult => Self::Slt,
            Self::Ule => Self::Sle,
            _ => self,
        }
    }

    /// The same comparison of unsigned operands.
    pub fn unsigned(self) -> Self {
        let first = Self::ALL.iter().find(|it| it.signed() == self.signed());
        first.copied().unwrap_or(self)
    }
}

keywords! {
    /// A comparison of floating-point numbers. As a number, its bits say whether it holds for
    /// equal (1), greater (2), less (4) and unordered (8) operands.
    FloatPredicate {
        False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole",
        One = "one", Ord = "ord", Uno = "uno", Ueq = "ueq", Ugt = "ugt", Uge = "uge",
        Ult = "ult", Ule = "ule", Une = "une", True = "true",
    }
}

keywords! {
    /// The operator of an `atomicrmw`. LLVM 3.7 has those up to `umin`.
    RmwOp {
        Xchg = "xchg", Add = "add", Sub = "sub", And = "and", Nand = "nand", Or = "or",
        Xor = "xor", Max = "max", Min = "min", UMax = "umax", UMin = "umin", FAdd = "fadd",
        FSub = "fsub", FMax = "fmax", FMin = "fmin", FMaximum = "fmaximum", FMinimum = "fminimum",
        UIncWrap = "uinc_wrap", UDecWrap = "udec_wrap", USubCond = "usub_cond", USubSat = "usub_sat",
    }
}

keywords! {
    /// How an atomic access is ordered with other accesses.
    Ordering {
        Unordered = "unordered", Monotonic = "monotonic", Acquire = "acquire",
        Release = "release", AcqRel = "acq_rel", SeqCst = "seq_cst",
    }
}

keywords! {
    /// Whether a call is a tail call.
    Tail { May = "tail", Must = "musttail", Never = "notail" }
}

/// An alignment in bytes, which is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Alignment(u8);

impl Alignment {
    /// What every address has.
    pub const BYTE: Self = Self(0);

    /// `None` unless `bytes` is a power of two of at most 2^32.
    pub fn new(bytes: u64) -> Option<Self> {
        (bytes.is_power_of_two() && bytes <= 1 << 32).then(|| Self(bytes.ilog2() as u8))
    }

    /// The number of bytes.
    pub fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The alignment of an address that is `offset` bytes past one with this alignment.
    pub fn at_offset(self, offset: u64) -> Self {
        Self(self.0.min(offset.trailing_zeros() as u8))
    }
}

/// How memory is read or written. `volatile` is among the instruction's flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The alignment of the address, if one is stated.
    pub alignment: Option<Alignment>,
    /// The ordering, if the access is atomic.
    pub ordering: Option<Ordering>,
    /// The `syncscope` of an atomic access, unless that is the whole system.
    pub scope: Option<Name>,
}

handle! {
    /// A call's operand bundles. `module[bundles]` lists each tag and its number of operands.
    pub struct Bundles
}

impl Bundles {
    /// No bundles.
    pub const EMPTY: Self = Self(0);
}

impl Module {
    /// The handle of a list of tags, each with its number of operands.
    pub fn bundles(&mut self, list: &[(Name, u16)]) -> Bundles {
        self.bundle_lists.intern_borrowed(list)
    }
}

/// How a function is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// With no padding here, every instruction is 8 bytes smaller. A field must be copied to be compared.
#[repr(Rust, packed)]
pub struct Call {
    /// The type of the function.
    pub signature: Type,
    /// The attributes that the call itself has.
    pub attributes: Attributes,
    /// The calling convention, unless that is C's.
    pub convention: Option<Name>,
    /// Whether it is a tail call.
    pub tail: Option<Tail>,
    /// Its operand bundles.
    pub bundles: Bundles,
    /// How many operands follow the arguments: those of the bundles, then any blocks.
    pub trailing_operands: u16,
}

impl Call {
    /// A plain call of a function of this type.
    pub fn new(signature: Type) -> Self {
        Self {
            signature,
            attributes: Attributes::EMPTY,
            convention: None,
            tail: None,
            bundles: Bundles::EMPTY,
            trailing_operands: 0,
        }
    }

    /// Whether it has any operand bundle.
    pub fn has_bundles(self) -> bool {
        Bundles::EMPTY != { self.bundles }
    }
}

/// What an instruction does. Blocks are operands too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `[]` or `[result]`
    Ret,
    /// `[block]` or `[condition, block if true, block if false]`
    Br,
    /// `[value, default block, then a constant and a block for each case]`
    Switch,
    /// `[]`
    Unreachable,

    /// `[value]`
    FNeg,
    /// `[left, right]`
    Binary(BinaryOp),
    /// `[value]`. The instruction's type is the one to convert to.
    Cast(CastOp),
    /// `[left, right]`
    ICmp(IntPredicate),
    /// `[left, right]`
    FCmp(FloatPredicate),
    /// `[condition, value if true, value if false]`
    Select,
    /// A value and a block for each edge into the phi's block.
    Phi,
    /// `[value]`
    Freeze,

    /// `[vector, index]`
    ExtractElement,
    /// `[vector, lane, index]`
    InsertElement,
    /// `[first vector, second vector, constant mask]`
    ShuffleVector,
    /// `[aggregate, indices...]`, each index being an `i32` constant.
    ExtractValue,
    /// `[aggregate, part, indices...]`, each index being an `i32` constant.
    InsertValue,

    /// `[]` or `[count]`. It holds the type to allocate, and the alignment.
    Alloca(Type, Option<Alignment>),
    /// `[pointer]`
    Load(Access),
    /// `[value, pointer]`
    Store(Access),
    /// `getelementptr`: `[pointer, indices...]`. It holds the type that the first index counts in.
    Gep(Type),
    /// `[pointer, value]`
    AtomicRmw(RmwOp, Access),
    /// `[pointer, expected, new]`. It also holds the ordering of a failure.
    CmpXchg(Access, Ordering),
    /// `[]`
    Fence(Access),

    /// `[callee, arguments..., operands of bundles...]`
    Call(Call),
    /// A record such as `#dbg_value(...)`, with its name. If its first field is a `!DIArgList`, it
    /// also holds how many of the operands are in that.
    DebugRecord(Name, Option<u16>),

    /// As a call, then `[normal block, unwind block]`.
    Invoke(Call),
    /// As a call, then `[default block, other blocks...]`.
    CallBr(Call),
    /// `[address, blocks...]`
    IndirectBr,
    /// `[pointer to the list]`
    VaArg,
    /// One constant for each clause, of which an array is a filter. It holds whether it cleans up.
    LandingPad(bool),
    /// `[exception]`
    Resume,
    /// `[parent, handler blocks...]`, then an unwind block if this holds `true`.
    CatchSwitch(bool),
    /// `[catchswitch, arguments...]`
    CatchPad,
    /// `[parent, arguments...]`
    CleanupPad,
    /// `[catchpad, block]`
    CatchRet,
    /// `[cleanuppad]` or `[cleanuppad, unwind block]`
    CleanupRet,
}

impl Op {
    /// Its keyword in the text.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Ret => "ret",
            Self::Br => "br",
            Self::Switch => "switch",
            Self::Unreachable => "unreachable",
            Self::FNeg => "fneg",
            Self::Binary(op) => op.keyword(),
            Self::Cast(op) => op.keyword(),
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Phi => "phi",
            Self::Freeze => "freeze",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::ShuffleVector => "shufflevector",
            Self::ExtractValue => "extractvalue",
            Self::InsertValue => "insertvalue",
            Self::Alloca(..) => "alloca",
            Self::Load(_) => "load",
            Self::Store(_) => "store",
            Self::Gep(_) => "getelementptr",
            Self::AtomicRmw(..) => "atomicrmw",
            Self::CmpXchg(..) => "cmpxchg",
            Self::Fence(_) => "fence",
            Self::Call(_) => "call",
            Self::DebugRecord(..) => "#dbg",
            Self::Invoke(_) => "invoke",
            Self::CallBr(_) => "callbr",
            Self::IndirectBr => "indirectbr",
            Self::VaArg => "va_arg",
            Self::LandingPad(_) => "landingpad",
            Self::Resume => "resume",
            Self::CatchSwitch(_) => "catchswitch",
            Self::CatchPad => "catchpad",
            Self::CleanupPad => "cleanuppad",
            Self::CatchRet => "catchret",
            Self::CleanupRet => "cleanupret",
        }
    }

    /// Whether it ends a block.
    pub fn is_terminator(self) -> bool {
        matches!(
            self,
            Self::Ret
                | Self::Br
                | Self::Switch
                | Self::Unreachable
                | Self::Invoke(_)
                | Self::CallBr(_)
                | Self::IndirectBr
                | Self::Resume
                | Self::CatchSwitch(_)
                | Self::CatchRet
                | Self::CleanupRet
        )
    }

    /// Whether its result depends on its operands alone, and it does nothing else.
    pub fn is_pure(self) -> bool {
        matches!(
            self,
            Self::FNeg
                | Self::Binary(_)
                | Self::Cast(_)
                | Self::ICmp(_)
                | Self::FCmp(_)
                | Self::Select
                | Self::Freeze
                | Self::ExtractElement
                | Self::InsertElement
                | Self::ShuffleVector
                | Self::ExtractValue
                | Self::InsertValue
                | Self::Gep(_)
        )
    }

    /// How a `call`, `invoke` or `callbr` calls.
    pub fn call(self) -> Option<Call> {
        match self {
            Self::Call(call) | Self::Invoke(call) | Self::CallBr(call) => Some(call),
            _ => None,
        }
    }

    /// How an instruction that reads or writes memory does so.
    pub fn access(self) -> Option<Access> {
        match self {
            Self::Load(access)
            | Self::Store(access)
            | Self::AtomicRmw(_, access)
            | Self::CmpXchg(access, _) => Some(access),
            _ => None,
        }
    }

    /// The same instruction, calling in another way.
    pub fn with_call(self, call: Call) -> Self {
        match self {
            Self::Call(_) => Self::Call(call),
            Self::Invoke(_) => Self::Invoke(call),
            Self::CallBr(_) => Self::CallBr(call),
            _ => self,
        }
    }

    /// The same instruction, reaching memory in another way.
    pub fn with_access(self, access: Access) -> Self {
        match self {
            Self::Load(_) => Self::Load(access),
            Self::Store(_) => Self::Store(access),
            Self::AtomicRmw(operator, _) => Self::AtomicRmw(operator, access),
            Self::CmpXchg(_, on_failure) => Self::CmpXchg(access, on_failure),
            Self::Fence(_) => Self::Fence(access),
            _ => self,
        }
    }

    /// The flags that it may have.
    pub fn allowed_flags(self) -> Flags {
        use BinaryOp::{AShr, Add, LShr, Mul, Or, SDiv, Shl, Sub, UDiv};
        match self {
            Self::Binary(op) if op.is_float() => Flags::FAST,
            Self::FNeg | Self::FCmp(_) | Self::Select | Self::Phi | Self::Call(_) => Flags::FAST,
            Self::Cast(CastOp::FpTrunc | CastOp::FpExt | CastOp::SiToFp) => Flags::FAST,
            Self::Cast(CastOp::UiToFp) => Flags::FAST | Flags::NNEG,
            Self::Cast(CastOp::ZExt) => Flags::NNEG,
            Self::Binary(Add | Sub | Mul | Shl) | Self::Cast(CastOp::Trunc) => {
                Flags::NUW | Flags::NSW
            }
            Self::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
            Self::Binary(Or) => Flags::DISJOINT,
            Self::ICmp(_) => Flags::SAMESIGN,
            Self::Gep(_) => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
            Self::Alloca(..) => Flags::INALLOCA | Flags::SWIFTERROR,
            Self::Load(_) | Self::Store(_) | Self::AtomicRmw(..) => Flags::VOLATILE,
            Self::CmpXchg(..) => Flags::WEAK | Flags::VOLATILE,
            _ => Flags::NONE,
        }
    }
}
