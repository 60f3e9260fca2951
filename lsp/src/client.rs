//! What the client says that it supports.

use std::path::PathBuf;

use serde_json::Value;
use url::Url;

use crate::positions::Encoding;
use crate::uri;

/// The parts of the `initialize` request that affect the server's answers.
#[derive(Default)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    /// The folder that paths in its settings are relative to.
    pub(crate) folder: PathBuf,
    pub(crate) wants_plain_text: bool,
    pub(crate) supports_nested_symbols: bool,
    pub(crate) supports_code_action_literals: bool,
    pub(crate) supports_related_information: bool,
    pub(crate) supports_prepare_rename: bool,
    pub(crate) supports_progress: bool,
}

impl Client {
    /// Reads only the members that matter, so that nothing a newer client sends can be an error.
    pub(crate) fn new(params: &Value) -> Self {
        let capabilities = &params["capabilities"];
        let documents = &capabilities["textDocument"];
        let formats = &documents["hover"]["contentFormat"];
        let folder = [&params["workspaceFolders"][0]["uri"], &params["rootUri"]]
            .into_iter()
            .find_map(|uri| Url::parse(uri.as_str()?).ok());
        Self {
            encoding: Encoding::choose(strings(&capabilities["general"]["positionEncodings"])),
            folder: folder.as_ref().map(uri::to_path).unwrap_or_default(),
            wants_plain_text: formats.is_array() && !strings(formats).any(|it| it == "markdown"),
            supports_nested_symbols: documents["documentSymbol"]["hierarchicalDocumentSymbolSupport"]
                == true,
            supports_code_action_literals: documents["codeAction"]["codeActionLiteralSupport"]
                .is_object(),
            supports_related_information: documents["publishDiagnostics"]["relatedInformation"]
                == true,
            supports_prepare_rename: documents["rename"]["prepareSupport"] == true,
            supports_progress: capabilities["window"]["workDoneProgress"] == true,
        }
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .into_iter()
        .flatten()
        .flat_map(Value::as_str)
}
