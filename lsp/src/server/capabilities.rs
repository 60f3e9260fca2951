//! What each side can do.

use std::path::PathBuf;

use lsp_types::{
    CodeActionKind, CodeActionOptions, CompletionOptions, InitializeParams, MarkupKind, OneOf,
    ServerCapabilities, SignatureHelpOptions, TextDocumentSyncKind, TextDocumentSyncOptions,
};

use crate::positions::Encoding;
use crate::uri;

/// What the server heeds of the client.
#[derive(Default)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    /// The folder that paths in its settings are relative to.
    pub(crate) folder: PathBuf,
    pub(crate) wants_plain_text: bool,
    pub(crate) wants_flat_symbols: bool,
}

impl Client {
    pub(super) fn new(params: &InitializeParams) -> Self {
        let general = &params.capabilities.general;
        let documents = params
            .capabilities
            .text_document
            .clone()
            .unwrap_or_default();
        let encodings = general
            .as_ref()
            .and_then(|it| it.position_encodings.as_ref());
        let formats = documents.hover.and_then(|hover| hover.content_format);
        let nests = (documents.document_symbol).map(|it| it.hierarchical_document_symbol_support);
        let folder = params.workspace_folders.iter().flatten().next();
        #[expect(deprecated, reason = "some clients send only this")]
        let folder = folder.map(|it| &it.uri).or(params.root_uri.as_ref());
        Self {
            encoding: Encoding::choose(encodings.map_or(&[], Vec::as_slice)),
            folder: folder.map(uri::to_path).unwrap_or_default(),
            wants_plain_text: formats.is_some_and(|it| !it.contains(&MarkupKind::Markdown)),
            wants_flat_symbols: nests.flatten() != Some(true),
        }
    }
}

pub(super) fn offered(encoding: Encoding) -> ServerCapabilities {
    let each_of = |characters: &str| Some(characters.chars().map(String::from).collect());
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let actions = CodeActionOptions {
        code_action_kinds: Some(vec![CodeActionKind::QUICKFIX]),
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: Some(encoding.kind()),
        text_document_sync: Some(sync.into()),
        code_action_provider: Some(actions.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: each_of(".!\"/"),
            ..Default::default()
        }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: each_of("<,"),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}
