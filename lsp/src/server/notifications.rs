//! What the client reports: documents, settings, and changes on disk.

use itertools::Itertools;
use lsp_server::{ErrorCode, Notification};
use lsp_types::notification::{
    Cancel, DidChangeConfiguration, DidChangeTextDocument, DidChangeWatchedFiles,
    DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Notification as _, ShowMessage,
    WorkDoneProgressCancel,
};
use lsp_types::{
    CancelParams, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, MessageType, NumberOrString, ShowMessageParams,
    WorkDoneProgressCancelParams,
};
use serde_json::{Value, from_value};
use tdparse::roots::included_names;

use super::{Phase, Server};
use crate::documents::Document;
use crate::uri;

impl Server {
    /// A notification has no reply, so an unknown one is ignored and a malformed one is logged.
    pub(super) fn take_notification(&mut self, Notification { method, params }: Notification) {
        if self.phase != Phase::Serving {
            return;
        }
        let taken = match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let uri = params["textDocument"]["uri"].as_str();
                self.client_uris.remember(uri.unwrap_or_default());
                from_value(params).map(|it| self.open(it))
            }
            DidChangeTextDocument::METHOD => from_value(params).map(|it| self.edit(it)),
            DidCloseTextDocument::METHOD => from_value(params).map(|it| self.close(&it)),
            Cancel::METHOD => from_value(params).map(|it: CancelParams| match it.id {
                NumberOrString::Number(id) => self.cancel_request(&id.into()),
                NumberOrString::String(id) => self.cancel_request(&id.into()),
            }),
            WorkDoneProgressCancel::METHOD => {
                from_value(params).map(|it| self.cancel_progress(&it))
            }
            DidSaveTextDocument::METHOD => return self.start_job(),
            DidChangeWatchedFiles::METHOD => {
                self.includes_changed = self.revision + 1;
                return self.start_job();
            }
            DidChangeConfiguration::METHOD => {
                let sent = params.pointer("/settings/tdrs");
                return sent.into_iter().for_each(|sent| self.configure(sent));
            }
            _ => return,
        };
        if let Err(error) = taken {
            self.log(MessageType::ERROR, format!("`{method}` is wrong: {error}"));
        }
    }

    /// Settings that cannot be read leave the last ones in force.
    pub(super) fn configure(&mut self, sent: &Value) {
        match crate::settings::after(&self.own_settings, sent, &self.client.folder) {
            Ok(settings) => {
                self.settings = settings;
                self.start_job();
            }
            Err(error) => self.notify::<ShowMessage>(ShowMessageParams {
                typ: MessageType::ERROR,
                message: format!("tdrs cannot read its settings: {error}"),
            }),
        }
    }

    fn cancel_progress(&mut self, params: &WorkDoneProgressCancelParams) {
        let (token, why) = (Some(&params.token), "the user cancelled it");
        self.stop_searches(
            |it| it.token.as_ref() == token,
            ErrorCode::RequestCanceled,
            why,
        );
    }

    /// The edits of a rename that is under way would no longer fit the text.
    fn stop_renames(&mut self) {
        let why = "a document has changed";
        self.stop_searches(|it| it.makes_edits, ErrorCode::ContentModified, why);
    }

    fn open(&mut self, params: DidOpenTextDocumentParams) {
        let (item, now) = (params.text_document, self.revision + 1);
        let key = uri::to_path(&item.uri);
        self.settle_requests_on(&key);
        let document = Document::open(item, self.client.encoding, now);
        if document.includes_differ_from_saved() {
            self.includes_changed = now;
        }
        if !document.is_saved() {
            self.stop_renames();
        }
        self.documents.insert(key, document);
        self.start_job();
    }

    fn edit(&mut self, params: DidChangeTextDocumentParams) {
        let (key, now) = (uri::to_path(&params.text_document.uri), self.revision + 1);
        self.settle_requests_on(&key);
        self.stop_renames();
        let Some(document) = self.documents.get_mut(&key) else {
            return;
        };
        let includes = included_names(document.source.bytes()).collect_vec();
        document.edit(params.content_changes, params.text_document.version, now);
        if !included_names(document.source.bytes()).eq(includes) {
            self.includes_changed = now;
        }
        self.start_job();
    }

    fn close(&mut self, params: &DidCloseTextDocumentParams) {
        let key = uri::to_path(&params.text_document.uri);
        self.settle_requests_on(&key);
        let closed = self.documents.remove(&key);
        if closed.as_ref().is_some_and(|document| !document.is_saved()) {
            self.stop_renames();
        }
        if closed.is_some_and(|document| document.includes_differ_from_saved()) {
            self.includes_changed = self.revision + 1;
        }
        self.start_job();
        // Otherwise the next update publishes, and it may find other errors in the saved text.
        if self.documents.is_empty() {
            self.publish();
        }
    }
}
