//! The outline of a document, and the search for a name in all the roots.

use itertools::Itertools;
use lsp_types::{
    DocumentSymbol, DocumentSymbolResponse, SymbolInformation, SymbolKind, WorkspaceSymbolResponse,
};
use tdparse::tolerant::{Node, NodeKind};
use tdparse::{Location, Record};

use super::defm::outermost_defm;
use super::matching;
use crate::analysis::Analysis;
use crate::client::Client;
use crate::documents::{Document, Places};
use crate::spelling;

const MOST_FOUND: usize = 500;
const NAME_LENGTH: usize = 100;

const CLASS: SymbolKind = SymbolKind::CLASS;
const MULTICLASS: SymbolKind = SymbolKind::INTERFACE;
const DEF: SymbolKind = SymbolKind::STRUCT;

pub(crate) fn in_document(document: &Document, client: &Client) -> DocumentSymbolResponse {
    let symbols = within(document, &document.syntax().file);
    if client.supports_nested_symbols {
        return symbols.into();
    }
    let mut flat = Vec::new();
    let mut unlisted = symbols.into_iter().rev().map(|it| (it, None)).collect_vec();
    while let Some((symbol, container)) = unlisted.pop() {
        let children = symbol.children.into_iter().flatten().rev();
        unlisted.extend(children.map(|child| (child, Some(symbol.name.clone()))));
        let location = lsp_types::Location::new(document.uri.clone(), symbol.range);
        flat.push(information(symbol.name, symbol.kind, location, container));
    }
    flat.into()
}

/// The symbols in `parent`. A statement without a name is replaced by its children.
fn within(document: &Document, parent: &Node) -> Vec<DocumentSymbol> {
    let symbols = parent.children.iter().flat_map(|node| {
        symbol(document, node).map_or_else(|| within(document, node), |symbol| vec![symbol])
    });
    symbols.collect()
}

fn symbol(document: &Document, node: &Node) -> Option<DocumentSymbol> {
    let syntax = document.syntax();
    let kind = match node.kind {
        _ if node.name.is_empty() => return None,
        NodeKind::Class => CLASS,
        NodeKind::Multiclass => MULTICLASS,
        NodeKind::Def | NodeKind::Defm => DEF,
        NodeKind::Defset | NodeKind::Defvar => SymbolKind::VARIABLE,
        NodeKind::Deftype => SymbolKind::TYPE_PARAMETER,
        NodeKind::Field => SymbolKind::FIELD,
        _ => return None,
    };
    let name = syntax.text(node.name.clone()).split_whitespace().join(" ");
    let detail = match node.parents.iter().map(|&it| syntax.word(it)).join(", ") {
        parents if parents.is_empty() => syntax.text(node.ty.clone()).into_owned(),
        parents => parents,
    };
    #[expect(deprecated, reason = "the field must be given")]
    Some(DocumentSymbol {
        name: spelling::cut(&name, NAME_LENGTH),
        detail: Some(detail).filter(|it| !it.is_empty()),
        kind,
        range: document.range(syntax.bytes(node.tokens.clone())),
        selection_range: document.range(syntax.bytes(node.name.clone())),
        children: Some(within(document, node)).filter(|it| !it.is_empty()),
        tags: None,
        deprecated: None,
    })
}

/// Where a name is defined. Locating a def is slow, so it is done only for those that match.
enum Defined<'a> {
    At(SymbolKind, Location),
    Def(Record<'a>),
}

pub(crate) fn in_workspace<'a>(
    analyses: impl Iterator<Item = (&'a Analysis, Places<'a>)>,
    query: &str,
) -> WorkspaceSymbolResponse {
    let analyses = analyses.collect_vec();
    let names = analyses.iter().flat_map(|(analysis, places)| {
        let records = &analysis.records;
        let classes = records.classes().into_iter();
        let classes = classes.map(|it| (it.name(), Defined::At(CLASS, it.location())));
        let multiclasses = records.multiclasses().into_iter();
        let multiclasses =
            multiclasses.map(|it| (it.name(), Defined::At(MULTICLASS, it.location())));
        let variables = records.variables().into_iter();
        let variables =
            variables.map(|(name, _, at)| (name, Defined::At(SymbolKind::VARIABLE, at)));
        let defs = records.defs_in_order().filter(|def| !def.is_anonymous());
        let defs = defs.map(|def| (def.name(), Defined::Def(def)));
        let all = classes.chain(multiclasses).chain(variables).chain(defs);
        all.map(move |(name, defined)| (name, defined, places))
    });
    let (found, _) = matching::best(names, |&(name, ..)| name, query, MOST_FOUND);
    let symbols = found.into_iter().filter_map(|(name, defined, places)| {
        let (kind, at) = match defined {
            Defined::At(kind, at) => (kind, at),
            Defined::Def(def) => (DEF, outermost_defm(def).unwrap_or_else(|| def.location())),
        };
        Some(information(name.to_owned(), kind, places.of(&at)?, None))
    });
    let symbols = symbols.unique_by(|it| (it.name.clone(), it.location.clone()));
    WorkspaceSymbolResponse::Flat(symbols.collect())
}

fn information(
    name: String,
    kind: SymbolKind,
    location: lsp_types::Location,
    container_name: Option<String>,
) -> SymbolInformation {
    #[expect(deprecated, reason = "the field must be given")]
    SymbolInformation {
        name,
        kind,
        location,
        container_name,
        tags: None,
        deprecated: None,
    }
}
