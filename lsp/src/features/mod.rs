//! The answers to requests, a module for each kind.
//!
//! A name is first looked up in the evaluated records. If it is not there, as in a half-typed
//! statement, `scope` and `shape` infer its meaning from the surrounding text.

pub(crate) mod arguments;
mod comment;
pub(crate) mod completion;
mod defm;
pub(crate) mod diagnostics;
pub(crate) mod folding;
pub(crate) mod formatting;
pub(crate) mod hover;
pub(crate) mod links;
mod matching;
mod meaning;
pub(crate) mod navigation;
pub(crate) mod rename;
mod scope;
mod shape;
pub(crate) mod symbols;
mod template;

use std::ops::Range;

use tdparse::roots::{Settings, source_of};
use tdparse::tolerant::{Node, Syntax};
use tdparse::{Location, Record, Records, Source};

use crate::analysis::Analysis;
use crate::client::Client;
use crate::documents::{Document, Places};

/// One document, seen through the analysis of one root.
pub(crate) struct View<'a> {
    document: &'a Document,
    syntax: &'a Syntax,
    analysis: &'a Analysis,
    records: &'a Records,
    /// The document as the root read it, which may be by another path.
    source: &'a Source,
    places: Places<'a>,
    client: &'a Client,
    settings: &'a Settings,
}

impl<'a> View<'a> {
    /// `None` until the document has been analysed.
    pub(crate) fn new(
        document: &'a Document,
        places: Places<'a>,
        client: &'a Client,
        settings: &'a Settings,
    ) -> Option<Self> {
        let (analysis, _) = document.analysis.as_ref()?;
        // Errors can stop the root before it reads the document.
        let evaluated = source_of(&analysis.records, document.source.path());
        Some(Self {
            document,
            syntax: document.syntax(),
            analysis,
            records: &analysis.records,
            source: evaluated.unwrap_or(&document.source),
            places,
            client,
            settings,
        })
    }

    fn location(&self, tokens: Range<usize>) -> Location {
        self.source.location(self.syntax.bytes(tokens))
    }

    /// The defs that a statement made, without the instances of classes in its values.
    fn defs_made_by(&self, node: &Node) -> Vec<Record<'a>> {
        let mut defs = (self.records).defs_made_in(&self.location(node.tokens.clone()));
        defs.retain(|def| !def.is_instance());
        defs
    }
}
