//! Which feature answers a request, and when.
//!
//! No request starts an evaluation. One that follows an edit waits for the evaluation that the edit
//! started, so that it is answered from the text that the user sees.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use lsp_server::{ErrorCode, Request, RequestId, Response};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, GotoDefinition, HoverRequest,
    InlayHintRequest, References, Request as Method, SignatureHelpRequest, WorkspaceSymbolRequest,
};
use serde_json::{Value, json};

use super::{Phase, Server};
use crate::analysis::Analysis;
use crate::documents::{Document, Places};
use crate::features::{View, arguments, completion, diagnostics, hover, navigation, symbols};
use crate::uri;

/// How long a suggestion waits before it makes do with the analysis of earlier text.
const SUGGESTION_PATIENCE: Duration = Duration::from_millis(100);

/// What an answer needs.
#[derive(Clone, Copy)]
enum Need {
    /// The document's text alone.
    Text,
    /// The analysis of the document's present text.
    Analysis,
    /// The same until this time, and after it any analysis of the document.
    AnalysisUntil(Instant),
    /// The analyses of all documents.
    Analyses,
}

type Answer = Box<dyn FnOnce(&Server, &Path) -> Value>;

pub(super) struct Waiting {
    id: RequestId,
    /// Empty for a request about no one document.
    document: PathBuf,
    need: Need,
    answer: Answer,
}

impl Waiting {
    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.need {
            Need::AnalysisUntil(deadline) => Some(deadline).filter(|&it| it > Instant::now()),
            Need::Text | Need::Analysis | Need::Analyses => None,
        }
    }
}

impl Server {
    pub(super) fn queue(&mut self, Request { id, method, params }: Request) {
        let uri = params.pointer("/textDocument/uri").and_then(Value::as_str);
        let document = uri.and_then(|uri| Some(uri::to_path(&uri.parse().ok()?)));
        let soon = Need::AnalysisUntil(Instant::now() + SUGGESTION_PATIENCE);
        let (need, answer) = match method.as_str() {
            GotoDefinition::METHOD => (
                Need::Analysis,
                from_view::<GotoDefinition>(params, navigation::definition),
            ),
            HoverRequest::METHOD => (
                Need::Analysis,
                from_view::<HoverRequest>(params, hover::hover),
            ),
            CodeActionRequest::METHOD => (
                Need::Analysis,
                from_view::<CodeActionRequest>(params, diagnostics::quick_fixes),
            ),
            InlayHintRequest::METHOD => (
                Need::Analysis,
                from_view::<InlayHintRequest>(params, arguments::inlay_hints),
            ),
            Completion::METHOD => (soon, from_view::<Completion>(params, completion::complete)),
            SignatureHelpRequest::METHOD => (
                soon,
                from_view::<SignatureHelpRequest>(params, arguments::signature_help),
            ),
            References::METHOD => (
                Need::Analyses,
                answer::<References>(params, |server, document, params| {
                    let views = server.analyses().filter_map(|it| server.view(document, it));
                    Some(navigation::references(views, &params))
                }),
            ),
            DocumentSymbolRequest::METHOD => (
                Need::Text,
                answer::<DocumentSymbolRequest>(params, |server, document, _| {
                    let document = server.documents.get(document)?;
                    Some(symbols::in_document(document, &server.client))
                }),
            ),
            WorkspaceSymbolRequest::METHOD => (
                Need::Analyses,
                answer::<WorkspaceSymbolRequest>(params, |server, _, params| {
                    let analyses = server.analyses().map(|it| (&**it, server.places()));
                    Some(symbols::in_workspace(analyses, &params.query))
                }),
            ),
            _ => {
                let why = format!("there is no method `{method}`");
                return self.refuse(id, ErrorCode::MethodNotFound, why);
            }
        };
        match answer {
            Ok(answer) => self.waiting.push(Waiting {
                id,
                document: document.unwrap_or_default(),
                need,
                answer,
            }),
            Err(error) => self.refuse(id, ErrorCode::InvalidParams, error),
        }
    }

