//! The grammar of values and types.

use super::parser::{Parsed, Parser};
use super::token::{Interner, Keyword, Kind, Symbol};
use super::tree::{
    ClassRef, ElementType, Expr, ExprId, ExprKind, Exprs, Ident, TypeRef, TypeSyntax,
};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::stack;

impl Parser<'_> {
    pub(super) fn value_id(&mut self) -> Parsed<ExprId> {
        let value = self.value()?;
        Ok(self.add(value))
    }

    #[inline(never)]
    fn value(&mut self) -> Parsed<Expr> {
        self.suffixed(true)
    }

    /// The name of a record, after which `{` starts the body.
    pub(super) fn record_name(&mut self) -> Parsed<Expr> {
        self.suffixed(false)
    }

    pub(super) fn is_at_body(&self) -> bool {
        matches!(self.token.kind, Kind::Punct(b':' | b';' | b'{'))
    }

    fn since(&self, start: Span, kind: ExprKind) -> Expr {
        Expr {
            kind,
            span: start.to(self.previous),
        }
    }

    /// Most values are a name alone, which takes no call.
    #[inline(always)]
    fn suffixed(&mut self, takes_bit_range: bool) -> Parsed<Expr> {
        let nesting = self.nesting;
        self.deepen()?;
        let mut expr = match self.token.kind {
            Kind::Ident(symbol) => {
                let (kind, span) = (ExprKind::Name(symbol), self.advance());
                match self.is(b'<') {
                    true => self.instance(Ident { symbol, span })?,
                    false => Expr { kind, span },
                }
            }
            _ => stack::descend(self.nesting, || self.simple())?,
        };
        if let Kind::Punct(b'{' | b'[' | b'.' | b'#') = self.token.kind {
            expr = stack::descend(self.nesting, || self.suffixes(expr, takes_bit_range))?;
        }
        self.nesting = nesting;
        Ok(expr)
    }

    #[inline(never)]
    fn instance(&mut self, class: Ident) -> Parsed<Expr> {
        let usage = stack::descend(self.nesting, || self.class_ref(class))?;
        Ok(self.since(class.span, ExprKind::Instance(usage)))
    }

    #[inline(never)]
    fn suffixes(&mut self, mut expr: Expr, takes_bit_range: bool) -> Parsed<Expr> {
        while let Kind::Punct(suffix @ (b'{' | b'[' | b'.' | b'#')) = self.token.kind {
            if suffix == b'{' && !takes_bit_range {
                break;
            }
            self.advance();
            let base = self.add(expr);
            let kind = match suffix {
                b'{' => ExprKind::BitRange {
                    bits: base,
                    pieces: self.ranges(b'}', "`,` or `}`")?,
                },
                b'[' => self.slice(base)?,
                b'.' => ExprKind::Field {
                    record: base,
                    field: self.ident("the name of a field")?,
                },
                _ if self.is(b'#') => {
                    let fault = Fault::outdated("`##`", "##", "#");
                    return Err(fault.at(self.previous.to(self.token.span)));
                }
                _ => {
                    let right = (!self.is_at_body()).then(|| self.suffixed(takes_bit_range));
                    ExprKind::Paste {
                        left: base,
                        right: right.transpose()?.map(|right| self.add(right)),
                    }
                }
            };
            expr = self.since(expr.span, kind);
            self.deepen()?;
        }
        Ok(expr)
    }

    /// A value that does not start with a name.
    #[inline(never)]
    fn simple(&mut self) -> Parsed<Expr> {
        let start = self.token.span;
        let kind = match self.token.kind {
            Kind::Int(value) => self.consumed(ExprKind::Int(value)),
            Kind::Binary { value, width } => self.consumed(ExprKind::Binary { value, width }),
            Kind::Keyword(Keyword::True) => self.consumed(ExprKind::Int(1)),
            Kind::Keyword(Keyword::False) => self.consumed(ExprKind::Int(0)),
            Kind::Punct(b'?') => self.consumed(ExprKind::Unset),
            Kind::Code(text) => self.consumed(ExprKind::Code(text)),
            Kind::String(text) => ExprKind::String(self.adjacent_strings(text)),
            Kind::Punct(b'{') => {
                self.advance();
                ExprKind::Bits(self.closed_by(b'}', "`,` or `}`", Self::value)?)
            }
            Kind::Punct(b'[') => self.list()?,
            Kind::Punct(b'(') => self.dag()?,
            Kind::Operator(op) => self.operator(op)?,
            Kind::Punct(b'#') => return Err(Fault::outdated("a leading `#`", "#", "").at(start)),
            _ => return Err(self.unexpected("a value")),
        };
        Ok(self.since(start, kind))
    }

    fn consumed<T>(&mut self, meaning: T) -> T {
        self.advance();
        meaning
    }

    /// Any number of elements, with commas between them, and then `closing`.
    #[inline(always)]
    fn closed_by(
        &mut self,
        closing: u8,
        wanted: &str,
        element: impl Fn(&mut Self) -> Parsed<Expr>,
    ) -> Parsed<Exprs> {
        if self.eat(closing) {
            return Ok(Exprs::default());
        }
        let braces = usize::from(closing == b'}');
        self.value_braces += braces;
        let elements = self.list_of(|parser| parser.separated(element))?;
        self.expect(closing, wanted)?;
        self.value_braces -= braces;
        Ok(elements)
    }

    #[inline(always)]
    fn adjacent_strings(&mut self, first: Symbol) -> Symbol {
        self.advance();
        if !matches!(self.token.kind, Kind::String(_)) {
            return first;
        }
        let mut text = self.tokens.symbols.text(first).to_vec();
        while let Kind::String(next) = self.token.kind {
            text.extend_from_slice(self.tokens.symbols.text(next));
            self.advance();
        }
        self.tokens.symbols.literal(&text)
    }

    /// The elements up to `]`, which may follow a last comma, and whether there was any comma.
    fn bracketed(&mut self, element: impl Fn(&mut Self) -> Parsed<Expr>) -> Parsed<(Exprs, bool)> {
        let mut has_comma = false;
        let elements = self.list_of(|parser| {
            while !parser.is(b']') {
                let expr = element(parser)?;
                parser.pending.push(expr);
                if !parser.eat(b',') {
                    break;
                }
                has_comma = true;
            }
            Ok(())
        })?;
        self.expect(b']', "`,` or `]`")?;
        Ok((elements, has_comma))
    }

    fn list(&mut self) -> Parsed<ExprKind> {
        self.advance();
        Ok(ExprKind::List {
            items: self.bracketed(|parser| parser.suffixed(true))?.0,
            element: self.is(b'<').then(|| self.type_argument()).transpose()?,
        })
    }

    fn slice(&mut self, list: ExprId) -> Parsed<ExprKind> {
        if self.is(b']') {
            return Err(self.unexpected("an index"));
        }
        let (pieces, has_comma) = self.bracketed(Self::range_piece)?;
        Ok(ExprKind::Slice {
            list,
            pieces,
            single: !has_comma,
        })
    }

    pub(super) fn ranges(&mut self, closing: u8, wanted: &str) -> Parsed<Exprs> {
        if self.is(closing) {
            self.value_braces += usize::from(closing == b'}');
            return Err(self.unexpected("a number or a range"));
        }
        self.closed_by(closing, wanted, Self::range_piece)
    }

    pub(super) fn range_piece(&mut self) -> Parsed<Expr> {
        let first = self.value()?;
        let last = match self.token.kind {
            Kind::Ellipsis | Kind::Punct(b'-') => {
                self.advance();
                self.value()?
            }
            // The hyphen of `1-5` is read as the sign of the second number.
            Kind::Int(negated) if negated <= 0 => Expr {
                kind: ExprKind::Int(negated.wrapping_neg()),
                span: self.advance(),
            },
            Kind::Int(_) => return Err(self.unexpected("`,` or `...`")),
            _ => return Ok(first),
        };
        let kind = ExprKind::Range {
            first: self.add(first),
            last: self.add(last),
        };
        Ok(self.since(first.span, kind))
    }

    fn dag(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let is_operator = matches!(
            self.token.kind,
            Kind::Ident(_) | Kind::Punct(b'?' | b'[') | Kind::Operator(Op::Cast | Op::GetDagOp)
        );
        if !is_operator {
            return Err(self.unexpected("a record as the operator of the dag"));
        }
        let parts = self.list_of(|parser| {
            let operator = parser.dag_part()?;
            parser.pending.push(operator);
            if parser.is(b')') {
                return Ok(());
            }
            parser.separated(Self::dag_part)
        })?;
        self.expect(b')', "`,` or `)`")?;
        Ok(ExprKind::Dag(parts))
    }

    fn dag_part(&mut self) -> Parsed<Expr> {
        let value = if let Kind::Label(_) = self.token.kind {
            Expr {
                kind: ExprKind::Unset,
                span: self.token.span,
            }
        } else {
            let value = self.value()?;
            if !self.eat(b':') {
                return Ok(value);
            }
            value
        };
        let Kind::Label(symbol) = self.token.kind else {
            return Err(self.unexpected("a `$name`"));
        };
        let kind = ExprKind::Named {
            name: Ident {
                symbol,
                span: self.advance(),
            },
            value: self.add(value),
        };
        Ok(self.since(value.span, kind))
    }

    pub(super) fn class_ref(&mut self, name: Ident) -> Parsed<ClassRef> {
        let args = if self.eat(b'<') {
            self.closed_by(b'>', "`,` or `>`", Self::argument)?
        } else {
            Exprs::default()
        };
        Ok(ClassRef { name, args })
    }

    #[inline(always)]
    fn argument(&mut self) -> Parsed<Expr> {
        let first = self.suffixed(true)?;
        if !self.eat(b'=') {
            return Ok(first);
        }
        let span = first.span;
        let (ExprKind::Name(symbol) | ExprKind::String(symbol)) = first.kind else {
            return Err(Fault::new("expected the name of a template argument before `=`").at(span));
        };
        let kind = ExprKind::Named {
            name: Ident { symbol, span },
            value: self.value_id()?,
        };
        Ok(self.since(span, kind))
    }

    fn operator(&mut self, op: Op) -> Parsed<ExprKind> {
        let keyword = self.advance();
        let has_type = op.needs_type() || (op == Op::GetDagOp && self.is(b'<'));
        let ty = has_type.then(|| self.operator_type()).transpose()?;
        self.expect(b'(', "`(`")?;
        let operands = match op {
            Op::Cond => self.list_of(Self::cond_cases)?,
            Op::Switch => self.list_of(Self::switch_cases)?,
            _ => self.closed_by(b')', "`,` or `)`", Self::value)?,
        };
        let (fewest, most) = op.arity();
        if (fewest..=most).contains(&operands.len()) {
            return Ok(ExprKind::Operator { op, ty, operands });
        }
        let found = operands.len();
        let message = match (op, fewest, most) {
            (Op::Cond | Op::Switch, ..) => format!("`{op}` needs at least one `case : value`"),
            (_, 1, 1) => format!("`{op}` takes 1 operand, found {found}"),
            (_, _, usize::MAX) => format!("`{op}` takes {fewest} operands or more, found {found}"),
            _ if fewest == most => format!("`{op}` takes {most} operands, found {found}"),
            _ => format!("`{op}` takes {fewest} to {most} operands, found {found}"),
        };
        Err(Fault::new(message).at(keyword.to(self.previous)))
    }

    fn pend_value(&mut self) -> Parsed<()> {
        let value = self.value()?;
        self.pending.push(value);
        Ok(())
    }

    fn cond_cases(&mut self) -> Parsed<()> {
        while !self.eat(b')') {
            self.pend_value()?;
            self.expect(b':', "`:` and a value")?;
            self.pend_value()?;
            if !self.is(b')') {
                self.expect(b',', "`,` or `)`")?;
            }
        }
        Ok(())
    }

    fn switch_cases(&mut self) -> Parsed<()> {
        loop {
            self.pend_value()?;
            self.expect(b',', "`,` and a case or the default value")?;
            self.pend_value()?;
            if !self.eat(b':') {
                return self.expect(b')', "`:` or `)`");
            }
        }
    }

    fn operator_type(&mut self) -> Parsed<TypeRef> {
        self.expect(b'<', "`<` and a type")?;
        if self.token.kind == Kind::Keyword(Keyword::Code) {
            let fault = Fault::new("an operator cannot name the type `code`");
            return Err(fault.at(self.token.span).help("write `string`"));
        }
        self.type_and_angle()
    }

    fn type_argument(&mut self) -> Parsed<TypeRef> {
        self.advance();
        self.type_and_angle()
    }

    fn type_and_angle(&mut self) -> Parsed<TypeRef> {
        let ty = self.type_syntax("a type")?;
        self.expect(b'>', "`>`")?;
        Ok(ty)
    }

    pub(super) fn type_syntax(&mut self, mut wanted: &str) -> Parsed<TypeRef> {
        let start = self.token.span;
        let mut lists = 0;
        while self.eat_keyword(Keyword::List) {
            self.expect(b'<', "`<` and the type of the elements")?;
            (lists, wanted) = (lists + 1, "a type");
            limits::NESTING.check(lists as usize).at(start)?;
        }
        let element = match self.token.kind {
            Kind::Keyword(Keyword::Bit) => self.consumed(ElementType::Bit),
            Kind::Keyword(Keyword::Int) => self.consumed(ElementType::Int),
            Kind::Keyword(Keyword::String | Keyword::Code) => self.consumed(ElementType::String),
            Kind::Keyword(Keyword::Dag) => self.consumed(ElementType::Dag),
            Kind::Keyword(Keyword::Bits) => ElementType::Bits(self.width()?),
            _ => ElementType::Named(self.ident(wanted)?),
        };
        for _ in 0..lists {
            self.expect(b'>', "`>`")?;
        }
        self.batch.types.push(TypeSyntax {
            element,
            lists,
            span: start.to(self.previous),
        });
        Ok((self.batch.types.len() - 1) as TypeRef)
    }

    fn width(&mut self) -> Parsed<u32> {
        self.advance();
        self.expect(b'<', "`<` and a width")?;
        let Kind::Int(width @ 0..) = self.token.kind else {
            return Err(self.unexpected("a width of zero or more"));
        };
        let span = self.advance();
        let checked = usize::try_from(width).unwrap_or(usize::MAX);
        limits::BITS_WIDTH.check(checked).at(span)?;
        self.expect(b'>', "`>`")?;
        Ok(width as u32)
    }
}
