//! The instructions of a function that lowering has to see.
//!
//! Line breaks mean nothing in IR, so an instruction ends where the next opcode, label or
//! `%name =` starts.

use std::collections::HashMap;

use super::lexer::Kind;
use super::tokens::Tokens;
use super::types::{read_type, starts_type};
use super::{Name, Span, SyntaxError, Type};

#[rustfmt::skip]
const TERMINATORS: &[&str] = &[
    "br", "callbr", "catchret", "catchswitch", "cleanupret", "indirectbr", "invoke", "resume",
    "ret", "switch", "unreachable",
];

const CALL_PREFIXES: &[&str] = &["musttail", "notail", "tail"];

#[rustfmt::skip]
const OTHER_OPCODES: &[&str] = &[
    "add", "addrspacecast", "alloca", "and", "ashr", "atomicrmw", "bitcast", "call", "catchpad",
    "cleanuppad", "cmpxchg", "extractelement", "extractvalue", "fadd", "fcmp", "fdiv", "fence",
    "fmul", "fneg", "fpext", "fptosi", "fptoui", "fptrunc", "freeze", "frem", "fsub",
    "getelementptr", "icmp", "insertelement", "insertvalue", "inttoptr", "landingpad", "load",
    "lshr", "mul", "or", "phi", "ptrtoaddr", "ptrtoint", "sdiv", "select", "sext", "shl",
    "shufflevector", "sitofp", "srem", "store", "sub", "trunc", "udiv", "uitofp", "urem",
    "uselistorder", "va_arg", "xor", "zext",
];

#[derive(Debug, Default)]
pub(crate) struct Body {
    /// The calls of intrinsics, in order.
    pub(crate) calls: Vec<Call>,
    /// The `extractvalue` and `insertvalue` instructions on each value.
    pub(crate) accesses: HashMap<Name, Vec<FieldAccess>>,
    /// How often each local name or label appears, where it is defined included.
    pub(crate) mentions: HashMap<Name, usize>,
}

