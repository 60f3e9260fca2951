//! Folding ranges: statements, code blocks, runs of comments or includes, and `#ifdef` arms.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use lsp_types::{FoldingRange, FoldingRangeKind};
use tdparse::tolerant::{DirectiveKind, NodeKind, Syntax, TokenKind};

use crate::documents::Document;

pub(crate) fn ranges(document: &Document) -> Vec<FoldingRange> {
    let syntax = document.syntax();
    let lines = |bytes: Range<usize>| {
        let range = document.range(bytes);
        (range.start.line, range.end.line)
    };
    let nodes = || syntax.file.descendants().skip(1);
    let statements = nodes().filter(|it| it.kind != NodeKind::Parameter);
    let code = syntax.tokens.iter().filter(|it| it.kind == TokenKind::Code);
    let plain = (statements.map(|it| syntax.bytes(it.tokens.clone())))
        .chain(code.map(|it| it.bytes.clone()));

    let comments = syntax.comments.iter().filter(|comment| {
        let before = syntax.source.bytes()[..comment.start].iter().rev();
        (before.take_while(|&&byte| byte != b'\n')).all(u8::is_ascii_whitespace)
    });
    let includes = nodes().filter(|it| it.kind == NodeKind::Include);
    let includes = includes.map(|it| lines(syntax.bytes(it.tokens.clone())));
    let arms = arms(syntax).into_iter().map(lines);

    let all = (plain.map(|it| (lines(it), None)))
        .chain(runs(comments.cloned().map(lines)).map(|it| (it, Some(FoldingRangeKind::Comment))))
        .chain(runs(includes).map(|it| (it, Some(FoldingRangeKind::Imports))))
        .chain(arms.map(|(first, next)| ((first, next - 1), Some(FoldingRangeKind::Region))));
    // Editors fold by lines, so they can use only one range that starts on each.
    let all = all.filter(|((first, last), _)| first < last);
    let sorted = all.sorted_by_key(|&((first, last), _)| (first, Reverse(last)));
    let outermost = sorted.dedup_by(|(a, _), (b, _)| a.0 == b.0);
    let ranges = outermost.map(|((start_line, end_line), kind)| FoldingRange {
        start_line,
        end_line,
        kind,
        ..Default::default()
    });
    ranges.collect()
}

/// Joins pairs of a first and a last line that follow one another directly.
fn runs(lines: impl Iterator<Item = (u32, u32)>) -> impl Iterator<Item = (u32, u32)> {
    lines.coalesce(|above, below| match below.0 <= above.1 + 1 {
        true => Ok((above.0, below.1)),
        false => Err((above, below)),
    })
}

/// From the directive that opens each arm to the one that closes it.
fn arms(syntax: &Syntax) -> Vec<Range<usize>> {
    let (mut open, mut arms) = (Vec::new(), Vec::new());
    for directive in &syntax.directives {
        let at = directive.bytes.start;
        if matches!(directive.word, DirectiveKind::Else | DirectiveKind::Endif) {
            arms.extend(open.pop().map(|start| start..at));
        }
        if !matches!(directive.word, DirectiveKind::Define | DirectiveKind::Endif) {
            open.push(at);
        }
    }
    arms
}
