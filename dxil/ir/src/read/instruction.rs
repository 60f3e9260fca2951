//! One instruction: where it ends, and its operands.
//!
//! Line breaks mean nothing in IR, so an instruction ends where the next opcode, label or
//! `%name =` starts.

use super::lexer::Kind;
use super::tokens::{COMMA, EQUALS, Tokens};
use super::types::starts_type;
use super::{Name, Operand, SyntaxError, Type, Typed};

/// The fast-math flags without any one of which a result must be exact.
const RELAXATIONS: [&str; 6] = ["reassoc", "nnan", "ninf", "nsz", "arcp", "afn"];

/// The opcodes that lowering tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opcode {
    Alloca,
    AtomicRmw,
    Call,
    /// `bitcast`, `addrspacecast` or `freeze`, which leave a pointer's address as it is.
    Cast,
    CmpXchg,
    /// `#dbg_value(...)` and the like.
    DebugRecord,
    /// `extractelement` or `extractvalue`.
    Extract,
    FDiv,
    GetElementPtr,
    /// `insertelement` or `insertvalue`.
    Insert,
    /// `invoke` or `callbr`: a call that ends its block.
    Invoke,
    Load,
    Phi,
    Select,
    Shuffle,
    Store,
    Terminator,
    /// Any other that has a result.
    Computation,
    /// Any other that has none.
    Statement,
}

impl Opcode {
    fn of(tokens: Tokens<'_>) -> Option<Self> {
        Some(match tokens.word() {
            b"alloca" => Self::Alloca,
            b"atomicrmw" => Self::AtomicRmw,
            b"call" | b"musttail" | b"notail" | b"tail" => Self::Call,
            b"addrspacecast" | b"bitcast" | b"freeze" => Self::Cast,
            b"cmpxchg" => Self::CmpXchg,
            b"extractelement" | b"extractvalue" => Self::Extract,
            b"fdiv" => Self::FDiv,
            b"getelementptr" => Self::GetElementPtr,
            b"insertelement" | b"insertvalue" => Self::Insert,
            b"callbr" | b"invoke" => Self::Invoke,
            b"load" => Self::Load,
            b"phi" => Self::Phi,
            b"select" => Self::Select,
            b"shufflevector" => Self::Shuffle,
            b"store" => Self::Store,
            b"br" | b"catchret" | b"catchswitch" | b"cleanupret" | b"indirectbr" | b"resume"
            | b"ret" | b"switch" | b"unreachable" => Self::Terminator,
            b"fence" | b"uselistorder" => Self::Statement,
            b"add" | b"and" | b"ashr" | b"catchpad" | b"cleanuppad" | b"fadd" | b"fcmp"
            | b"fmul" | b"fneg" | b"fpext" | b"fptosi" | b"fptoui" | b"fptrunc" | b"frem"
            | b"fsub" | b"icmp" | b"inttoptr" | b"landingpad" | b"lshr" | b"mul" | b"or"
            | b"ptrtoaddr" | b"ptrtoint" | b"sdiv" | b"sext" | b"shl" | b"sitofp" | b"srem"
            | b"sub" | b"trunc" | b"udiv" | b"uitofp" | b"urem" | b"va_arg" | b"xor" | b"zext" => {
                Self::Computation
            }
            _ if tokens.kind() == Some(Kind::OtherName) => Self::DebugRecord,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction<'a> {
    /// The whole instruction.
    pub(crate) tokens: Tokens<'a>,
    /// What follows the opcode.
    pub(crate) operands: Tokens<'a>,
    pub(crate) opcode: Opcode,
    /// The name or number of its result, written or not.
    pub(crate) name: Option<Name>,
    /// The function that it calls by name.
    pub(crate) callee: Option<Name>,
    /// The position of its block in the function.
    pub(crate) block: u32,
}

pub(crate) struct Call<'a> {
    pub(crate) result: Type,
    pub(crate) arguments: Vec<Typed<'a>>,
    /// Whether its fast-math flags let its result be inexact.
    pub(crate) is_relaxed: bool,
}

/// The operands of `getelementptr`.
pub(crate) struct ElementAddress<'a> {
    pub(crate) element: Type,
    pub(crate) base: Operand<'a>,
    pub(crate) indices: Vec<Typed<'a>>,
}

impl<'a> Instruction<'a> {
    /// Reads the instruction at the front of `tokens`, which are not empty.
    pub(super) fn read(tokens: &mut Tokens<'a>, block: u32) -> Result<Self, SyntaxError> {
        let start = *tokens;
        let name = tokens.name(Kind::Local).filter(|_| is_assignment(start));
        if name.is_some() {
            *tokens = tokens.rest().rest();
        }
        let opcode = Opcode::of(*tokens);
        if opcode.is_some() {
            tokens.eat_word(&["musttail", "notail", "tail"]);
        }
        // A word that is no opcode is passed over, unless it is what an assignment lacks.
        if opcode.is_some() || name.is_none() {
            tokens.bump();
        }
        let opcode = opcode.unwrap_or(Opcode::Statement);
        let operands = *tokens;
        if opcode == Opcode::AtomicRmw {
            tokens.eat_while(|rest| rest.kind() == Some(Kind::Word) && !starts_type(rest));
        }
        let mut callee = None;
        while !tokens.is_empty() && !starts_instruction(*tokens) {
            if tokens.kind() == Some(Kind::Global) && tokens.rest().kind() == Some(Kind::Open(b'('))
            {
                if !matches!(opcode, Opcode::Call | Opcode::Invoke) {
                    return Err(tokens.error("expected `call` and a type before this function"));
                }
                callee = callee.or(tokens.name(Kind::Global));
            }
            tokens.bump();
        }
        Ok(Self {
            tokens: start.until(*tokens),
            operands: operands.until(*tokens),
            opcode,
            name,
            callee,
            block,
        })
    }

