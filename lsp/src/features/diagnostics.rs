//! Converts diagnostics for the client, and turns their suggestions into quick fixes.

use itertools::Itertools;
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionResponse, DiagnosticRelatedInformation,
    DiagnosticSeverity, NumberOrString, TextEdit, Url, WorkspaceEdit,
};
use tdparse::{Diagnostic, Location, Severity};

use super::View;
use crate::client::Client;
use crate::documents::{Document, Places};

const SOURCE: &str = "tdrs";

/// The diagnostic, and the file that holds it.
pub(crate) fn convert(
    diagnostic: &Diagnostic,
    places: &Places<'_>,
    client: &Client,
) -> Option<(Url, lsp_types::Diagnostic)> {
    let place = places.of(underlined(diagnostic))?;
    let related = diagnostic.related().iter().filter_map(|(at, message)| {
        let (location, message) = (places.of(at)?, message.clone());
        Some(DiagnosticRelatedInformation { location, message })
    });
    let help = diagnostic.help().map(|help| format!("help: {help}"));
    let mut lines = std::iter::once(diagnostic.message())
        .chain(diagnostic.label())
        .chain(diagnostic.notes())
        .chain(help.as_deref());
    let converted = lsp_types::Diagnostic {
        range: place.range,
        severity: Some(match diagnostic.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            _ => DiagnosticSeverity::INFORMATION,
        }),
        code: (diagnostic.code()).map(|code| NumberOrString::String(code.to_owned())),
        source: Some(SOURCE.to_owned()),
        message: lines.join("\n"),
        related_information: (client.supports_related_information)
            .then(|| related.collect_vec())
            .filter(|it| !it.is_empty()),
        ..Default::default()
    };
    Some((place.uri, converted))
}

/// `tdrs check` reports at a record's name. If it suggests replacing something on that line, such
/// as an opcode, underlining that is more precise.
fn underlined(diagnostic: &Diagnostic) -> &Location {
    let main = diagnostic.location();
    let wrong = diagnostic.replacement().map(|(at, _)| at).filter(|at| {
        diagnostic.code().is_some() && (at.path(), at.line()) == (main.path(), main.line())
    });
    wrong.unwrap_or(main)
}

/// An error for a statement that the document leaves unfinished, unless `found` already has one.
///
/// An `include` pastes text, so evaluation would otherwise report the error in the next file.
pub(crate) fn open_statement(
    document: &Document,
    found: &[lsp_types::Diagnostic],
) -> Option<lsp_types::Diagnostic> {
    let syntax = document.syntax();
    let open = syntax.file.children.last().filter(|it| !it.is_closed)?;
    let head = open.tokens.start..open.name.end.max(open.tokens.start + 1);
    let range = document.range(syntax.bytes(head));
    let is_error = |it: &&lsp_types::Diagnostic| it.severity == Some(DiagnosticSeverity::ERROR);
    let is_reported = found
        .iter()
        .filter(is_error)
        .any(|it| it.range.start >= range.start);
    (!is_reported).then(|| lsp_types::Diagnostic {
        range,
        severity: Some(DiagnosticSeverity::ERROR),
        source: Some(SOURCE.to_owned()),
        message: "the file ends before this statement does".to_owned(),
        ..Default::default()
    })
}

pub(crate) fn quick_fixes(
    view: &View<'_>,
    params: &CodeActionParams,
) -> Option<CodeActionResponse> {
    let is_wanted =
        |kind: &CodeActionKind| CodeActionKind::QUICKFIX.as_str().starts_with(kind.as_str());
    let is_excluded = (params.context.only.as_ref()).is_some_and(|it| !it.iter().any(is_wanted));
    if is_excluded || !view.client.supports_code_action_literals {
        return None;
    }
    let is_asked = |uri: &Url, range: lsp_types::Range| {
        *uri == view.document.uri
            && range.start <= params.range.end
            && params.range.start <= range.end
    };
    let fixes = view.analysis.diagnostics.iter().filter_map(|diagnostic| {
        let (at, text) = diagnostic.replacement()?;
        let (uri, converted) = convert(diagnostic, &view.places, view.client)?;
        let place = view.places.of(at)?;
        if !is_asked(&uri, converted.range) && !is_asked(&place.uri, place.range) {
            return None;
        }
        let edit = TextEdit::new(place.range, text.to_owned());
        Some(CodeAction {
            title: match (&*at.text(), text) {
                ("", added) => format!("Insert `{added}`"),
                (removed, "") => format!("Remove `{removed}`"),
                (removed, added) => format!("Replace `{removed}` with `{added}`"),
            },
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![converted]),
            edit: Some(WorkspaceEdit::new([(place.uri, vec![edit])].into())),
            is_preferred: Some(true),
            ..Default::default()
        })
    });
    Some(fixes.map(Into::into).collect())
}
