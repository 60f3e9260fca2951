//! The grammar of statements.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind};
use super::tree::{Coverage, Domain, ExprKind, Exprs, Item};
use crate::diagnostic::Fault;
use crate::span::Span;
use crate::stack;

/// What encloses a statement.
#[derive(Clone, Copy, Default)]
struct Context {
    in_multiclass: bool,
    /// In a `foreach` or an `if`.
    in_loop: bool,
}

impl Context {
    fn looping(self) -> Self {
        Self {
            in_loop: true,
            ..self
        }
    }

    /// The kind of statement that cannot hold `keyword` here, if any.
    fn forbids(self, keyword: Keyword) -> Option<&'static str> {
        use Keyword::{Class, Defset, Deftype, Multiclass};
        match keyword {
            Class | Multiclass | Defset | Deftype if self.in_multiclass => Some("a multiclass"),
            Class | Multiclass if self.in_loop => Some("a `foreach` or an `if`"),
            _ => None,
        }
    }
}

impl Parser<'_> {
    /// Fails only with a fault that ends the run.
    pub(super) fn top_level_statement(&mut self) -> Parsed<()> {
        self.recovery.is_unwinding = false;
        if self.is(b'}') {
            if self.recovery.spare_braces == 0 {
                return self.unmatched_brace();
            }
            self.recovery.spare_braces -= 1;
            self.advance();
            return Ok(());
        }
        if self.recovery.flush_left.is_none() || self.tokens.is_flush_left(self.token.span) {
            self.recovery.flush_left = Some(self.token.span);
        }
        self.statement(Context::default())
    }

    /// Parses a statement, or passes over it from its first mistake on.
    fn statement(&mut self, context: Context) -> Parsed<()> {
        let (start, nesting) = (self.token, self.nesting);
        let (first_item, fault_count) = (self.batch.items.len(), self.recovery.fault_count);
        let mut name = None;
        let parsed = stack::descend(nesting, || self.whole_statement(context, &mut name));
        self.nesting = nesting;
        let Err(fault) = parsed else {
            self.recovery.is_adrift &= self.recovery.fault_count != fault_count;
            return Ok(());
        };
        let has_begun = self.batch.items[first_item..]
            .iter()
            .any(|it| it.needs_end());
        match self.token.kind {
            // Only a missing `}` fails a statement after its heading.
            Kind::End => self.report(fault)?,
            // The statement before may have been read outside its block.
            _ if self.token.span == start.span && self.tokens.lacks_opening_brace() => {
                self.report_in_heading(fault, self.recovery.flush_left.unwrap_or(start.span))?;
                self.lose_all_names();
            }
            _ => self.report_in_heading(fault, start.span)?,
        }
        if self.recovery.is_unwinding && self.token.span == start.span {
            return Ok(());
        }
        if has_begun {
            self.emit(Item::End);
            if let (Kind::Keyword(Keyword::Class | Keyword::Multiclass), Some(Kind::Ident(name))) =
                (start.kind, name)
            {
                self.emit(Item::Lost(name, Coverage::Prefix));
            }
        } else if let (Kind::Keyword(keyword), Some(name)) = (start.kind, name)
            && keyword != Keyword::Defvar
        {
            self.lose_name(Some(keyword), name, Coverage::Part);
        } else if let Kind::Ident(_) = start.kind {
            // A misspelt keyword may be any.
            self.advance();
            self.lose_name(None, self.token.kind, Coverage::Part);
        }
        self.skip_statement(start)
    }

    /// `name` gets the token that follows the keyword.
    fn whole_statement(&mut self, context: Context, name: &mut Option<Kind>) -> Parsed<()> {
        let keyword = match self.token.kind {
            Kind::Keyword(keyword) if keyword.starts_statement() => keyword,
            _ => return Err(self.not_a_statement()),
        };
        if let Some(outer) = context.forbids(keyword) {
            self.recovery.is_unwinding = self.tokens.indentation(self.token.span) == Some(0)
                && self.tokens.lacks_closing_brace();
            let message = format!("`{}` cannot be used inside {outer}", keyword.spelling());
            return Err(Fault::new(message).at(self.token.span));
        }
        let start = self.advance();
        *name = Some(self.token.kind);
        self.deepen()?;
        match keyword {
            Keyword::Class => self.class(start),
            Keyword::Def => self.def(start),
            Keyword::Defm => self.defm(),
            Keyword::Defset => self.defset(context),
            Keyword::Deftype => self.deftype(),
            Keyword::Foreach => self.foreach(context),
            Keyword::If => self.conditional(context),
            Keyword::Let => self.let_in(context),
            Keyword::Multiclass => self.multiclass(),
            Keyword::Assert => self.assert(),
            Keyword::Dump => self.dump(),
            _ => self.defvar(),
        }
    }

    #[cold]
    fn not_a_statement(&mut self) -> Fault {
        let fault = self.unexpected("a statement");
        match self.token.kind {
            Kind::Ident(word) => {
                let word = String::from_utf8_lossy(self.tokens.symbols.text(word));
                let keywords = Keyword::STATEMENTS.into_iter().chain([Keyword::Include]);
                fault.suggest(&word, keywords.map(Keyword::spelling))
            }
            Kind::Punct(b';') => fault.help("no `;` follows a closing `}` or an `include`"),
            Kind::Punct(b'#') => fault
                .help("the directives are `#define`, `#ifdef`, `#ifndef`, `#else` and `#endif`"),
            _ => fault,
        }
    }

    pub(super) fn end(&mut self) -> Parsed<()> {
        self.emit(Item::End);
        Ok(())
    }

    /// One statement, or any number in braces.
    fn statements(&mut self, context: Context) -> Parsed<()> {
        if self.is(b'{') {
            self.block(context)
        } else if self.is(b'}') && self.nesting > 1 {
            // The brace closes the block around this statement.
            let fault = self.not_a_statement();
            self.report(fault)
        } else {
            self.statement(context)
        }
    }

    fn block(&mut self, context: Context) -> Parsed<()> {
        self.braced(|parser| {
            parser.statement(context)?;
            Ok(!parser.recovery.is_unwinding)
        })
    }

    /// `element` tells whether more may follow, which they do unless the `}` seems to be missing.
    pub(super) fn braced(
        &mut self,
        mut element: impl FnMut(&mut Self) -> Parsed<bool>,
    ) -> Parsed<()> {
        self.expect(b'{', "`{`")?;
        let opening = self.previous;
        while !self.eat(b'}') {
            if self.token.kind == Kind::End {
                let fault = self.unexpected("`}`");
                return Err(fault.related(opening, "this `{` is still open"));
            }
            if !element(self)? {
                self.recovery.spare_braces += 1;
                self.recovery.is_adrift = true;
                self.peeked = Some(self.token.span);
                break;
            }
        }
        Ok(())
    }

    fn class(&mut self, start: Span) -> Parsed<()> {
        let name = self.ident("a name for the class")?;
        self.emit(Item::Class(name));
        self.params()?;
        self.record(start)
    }

    fn def(&mut self, start: Span) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Def(header));
        self.record(start)
    }

    fn defm(&mut self) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Defm(header));
        if !self.parents()? {
            return Err(self.unexpected("`:` and a multiclass"));
        }
        self.expect(b';', "`,` or `;`")?;
        self.end()
    }

    fn multiclass(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the multiclass")?;
        self.emit(Item::Multiclass(name));
        self.params()?;
        let inherits = self.parents()?;
        self.emit(Item::Body);
        if !(inherits && self.eat(b';')) {
            let context = Context {
                in_multiclass: true,
                in_loop: false,
            };
            let first_item = self.batch.items.len();
            self.block(context)?;
            if self.batch.items.len() == first_item {
                let message = "the body of a multiclass needs at least one statement";
                self.report(Fault::new(message).at(self.previous))?;
            }
        }
        self.end()
    }

    fn let_in(&mut self, context: Context) -> Parsed<()> {
        self.emit(Item::LetIn);
        let assignments = |parser: &mut Self| loop {
            let assignment = parser.assignment(true)?;
            parser.emit(Item::Let(assignment));
            if !parser.eat(b',') {
                return parser.expect_keyword(Keyword::In, "`,` or `in`");
            }
        };
        self.heading(Keyword::In, assignments)?;
        self.emit(if self.is(b'{') {
            Item::Block
        } else {
            Item::Body
        });
        self.statements(context)?;
        self.end()
    }

    fn foreach(&mut self, context: Context) -> Parsed<()> {
        let variable = self.ident("a name for the loop variable")?;
        let heading = self.heading(Keyword::In, |parser| {
            parser.expect(b'=', "`=`")?;
            let over = parser.domain()?;
            let span = variable.span.to(parser.previous);
            parser.expect_keyword(Keyword::In, "`in`")?;
            Ok((over, span))
        })?;
        let (over, span) =
            heading.unwrap_or_else(|| (Domain::Value(self.invalid()), variable.span));
        self.emit(Item::Foreach {
            variable,
            over,
            span,
        });
        self.statements(context.looping())?;
        self.end()
    }

    fn domain(&mut self) -> Parsed<Domain> {
        if self.eat(b'{') {
            return Ok(Domain::Ranges(self.ranges(b'}', "`,` or `}`")?));
        }
        let piece = self.range_piece()?;
        let id = self.add(piece);
        Ok(match piece.kind {
            ExprKind::Range { .. } => Domain::Ranges(Exprs::new(id as usize..id as usize + 1)),
            _ => Domain::Value(id),
        })
    }

    fn conditional(&mut self, context: Context) -> Parsed<()> {
        let heading = self.heading(Keyword::Then, |parser| {
            let condition = parser.value_id()?;
            parser.expect_keyword(Keyword::Then, "`then`")?;
            Ok(condition)
        })?;
        let condition = heading.unwrap_or_else(|| self.invalid());
        self.emit(Item::If { condition });
        self.statements(context.looping())?;
        self.peeked = Some(self.token.span);
        if self.eat_keyword(Keyword::Else) {
            self.emit(Item::Else);
            self.statements(context.looping())?;
        }
        self.end()
    }

    fn defset(&mut self, context: Context) -> Parsed<()> {
        let ty = self.type_syntax("a list type")?;
        let name = self.ident("a name for the set")?;
        let equals = self.expect(b'=', "`=`");
        equals.inspect_err(|_| self.emit(Item::Lost(name.symbol, Coverage::Whole)))?;
        self.emit(Item::Defset { ty, name });
        self.block(context)?;
        self.end()
    }

    fn deftype(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the type")?;
        self.expect(b'=', "`=`")?;
        let ty = self.type_syntax("a type")?;
        self.end_with(Item::Deftype { name, ty })
    }

    pub(super) fn defvar(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the variable")?;
        self.recovery.variable = Some(name);
        self.expect(b'=', "`=`")?;
        let value = self.value_id()?;
        self.end_with(Item::Defvar { name, value })?;
        self.recovery.variable = None;
        Ok(())
    }

    pub(super) fn assert(&mut self) -> Parsed<()> {
        let condition = self.value_id()?;
        self.expect(b',', "`,` and a message")?;
        let message = self.value_id()?;
        self.end_with(Item::Assert { condition, message })
    }

    pub(super) fn dump(&mut self) -> Parsed<()> {
        let span = self.previous;
        let message = self.value_id()?;
        self.end_with(Item::Dump { message, span })
    }
}
