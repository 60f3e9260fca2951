//! The protocol's life cycle, and the main loop, which handles messages and finished analyses.

mod capabilities;
mod methods;
mod notifications;
mod publish;
mod requests;
mod searches;
mod transport;

use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Message, Request, RequestId, Response};
use lsp_types::notification::{Exit, LogMessage, Notification};
use lsp_types::request::{Initialize, Request as _, Shutdown};
use lsp_types::{LogMessageParams, MessageType};
use serde_json::json;
use tdparse::Cancellation;
use tdparse::roots::Settings;

use self::publish::Published;
use self::requests::Waiting;
use self::searches::{News, Running};
use self::transport::Malformed;
use crate::analysis::{self, Analysis, Job, Update};
use crate::client::Client;
use crate::documents::Documents;
use crate::overlay::{OpenFile, Revision};
use crate::uri::ClientUris;

/// How the connection to the client ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The client asked for a shutdown first.
    Orderly,
    /// It left without a shutdown. The protocol then asks for exit status 1.
    Abrupt,
}

/// Serves one client until it sends `exit` or `input` ends.
///
/// # Errors
/// If `output` cannot be written.
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    settings: Settings,
) -> io::Result<Ending> {
    let (events, event_queue) = mpsc::channel();
    let (jobs, job_queue) = mpsc::channel();
    let (messages, updates) = (events.clone(), events.clone());
    // Neither thread is joined: a read cannot be interrupted, and the last analysis is not needed.
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        std::iter::from_fn(|| transport::read(&mut input).map(Event::Message))
            .chain([Event::EndOfInput])
            .try_for_each(|event| messages.send(event).ok())
    });
    thread::spawn(move || {
        analysis::run(&job_queue, &|update| {
            drop(updates.send(Event::Update(update)))
        });
    });
    let mut server = Server::new(settings, jobs, events);
    let ending = server.run(&event_queue, &mut output);
    server.cancellation.cancel();
    (server.searches.iter()).for_each(|search| search.cancellation.cancel());
    ending
}

enum Event {
    Message(Result<Message, Malformed>),
    Update(Update),
    /// News from the search that has this number.
    Search(u64, News),
    EndOfInput,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

struct Server {
    phase: Phase,
    client: Client,
    client_uris: ClientUris,
    /// The settings from the command line.
    own_settings: Settings,
    /// The settings in effect: the client's, then those from the command line.
    settings: Settings,
    documents: Documents,
    revision: Revision,
    /// See [`Job::includes_changed`].
    includes_changed: Revision,
    jobs: Sender<Job>,
    /// Cancels the latest job.
    cancellation: Cancellation,
    waiting: Vec<Waiting>,
    searches: Vec<Running>,
    search_count: u64,
    /// For searches to report back through.
    events: Sender<Event>,
    published: Published,
    outbox: Vec<Message>,
}

impl Server {
    fn new(settings: Settings, jobs: Sender<Job>, events: Sender<Event>) -> Self {
        Self {
            phase: Phase::Starting,
            client: Client::default(),
            client_uris: ClientUris::default(),
            settings: crate::settings::absolute(&settings),
            own_settings: settings,
            documents: Documents::new(),
            revision: 0,
            includes_changed: 0,
            jobs,
            cancellation: Cancellation::default(),
            waiting: Vec::new(),
            searches: Vec::new(),
            search_count: 0,
            events,
            published: Published::new(),
            outbox: Vec::new(),
        }
    }

    fn run(&mut self, events: &Receiver<Event>, output: &mut impl Write) -> io::Result<Ending> {
        loop {
            let deadline = self.waiting.iter().filter_map(Waiting::deadline).min();
            let mut replaced = Vec::new();
            let patience = deadline.map_or(Duration::MAX, |it| it - Instant::now());
            match events.recv_timeout(patience) {
                Ok(Event::Message(Ok(Message::Notification(it)))) if it.method == Exit::METHOD => {
                    break;
                }
                Ok(Event::Message(Ok(Message::Notification(it)))) => self.take_notification(it),
                Ok(Event::Message(Ok(Message::Request(request)))) => self.take_request(request),
                Ok(Event::Message(Err(malformed))) => malformed.reply(output)?,
                Ok(Event::Update(update)) => replaced = self.take_update(&update),
                Ok(Event::Search(number, news)) => self.take_news(number, news),
                Ok(Event::Message(Ok(Message::Response(_)))) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Event::EndOfInput) | Err(RecvTimeoutError::Disconnected) => break,
            }
            self.answer_due();
            self.flush(output)?;
            // Freeing a large target takes milliseconds, so it happens after the replies are sent.
            drop(replaced);
        }
        Ok(match self.phase {
            Phase::ShutDown => Ending::Orderly,
            Phase::Starting | Phase::Serving => Ending::Abrupt,
        })
    }

