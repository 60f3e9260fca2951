//! Which feature answers each request, and what it must wait for.

use std::path::Path;
use std::time::{Duration, Instant};

use lsp_types::request::{
    CodeActionRequest, Completion, DocumentHighlightRequest, DocumentLinkRequest,
    DocumentSymbolRequest, FoldingRangeRequest, Formatting, GotoDefinition, HoverRequest,
    InlayHintRequest, PrepareRenameRequest, RangeFormatting, References, Rename, Request as Method,
    SignatureHelpRequest, WorkspaceSymbolRequest,
};
use lsp_types::{ReferenceParams, RenameParams};
use serde_json::{Value, json};

use super::Server;
use super::searches::Search;
use crate::client::Client;
use crate::documents::Document;
use crate::features::{
    View, arguments, completion, diagnostics, folding, formatting, hover, links, navigation,
    rename, symbols,
};
use crate::search;

/// How long a suggestion waits before it settles for the analysis of earlier text.
const SUGGESTION_PATIENCE: Duration = Duration::from_millis(100);

/// What an answer needs.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// Only the document's text.
    Text,
    /// The analysis of the document's current text.
    Analysis,
    /// The same until this time, and after it any analysis of the document.
    AnalysisUntil(Instant),
    /// The analyses of all open documents.
    Analyses,
}

pub(super) enum Reply {
    Result(Value),
    /// The request is valid, but cannot be carried out for this reason.
    Refusal(String),
    Later(Search),
}

/// Computes the reply to a request about the document at a path.
pub(super) type Answer = Box<dyn FnOnce(&Server, &Path) -> Reply>;

type Plan = serde_json::Result<(Need, Answer)>;

/// `None` for an unknown method, and an error for wrong parameters.
pub(super) fn plan(method: &str, params: Value) -> Option<Plan> {
    let (now, soon) = (
        Need::Analysis,
        Need::AnalysisUntil(Instant::now() + SUGGESTION_PATIENCE),
    );
    Some(match method {
        GotoDefinition::METHOD => from_view::<GotoDefinition>(now, params, navigation::definition),
        DocumentHighlightRequest::METHOD => {
            from_view::<DocumentHighlightRequest>(now, params, navigation::highlights)
        }
        DocumentLinkRequest::METHOD => from_view::<DocumentLinkRequest>(now, params, links::links),
        HoverRequest::METHOD => from_view::<HoverRequest>(now, params, hover::hover),
        CodeActionRequest::METHOD => {
            from_view::<CodeActionRequest>(now, params, diagnostics::quick_fixes)
        }
        InlayHintRequest::METHOD => {
            from_view::<InlayHintRequest>(now, params, arguments::inlay_hints)
        }
        Completion::METHOD => from_view::<Completion>(soon, params, completion::complete),
        SignatureHelpRequest::METHOD => {
            from_view::<SignatureHelpRequest>(soon, params, arguments::signature_help)
        }
        DocumentSymbolRequest::METHOD => {
            from_text::<DocumentSymbolRequest>(params, |document, client, _| {
                Some(symbols::in_document(document, client))
            })
        }
        FoldingRangeRequest::METHOD => {
            from_text::<FoldingRangeRequest>(params, |document, _, _| {
                Some(folding::ranges(document))
            })
        }
        Formatting::METHOD => {
            from_text::<Formatting>(params, |document, _, _| formatting::edits(document, None))
        }
        RangeFormatting::METHOD => from_text::<RangeFormatting>(params, |document, _, params| {
            formatting::edits(document, Some(params.range))
        }),
        WorkspaceSymbolRequest::METHOD => {
            later::<WorkspaceSymbolRequest>(Need::Analyses, params, |server, _, params| {
                let analyses = server.analyses().map(|it| (&**it, server.places()));
                Reply::Result(json!(symbols::in_workspace(analyses, &params.query)))
            })
        }
        References::METHOD => {
            later::<References>(Need::Analyses, params, |server, path, params| {
                let search = (server.view(path)).and_then(|view| find_references(&view, params));
                search.map_or(Reply::Result(json!([])), Reply::Later)
            })
        }
        PrepareRenameRequest::METHOD => {
            later::<PrepareRenameRequest>(now, params, |server, path, params| {
                let view = server.view(path);
                match view
                    .map(|view| rename::prepare(&view, params.position))
                    .transpose()
                {
                    Ok(range) => Reply::Result(json!(range.flatten())),
                    Err(why) => Reply::Refusal(why),
                }
            })
        }
        Rename::METHOD => later::<Rename>(Need::Analyses, params, |server, path, params| {
            let view = server
                .view(path)
                .ok_or_else(|| "the document is not open".to_owned());
            let search = view.and_then(|view| start_rename(&view, params));
            search.map_or_else(Reply::Refusal, Reply::Later)
        }),
        _ => return None,
    })
}

fn find_references(view: &View<'_>, params: ReferenceParams) -> Option<Search> {
    let wants_definitions = params.context.include_declaration;
    let position = params.text_document_position.position;
    let (entity, known) = navigation::references_so_far(view, position, wants_definitions)?;
    Some(Search {
        title: "Finding references".to_owned(),
        token: params.work_done_progress_params.work_done_token,
        makes_edits: false,
        work: Box::new(move |snapshot| {
            let found = search::references(snapshot, &entity, known, wants_definitions);
            Box::new(move |places| Ok(json!(places.sorted(&found))))
        }),
    })
}

fn start_rename(view: &View<'_>, params: RenameParams) -> Result<Search, String> {
    let new = params.new_name;
    let name = rename::subject(view, params.text_document_position.position, &new)?;
    Ok(Search {
        title: format!("Renaming {}", name.text),
        token: params.work_done_progress_params.work_done_token,
        makes_edits: true,
        work: Box::new(move |snapshot| {
            let found = search::rename(snapshot, &name, &new);
            Box::new(move |places| match found {
                Ok(found) => Ok(json!(rename::edit(places.sorted(&found), &new))),
                Err(why) => Err(rename::refusal(&name.text, &why)),
            })
        }),
    })
}

/// Reads the parameters now, and answers once `need` is met.
fn later<M: Method>(
    need: Need,
    params: Value,
    reply: impl FnOnce(&Server, &Path, M::Params) -> Reply + 'static,
) -> Plan {
    let params: M::Params = serde_json::from_value(params)?;
    Ok((need, Box::new(|server, path| reply(server, path, params))))
}

/// The same, for a feature that looks at one document through its own root.
fn from_view<M: Method + 'static>(
    need: Need,
    params: Value,
    feature: fn(&View<'_>, &M::Params) -> M::Result,
) -> Plan {
    later::<M>(need, params, move |server, path, params| {
        Reply::Result(json!(server.view(path).map(|view| feature(&view, &params))))
    })
}

/// The same, for a feature that needs no evaluation.
fn from_text<M: Method + 'static>(
    params: Value,
    feature: fn(&Document, &Client, &M::Params) -> M::Result,
) -> Plan {
    later::<M>(Need::Text, params, move |server, path, params| {
        let document = server.documents.get(path);
        Reply::Result(json!(document.map(|it| feature(
            it,
            &server.client,
            &params
        ))))
    })
}
