//! The syntax that the parser hands to the evaluator.
//!
//! Values are trees. Statements are a flat stream of [`Item`]s, because each takes effect once and
//! in order: that way a mistake is reported before any syntax error that follows it, even within
//! one record.

use std::collections::VecDeque;

use super::boundary::Boundary;
use super::stream::News;
use super::token::Symbol;
use crate::diagnostic::Fault;
use crate::intern::Seq;
use crate::operator::Op;
use crate::span::Span;

/// The items of some top-level statements, with everything that they refer to.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) items: Vec<Item>,
    pub(crate) exprs: Vec<Expr>,
    pub(crate) types: Vec<TypeSyntax>,
    /// The symbols that no earlier batch had, as stretches of `symbol_text` with their hashes.
    pub(crate) symbols: Vec<(Seq, u32)>,
    pub(crate) symbol_text: Vec<u8>,
    /// One for each [`Item::Fault`].
    pub(crate) faults: VecDeque<Fault>,
    /// Its warnings follow the last item.
    pub(crate) news: News,
    /// The place after the last item, if parsing can start again there.
    pub(crate) boundary: Option<Boundary>,
}

impl Batch {
    /// Brings what another core has written into this one's cache. These loads wait for memory
    /// together, where the evaluator's would wait in turn.
    pub(crate) fn fetch(&self) {
        /// Two of either fill a cache line.
        const STEP: usize = 2;
        let starts = self.exprs.iter().step_by(STEP).map(|it| it.span.start);
        let is_end = |item: &Item| u32::from(matches!(item, Item::End));
        let ends = self.items.iter().step_by(STEP).map(is_end);
        std::hint::black_box(starts.chain(ends).fold(0, u32::wrapping_add));
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ident {
    pub(crate) symbol: Symbol,
    pub(crate) span: Span,
}

/// An index into [`Batch::exprs`].
pub(crate) type ExprId = u32;
/// A stretch of [`Batch::exprs`].
pub(crate) type Exprs = Seq;
/// An index into [`Batch::types`].
pub(crate) type TypeRef = u32;

/// The grammar of the stream:
///
/// ```text
/// statement = Class Param* record | Def record | Defm Parent+ End
///           | Multiclass Param* Parent* Body statement* End
///           | LetIn Let+ (Body | Block) statement* End
///           | (Foreach | Defset) statement* End | If statement* (Else statement*)? End
///           | Defvar | Deftype | Assert | Dump
/// record    = Parent* Body (Field | Let | Defvar | Assert | Dump)* End
/// ```
///
/// `Fault` and `Lost` may come between any two. After a fault, any part but an `End` may be missing.
#[derive(Clone, Copy, Debug)]
// With a tag of one byte, the rest is copied at an odd address, which stalls the next read.
#[repr(u32)]
pub(crate) enum Item {
    Class(Ident),
    Multiclass(Ident),
    Def(Header),
    Defm(Header),
    Param(Declaration),
    Parent(ClassRef),
    Body,
    /// The braces of a `let`, which are a scope.
    Block,
    Field(Declaration),
    LetIn,
    Let(Assignment),
    Foreach {
        variable: Ident,
        over: Domain,
        span: Span,
    },
    If {
        condition: ExprId,
    },
    Else,
    Defset {
        ty: TypeRef,
        name: Ident,
    },
    Defvar {
        name: Ident,
        value: ExprId,
    },
    Deftype {
        name: Ident,
        ty: TypeRef,
    },
    Assert {
        condition: ExprId,
        message: ExprId,
    },
    Dump {
        message: ExprId,
        span: Span,
    },
    End,
    /// A syntax error, or with a quiet fault the place of text that was passed over after one.
    Fault,
    /// A name that such text would have defined.
    Lost(Symbol, Coverage),
}

impl Item {
    pub(crate) fn needs_end(self) -> bool {
        use Item::*;
        matches!(self, Class(_) | Multiclass(_) | Def(_) | Defm(_))
            || matches!(self, LetIn | Foreach { .. } | If { .. } | Defset { .. })
    }
}

/// Which names are missing when a statement fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Just this one.
    Whole,
    /// Any that holds this one, as those of a `defm` do.
    Part,
    /// Any that this one starts with. Without its `<`, `class A<int n>` has the name `Aint`.
    Prefix,
}

/// The start of a `def` or `defm`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub(crate) name: Option<ExprId>,
    /// The name if it starts with an identifier, or else from the keyword on.
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Declaration {
    pub(crate) has_keyword: bool,
    pub(crate) ty: TypeRef,
    pub(crate) name: Ident,
    pub(crate) value: Option<ExprId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Assignment {
    pub(crate) mode: LetMode,
    pub(crate) field: Ident,
    /// The pieces of a bit range; empty for the whole field.
    pub(crate) bits: Exprs,
    pub(crate) value: ExprId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetMode {
    Replace,
    Append,
    Prepend,
}

/// `Name<args>`, for a class or a multiclass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClassRef {
    pub(crate) name: Ident,
    pub(crate) args: Exprs,
}

/// What a `foreach` runs over.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Domain {
    /// A list or one number.
    Value(ExprId),
    Ranges(Exprs),
}

/// A type: `element` within `lists` levels of `list<>`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeSyntax {
    pub(crate) element: ElementType,
    pub(crate) lists: u32,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ElementType {
    Bit,
    Bits(u32),
    Int,
    String,
    Dag,
    Named(Ident),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExprKind {
    /// In place of what a syntax error has spoilt.
    Invalid,
    Unset,
    Int(i64),
    Binary {
        value: u64,
        width: u32,
    },
    String(Symbol),
    Code(Symbol),
    Name(Symbol),
    Bits(Exprs),
    List {
        items: Exprs,
        element: Option<TypeRef>,
    },
    /// The operator, then the arguments.
    Dag(Exprs),
    Instance(ClassRef),
    /// `!cond` and `!switch` list their cases and values in turn.
    Operator {
        op: Op,
        ty: Option<TypeRef>,
        operands: Exprs,
    },
    Field {
        record: ExprId,
        field: Ident,
    },
    BitRange {
        bits: ExprId,
        pieces: Exprs,
    },
    /// `single` where there is one piece and no comma.
    Slice {
        list: ExprId,
        pieces: Exprs,
        single: bool,
    },
    Paste {
        left: ExprId,
        right: Option<ExprId>,
    },
    /// `value:$name` in a dag, or `name = value` among arguments.
    Named {
        name: Ident,
        value: ExprId,
    },
    /// `first...last`, as a piece of a range.
    Range {
        first: ExprId,
        last: ExprId,
    },
}

const _: () = assert!(size_of::<Expr>() == 32);
