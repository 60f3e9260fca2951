//! The tokens of a whole input: follows includes and obeys the preprocessor.

use rustc_hash::FxHashSet;

use super::directive::{Directive, Word};
use super::lexer::Lexer;
use super::token::{Keyword, Kind, Symbols, Token};
use crate::diagnostic::{Fault, Locate, Severity};
use crate::files::Includer;
use crate::limits;
use crate::source::Source;
use crate::span::{SourceMap, Span};

pub(super) struct TokenStream<'a> {
    pub(super) symbols: Symbols,
    pub(super) sources: SourceMap,
    pub(super) warnings: Vec<Fault>,
    /// Why the last token is [`Kind::Invalid`].
    pub(super) fault: Option<Fault>,
    includer: Includer<'a>,
    macros: FxHashSet<Vec<u8>>,
    file: OpenFile,
    including: Vec<OpenFile>,
}

struct OpenFile {
    source: Source,
    base: u32,
    at: usize,
    conditionals: Vec<Conditional>,
}

/// An `#ifdef` or `#ifndef` whose `#endif` is still to come.
struct Conditional {
    opening: Span,
    otherwise: Option<Span>,
    holds: bool,
}

impl OpenFile {
    fn new(source: Source, base: u32) -> Self {
        Self {
            source,
            base,
            at: 0,
            conditionals: Vec::new(),
        }
    }
}

impl<'a> TokenStream<'a> {
    pub(super) fn new(input: Source, includer: Includer<'a>, macros: &[String]) -> Self {
        Self {
            symbols: Symbols::new(),
            sources: SourceMap::new(input.clone()),
            warnings: Vec::new(),
            fault: None,
            includer,
            macros: macros
                .iter()
                .map(|name| name.clone().into_bytes())
                .collect(),
            file: OpenFile::new(input, 0),
            including: Vec::new(),
        }
    }

    /// A fault waits in a token, so that what precedes it takes effect first.
    #[inline]
    pub(super) fn next(&mut self) -> Token {
        self.try_next().unwrap_or_else(|fault| {
            self.fault = Some(fault);
            Token {
                kind: Kind::Invalid,
                span: Span::default(),
            }
        })
    }

    #[inline]
    fn try_next(&mut self) -> Result<Token, Fault> {
        loop {
            let token = self.lex()?;
            match token.kind {
                Kind::Directive => self.preprocess()?,
                Kind::Keyword(Keyword::Include) => self.include(token.span)?,
                Kind::End if self.leave_file(token.span)? => {}
                _ => return Ok(token),
            }
        }
    }

    #[inline]
    fn lex(&mut self) -> Result<Token, Fault> {
        let mut lexer = Lexer {
            text: self.file.source.bytes(),
            at: self.file.at,
            base: self.file.base,
        };
        let token = lexer.token(&mut self.symbols);
        self.file.at = lexer.at;
        token
    }

    #[cold]
    fn include(&mut self, keyword: Span) -> Result<(), Fault> {
        let Token { kind, span } = self.lex()?;
        let Kind::String(name) = kind else {
            return Err(Fault::new("`include` needs a file name in quotes").at(keyword));
        };
        if let Err(fault) = limits::INCLUDE_DEPTH.check(self.including.len() + 1) {
            let help = "files that include each other need `#ifndef` guards";
            return Err(fault.at(span).help(help));
        }
        limits::INCLUDES.check(self.sources.len()).at(span)?;
        let name = String::from_utf8_lossy(self.symbols.text(name));
        let source = self
            .includer
            .open(&name, self.file.source.path())
            .at(span)?;
        let size = self.sources.end() + source.bytes().len();
        limits::SOURCE_SIZE.check(size).at(span)?;
        let base = self.sources.include(source.clone(), span);
        let outer = std::mem::replace(&mut self.file, OpenFile::new(source, base));
        self.including.push(outer);
        Ok(())
    }

    /// Goes back to the including file, if there is one.
    #[cold]
    fn leave_file(&mut self, end: Span) -> Result<bool, Fault> {
        if let Some(open) = self.file.conditionals.last() {
            let fault = Fault::new("the file ends before an `#endif`").at(end);
            return Err(fault.related(open.opening, "this conditional is still open"));
        }
        Ok(self
            .including
            .pop()
            .map(|outer| self.file = outer)
            .is_some())
    }

    /// Obeys the directive whose `#` has been read, and passes the lines that it disables.
    #[cold]
    fn preprocess(&mut self) -> Result<(), Fault> {
        let source = self.file.source.clone();
        let mut lexer = Lexer {
            text: source.bytes(),
            at: self.file.at,
            base: self.file.base,
        };
        let mut next = lexer.directive()?;
        while let Some(directive) = next.take() {
            self.obey(&directive)?;
            if self
                .file
                .conditionals
                .last()
                .is_some_and(|open| !open.holds)
            {
                next = self.skip_disabled(&mut lexer)?;
            }
        }
        self.file.at = lexer.at;
        Ok(())
    }

    /// Finds the `#else` or `#endif` of the innermost conditional, checking those on the way.
    fn skip_disabled<'t>(&mut self, lexer: &mut Lexer<'t>) -> Result<Option<Directive<'t>>, Fault> {
        let depth = self.file.conditionals.len();
        while let Some(directive) = lexer.next_conditional()? {
            let closes = matches!(directive.word, Word::Else | Word::Endif);
            if closes && self.file.conditionals.len() == depth {
                return Ok(Some(directive));
            }
            self.obey(&directive)?;
        }
        Ok(None)
    }

    fn obey(&mut self, directive: &Directive<'_>) -> Result<(), Fault> {
        let &Directive { word, name, span } = directive;
        let unopened = |spelling: &str| {
            Fault::new(format!("this `{spelling}` has no `#ifdef` or `#ifndef`")).at(span)
        };
        let conditionals = &mut self.file.conditionals;
        match word {
            Word::Define => {
                if !self.macros.insert(name.to_vec()) {
                    let name = String::from_utf8_lossy(name);
                    let warning = Fault::new(format!("the macro `{name}` is already defined"));
                    self.warnings
                        .push(warning.at(span).severity(Severity::Warning));
                }
            }
            Word::Ifdef | Word::Ifndef => conditionals.push(Conditional {
                opening: span,
                otherwise: None,
                holds: self.macros.contains(name) == (word == Word::Ifdef),
            }),
            Word::Else => {
                let open = conditionals.last_mut().ok_or_else(|| unopened("#else"))?;
                if let Some(first) = open.otherwise.replace(span) {
                    let fault = Fault::new("this conditional already has an `#else`").at(span);
                    return Err(fault.related(first, "the first one is here"));
                }
                open.holds = !open.holds;
            }
            Word::Endif => {
                conditionals.pop().ok_or_else(|| unopened("#endif"))?;
            }
        }
        Ok(())
    }
}
