//! Links from `include` statements to their files.

use std::collections::HashMap;

use lsp_types::{DocumentLink, DocumentLinkParams};
use tdparse::Target;
use tdparse::tolerant::{Keyword, TokenKind};

use super::View;

pub(crate) fn links(view: &View<'_>, _: &DocumentLinkParams) -> Option<Vec<DocumentLink>> {
    let syntax = view.syntax;
    let includes = view.records.mentions_to(|it| matches!(it, Target::File(_)));
    let evaluated: HashMap<usize, _> = (includes.iter())
        .filter(|it| it.location.path() == view.source.path())
        .map(|it| (it.location.range().start, it.definition.path()))
        .collect();
    let names = (0..syntax.tokens.len()).filter(|&token| {
        syntax.kind(token) == TokenKind::String
            && syntax.kind_before(token) == TokenKind::Keyword(Keyword::Include)
    });
    let links = names.filter_map(|token| {
        let (bytes, name) = (syntax.bytes(token..token + 1), syntax.word(token));
        // An `#ifdef` or an error may have kept evaluation from this include.
        let on_disk = || {
            let (root, file) = (&view.analysis.root, view.document.source.path());
            let folders = root.search_path(file, &view.settings.include_dirs);
            (folders.map(|it| it.join(name.trim_matches('"')))).find(|it| it.is_file())
        };
        let file = (evaluated.get(&bytes.start).map(|it| it.to_path_buf())).or_else(on_disk)?;
        Some(DocumentLink {
            range: view.document.range(bytes),
            target: Some(view.places.uri(&file)?),
            tooltip: None,
            data: None,
        })
    });
    Some(links.collect())
}