    /// What is still waiting is cancelled, since the evaluation that it waits for may be long.
    pub(super) fn shut_down(&mut self, id: RequestId) {
        self.phase = Phase::ShutDown;
        self.cancellation.cancel();
        for waiting in std::mem::take(&mut self.waiting) {
            let why = "the server is shutting down";
            self.refuse(waiting.id, ErrorCode::RequestCanceled, why);
        }
        self.outbox.push(Response::new_ok(id, ()).into());
    }

    pub(super) fn answer_due(&mut self) {
        let all = std::mem::take(&mut self.waiting).into_iter();
        let due: Vec<Waiting>;
        (due, self.waiting) = all.partition(|waiting| self.is_due(waiting));
        due.into_iter().for_each(|waiting| self.answer(waiting));
    }

    pub(super) fn cancel_request(&mut self, id: &RequestId) {
        if let Some(at) = self.waiting.iter().position(|waiting| waiting.id == *id) {
            let id = self.waiting.remove(at).id;
            self.refuse(id, ErrorCode::RequestCanceled, "the client cancelled it");
        }
    }

    /// Replies to all that waits on a document whose text is about to change.
    pub(super) fn settle_requests_on(&mut self, document: &Path) {
        let settled = self.waiting.extract_if(.., |it| it.document == document);
        for waiting in settled.collect_vec() {
            match waiting.need {
                Need::Text | Need::AnalysisUntil(_) => self.answer(waiting),
                Need::Analysis | Need::Analyses => {
                    let why = "the document has changed";
                    self.refuse(waiting.id, ErrorCode::ContentModified, why);
                }
            }
        }
    }

    fn is_due(&self, waiting: &Waiting) -> bool {
        let is_current = |it: &Document| it.analysis_at(self.revision).is_some();
        match (waiting.need, self.documents.get(&waiting.document)) {
            (Need::Analyses, _) => self.documents.values().all(is_current),
            (Need::Text, _) | (_, None) => true,
            (Need::AnalysisUntil(_), Some(it)) if waiting.deadline().is_none() => {
                it.analysis.is_some()
            }
            (Need::Analysis | Need::AnalysisUntil(_), Some(document)) => is_current(document),
        }
    }

    fn answer(&mut self, waiting: Waiting) {
        let result = (waiting.answer)(self, &waiting.document);
        self.outbox
            .push(Response::new_ok(waiting.id, result).into());
    }

    fn analyses(&self) -> impl Iterator<Item = &Arc<Analysis>> {
        let analyses = self.documents.values().flat_map(|it| &it.analysis);
        analyses.map(|(it, _)| it).unique_by(|it| Arc::as_ptr(it))
    }

    fn places(&self) -> Places<'_> {
        Places::new(&self.documents, self.client.encoding)
    }

    fn view<'a>(&'a self, document: &Path, analysis: &'a Analysis) -> Option<View<'a>> {
        let document = self.documents.get(document)?;
        View::new(
            document,
            analysis,
            self.places(),
            &self.client,
            &self.settings,
        )
    }
}

/// Reads the parameters now, and answers later.
fn answer<M: Method>(
    params: Value,
    feature: impl FnOnce(&Server, &Path, M::Params) -> M::Result + 'static,
) -> serde_json::Result<Answer> {
    let params: M::Params = serde_json::from_value(params)?;
    Ok(Box::new(|server, document| {
        json!(feature(server, document, params))
    }))
}

/// The same for a feature that looks at one document through its own root.
fn from_view<M: Method<Result: Default> + 'static>(
    params: Value,
    feature: fn(&View<'_>, &M::Params) -> M::Result,
) -> serde_json::Result<Answer> {
    answer::<M>(params, move |server, document, params| {
        let analysis = (server.documents.get(document)).and_then(|it| it.analysis.as_ref());
        let view = analysis.and_then(|(analysis, _)| server.view(document, analysis));
        view.map(|view| feature(&view, &params)).unwrap_or_default()
    })
}
