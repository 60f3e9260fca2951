//! Keeping the client's diagnostics in step with the analyses.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use lsp_types::notification::PublishDiagnostics;
use lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};

use super::Server;
use crate::documents::Places;
use crate::features::diagnostics;
use crate::overlay::Revision;

/// The diagnostics that were last published for each file.
pub(super) type Published = BTreeMap<Url, Told>;

#[derive(Default, PartialEq)]
pub(super) struct Told {
    diagnostics: Vec<Diagnostic>,
    /// The version of an open document, so that every edit publishes, even if nothing changed.
    edit: Option<(i32, Revision)>,
}

impl Server {
    /// Publishes the diagnostics of each file in which they have changed, open or not.
    pub(super) fn publish(&mut self) {
        let mut now = Published::new();
        let analyses = self.documents.values().flat_map(|it| &it.analysis);
        let analyses = analyses.sorted_by_key(|(_, revision)| self.revision - revision);
        let open_uris = self.documents.values().map(|it| &it.uri).collect_vec();
        for (analysis, revision) in analyses.unique_by(|(it, _)| Arc::as_ptr(it)) {
            let places = Places::new(&self.documents, self.client.encoding);
            let converted = (analysis.diagnostics.iter())
                .filter_map(|diagnostic| diagnostics::convert(diagnostic, &places, &self.client))
                // An older analysis may have read older text.
                .filter(|(uri, _)| *revision == self.revision || !open_uris.contains(&uri));
            for (uri, diagnostic) in converted {
                now.entry(uri).or_default().diagnostics.push(diagnostic);
            }
        }
        for told in now.values_mut() {
            // Two roots that include one file report the same errors in it.
            let all = std::mem::take(&mut told.diagnostics).into_iter();
            told.diagnostics = (all.unique_by(|it| (it.range, it.message.clone()))).collect();
        }

        let mut last = std::mem::take(&mut self.published);
        let mut unchanged = Published::new();
        for document in self.documents.values() {
            if let Some(analysis) = document.analysis_at(self.revision) {
                let told = now.entry(document.uri.clone()).or_default();
                if analysis.records.has_errors() {
                    let open = diagnostics::open_statement(document, &told.diagnostics);
                    told.diagnostics.extend(open);
                }
                told.edit = Some((document.version, document.edited));
            } else {
                now.remove(&document.uri);
                unchanged.extend(last.remove_entry(&document.uri));
            }
        }
        for uri in last.keys().filter(|uri| !now.contains_key(uri)) {
            self.tell(uri, &Told::default());
        }
        for (uri, told) in now
            .iter()
            .filter(|&(uri, told)| last.get(uri) != Some(told))
        {
            self.tell(uri, told);
        }
        self.published = now.into_iter().chain(unchanged).collect();
    }

    fn tell(&mut self, uri: &Url, told: &Told) {
        self.notify::<PublishDiagnostics>(PublishDiagnosticsParams {
            uri: uri.clone(),
            diagnostics: told.diagnostics.clone(),
            version: told.edit.map(|(version, _)| version),
        });
    }
}
