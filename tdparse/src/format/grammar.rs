//! Finds syntax errors with the evaluator's parser, so that both accept the same language.

use super::branches::{self, Variant};
use crate::diagnostic::Fault;
use crate::files::{Files, Includer};
use crate::span::{Reading, SourceMap};
use crate::syntax::tolerant::{Keyword, Lexed, TokenKind};
use crate::syntax::{Parser, Start};
use crate::{Diagnostic, Source, stack};

const MOST_ERRORS: usize = 20;

/// Returns the variants of the file to format. Usually one variant shows every arm.
pub(super) fn check(source: &Source, lexed: &Lexed) -> Result<Vec<Variant>, Vec<Diagnostic>> {
    let regions = branches::regions(source.bytes(), &lexed.directives)
        .map_err(|fault| diagnostics(source, [fault]))?;
    let whole = Variant::default();
    if faults(source, lexed, &whole).is_empty() {
        return Ok(vec![whole]);
    }
    let variants = branches::variants(&regions);
    let mut found = variants.iter().map(|it| faults(source, lexed, it));
    match found.find(|faults| !faults.is_empty()) {
        Some(faults) => Err(diagnostics(source, faults)),
        None => Ok(variants),
    }
}

pub(super) fn diagnostics(
    source: &Source,
    faults: impl IntoIterator<Item = Fault>,
) -> Vec<Diagnostic> {
    let sources = map_of(source.clone());
    let faults = faults.into_iter().take(MOST_ERRORS);
    faults.map(|it| it.into_diagnostic(&sources)).collect()
}

fn faults(source: &Source, lexed: &Lexed, variant: &Variant) -> Vec<Fault> {
    let text = standalone(source.bytes(), lexed, variant);
    let sources = map_of(Source::new(source.path(), text));
    let files = Files::default();
    stack::with_room(|| {
        let includer = Includer::new(&files, source.path());
        let mut parser = Parser::new(Start::of_input(&sources, &[]), includer);
        let faults = std::iter::from_fn(|| parser.next_batch()).flat_map(|batch| batch.faults);
        faults
            .filter(|it| !it.is_quiet())
            .take(MOST_ERRORS)
            .collect()
    })
}

/// The text of a variant without directives and includes. Every token keeps its offset.
fn standalone(text: &[u8], lexed: &Lexed, variant: &Variant) -> Vec<u8> {
    let mut text = text.to_vec();
    for directive in &lexed.directives {
        text[directive.bytes.clone()].fill(b' ');
    }
    let mut open_lists = 0_usize;
    for (index, token) in lexed.tokens.iter().enumerate() {
        let ahead = |distance: usize| lexed.tokens.get(index + distance);
        match token.kind {
            _ if branches::contains(&variant.hidden, token.bytes.start) => {
                text[token.bytes.clone()].fill(b' ');
            }
            TokenKind::Punct(b'[') => open_lists += 1,
            TokenKind::Punct(b']') => open_lists = open_lists.saturating_sub(1),
            TokenKind::Keyword(Keyword::Include) => {
                // An included file holds statements, or elements of a list.
                let stand_in = match ahead(2).map(|it| it.kind) {
                    _ if open_lists == 0 => b"dump 0;",
                    Some(TokenKind::Punct(b',')) => b"?      ",
                    _ => b"?,     ",
                };
                text[token.bytes.clone()].copy_from_slice(stand_in);
                match ahead(1).filter(|name| name.kind == TokenKind::String) {
                    Some(name) => text[name.bytes.clone()].fill(b' '),
                    None => text[token.bytes.clone()].copy_from_slice(b"include"),
                }
            }
            _ => {}
        }
    }
    text
}

fn map_of(source: Source) -> SourceMap {
    let (mut sources, include) = (SourceMap::default(), None);
    sources.add(Reading { source, include });
    sources
}