    fn flush(&mut self, output: &mut impl Write) -> io::Result<()> {
        self.outbox.drain(..).try_for_each(|mut message| {
            match &mut message {
                Message::Request(request) => Some(&mut request.params),
                Message::Notification(notification) => Some(&mut notification.params),
                Message::Response(response) => response.result.as_mut(),
            }
            .into_iter()
            .for_each(|content| self.client_uris.restore(content));
            message.write(output)
        })
    }

    fn take_request(&mut self, request: Request) {
        match (self.phase, request.method.as_str()) {
            (Phase::Starting, Initialize::METHOD) => self.initialize(request),
            (Phase::Starting, _) => {
                let why = "`initialize` must come first";
                self.refuse(request.id, ErrorCode::ServerNotInitialized, why);
            }
            (Phase::Serving, Initialize::METHOD) => {
                let why = "the server is initialized already";
                self.refuse(request.id, ErrorCode::InvalidRequest, why);
            }
            (Phase::Serving, Shutdown::METHOD) => self.shut_down(request.id),
            (Phase::Serving, _) => self.queue(request),
            (Phase::ShutDown, _) => {
                let why = "the server is shut down";
                self.refuse(request.id, ErrorCode::InvalidRequest, why);
            }
        }
    }

    fn initialize(&mut self, request: Request) {
        let params = request.params;
        if !params["capabilities"].is_object() {
            let why = "`initialize` needs an object called `capabilities`";
            return self.refuse(request.id, ErrorCode::InvalidParams, why);
        }
        self.phase = Phase::Serving;
        self.client = Client::new(&params);
        let result = json!({
            "capabilities": capabilities::offered(&self.client),
            "serverInfo": { "name": "tdrs", "version": env!("CARGO_PKG_VERSION") },
        });
        self.outbox
            .push(Response::new_ok(request.id, result).into());
        let options = &params["initializationOptions"];
        self.configure(options.get("tdrs").unwrap_or(options));
    }

    /// Cancels the work on the last revision, and starts on a new one.
    fn start_job(&mut self) {
        self.revision += 1;
        std::mem::take(&mut self.cancellation).cancel();
        // The other end lives as long as this one.
        let _ = self.jobs.send(Job {
            revision: self.revision,
            includes_changed: self.includes_changed,
            open: self.open_files(),
            settings: self.settings.clone(),
            cancellation: self.cancellation.clone(),
        });
    }

    fn open_files(&self) -> Arc<[OpenFile]> {
        let open = self.documents.values().map(|document| OpenFile {
            identity: document.identity.clone(),
            source: document.source.clone(),
            edited: document.edited,
        });
        open.collect()
    }

    /// Stores an update, and returns the analyses that it replaces.
    fn take_update(&mut self, update: &Update) -> Vec<Arc<Analysis>> {
        let mut replaced = Vec::new();
        let root = &update.analysis.root;
        for path in &update.documents {
            let Some(document) = self.documents.get_mut(path) else {
                continue;
            };
            let last = (document.analysis).replace((update.analysis.clone(), update.revision));
            let is_new_root = last.as_ref().is_none_or(|(last, _)| last.root != *root);
            replaced.extend(last.map(|(last, _)| last));
            if is_new_root {
                let (file, root) = (document.source.path().display(), root.path.display());
                let message = format!("the root of {file} is {root}");
                self.log(MessageType::INFO, message);
            }
        }
        if update.revision == self.revision && self.phase == Phase::Serving {
            self.publish();
        }
        replaced
    }

    fn refuse(&mut self, id: RequestId, code: ErrorCode, why: impl ToString) {
        let response = Response::new_err(id, code as i32, why.to_string());
        self.outbox.push(response.into());
    }

    fn notify<N: Notification>(&mut self, params: N::Params) {
        let notification = lsp_server::Notification::new(N::METHOD.to_owned(), params);
        self.outbox.push(notification.into());
    }

    fn log(&mut self, typ: MessageType, message: String) {
        self.notify::<LogMessage>(LogMessageParams { typ, message });
    }
}
