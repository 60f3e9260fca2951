//! Between paths and the protocol's URIs.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{
    AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode, utf8_percent_encode,
};

use tdparse::paths::tidy;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// A document that is no file, such as an untitled one, gets a name in the working folder.
pub(crate) fn to_path(uri: &Uri) -> PathBuf {
    if !uri.scheme().is_some_and(|it| it.eq_lowercase("file")) {
        let name = utf8_percent_encode(uri.as_str(), NON_ALPHANUMERIC).to_string();
        return tidy(Path::new(&name));
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    let host = uri.authority().map_or("", |it| it.as_str());
    tidy(Path::new(&match host {
        _ if !cfg!(windows) => path.into_owned(),
        "" => path.trim_start_matches('/').to_owned(),
        host => format!("//{host}{path}"),
    }))
}

pub(crate) fn from_path(path: &Path) -> Option<Uri> {
    let mut path = tidy(path).to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.replace('\\', "/");
    }
    let prefix = match path.as_bytes() {
        [b'/', b'/', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    let escaped = percent_encode(path.as_bytes(), ESCAPED);
    format!("{prefix}{escaped}").parse().ok()
}
