//! The features that the server announces.

use lsp_types::{
    CodeActionKind, CodeActionOptions, CompletionOptions, DocumentLinkOptions, OneOf,
    ReferencesOptions, RenameOptions, ServerCapabilities, SignatureHelpOptions,
    TextDocumentSyncKind, TextDocumentSyncOptions, WorkDoneProgressOptions,
};

use crate::client::Client;

pub(super) fn offered(client: &Client) -> ServerCapabilities {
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
    let with_progress = WorkDoneProgressOptions {
        work_done_progress: Some(true),
    };
    // The protocol allows these options only if the client can prepare a rename.
    let rename = client.supports_prepare_rename.then_some(RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: with_progress,
    });
    ServerCapabilities {
        position_encoding: Some(client.encoding.kind()),
        text_document_sync: Some(sync.into()),
        code_action_provider: (client.supports_code_action_literals).then(|| actions.into()),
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
        references_provider: Some(OneOf::Right(ReferencesOptions {
            work_done_progress_options: with_progress,
        })),
        rename_provider: Some(rename.map_or(OneOf::Left(true), OneOf::Right)),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_range_formatting_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        document_link_provider: Some(DocumentLinkOptions {
            resolve_provider: None,
            work_done_progress_options: WorkDoneProgressOptions::default(),
        }),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}
