//! The answers to requests, a module for each kind.
//!
//! What was evaluated is the authority on a name. Where it has nothing, as in a statement that is
//! half typed, `scope` and `shape` work the name out from the text around it.

pub(crate) mod arguments;
mod comment;
pub(crate) mod completion;
pub(crate) mod diagnostics;
pub(crate) mod hover;
mod matching;
mod meaning;
pub(crate) mod navigation;
mod scope;
mod shape;
mod spelling;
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
    /// The document under the path that the root reads it by.
    source: &'a Source,
    places: Places<'a>,
    client: &'a Client,
    settings: &'a Settings,
}

impl<'a> View<'a> {
    /// `None` where the root has nothing to do with the document.
    pub(crate) fn new(
        document: &'a Document,
        analysis: &'a Analysis,
        places: Places<'a>,
        client: &'a Client,
        settings: &'a Settings,
    ) -> Option<Self> {
        // Errors can stop the document's own root before it gets that far.
        let is_own = (document.analysis.iter()).any(|(own, _)| own.root == analysis.root);
        let evaluated = source_of(&analysis.records, document.source.path());
        Some(Self {
            document,
            syntax: document.syntax(),
            analysis,
            records: &analysis.records,
            source: evaluated.or(is_own.then_some(&document.source))?,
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
