//! Signature help and inlay hints, which say what each template argument is for.

use lsp_types::{
    Documentation, InlayHint, InlayHintKind, InlayHintParams, ParameterInformation, ParameterLabel,
    SignatureHelp, SignatureHelpParams, SignatureInformation,
};
use tdparse::Parameter;
use tdparse::tolerant::TokenKind::{self, Punct};

use super::{View, comment};

pub(crate) fn signature_help(
    view: &View<'_>,
    params: &SignatureHelpParams,
) -> Option<SignatureHelp> {
    let offset = (view.document).offset(params.text_document_position_params.position);
    let brackets = view.brackets_before(view.syntax.token_from(offset));
    let (template, index) = brackets.into_iter().find_map(|it| view.argument_in(it))?;
    let (label, parameters) = template.signature();
    let parameters = parameters.into_iter().map(|bytes| ParameterInformation {
        label: ParameterLabel::Simple(label[bytes].to_owned()),
        documentation: None,
    });
    let signature = SignatureInformation {
        parameters: Some(parameters.collect()),
        documentation: comment::of(&template.location()).map(Documentation::String),
        active_parameter: Some(index as u32),
        label,
    };
    Some(SignatureHelp {
        signatures: vec![signature],
        active_signature: Some(0),
        active_parameter: Some(index as u32),
    })
}

pub(crate) fn inlay_hints(view: &View<'_>, params: &InlayHintParams) -> Option<Vec<InlayHint>> {
    let syntax = view.syntax;
    let asked = view.document.offsets(params.range);
    let (first, end) = (syntax.token_from(asked.start), syntax.token_from(asked.end));
    let statement = syntax.nodes_around(first).pop()?;
    // For each open bracket, the parameters that still lack an argument.
    let mut open: Vec<std::vec::IntoIter<Parameter<'_>>> = Vec::new();
    let mut hints = Vec::new();
    for token in statement.tokens.start..end {
        match syntax.kind(token) {
            Punct(b'<' | b'(' | b'[' | b'{') => {
                let template = view.template_before(token);
                open.push(
                    template
                        .map_or(Vec::new(), |it| it.parameters())
                        .into_iter(),
                );
            }
            Punct(b',') => {}
            Punct(b'>' | b')' | b']' | b'}') => {
                open.pop();
                continue;
            }
            Punct(b';') | TokenKind::Keyword(_) => {
                open.clear();
                continue;
            }
            _ => continue,
        }
        let parameter = open.last_mut().and_then(Iterator::next);
        let (argument, name) = (token + 1, parameter.map(Parameter::name));
        if let Some(name) =
            name.filter(|name| argument >= first && needs_hint(view, argument, name))
        {
            hints.push(InlayHint {
                position: view
                    .document
                    .range(syntax.bytes(argument..argument + 1))
                    .start,
                label: format!("{name}:").into(),
                kind: Some(InlayHintKind::PARAMETER),
                padding_right: Some(true),
                padding_left: None,
                text_edits: None,
                tooltip: None,
                data: None,
            });
        }
    }
    Some(hints)
}

/// Whether an argument starts at `token` that does not name its parameter already.
fn needs_hint(view: &View<'_>, token: usize, parameter: &str) -> bool {
    let syntax = view.syntax;
    let ends_at = |token: usize| {
        matches!(
            syntax.kind(token),
            Punct(b',' | b'>' | b';') | TokenKind::Keyword(_) | TokenKind::End
        )
    };
    let is_same_name = syntax.word(token) == parameter && ends_at(token + 1);
    !ends_at(token) && !is_same_name && syntax.argument_name(token).is_none()
}
