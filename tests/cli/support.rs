//! Running programs in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use itertools::Itertools;
use tempfile::TempDir;

pub(crate) const TDRS: &str = env!("CARGO_BIN_EXE_tdrs");

/// The full path of one of the project's files.
pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The full path of one of the conformance corpus's files.
pub(crate) fn corpus(path: &str) -> PathBuf {
    project("../shared/corpus").join(path)
}

/// An input to which two backends apply.
pub(crate) fn operations_and_a_table() -> String {
    let [operations, tables] = ["defs/DXIL.td", "defs/SearchableTable.td"].map(project);
    format!(
        "include {operations:?}\ninclude {tables:?}\nclass Color; def Red : Color;\n\
         def Colors : GenericEnum {{ let FilterClass = \"Color\"; }}\n"
    )
}

/// The first block of code under `heading` in one of the project's pages.
#[track_caller]
pub(crate) fn documented(page: &str, heading: &str) -> String {
    let page = fs::read_to_string(project(page)).unwrap();
    let lines = page.lines().skip_while(|line| *line != heading);
    let lines = lines.skip_while(|line| !line.starts_with("```")).skip(1);
    let block: String = lines
        .take_while(|line| *line != "```")
        .map(|line| format!("{line}\n"))
        .collect();
    assert!(!block.is_empty(), "no code under `{heading}`");
    block
}

/// Keeps the user's own settings from git.
const GIT_SETTINGS: [(&str, &str); 6] = [
    ("GIT_CONFIG_GLOBAL", "/dev/null"),
    ("GIT_CONFIG_NOSYSTEM", "1"),
    ("GIT_AUTHOR_NAME", "tests"),
    ("GIT_AUTHOR_EMAIL", "tests@example.invalid"),
    ("GIT_COMMITTER_NAME", "tests"),
    ("GIT_COMMITTER_EMAIL", "tests@example.invalid"),
];

/// A `PATH` on which scripts find the tdrs under test.
fn search_path() -> OsString {
    let own = Path::new(TDRS).parent().map(Path::to_owned);
    let inherited = env::var_os("PATH").unwrap_or_default();
    env::join_paths(own.into_iter().chain(env::split_paths(&inherited))).unwrap()
}

/// A temporary folder, in which commands run.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in one of its folders, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.sorted().collect()
    }

    pub(crate) fn modified(&self, name: &str) -> SystemTime {
        fs::metadata(self.path(name)).unwrap().modified().unwrap()
    }

    /// Dates a file back by an hour, so that any later write shows in its time stamp.
    pub(crate) fn age(&self, name: &str) -> SystemTime {
        let file = fs::File::options()
            .write(true)
            .open(self.path(name))
            .unwrap();
        file.set_modified(self.modified(name) - Duration::from_secs(3600))
            .unwrap();
        self.modified(name)
    }

    /// Writes a file, with a time stamp that is later than `output`'s on any file system.
    pub(crate) fn edit_after(&self, name: &str, text: &str, output: &str) {
        self.write(name, text);
        while self.modified(name) <= self.modified(output) {
            std::thread::sleep(Duration::from_millis(10));
            self.write(name, text);
        }
    }

    /// Runs a shell script, which stops at its first failure.
    pub(crate) fn shell(&self, script: &str) -> Run {
        Run::of(self.command("sh", "-ec").arg(script))
    }

    /// `program`, ready to run here. `args` are split as a shell would split them.
    pub(crate) fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(args).unwrap())
            .current_dir(&self.0)
            .envs(GIT_SETTINGS)
            .env("PATH", search_path())
            .env_remove("TDRS_FALLBACK")
            .env_remove("TDRS_VERIFY")
            .stdin(Stdio::null());
        command
    }

    pub(crate) fn tdrs(&self, args: &str) -> Run {
        Run::of(&mut self.command(TDRS, args))
    }
}

/// How a command ended.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command
            .output()
            .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        Self {
            status: output
                .status
                .code()
                .unwrap_or_else(|| panic!("{command:?} was killed")),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    #[track_caller]
    pub(crate) fn success(self) -> Self {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that the command exited with `status` and said `message` on standard error.
    #[track_caller]
    pub(crate) fn failure(self, status: i32, message: &str) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        assert!(
            self.stderr.contains(message),
            "no `{message}` in:\n{}",
            self.stderr
        );
        self
    }
}
