//! From an edit to the language server's diagnostics.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::measure::{self, Call};
use crate::{Options, Result};

/// A target's folder, its root, the file that is edited, and a class that the file can use.
const JOBS: [(&str, &str, &str, &str); 4] = [
    ("DirectX", "DXIL.td", "DXIL.td", "LLVMType<i32>"),
    ("X86", "X86.td", "X86RegisterInfo.td", "SubRegIndex<8>"),
    ("X86", "X86.td", "X86InstrArithmetic.td", "SubRegIndex<8>"),
    ("X86", "X86.td", "X86SchedIceLake.td", "SubRegIndex<8>"),
];

/// Edits are far shorter than runs of the reference, so more of them are timed.
const EDITS_PER_RUN: usize = 4;

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    let is_kept = |file: &str| format!("lsp {file}").contains(&options.filter);
    let jobs: Vec<_> = JOBS.iter().filter(|job| is_kept(job.2)).collect();
    if jobs.is_empty() {
        return Ok(false);
    }
    println!(
        "\nFrom an edit to its diagnostics in tdrs, then llvm-tblgen's reading of the root.\n"
    );
    println!("| Edited file | Wall time (ms) | Hover (ms) | Definition (ms) | Completion (ms) |");
    println!("| --- | --- | --- | --- | --- |");
    for (target, root, file, class) in jobs {
        let llvm = fs::canonicalize(options.tree.join("llvm"))?;
        let folder = llvm.join("lib/Target").join(target);
        let includes = [llvm.join("include"), folder.clone()].map(|dir| ["-I".into(), dir.into()]);
        let mut args: Vec<OsString> = includes.concat();
        args.extend(["-null-backend".into(), folder.join(root).into()]);

        let mut session = Session::open(&options.tdrs, &folder.join(file))?;
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let mut requests = ["hover", "definition", "completion"].map(|it| (it, Vec::new()));
        for _ in 0..options.runs.get() {
            theirs.push(Call(&options.reference, &args).cost()?.wall);
            for _ in 0..EDITS_PER_RUN {
                ours.push(session.edit(class)?);
            }
            for (method, times) in &mut requests {
                times.push(session.request(method)?);
            }
        }
        session.end()?;
        let milliseconds = |times: Vec<f64>| measure::median(times.into_iter()) * 1000.0;
        let (ours, theirs) = (milliseconds(ours), milliseconds(theirs));
        let [hover, definition, completion] = requests.map(|(_, times)| milliseconds(times));
        println!(
            "| `lsp {file}` | {ours:.1} / {theirs:.0} (**{:.1}×**) | {hover:.1} | {definition:.1} | {completion:.1} |",
            theirs / ours
        );
    }
    Ok(true)
}

/// A server with one file open, whose last line is the benchmark's.
struct Session {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
    line: usize,
    version: u32,
}

impl Session {
    fn open(tdrs: &Path, file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file)? + "\n";
        let mut command = Command::new(tdrs);
        let command = command
            .arg("lsp")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut server = command.spawn()?;
        let escaped = file
            .as_os_str()
            .as_encoded_bytes()
            .iter()
            .map(|&byte| match byte {
                b'/' => "/".to_owned(),
                _ => format!("%{byte:02X}"),
            });
        let mut session = Self {
            input: server.stdin.take().ok_or("no input")?,
            output: BufReader::new(server.stdout.take().ok_or("no output")?),
            server,
            uri: format!("file://{}", escaped.collect::<String>()),
            line: text.lines().count(),
            version: 0,
        };
        let params = json!({ "capabilities": {} });
        session.send(json!({ "id": 0, "method": "initialize", "params": params }))?;
        let item = json!({ "uri": session.uri, "languageId": "", "version": 0, "text": text });
        let params = json!({ "textDocument": item });
        session.send(json!({ "method": "textDocument/didOpen", "params": params }))?;
        session.receive(|message| message["params"]["version"] == 0)?;
        Ok(session)
    }

    /// Types a new def, with a message that shows that this very text was evaluated.
    fn edit(&mut self, class: &str) -> Result<f64> {
        self.version += 1;
        let version = self.version;
        let line = |below: usize| json!({ "line": self.line + below, "character": 0 });
        let text = format!("def Edit : {class}; dump \"edit {version}\";\n");
        let params = json!({
            "textDocument": { "uri": self.uri, "version": version },
            "contentChanges": [{ "range": { "start": line(0), "end": line(1) }, "text": text }],
        });
        let start = Instant::now();
        self.send(json!({ "method": "textDocument/didChange", "params": params }))?;
        let published = self.receive(|message| message["params"]["version"] == version)?;
        let elapsed = start.elapsed().as_secs_f64();
        let diagnostics = &published["params"]["diagnostics"];
        let all = || diagnostics.as_array().into_iter().flatten();
        let is_evaluated = all().any(|it| it["message"] == format!("edit {version}"));
        if !is_evaluated || all().any(|it| it["severity"] == 1 && it["code"].is_null()) {
            return Err(format!("an edit gave the wrong diagnostics: {diagnostics}").into());
        }
        Ok(elapsed)
    }

    /// Asks about the class in the typed line.
    fn request(&mut self, method: &str) -> Result<f64> {
        let position = json!({ "line": self.line, "character": 12 });
        let params = json!({ "textDocument": { "uri": self.uri }, "position": position });
        let start = Instant::now();
        self.send(
            json!({ "id": 1, "method": format!("textDocument/{method}"), "params": params }),
        )?;
        if self.receive(|message| message["id"] == 1)?["result"].is_null() {
            return Err(format!("`{method}` gave nothing").into());
        }
        Ok(start.elapsed().as_secs_f64())
    }

    fn end(mut self) -> Result<()> {
        self.send(json!({ "id": 2, "method": "shutdown" }))?;
        self.send(json!({ "method": "exit" }))?;
        self.server.wait()?;
        Ok(())
    }

    fn send(&mut self, mut message: Value) -> Result<()> {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        Ok(self.input.write_all(framed.as_bytes())?)
    }

    fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let mut header = String::new();
            self.output.read_line(&mut header)?;
            self.output.read_line(&mut header)?;
            let length = header.trim().strip_prefix("Content-Length: ");
            let mut body = vec![0; length.ok_or("the server has stopped")?.parse()?];
            self.output.read_exact(&mut body)?;
            let message = serde_json::from_slice(&body)?;
            if is_wanted(&message) {
                return Ok(message);
            }
        }
    }
}