#[derive(Debug)]
pub(crate) struct Call {
    /// The whole instruction.
    pub(crate) span: Span,
    /// Equal for the calls of one basic block.
    pub(crate) block: usize,
    /// `None` also for a result that takes the next number without saying so.
    pub(crate) name: Option<Name>,
    pub(crate) result: Type,
    pub(crate) callee: Name,
    pub(crate) arguments: Vec<(Type, Operand)>,
    /// Each piece of attached metadata, such as `!dbg !7`.
    pub(crate) attachments: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Operand {
    Local(Name),
    /// A constant as it is spelt, and its lanes where it is a vector that lists them. A splat has
    /// only one.
    Constant(String, Vec<String>),
}

#[derive(Debug)]
pub(crate) enum FieldAccess {
    /// By the span of the struct's type.
    Extract(Span),
    /// By the span of the struct's type, and the name of the new struct.
    Insert(Span, Option<Name>),
}

impl Body {
    /// Reads `instructions`, which are the inside of the braces of `function`.
    pub(super) fn read(
        function: Tokens<'_>,
        instructions: Tokens<'_>,
    ) -> Result<Self, SyntaxError> {
        let mut body = Self::default();
        for name in function
            .all(&[Kind::Local, Kind::Label])
            .filter_map(Tokens::name)
        {
            *body.mentions.entry(name).or_default() += 1;
        }
        let mut tokens = instructions;
        let mut block = 0;
        while tokens.kind().is_some() {
            let start = tokens;
            let name = is_assignment(tokens).then(|| tokens.name()).flatten();
            if name.is_some() {
                tokens = tokens.rest().rest();
            }
            tokens.eat_word(CALL_PREFIXES);
            let opcode = tokens.bump();
            let operands = tokens;
            match opcode.word() {
                Some("call") => body.calls.extend(call(start, &mut tokens, name, block)?),
                Some(opcode @ ("extractvalue" | "insertvalue")) => {
                    let ty = read_type(&mut tokens).map(|_| operands.until(tokens).span());
                    let value = tokens.eat(Kind::Local).and_then(Tokens::name);
                    if let Some((ty, value)) = ty.zip(value) {
                        body.accesses.entry(value).or_default().push(match opcode {
                            "extractvalue" => FieldAccess::Extract(ty),
                            _ => FieldAccess::Insert(ty, name),
                        });
                    }
                }
                Some(opcode) if TERMINATORS.contains(&opcode) => block += 1,
                _ if is_intrinsic_callee(opcode) && operands.kind() == Some(Kind::Open(b'(')) => {
                    return Err(opcode.error("expected `call` and a type before this intrinsic"));
                }
                _ => {}
            }
        }
        Ok(body)
    }
}

fn is_assignment(tokens: Tokens<'_>) -> bool {
    tokens.kind() == Some(Kind::Local) && tokens.rest().kind() == Some(Kind::Punctuation(b'='))
}

fn is_intrinsic_callee(tokens: Tokens<'_>) -> bool {
    tokens.kind() == Some(Kind::Global) && tokens.name().is_some_and(|name| name.is_intrinsic())
}

fn is_opcode(word: &str) -> bool {
    let lists = [TERMINATORS, CALL_PREFIXES, OTHER_OPCODES];
    lists.iter().any(|list| list.contains(&word))
}

/// Whether the next token can be part of a flag, a calling convention or an attribute.
fn is_modifier(tokens: Tokens<'_>) -> bool {
    use Kind::{AttributeGroup, Open, Punctuation, String};
    match tokens.word() {
        Some(word) => !is_opcode(word),
        None => matches!(
            tokens.kind(),
            Some(AttributeGroup | String | Punctuation(b'=') | Open(b'('))
        ),
    }
}

/// Reads what follows `call`, as far as it takes to see that the callee is no intrinsic.
fn call<'a>(
    start: Tokens<'a>,
    tokens: &mut Tokens<'a>,
    name: Option<Name>,
    block: usize,
) -> Result<Option<Call>, SyntaxError> {
    tokens.eat_while(|rest| is_modifier(rest) && !starts_type(rest));
    let result = read_type(tokens);
    let _parameter_types = tokens.eat_group(b'(');
    let callee = tokens.name().filter(|_| is_intrinsic_callee(*tokens));
    let Some((result, callee)) = result.zip(callee) else {
        return Ok(None);
    };
    tokens.bump();
    let arguments = tokens.eat_group(b'(');
    let arguments = arguments.ok_or_else(|| tokens.error("expected the call's arguments"))?;
    let arguments = arguments.split().map(argument).collect::<Result<_, _>>()?;
    tokens.eat_while(is_modifier);
    let _operand_bundles = tokens.eat_group(b'[');

    let mut attachments = Vec::new();
    while tokens.eat(Kind::Punctuation(b',')).is_some() {
        let attachment = *tokens;
        let node = tokens
            .eat(Kind::Metadata)
            .and_then(|_| tokens.eat(Kind::Metadata));
        node.ok_or_else(|| tokens.error("expected metadata, such as `!dbg !0`"))?;
        let _inline_node = tokens.eat_group(b'{').or_else(|| tokens.eat_group(b'('));
        attachments.push(attachment.until(*tokens).spelling());
    }
    Ok(Some(Call {
        span: start.until(*tokens).span(),
        block,
        name,
        result,
        callee,
        arguments,
        attachments,
    }))
}

fn argument(mut tokens: Tokens<'_>) -> Result<(Type, Operand), SyntaxError> {
    let is_metadata = tokens.word() == Some("metadata");
    let ty = read_type(&mut tokens).ok_or_else(|| tokens.error("expected an argument's type"))?;
    let value = if is_metadata { tokens } else { value(tokens)? };
    let operand = match (value.kind(), value.name()) {
        (Some(Kind::Local), Some(name)) => Operand::Local(name),
        _ => Operand::Constant(value.spelling(), lanes(value).unwrap_or_default()),
    };
    Ok((ty, operand))
}

/// The value that ends `tokens`, after any attributes: one token or group, or an expression.
fn value(mut tokens: Tokens<'_>) -> Result<Tokens<'_>, SyntaxError> {
    let is_expression = |rest: Tokens<'_>| {
        rest.word()
            .is_some_and(|word| word == "splat" || is_opcode(word))
    };
    tokens.eat_while(|rest| {
        let is_attribute = is_modifier(rest) && !starts_type(rest) && !is_expression(rest);
        is_attribute && rest.rest().kind().is_some()
    });
    let value = if is_expression(tokens) {
        tokens.eat_while(|rest| matches!(rest.kind(), Some(Kind::Word | Kind::Open(b'('))))
    } else {
        tokens.bump()
    };
    match (value.kind(), tokens.kind()) {
        (None, _) => Err(value.error("expected a value after the type")),
        (_, Some(_)) => Err(tokens.error("expected `,` or `)` after a value")),
        _ => Ok(value),
    }
}

fn lanes(mut constant: Tokens<'_>) -> Option<Vec<String>> {
    let is_splat = constant.eat_word(&["splat"]);
    let lanes = constant.eat_group(if is_splat { b'(' } else { b'<' })?;
    let lanes = lanes.split().map(|mut lane| {
        read_type(&mut lane)?;
        value(lane).ok().map(Tokens::spelling)
    });
    lanes.collect()
}
