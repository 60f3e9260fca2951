//! Converts between paths and the protocol's URIs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tdparse::paths::tidy;
use url::{Url, form_urlencoded};

/// A document that is not a file, such as an untitled one, gets a name in the working folder.
pub(crate) fn to_path(uri: &Url) -> PathBuf {
    let file = (uri.scheme() == "file").then(|| uri.to_file_path().ok());
    let made_up = || String::from_iter(form_urlencoded::byte_serialize(uri.as_str().as_bytes()));
    tidy(&file.flatten().unwrap_or_else(|| made_up().into()))
}

pub(crate) fn from_path(path: &Path) -> Option<Url> {
    Url::from_file_path(tidy(path)).ok()
}

/// The client's own text for each URI that parsing changes, as when it escapes a raw `é`.
///
/// Some clients compare URIs as strings, so they must get back what they sent.
#[derive(Default)]
pub(crate) struct ClientUris(HashMap<String, String>);

impl ClientUris {
    pub(crate) fn remember(&mut self, sent: &str) {
        if let Some(parsed) = Url::parse(sent).ok().filter(|it| it.as_str() != sent) {
            self.0.insert(parsed.into(), sent.to_owned());
        }
    }

    /// Restores the client's text throughout an outgoing message, in both keys and values.
    pub(crate) fn restore(&self, message: &mut Value) {
        let restored = |text: String| self.0.get(&text).cloned().unwrap_or(text);
        match message {
            _ if self.0.is_empty() => {}
            Value::String(text) => *text = restored(std::mem::take(text)),
            Value::Array(items) => items.iter_mut().for_each(|item| self.restore(item)),
            Value::Object(members) => {
                for (key, mut value) in std::mem::take(members) {
                    self.restore(&mut value);
                    members.insert(restored(key), value);
                }
            }
            _ => {}
        }
    }
}
