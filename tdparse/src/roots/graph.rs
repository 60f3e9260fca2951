//! Which files include which, read from their text without evaluating it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use memchr::{memmem, memrchr};

use super::Root;
use crate::paths::{identity, tidy};
use crate::{FileSystem, Source};

/// Where a project keeps its copy of LLVM's monorepo, if it is not itself part of one.
const MONOREPO_FOLDERS: [&str; 4] = ["", "llvm", "llvm-project", "third_party/llvm-project"];

/// The includes of the files read so far.
pub(super) struct Graph<'a> {
    pub(super) files: &'a dyn FileSystem,
    include_dirs: &'a [PathBuf],
    /// `None` for a file that cannot be read.
    names: HashMap<PathBuf, Option<Rc<[String]>>>,
    /// Each identity costs several system calls, and every root asks for the same ones.
    identities: HashMap<PathBuf, PathBuf>,
}

/// A root with all that it includes, whatever `#ifdef`s lie between.
#[derive(Clone, Debug)]
pub struct Closure {
    /// With the include folders that had to be added.
    pub root: Root,
    /// The [`identity`] of each file, the root's too.
    pub files: HashSet<PathBuf>,
    /// Whether every include was found.
    pub(super) is_complete: bool,
}

impl<'a> Graph<'a> {
    pub(super) fn new(files: &'a dyn FileSystem, include_dirs: &'a [PathBuf]) -> Self {
        Self {
            files,
            include_dirs,
            names: HashMap::new(),
            identities: HashMap::new(),
        }
    }

    /// Whether `includer` has an `include` of `file`.
    pub(super) fn includes(&mut self, includer: &Path, file: &Path) -> bool {
        let (names, wanted) = (
            self.names_in(includer).unwrap_or_default(),
            self.identity(file),
        );
        let names = names.iter();
        let mut names = names.filter(|name| Path::new(name).file_name() == file.file_name());
        names.any(|name| self.resolve_in_any_root(name, includer).as_ref() == Some(&wanted))
    }

    /// The identity of each other file that `includer` has an `include` of.
    pub(super) fn included_by(&mut self, includer: &Path) -> Vec<PathBuf> {
        let (names, own) = (
            self.names_in(includer).unwrap_or_default(),
            self.identity(includer),
        );
        let found = (names.iter()).filter_map(|name| self.resolve_in_any_root(name, includer));
        found.filter(|it| *it != own).collect()
    }

    /// The root is not known yet, and its folder may be any that holds the includer.
    fn resolve_in_any_root(&mut self, name: &str, includer: &Path) -> Option<PathBuf> {
        let mut root = Root::alone(includer.to_owned());
        root.include_dirs = includer.ancestors().skip(1).map(Path::to_owned).collect();
        let found = self.resolve(name, includer, &mut root)?;
        Some(self.identity(&found))
    }

    pub(super) fn closure(&mut self, root: Root) -> Closure {
        let mut unread = vec![root.path.clone()];
        let mut closure = Closure {
            files: HashSet::from([self.identity(&root.path)]),
            root,
            is_complete: true,
        };
        while let Some(file) = unread.pop() {
            for name in self.names_in(&file).unwrap_or_default().iter() {
                match self.resolve(name, &file, &mut closure.root) {
                    Some(found) if closure.files.insert(self.identity(&found)) => {
                        unread.push(found)
                    }
                    Some(_) => {}
                    None => closure.is_complete = false,
                }
            }
        }
        closure
    }

    /// Looks where a [`crate::Loader`] would. After that, `mlir/IR/OpBase.td` is looked for in a
    /// neighbouring `mlir/include`, which joins the root's folders.
    fn resolve(&mut self, name: &str, includer: &Path, root: &mut Root) -> Option<PathBuf> {
        let usual = (root.search_path(includer, self.include_dirs))
            .find_map(|folder| self.existing(&folder, name));
        if usual.is_some() {
            return usual;
        }
        let (project, _) = name.split_once('/')?;
        let (folder, found) = (root.path.ancestors().skip(1))
            .flat_map(|folder| MONOREPO_FOLDERS.map(|monorepo| folder.join(monorepo)))
            .map(|monorepo| tidy(&monorepo.join(project).join("include")))
            .find_map(|folder| self.existing(&folder, name).map(|found| (folder, found)))?;
        root.include_dirs.push(folder);
        Some(found)
    }

    fn existing(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let path = tidy(&folder.join(name));
        self.names_in(&path).map(|_| path)
    }

    pub(super) fn identity(&mut self, path: &Path) -> PathBuf {
        let known = self.identities.entry(path.to_owned());
        known.or_insert_with(|| identity(path)).clone()
    }

    /// The names that `file` includes, or `None` if it cannot be read.
    fn names_in(&mut self, file: &Path) -> Option<Rc<[String]>> {
        let files = self.files;
        let names = self.names.entry(file.to_owned()).or_insert_with(|| {
            let source = Source::new(file, files.read(file).ok()?);
            Some(included_names(source.bytes()).collect())
        });
        names.clone()
    }
}

/// The name after each `include`. This searches and does not lex, because a folder of a large
/// target holds megabytes. So it may find too much, as in a block comment.
pub fn included_names(text: &[u8]) -> impl Iterator<Item = String> {
    const KEYWORD: &[u8] = b"include";
    memmem::find_iter(text, KEYWORD).filter_map(|at| {
        let quoted = text[at + KEYWORD.len()..].trim_ascii_start();
        let name = quoted
            .strip_prefix(b"\"")?
            .split(|&byte| byte == b'"')
            .next()?;
        let before = &text[memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1)..at];
        let is_statement = !before.ends_with(b"#") && memmem::find(before, b"//").is_none();
        is_statement.then(|| String::from_utf8_lossy(name).into_owned())
    })
}
