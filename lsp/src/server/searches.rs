//! Runs each search on a thread of its own, and relays its progress and its result.

use std::thread;

use itertools::Itertools;
use lsp_server::{ErrorCode, Request, RequestId, Response};
use lsp_types::notification::Progress as ProgressNotification;
use lsp_types::request::{Request as _, WorkDoneProgressCreate};
use lsp_types::{
    ProgressParams, ProgressParamsValue, ProgressToken, WorkDoneProgress, WorkDoneProgressBegin,
    WorkDoneProgressCreateParams, WorkDoneProgressEnd, WorkDoneProgressReport,
};
use serde_json::Value;
use tdparse::Cancellation;

use super::{Event, Server};
use crate::documents::Places;
use crate::search::{Progress, Snapshot};

/// Turns what a search found into its answer. It runs on the server's thread, which has the URIs.
pub(super) type Conclusion = Box<dyn FnOnce(&Places<'_>) -> Result<Value, String> + Send>;

/// A request whose answer needs roots that are not open.
pub(super) struct Search {
    pub(super) title: String,
    /// The token for progress that the client sent, if it did.
    pub(super) token: Option<ProgressToken>,
    /// Whether its answer is a set of edits, which any change to a document would make wrong.
    pub(super) makes_edits: bool,
    pub(super) work: Box<dyn FnOnce(&Snapshot) -> Conclusion + Send>,
}

pub(super) enum News {
    Progress(Progress),
    Done(Conclusion),
}

pub(super) struct Running {
    /// Unlike a request's id, this is never used again.
    number: u64,
    pub(super) id: RequestId,
    pub(super) token: Option<ProgressToken>,
    pub(super) makes_edits: bool,
    pub(super) cancellation: Cancellation,
}

impl Server {
    pub(super) fn start_search(&mut self, id: RequestId, search: Search) {
        self.search_count += 1;
        let (number, cancellation) = (self.search_count, Cancellation::default());
        let events = self.events.clone();
        // The receiver is gone only when the server is.
        let send = move |news| drop(events.send(Event::Search(number, news)));
        let on_progress = send.clone();
        let snapshot = Snapshot {
            open: self.open_files(),
            settings: self.settings.clone(),
            analyses: self.analyses().cloned().collect(),
            cancellation: cancellation.clone(),
            on_progress: Box::new(move |progress| on_progress(News::Progress(progress))),
        };
        thread::spawn(move || send(News::Done((search.work)(&snapshot))));

        let token = search.token.or_else(|| self.create_token(number));
        let begin = WorkDoneProgress::Begin(WorkDoneProgressBegin {
            title: search.title,
            cancellable: Some(true),
            message: None,
            percentage: Some(0),
        });
        self.show_progress(token.clone(), begin);
        self.searches.push(Running {
            number,
            id,
            token,
            makes_edits: search.makes_edits,
            cancellation,
        });
    }

    pub(super) fn take_news(&mut self, number: u64, news: News) {
        let Some(index) = self.searches.iter().position(|it| it.number == number) else {
            return;
        };
        match news {
            News::Progress(progress) => {
                let report = WorkDoneProgress::Report(WorkDoneProgressReport {
                    cancellable: None,
                    message: Some(progress.message),
                    percentage: Some(progress.percentage),
                });
                self.show_progress(self.searches[index].token.clone(), report);
            }
            News::Done(conclude) => {
                let search = self.searches.remove(index);
                self.end_progress(search.token);
                match conclude(&self.places()) {
                    Ok(result) => self.outbox.push(Response::new_ok(search.id, result).into()),
                    Err(why) => self.refuse(search.id, ErrorCode::RequestFailed, why),
                }
            }
        }
    }

    /// Stops the searches that `is_unwanted` picks, and answers each with an error.
    pub(super) fn stop_searches(
        &mut self,
        is_unwanted: impl Fn(&Running) -> bool,
        code: ErrorCode,
        why: &str,
    ) {
        for search in (self.searches.extract_if(.., |it| is_unwanted(it))).collect_vec() {
            search.cancellation.cancel();
            self.end_progress(search.token);
            self.refuse(search.id, code, why);
        }
    }

    fn create_token(&mut self, number: u64) -> Option<ProgressToken> {
        self.client.supports_progress.then(|| {
            let name = format!("tdrs/search/{number}");
            let token = ProgressToken::String(name.clone());
            let params = WorkDoneProgressCreateParams {
                token: token.clone(),
            };
            let request = Request::new(name.into(), WorkDoneProgressCreate::METHOD.into(), params);
            self.outbox.push(request.into());
            token
        })
    }

    fn end_progress(&mut self, token: Option<ProgressToken>) {
        self.show_progress(token, WorkDoneProgress::End(WorkDoneProgressEnd::default()));
    }

    fn show_progress(&mut self, token: Option<ProgressToken>, progress: WorkDoneProgress) {
        if let Some(token) = token {
            let value = ProgressParamsValue::WorkDone(progress);
            self.notify::<ProgressNotification>(ProgressParams { token, value });
        }
    }
}
