//! Reads git's objects through long-lived processes, since a review reads thousands of them.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use super::repository::{self, Repository};

/// The attributes that make a checkout write other text than git stores. Line ends do not matter.
const REWRITING: [&str; 3] = ["filter", "ident", "working-tree-encoding"];

pub(super) struct Objects {
    repository: Repository,
    /// The commit whose attributes apply, or `None` for those of the working tree.
    attribute_source: Option<String>,
    contents: Option<Server>,
    attributes: Option<Server>,
}

impl Objects {
    pub(super) fn new(repository: Repository, attribute_source: Option<String>) -> Self {
        Self {
            repository,
            attribute_source,
            contents: None,
            attributes: None,
        }
    }

    /// An object's content, as it is stored.
    pub(super) fn stored(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let mut git = self.git();
        git.args(["cat-file", "--batch=%(objectsize)"]);
        let answer = Server::ask(&mut self.contents, git, format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        answer.read_line(&mut header)?;
        let lost = |_| io::Error::new(ErrorKind::InvalidData, format!("git cannot read {name}"));
        let size: usize = header.trim_end().parse().map_err(lost)?;
        let mut body = vec![0; size + "\n".len()];
        answer.read_exact(&mut body)?;
        body.pop();
        Ok(body)
    }

    /// The file at `path` as a checkout would write it, through the filters that its attributes
    /// name. `--batch` misstates a filtered file's size, so each of those takes a process.
    pub(super) fn checked_out(&mut self, path: &Path, hash: &str) -> io::Result<Vec<u8>> {
        let path = path.strip_prefix(&self.repository.root).unwrap_or(path);
        if !self.is_rewritten(path)? {
            return self.stored(hash);
        }
        let mut git = self.git();
        git.args(["cat-file", "--filters", "--path"])
            .arg(path)
            .arg(hash);
        repository::output(git).map_err(io::Error::other)
    }

    fn is_rewritten(&mut self, path: &Path) -> io::Result<bool> {
        let mut git = self.git();
        git.args(["check-attr", "--stdin", "-z"]).args(REWRITING);
        let question = [path.as_os_str().as_encoded_bytes(), b"\0"].concat();
        let answer = Server::ask(&mut self.attributes, git, &question)?;
        // For each attribute come the path, the attribute's name and its value.
        let fields = answer.split(0).take(3 * REWRITING.len());
        let fields: Vec<_> = fields.collect::<Result<_, _>>()?;
        let unspecified = fields
            .chunks(3)
            .filter(|it| it.get(2).is_some_and(|it| it == b"unspecified"));
        Ok(unspecified.count() < REWRITING.len())
    }

    fn git(&self) -> Command {
        let mut git = self.repository.git();
        git.envs(
            self.attribute_source
                .iter()
                .map(|it| ("GIT_ATTR_SOURCE", it)),
        );
        git.env("GIT_FLUSH", "1");
        git
    }
}

/// A git command that answers one question after another.
struct Server {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Server {
    /// Starts `git` unless `slot` has it running, and gives the stream that has the answer.
    fn ask<'s>(
        slot: &'s mut Option<Self>,
        mut git: Command,
        question: &[u8],
    ) -> io::Result<&'s mut BufReader<ChildStdout>> {
        let server = match slot.take() {
            Some(server) => server,
            None => {
                let mut child = git.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
                let answers = BufReader::new(child.stdout.take().ok_or(ErrorKind::BrokenPipe)?);
                Self { child, answers }
            }
        };
        let Self { child, answers } = slot.insert(server);
        (child.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?).write_all(question)?;
        Ok(answers)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}
