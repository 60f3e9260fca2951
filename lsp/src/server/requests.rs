//! Holds each request until what it needs is ready.
//!
//! A request that follows an edit waits for the evaluation that the edit started, so that it is
//! answered from the text that the user sees.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use lsp_server::{ErrorCode, Request, RequestId, Response};

use super::methods::{self, Answer, Need, Reply};
use super::{Phase, Server};
use crate::analysis::Analysis;
use crate::documents::{Document, Places};
use crate::features::View;
use crate::uri;

pub(super) struct Waiting {
    id: RequestId,
    /// Empty if the request is not about a document.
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
        let uri = params["textDocument"]["uri"].as_str();
        let document = uri.and_then(|uri| Some(uri::to_path(&uri.parse().ok()?)));
        match methods::plan(&method, params) {
            Some(Ok((need, answer))) => self.waiting.push(Waiting {
                id,
                document: document.unwrap_or_default(),
                need,
                answer,
            }),
            Some(Err(error)) => self.refuse(id, ErrorCode::InvalidParams, error),
            None => {
                let why = format!("there is no method `{method}`");
                self.refuse(id, ErrorCode::MethodNotFound, why);
            }
        }
    }

    /// Cancels the requests that are still waiting, since their evaluation may take long.
    pub(super) fn shut_down(&mut self, id: RequestId) {
        self.phase = Phase::ShutDown;
        self.cancellation.cancel();
        let why = "the server is shutting down";
        self.stop_searches(|_| true, ErrorCode::RequestCanceled, why);
        for waiting in std::mem::take(&mut self.waiting) {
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
        let why = "the client cancelled it";
        self.stop_searches(|it| it.id == *id, ErrorCode::RequestCanceled, why);
        if let Some(at) = self.waiting.iter().position(|waiting| waiting.id == *id) {
            let id = self.waiting.remove(at).id;
            self.refuse(id, ErrorCode::RequestCanceled, why);
        }
    }

    /// Answers or fails every waiting request on a document whose text is about to change.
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

    fn answer(
        &mut self,
        Waiting {
            id,
            document,
            answer,
            ..
        }: Waiting,
    ) {
        match answer(self, &document) {
            Reply::Result(result) => self.outbox.push(Response::new_ok(id, result).into()),
            Reply::Refusal(why) => self.refuse(id, ErrorCode::RequestFailed, why),
            Reply::Later(search) => self.start_search(id, search),
        }
    }

    /// The analyses of the open documents, once each.
    pub(super) fn analyses(&self) -> impl Iterator<Item = &Arc<Analysis>> {
        let analyses = self.documents.values().flat_map(|it| &it.analysis);
        analyses.map(|(it, _)| it).unique_by(|it| Arc::as_ptr(it))
    }

    pub(super) fn places(&self) -> Places<'_> {
        Places::new(&self.documents, self.client.encoding)
    }

    pub(super) fn view(&self, document: &Path) -> Option<View<'_>> {
        let document = self.documents.get(document)?;
        View::new(document, self.places(), &self.client, &self.settings)
    }
}
