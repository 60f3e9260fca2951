//! The operators of the language.

macro_rules! operators {
    ($($variant:ident $spelling:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(clippy::enum_variant_names, reason = "`GetDagOp` is named after `!getdagop`")]
        pub(crate) enum Op {
            $($variant,)*
            /// `list[index]`
            Element,
            /// `list[indices]`
            Slice,
            /// `first...last`, within a slice
            Through,
        }

        /// The bang operators as they are written, such as `!add`.
        pub const OPERATORS: &[&str] = &[$($spelling),*];

        impl Op {
            pub(crate) fn from_spelling(spelling: &str) -> Option<Self> {
                match spelling {
                    $($spelling => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub(crate) fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling,)*
                    Self::Element | Self::Slice => "[]",
                    Self::Through => "...",
                }
            }
        }
    };
}

operators! {
    Add "!add", And "!and", Cast "!cast", Con "!con", Cond "!cond", Dag "!dag", Div "!div",
    Empty "!empty", Eq "!eq", Exists "!exists", Filter "!filter", Find "!find", Foldl "!foldl",
    Foreach "!foreach", Ge "!ge", GetDagArg "!getdagarg", GetDagName "!getdagname",
    GetDagOp "!getdagop", GetDagOpName "!getdagopname", Gt "!gt", Head "!head", If "!if",
    Initialized "!initialized", Instances "!instances", Interleave "!interleave", Isa "!isa",
    Le "!le", ListConcat "!listconcat", ListFlatten "!listflatten", ListRemove "!listremove",
    ListSplat "!listsplat", LogTwo "!logtwo", Lt "!lt", Match "!match", Mul "!mul", Ne "!ne",
    Not "!not", Or "!or", Range "!range", Repr "!repr", SetDagArg "!setdagarg",
    SetDagName "!setdagname", SetDagOp "!setdagop", SetDagOpName "!setdagopname", Shl "!shl",
    Size "!size", Sort "!sort", Sra "!sra", Srl "!srl", StrConcat "!strconcat", Sub "!sub",
    Subst "!subst", Substr "!substr", Switch "!switch", Tail "!tail", ToLower "!tolower",
    ToUpper "!toupper", Xor "!xor",
}

impl Op {
    /// Whether it must be followed by `<Type>`.
    pub(crate) fn needs_type(self) -> bool {
        use Op::{Cast, Exists, GetDagArg, Instances, Isa};
        matches!(self, Cast | Exists | GetDagArg | Instances | Isa)
    }

    /// Whether known operands of the right types can make it fail, or leave it without a value.
    #[inline]
    pub(crate) fn may_fail(self) -> bool {
        use Op::*;
        match self {
            Cast | Con | Cond | Dag | Div | Element | Filter | Find | GetDagArg | GetDagName
            | GetDagOp | Head | Instances | ListSplat | LogTwo | Match | Range | SetDagArg
            | SetDagName | Shl | Slice | Sort | Sra | Srl | Substr | Tail => true,
            Add | And | Empty | Eq | Exists | Foldl | Foreach | Ge | GetDagOpName | Gt | If
            | Initialized | Interleave | Isa | Le | ListConcat | ListFlatten | ListRemove | Lt
            | Mul | Ne | Not | Or | Repr | SetDagOp | SetDagOpName | Size | StrConcat | Sub
            | Subst | Switch | Through | ToLower | ToUpper | Xor => false,
        }
    }

    /// The fewest and the most operands that it takes.
    pub(crate) fn arity(self) -> (usize, usize) {
        use Op::*;
        match self {
            Instances => (0, 1),
            Cast | Empty | Exists | GetDagOp | GetDagOpName | Head | Initialized | Isa
            | ListFlatten | LogTwo | Not | Repr | Size | Tail | ToLower | ToUpper => (1, 1),
            Range => (1, 3),
            Div | Element | Eq | Ge | GetDagArg | GetDagName | Gt | Interleave | Le
            | ListRemove | ListSplat | Lt | Match | Ne | SetDagOp | SetDagOpName | Shl | Slice
            | Sra | Srl | Sub | Through => (2, 2),
            Find | Substr => (2, 3),
            Add | And | Con | Cond | ListConcat | Mul | Or | StrConcat | Xor => (2, usize::MAX),
            Dag | Filter | Foreach | If | SetDagArg | SetDagName | Sort | Subst => (3, 3),
            Switch => (4, usize::MAX),
            Foldl => (5, 5),
        }
    }
}

impl std::fmt::Display for Op {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.spelling())
    }
}
