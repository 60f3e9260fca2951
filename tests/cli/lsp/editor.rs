//! A client of the protocol. Places are written as text, so that tests read without counting.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::support::{Sandbox, TDRS};

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(600);

pub(super) struct Editor {
    pub(super) sandbox: Sandbox,
    pub(super) server: Child,
    /// The result of `initialize`.
    pub(super) offer: Value,
    /// Every notification so far.
    pub(super) notifications: Vec<Value>,
    messages: Receiver<Value>,
    /// The text of each open file, by its URI.
    texts: HashMap<String, String>,
    /// Numbers both requests and versions.
    count: i64,
}

impl Editor {
    pub(super) fn spawn(args: &str) -> Self {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(TDRS, args);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(|| read_message(&mut output)).try_for_each(|it| sender.send(it))
        });
        Self {
            sandbox,
            server,
            offer: Value::Null,
            notifications: Vec::new(),
            messages,
            texts: HashMap::new(),
            count: 0,
        }
    }

    pub(super) fn start() -> Self {
        Self::start_with("lsp", json!({}))
    }

    pub(super) fn start_with(args: &str, mut initialize: Value) -> Self {
        let mut editor = Self::spawn(args);
        initialize["rootUri"] = editor.uri("").into();
        if initialize["capabilities"].is_null() {
            initialize["capabilities"] = json!({ "textDocument": {
                "codeAction": { "codeActionLiteralSupport": {} },
                "publishDiagnostics": { "relatedInformation": true },
            }});
        }
        editor.offer = editor.request("initialize", initialize);
        editor.notify("initialized", json!({}));
        editor
    }

    pub(super) fn uri(&self, file: &str) -> String {
        let path = self.sandbox.path(file);
        let bytes = path.to_str().unwrap().bytes().map(|byte| match byte {
            b' ' | b'#' | b'%' | 0x80.. => format!("%{byte:02X}"),
            _ => char::from(byte).to_string(),
        });
        format!("file://{}", bytes.collect::<String>())
    }

    pub(super) fn send_bytes(&mut self, bytes: impl AsRef<[u8]>) {
        let input = self.server.stdin.as_mut().unwrap();
        input.write_all(bytes.as_ref()).unwrap();
    }

    pub(super) fn send_body(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    pub(super) fn notify(&mut self, method: &str, params: Value) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        self.send_body(&message.to_string());
    }

    /// Sends a request, and gives its id.
    pub(super) fn ask(&mut self, method: &str, params: Value) -> i64 {
        self.count += 1;
        let id = self.count;
        let message = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        self.send_body(&message.to_string());
        id
    }

    /// The next message that is no notification.
    pub(super) fn response(&mut self) -> Value {
        loop {
            if let Some(response) = self.receive() {
                return response;
            }
        }
    }

    fn receive(&mut self) -> Option<Value> {
        let message = self.messages.recv_timeout(PATIENCE).unwrap();
        if message["method"].is_null() {
            return Some(message);
        }
        self.notifications.push(message);
        None
    }

    #[track_caller]
    pub(super) fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let response = self.response();
        assert_eq!(
            (&response["id"], &response["error"]),
            (&json!(id), &Value::Null)
        );
        response["result"].clone()
    }

    /// Opens a file with the text that it has on disk.
    pub(super) fn open(&mut self, file: &str) {
        self.open_with(file, &self.sandbox.read(file));
    }

    pub(super) fn open_with(&mut self, file: &str, text: &str) {
        let uri = self.uri(file);
        let item = json!({ "uri": uri, "languageId": "tablegen", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": item }));
        self.texts.insert(uri, text.to_owned());
    }

    pub(super) fn close(&mut self, file: &str) {
        self.notify("textDocument/didClose", self.document(file));
        self.texts.remove(&self.uri(file));
    }

    /// Replaces the first `old` in an open file, as an incremental edit.
    #[track_caller]
    pub(super) fn replace(&mut self, file: &str, old: &str, new: &str) {
        let text = self.text(file);
        let start = text.find(old).unwrap();
        let range = json!({
            "start": self.position(&text[..start]),
            "end": self.position(&text[..start + old.len()]),
        });
        let change = json!({ "range": range, "text": new });
        self.change(file, change, text.replacen(old, new, 1));
    }

    /// Replaces the whole text of an open file.
    pub(super) fn set_text(&mut self, file: &str, text: &str) {
        self.change(file, json!({ "text": text }), text.to_owned());
    }

    fn change(&mut self, file: &str, change: Value, text: String) {
        self.count += 1;
        let document = json!({ "uri": self.uri(file), "version": self.count });
        let params = json!({ "textDocument": document, "contentChanges": [change] });
        self.notify("textDocument/didChange", params);
        self.texts.insert(self.uri(file), text);
    }

    pub(super) fn text(&self, file: &str) -> String {
        let open = self.texts.get(&self.uri(file)).cloned();
        open.unwrap_or_else(|| fs::read_to_string(self.sandbox.path(file)).unwrap())
    }

    pub(super) fn document(&self, file: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(file) } })
    }

    /// The parameters of a request at the `|` of `snippet`, which the file holds without it.
    #[track_caller]
    pub(super) fn at(&self, file: &str, snippet: &str) -> Value {
        let text = self.text(file);
        let start = text.find(&snippet.replacen('|', "", 1)).expect(snippet);
        let mut params = self.document(file);
        params["position"] = self.position(&text[..start + snippet.find('|').unwrap()]);
        params
    }

    #[track_caller]
    pub(super) fn request_at(&mut self, method: &str, file: &str, snippet: &str) -> Value {
        self.request(&format!("textDocument/{method}"), self.at(file, snippet))
    }

    /// The position at the end of `before`.
    fn position(&self, before: &str) -> Value {
        let last_line = before.rsplit('\n').next().unwrap();
        json!({ "line": before.matches('\n').count(), "character": self.width(last_line) })
    }

    fn width(&self, text: &str) -> usize {
        match self.offer["capabilities"]["positionEncoding"].as_str() {
            Some("utf-8") => text.len(),
            Some("utf-32") => text.chars().count(),
            _ => text.encode_utf16().count(),
        }
    }

    /// `file:line: text` for a range, with lines counted from one.
    pub(super) fn show(&self, uri: &Value, range: &Value) -> String {
        let uri = uri.as_str().unwrap();
        let open = self.texts.get(uri).cloned();
        let text = open.unwrap_or_else(|| fs::read_to_string(&uri["file://".len()..]).unwrap());
        let [start, end] = self.offsets(&text, range);
        let (file, line) = (uri.rsplit('/').next().unwrap(), &range["start"]["line"]);
        format!("{file}:{}: {}", number(line) + 1, &text[start..end])
    }

    fn offsets(&self, text: &str, range: &Value) -> [usize; 2] {
        [&range["start"], &range["end"]].map(|position| {
            let lines = text.split_inclusive('\n');
            let start: usize = (lines.take(number(&position["line"])).map(str::len)).sum();
            (start..=text.len())
                .filter(|&end| text.is_char_boundary(end))
                .find(|&end| self.width(&text[start..end]) == number(&position["character"]))
                .unwrap()
        })
    }

    /// The text of a file after a list of edits, which are in order.
    pub(super) fn edited(&self, file: &str, edits: &Value) -> String {
        let (old, mut new) = (self.text(file), self.text(file));
        for edit in list(edits).iter().rev() {
            let [start, end] = self.offsets(&old, &edit["range"]);
            new.replace_range(start..end, edit["newText"].as_str().unwrap());
        }
        new
    }

    pub(super) fn show_all(&self, locations: &Value) -> Vec<String> {
        let locations = locations.as_array().into_iter().flatten();
        (locations.map(|it| self.show(&it["uri"], &it["range"]))).collect()
    }

    /// Waits until every edit so far is evaluated.
    pub(super) fn settle(&mut self) {
        self.request("workspace/symbol", json!({ "query": "\u{1}" }));
    }

    /// The diagnostics of a file, once every edit so far is evaluated.
    pub(super) fn diagnostics(&mut self, file: &str) -> Vec<Value> {
        self.settle();
        self.published(file)
    }

    /// The same, as the places that they underline.
    pub(super) fn underlined(&mut self, file: &str) -> Vec<String> {
        let (uri, diagnostics) = (json!(self.uri(file)), self.diagnostics(file));
        (diagnostics.iter().map(|it| self.show(&uri, &it["range"]))).collect()
    }

    /// Waits, without sending anything, until the server has published `count` diagnostics.
    pub(super) fn await_diagnostics(&mut self, file: &str, count: usize) {
        while self.published(file).len() != count {
            assert_eq!(self.receive(), None);
        }
    }

    fn published(&self, file: &str) -> Vec<Value> {
        let last = self.notifications.iter().rfind(|it| {
            it["method"] == "textDocument/publishDiagnostics"
                && it["params"]["uri"] == self.uri(file)
        });
        last.map_or(Vec::new(), |it| list(&it["params"]["diagnostics"]))
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

pub(super) fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// One member of each item of a list.
pub(super) fn each(items: &Value, member: &str) -> Vec<String> {
    let members = list(items).into_iter();
    (members.map(|item| item[member].as_str().unwrap().to_owned())).collect()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut lines = output.lines().map_while(Result::ok);
    let header = lines.next()?;
    let length = header.strip_prefix("Content-Length: ").unwrap();
    assert_eq!(lines.next().unwrap(), "");
    let mut body = Vec::new();
    (output.take(length.parse().unwrap()).read_to_end(&mut body)).unwrap();
    serde_json::from_slice(&body).ok()
}
