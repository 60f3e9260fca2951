//! Reading messages. lsp-server's own reader stops for good at the first malformed one.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

const LENGTH_HEADER: &str = "content-length:";

/// Input that is not a valid message, and must be answered with an error.
pub(super) struct Malformed {
    /// Null if no id could be read.
    id: Value,
    code: ErrorCode,
    why: String,
}

impl Malformed {
    fn new(id: Value, code: ErrorCode, why: impl ToString) -> Self {
        let why = why.to_string();
        Self { id, code, why }
    }

    /// Writes the response directly, because lsp-server's type cannot have a null id.
    pub(super) fn reply(&self, output: &mut impl Write) -> io::Result<()> {
        let error = json!({ "code": self.code as i32, "message": self.why });
        let body = json!({ "jsonrpc": "2.0", "id": self.id, "error": error }).to_string();
        write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        output.flush()
    }
}

/// The next message, or `None` where the input ends.
pub(super) fn read(input: &mut impl BufRead) -> Option<Result<Message, Malformed>> {
    let (mut length, mut has_headers) = (None, false);
    loop {
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).ok().filter(|&n| n > 0)?;
        let line = String::from_utf8_lossy(line.trim_ascii()).to_ascii_lowercase();
        if line.is_empty() && has_headers {
            break;
        }
        has_headers = !line.is_empty();
        // If the last length was too short, the rest of that body precedes this header.
        if let Some((_, number)) = line.rsplit_once(LENGTH_HEADER) {
            length = number.trim().parse::<u64>().ok();
        }
    }
    let Some(length) = length else {
        let why = "the header gives no Content-Length";
        return Some(Err(Malformed::new(Value::Null, ErrorCode::ParseError, why)));
    };
    let mut body = Vec::new();
    let count = input.take(length).read_to_end(&mut body).ok()?;
    (count as u64 == length).then(|| parse(&body))
}

fn parse(body: &[u8]) -> Result<Message, Malformed> {
    let value: Value = serde_json::from_slice(body)
        .map_err(|error| Malformed::new(Value::Null, ErrorCode::ParseError, error))?;
    let id = value.get("id").cloned();
    let is_response = value.get("result").or(value.get("error")).is_some();
    let message = match id {
        _ if !value.is_object() => Err(serde::de::Error::custom("a message is a JSON object")),
        Some(_) if is_response => serde_json::from_value(value).map(Message::Response),
        Some(_) => serde_json::from_value(value).map(Message::Request),
        None => serde_json::from_value(value).map(Message::Notification),
    };
    let id = id.filter(|id| id.is_number() || id.is_string());
    message
        .map_err(|error| Malformed::new(id.unwrap_or_default(), ErrorCode::InvalidRequest, error))
}