    /// Whether its name is written.
    pub(crate) fn is_assignment(&self) -> bool {
        is_assignment(self.tokens)
    }

    pub(super) fn has_result(&self) -> bool {
        match self.opcode {
            Opcode::Call | Opcode::Invoke => !self.after_flags().is_word(&["void"]),
            Opcode::DebugRecord | Opcode::Statement | Opcode::Store | Opcode::Terminator => false,
            _ => true,
        }
    }

    /// Its opcode as it is written.
    pub(crate) fn mnemonic(&self) -> &'a [u8] {
        let words = self.tokens.until(self.operands).steps();
        words.last().map_or(&[], Tokens::word)
    }

    /// The second operand of a binary operation, if that is a literal.
    pub(crate) fn right_literal(&self) -> Option<u32> {
        self.operands.split().nth(1)?.number()
    }

    /// The `align` of a load or a store, if it gives one.
    pub(crate) fn alignment(&self) -> Option<u32> {
        (self.operands.split())
            .find_map(|mut run| run.eat_word(&["align"]).then(|| run.number())?)
    }

    /// The operands from their first type on.
    fn after_flags(&self) -> Tokens<'a> {
        let mut tokens = self.operands;
        tokens.eat_while(|rest| !starts_type(rest) && rest.kind() != Some(Kind::Global));
        tokens
    }

    /// The words before the first type.
    pub(crate) fn flags(&self) -> Tokens<'a> {
        self.operands.until(self.after_flags())
    }

    /// The last of its flags, such as the operation of an `atomicrmw`.
    pub(crate) fn last_flag(&self) -> Option<&'a str> {
        str::from_utf8(self.flags().steps().last()?.word()).ok()
    }

    /// Whether its fast-math flags let a division become a product with a reciprocal.
    pub(crate) fn allows_reciprocal(&self) -> bool {
        (self.flags().steps()).any(|flag| flag.is_word(&["arcp", "fast"]))
    }

    /// Whether its first type is a `target(...)` one.
    pub(crate) fn has_target_type(&self) -> bool {
        self.after_flags().is_word(&["target"])
    }

    /// The type that its operands start with: what a `load` gives, or a `store` takes.
    pub(crate) fn first_type(&self) -> Option<Type> {
        Type::read(&mut self.after_flags())
    }

    /// The first `N` operands that have types. The type that a `load` gives is none of them.
    pub(crate) fn typed_operands<const N: usize>(&self) -> Result<[Typed<'a>; N], SyntaxError> {
        let runs = self.after_flags().split();
        let runs = runs.skip(usize::from(self.opcode == Opcode::Load)).take(N);
        let operands: Result<Vec<_>, _> = runs.map(|mut run| Typed::read(&mut run)).collect();
        (operands?.try_into()).map_err(|_| self.tokens.error("this instruction lacks an operand"))
    }

    /// The operands of a binary operation, which writes their type once.
    pub(crate) fn binary_operands(&self) -> Option<(Typed<'a>, Operand<'a>)> {
        let mut runs = self.after_flags().split();
        let left = Typed::read(&mut runs.next()?).ok()?;
        Some((left, Operand::read(&mut runs.next()?).ok()?))
    }

    /// The indices of an `Extract` or an `Insert`, where all are literals.
    pub(crate) fn literal_indices(&self) -> Option<Vec<u32>> {
        let runs = self.operands.split();
        let runs = runs.skip(if self.opcode == Opcode::Insert { 2 } else { 1 });
        let indices = runs.take_while(|run| run.kind() != Some(Kind::Metadata));
        let indices = indices.map(|mut index| {
            Type::read(&mut index);
            index.number()
        });
        indices.collect()
    }

    pub(crate) fn call(&self) -> Result<Call<'a>, SyntaxError> {
        let mut tokens = self.after_flags();
        let flags = self.operands.until(tokens);
        let has = |flag: &str| flags.steps().any(|next| next.word() == flag.as_bytes());
        let result = Type::read(&mut tokens);
        let result = result.ok_or_else(|| tokens.error("expected a type before this function"))?;
        let _parameter_types = tokens.eat_group(b'(');
        let arguments = tokens
            .eat(Kind::Global)
            .and_then(|_| tokens.eat_group(b'('));
        let arguments = arguments.ok_or_else(|| tokens.error("expected a function to call"))?;
        let arguments = arguments.split().map(|mut run| {
            let argument = Typed::read(&mut run)?;
            match run.is_empty() {
                true => Ok(argument),
                false => Err(run.error("expected `,` or `)` after a value")),
            }
        });
        Ok(Call {
            result,
            arguments: arguments.collect::<Result<_, _>>()?,
            is_relaxed: RELAXATIONS.into_iter().all(has) || has("fast"),
        })
    }

    pub(crate) fn element_address(&self) -> Result<ElementAddress<'a>, SyntaxError> {
        ElementAddress::read(self.after_flags())
    }

    /// The values of a `phi`, each with the label of the block that it comes from.
    pub(crate) fn incoming(&self) -> Result<Vec<(Operand<'a>, Name)>, SyntaxError> {
        let mut tokens = self.after_flags();
        Type::read(&mut tokens);
        let pairs = tokens.split().map_while(|mut run| run.eat_group(b'['));
        let pairs = pairs.map(|mut pair| {
            let value = Operand::read(&mut pair)?;
            let label = pair.eat(COMMA).and_then(|_| pair.name(Kind::Local));
            Ok((value, label.ok_or_else(|| pair.error("expected a label"))?))
        });
        pairs.collect()
    }

    /// The labels that a terminator may branch to.
    pub(super) fn successors(&self) -> impl Iterator<Item = Name> {
        let labels = self.operands.all().filter(|next| next.is_word(&["label"]));
        labels.filter_map(|label| label.rest().name(Kind::Local))
    }

    /// Each piece of attached metadata, such as `!dbg !7`, after the name of its kind.
    pub(crate) fn attachments(&self) -> impl Iterator<Item = (&'a str, Tokens<'a>)> + use<'a> {
        self.operands.split().skip(1).filter_map(|run| {
            let kind = run.name(Kind::Metadata)?;
            let has_node = run.rest().kind() == Some(Kind::Metadata);
            has_node.then(|| (run.names().text(kind), run))
        })
    }
}

