//! The tokens of a whole input: follows includes and obeys the preprocessor.

use std::num::NonZeroU64;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::boundary::{Boundary, OpenFile, Start};
use super::directive::{Directive, Word};
use super::lexer::{self, Lexer, unclosed_braces};
use super::token::{Keyword, Kind, Symbol, Symbols, Token};
use crate::diagnostic::{Fault, Locate, Sequel, Severity};
use crate::files::Includer;
use crate::limits;
use crate::recent::Recent;
use crate::source::Source;
use crate::span::{Extent, Include, Reading, Span};

pub(super) struct TokenStream<'a> {
    pub(super) symbols: Symbols,
    /// Most words are short and come again soon, and this finds them without comparing texts.
    short_words: Recent<Halves, Symbol, 2048>,
    pub(super) news: News,
    /// Why the last token is [`Kind::Invalid`].
    pub(super) fault: Option<Fault>,
    /// Whether that is an `include`, so that any name may be missing from now on.
    pub(super) has_failed_include: bool,
    /// The place before the latest token that another file's start or end preceded, and that token.
    pub(super) crossing: Option<(Boundary, Span)>,
    pub(super) includer: Includer<'a>,
    macros: FxHashSet<Arc<[u8]>>,
    extent: Extent,
    /// The bytes of all readings.
    pub(super) size: usize,
    /// Where each disabled region that has been passed ends, by its file's address and its start. A guarded
    /// file is often included many times.
    region_ends: FxHashMap<(usize, usize), usize>,
    file: OpenFile,
    including: Vec<OpenFile>,
}

/// What the stream has come across besides tokens, since these were last taken.
#[derive(Default)]
pub(crate) struct News {
    pub(crate) readings: Vec<Reading>,
    pub(crate) macros: Vec<Arc<[u8]>>,
    pub(crate) warnings: Vec<Fault>,
    /// Whether an `include` has failed.
    pub(crate) lacks_file: bool,
}

/// An `#ifdef` or `#ifndef` whose `#endif` is still to come.
#[derive(Clone)]
pub(super) struct Conditional {
    opening: Span,
    otherwise: Option<Span>,
    holds: bool,
}

impl<'a> TokenStream<'a> {
    pub(super) fn new(start: Start, includer: Includer<'a>) -> Self {
        Self {
            symbols: Symbols::new(),
            short_words: Recent::default(),
            news: News::default(),
            fault: None,
            has_failed_include: false,
            crossing: None,
            includer,
            macros: start.macros.into_iter().collect(),
            extent: start.extent,
            size: start.size,
            region_ends: FxHashMap::default(),
            file: start.file,
            including: start.including,
        }
    }

    /// Puts the next token in `token`.
    ///
    /// Nearly all are words, strings or plain punctuation, with only blanks before them. Each of
    /// those kinds has a small function of its own, which saves few registers or none.
    #[inline(never)]
    pub(super) fn next(&mut self, token: &mut Token) {
        self.next_from(self.file.at, token);
    }

    #[inline(always)]
    fn next_from(&mut self, at: usize, token: &mut Token) {
        let mut lexer = self.file.lexer();
        lexer.at = at;
        let ((kind, first), start) = (lexer.start_after_space(), lexer.at);
        match (kind, first) {
            (lexer::Start::Word, _) => return self.next_word(start, token),
            (lexer::Start::Punct, _) => {}
            (_, b'[') if lexer.peek(1) != b'{' => {}
            (_, b'.') if lexer.peek(1) != b'.' => {}
            (_, b'#') if lexer.peek(1) == b' ' => {}
            (_, b'"') => return self.next_string(start, token),
            (_, b' ' | b'\n') => return self.next_after_blanks(token),
            _ => return self.next_of_any_kind(token),
        }
        lexer.at += 1;
        let (kind, span) = (Kind::Punct(first), lexer.span_from(start));
        (self.file.at, *token) = (lexer.at, Token { kind, span });
    }

    #[inline(never)]
    fn next_after_blanks(&mut self, token: &mut Token) {
        let mut lexer = self.file.lexer();
        lexer.skip_blanks();
        self.next_from(lexer.at, token);
    }

    #[inline(never)]
    fn next_word(&mut self, start: usize, token: &mut Token) {
        let mut lexer = self.file.lexer();
        lexer.at = start;
        let short = lexer.short_word().and_then(halves);
        match short.and_then(|word| self.short_words.get(word)) {
            Some(symbol) => {
                let (kind, span) = (symbol.as_word(), lexer.span_from(start));
                (self.file.at, *token) = (lexer.at, Token { kind, span });
            }
            None => self.next_rare_word(start..lexer.at, short, token),
        }
    }

