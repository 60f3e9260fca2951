//! Instructions and their operands.

use cranelift_entity::packed_option::PackedOption;
use smallvec::SmallVec;

use super::uses::UseList;
use super::{Attachments, Block, Constant, Flags, Metadata, Name, Op, Type};
use crate::Span;

handle! {
    /// An instruction in one function's body. `body[inst]` gives its [`Instruction`].
    pub struct Inst
}

/// An operand. Only a constant or metadata means the same in another function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    /// The result of an instruction.
    Inst(Inst),
    /// The function's argument at this position.
    Argument(u32),
    /// A constant.
    Constant(Constant),
    /// A block, for a terminator or a phi.
    Block(Block),
    /// Metadata, as an argument of an intrinsic.
    Metadata(Metadata),
}

impl Value {
    /// The instruction whose result this is.
    pub fn as_inst(self) -> Option<Inst> {
        match self {
            Self::Inst(inst) => Some(inst),
            _ => None,
        }
    }

    /// The constant that this is.
    pub fn as_constant(self) -> Option<Constant> {
        match self {
            Self::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    /// The block that this is.
    pub fn as_block(self) -> Option<Block> {
        match self {
            Self::Block(block) => Some(block),
            _ => None,
        }
    }
}

impl From<Inst> for Value {
    fn from(inst: Inst) -> Self {
        Self::Inst(inst)
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        Self::Constant(constant)
    }
}

impl From<Block> for Value {
    fn from(block: Block) -> Self {
        Self::Block(block)
    }
}

/// An instruction. Its operands change only through its [`Body`](super::Body), which tracks uses.
#[derive(Clone, Debug)]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// The type of its result, which may be `void`.
    pub ty: Type,
    /// Its flags.
    pub flags: Flags,
    /// The name of its result. Names may repeat, as the printer makes them unique.
    pub name: Option<Name>,
    /// Its metadata.
    pub attachments: Attachments,
    /// The place in the text that it comes from.
    pub span: Span,
    pub(super) operands: SmallVec<[Value; 3]>,
    pub(super) uses: UseList,
    pub(super) block: PackedOption<Block>,
    pub(super) previous: PackedOption<Inst>,
    pub(super) next: PackedOption<Inst>,
}

// A large module is mostly instructions, so their size decides how much memory it takes.
const _: () = assert!(size_of::<Instruction>() <= 96);

impl Instruction {
    /// An instruction with no flags, name, metadata or place.
    pub fn new(op: Op, ty: Type, operands: &[Value]) -> Self {
        Self {
            op,
            ty,
            flags: Flags::NONE,
            name: None,
            attachments: Attachments::EMPTY,
            span: Span::default(),
            operands: SmallVec::from_slice(operands),
            uses: UseList::default(),
            block: None.into(),
            previous: None.into(),
            next: None.into(),
        }
    }

    /// A copy with other operands, to insert in any body.
    pub fn with_operands(&self, operands: &[Value]) -> Self {
        Self {
            flags: self.flags,
            name: self.name,
            attachments: self.attachments,
            span: self.span,
            ..Self::new(self.op, self.ty, operands)
        }
    }

    /// Its operands, in the order that [`Op`] gives.
    pub fn operands(&self) -> &[Value] {
        &self.operands
    }

    /// The arguments of a call. They start at operand 1.
    pub fn arguments(&self) -> &[Value] {
        let Some(call) = self.op.call() else {
            return &[];
        };
        let end = (self.operands.len()).saturating_sub(call.trailing_operands.into());
        self.operands.get(1..end).unwrap_or_default()
    }

    /// Which operand is the address of a load, a store or an atomic operation.
    pub fn address_index(&self) -> Option<usize> {
        self.op.access()?;
        Some(usize::from(matches!(self.op, Op::Store(_))))
    }

    /// The blocks that a terminator may go to, once for each edge.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = Block> {
        let operands = if self.op.is_terminator() {
            self.operands()
        } else {
            &[]
        };
        operands.iter().filter_map(|operand| operand.as_block())
    }

    /// Each value of a phi with the block that it comes from, or each case of a switch.
    pub fn pairs(&self) -> impl Iterator<Item = (Value, Block)> {
        let operands = match self.op {
            Op::Phi => self.operands(),
            Op::Switch => self.operands.get(2..).unwrap_or_default(),
            _ => &[],
        };
        (operands.chunks_exact(2)).filter_map(|pair| Some((pair[0], pair[1].as_block()?)))
    }
}