impl<'a> ElementAddress<'a> {
    pub(super) fn read(tokens: Tokens<'a>) -> Result<Self, SyntaxError> {
        let mut runs = (tokens.split()).take_while(|run| run.kind() != Some(Kind::Metadata));
        let element = runs.next().and_then(|mut run| Type::read(&mut run));
        let Some((element, mut base)) = element.zip(runs.next()) else {
            return Err(tokens.error("expected a type and a pointer"));
        };
        Ok(Self {
            element,
            base: Typed::read(&mut base)?.operand,
            indices: (runs.map(|mut run| Typed::read(&mut run))).collect::<Result<_, _>>()?,
        })
    }
}

fn is_assignment(tokens: Tokens<'_>) -> bool {
    tokens.kind() == Some(Kind::Local) && tokens.rest().kind() == Some(EQUALS)
}

fn starts_instruction(tokens: Tokens<'_>) -> bool {
    match tokens.kind() {
        Some(Kind::Label | Kind::OtherName) => true,
        Some(Kind::Word) => Opcode::of(tokens).is_some() && !starts_expression(tokens),
        _ => is_assignment(tokens),
    }
}

/// Whether a constant expression comes next: an opcode, a few flags, and operands in parentheses.
pub(super) fn starts_expression(tokens: Tokens<'_>) -> bool {
    use Opcode::{Cast, Computation, Extract, FDiv, GetElementPtr, Insert, Select, Shuffle};
    const MOST_FLAGS: usize = 4;
    let is_flag = |next: &Tokens<'_>| next.kind() == Some(Kind::Word) && !starts_type(*next);
    let mut following = tokens.rest().steps().take(MOST_FLAGS + 1);
    matches!(
        Opcode::of(tokens),
        Some(Cast | Computation | Extract | FDiv | GetElementPtr | Insert | Select | Shuffle)
    ) && (following.find(|next| !is_flag(next)))
        .is_some_and(|next| next.kind() == Some(Kind::Open(b'(')))
}