    /// `passed` is all of a word that is `short`, or else its start.
    #[inline(never)]
    fn next_rare_word(&mut self, passed: Range<usize>, short: Option<Halves>, token: &mut Token) {
        let (mut lexer, start) = (self.file.lexer(), passed.start);
        lexer.at = passed.end;
        let symbol = self.symbols.intern_word(match short {
            Some(_) => &lexer.text[passed],
            None => lexer.word(start),
        });
        let (kind, span) = (symbol.as_word(), lexer.span_from(start));
        *token = Token { kind, span };
        if is_for_stream(*token) {
            return self.next_of_any_kind(token);
        }
        self.file.at = lexer.at;
        if let Some(word) = short {
            self.short_words.put(word, symbol);
        }
    }

    #[inline(never)]
    fn next_string(&mut self, start: usize, token: &mut Token) {
        let mut lexer = self.file.lexer();
        lexer.at = start + 1;
        let Ok(kind) = lexer.string(start, &mut self.symbols) else {
            return self.next_of_any_kind(token);
        };
        let span = lexer.span_from(start);
        (self.file.at, *token) = (lexer.at, Token { kind, span });
    }

    /// A fault waits in a token, so that what precedes it takes effect first.
    #[inline(never)]
    fn next_of_any_kind(&mut self, token: &mut Token) {
        let before = self.file.at;
        *token = match self.lex() {
            Ok(token) if !is_for_stream(token) => token,
            lexed => self.obey_all(lexed, before),
        };
    }

    /// The column of a token that is the first of its line, in the file that is being read.
    pub(super) fn indentation(&self, token: Span) -> Option<usize> {
        let line = self.line_up_to(token)?;
        line.iter()
            .all(u8::is_ascii_whitespace)
            .then_some(line.len())
    }

    /// Whether the file that is being read has more `{` than `}`.
    pub(super) fn lacks_closing_brace(&mut self) -> bool {
        *self.unclosed_braces() > 0
    }

    /// Whether the file that is being read has more `}` than `{`.
    pub(super) fn lacks_opening_brace(&mut self) -> bool {
        *self.unclosed_braces() < 0
    }

    /// Notes that a `}` has been passed whose `{` is missing, so that it explains no later error.
    pub(super) fn note_unmatched_brace(&mut self) {
        *self.unclosed_braces() += 1;
    }

    fn unclosed_braces(&mut self) -> &mut isize {
        let text = self.file.source.bytes();
        (self.file.unclosed_braces).get_or_insert_with(|| unclosed_braces(text))
    }

    /// Whether a token is in the file that is being read.
    pub(super) fn is_in_file(&self, token: Span) -> bool {
        (token.start.wrapping_sub(self.file.base) as usize) < self.file.source.bytes().len()
    }

    /// Whether a token is in the first column, in the file that is being read.
    pub(super) fn is_flush_left(&self, token: Span) -> bool {
        let before = token.start.wrapping_sub(self.file.base).wrapping_sub(1);
        (self.file.source.bytes().get(before as usize)).is_none_or(|&byte| byte == b'\n')
    }

    /// The blanks that start the line of a token.
    pub(super) fn margin(&self, token: Span) -> usize {
        let line = self.line_up_to(token).unwrap_or_default();
        line.len() - line.trim_ascii_start().len()
    }

    /// Whether a token is on the line of a later one, in the file that is being read.
    pub(super) fn shares_line(&self, token: Span, later: Span) -> bool {
        let distance = later.start.wrapping_sub(token.start) as usize;
        (self.line_up_to(later)).is_some_and(|line| distance <= line.len())
    }

    fn line_up_to(&self, token: Span) -> Option<&[u8]> {
        let (source, at) = (&self.file.source, token.start.checked_sub(self.file.base)?);
        let before = source.bytes().get(..at as usize)?;
        Some(&before[source.line_start(source.line_index(before.len()))..])
    }

    /// Goes on from a token that the parser is not to see, which was sought from `before` on.
    #[cold]
    fn obey_all(&mut self, mut lexed: Result<Token, Fault>, before: usize) -> Token {
        let files = self.including.iter().map(|file| (file, file.at));
        let files = files.chain([(&self.file, before)]);
        // Counting a file's braces lets all of its text have an effect.
        let is_untouched = (files.clone()).all(|(file, _)| file.unclosed_braces.is_none());
        let boundary = Boundary::new(files, self.extent, self.macros.len());
        let (reading, start) = (self.file.reading, self.extent.readings);
        let token = loop {
            let obeyed = match lexed {
                Ok(token) if !is_for_stream(token) => break token,
                Ok(token) if token.kind == Kind::Directive => self.preprocess().map_err(halt),
                Ok(token) if token.kind != Kind::End => self.include(token.span),
                Ok(end) => match self.leave_file(end.span) {
                    Ok(false) => break end,
                    left => left.map(drop).map_err(halt),
                },
                Err(fault) => Err(fault),
            };
            if let Err(fault) = obeyed {
                let span = fault.span().unwrap_or_default();
                self.fault = Some(fault);
                let kind = Kind::Invalid;
                break Token { kind, span };
            }
            lexed = self.lex();
        };
        if is_untouched && (self.file.reading != reading || self.extent.readings != start) {
            self.crossing = Some((boundary.leading_to(self.file.reading), token.span));
        }
        token
    }

    #[inline]
    fn lex(&mut self) -> Result<Token, Fault> {
        let mut lexer = self.file.lexer();
        let token = lexer.token(&mut self.symbols);
        self.file.at = lexer.at;
        token
    }

    fn include(&mut self, keyword: Span) -> Result<(), Fault> {
        let opened = self.open(keyword);
        self.has_failed_include = opened.is_err();
        self.news.lacks_file |= opened.is_err();
        let (source, include) = opened?;
        let reading = self.extent.readings;
        let file = OpenFile::new(source.clone(), reading, self.extent.add(&source));
        self.including.push(std::mem::replace(&mut self.file, file));
        let include = Some(include);
        self.news.readings.push(Reading { source, include });
        Ok(())
    }

    fn open(&mut self, keyword: Span) -> Result<(Source, Include), Fault> {
        let Token { kind, span } = self.lex()?;
        let Kind::String(name) = kind else {
            return Err(Fault::new("`include` needs a file name in quotes").at(keyword));
        };
        if let Err(fault) = limits::INCLUDE_DEPTH.check(self.including.len() + 1) {
            let help = "files that include each other need `#ifndef` guards";
            return Err(fault.at(span).help(help));
        }
        limits::INCLUDES.check(self.extent.readings).at(span)?;
        let name: Arc<str> = String::from_utf8_lossy(self.symbols.text(name)).into();
        let source = (self.includer.open(&name, self.file.source.path())).at(span)?;
        self.size += source.bytes().len();
        limits::SOURCE_SIZE.check(self.size).at(span)?;
        let within = self.file.reading;
        Ok((source, Include { name, span, within }))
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
        // The includer keeps every file, so no address is used twice.
        let start = (lexer.text.as_ptr().addr(), lexer.at);
        if let Some(&hash) = self.region_ends.get(&start) {
            lexer.at = hash + 1;
            return lexer.directive();
        }
        let depth = self.file.conditionals.len();
        while let Some(directive) = lexer.next_conditional()? {
            let closes = matches!(directive.word, Word::Else | Word::Endif);
            if closes && self.file.conditionals.len() == depth {
                let hash = directive.span.start - lexer.base;
                self.region_ends.insert(start, hash as usize);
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
                if self.macros.insert(name.into()) {
                    self.news.macros.push(name.into());
                } else {
                    let name = String::from_utf8_lossy(name);
                    let warning = Fault::new(format!("the macro `{name}` is already defined"));
                    self.news
                        .warnings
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

impl OpenFile {
    #[inline(always)]
    fn lexer(&self) -> Lexer<'_> {
        let (text, at, base) = (self.source.bytes(), self.at, self.base);
        Lexer { text, at, base }
    }
}

/// The bytes of a short word.
type Halves = (NonZeroU64, u64);

#[inline(always)]
fn halves(word: u128) -> Option<Halves> {
    Some((NonZeroU64::new(word as u64)?, (word >> 64) as u64))
}

#[inline]
fn is_for_stream(token: Token) -> bool {
    matches!(
        token.kind,
        Kind::Directive | Kind::End | Kind::Keyword(Keyword::Include)
    )
}

/// After a wrong directive, nobody can tell which lines are meant to count.
fn halt(fault: Fault) -> Fault {
    fault.sequel(Sequel::Halt)
}
