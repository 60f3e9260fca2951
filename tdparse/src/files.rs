//! Where source files come from, and how an `include` is found.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::diagnostic::Fault;
use crate::limits::SOURCE_SIZE;
use crate::source::Source;

/// Where files come from: the disk by default, or a git revision, or memory.
pub trait FileSystem: Send + Sync {
    /// Reads a whole file. [`io::ErrorKind::NotFound`] moves an include search on to the next
    /// folder.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Lists a folder, for [finding roots](crate::roots). The default lists the disk, which suits
    /// a file system that only changes what some files hold.
    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let mut listing = Listing::default();
        for entry in fs::read_dir(folder)?.flatten() {
            let (path, kind) = (entry.path(), entry.file_type()?);
            if kind.is_dir() {
                listing.folders.push(path);
            } else if kind.is_file() || path.is_file() {
                listing.files.push(path);
            }
        }
        Ok(listing)
    }
}

/// The entries of a folder, each joined to the folder's path, in any order.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// Its files, and its links to files.
    pub files: Vec<PathBuf>,
    /// Its folders. Links to folders are left out, because they can form a loop.
    pub folders: Vec<PathBuf>,
}

/// The regular files on disk. It refuses pipes and devices, since reading one can block for ever.
pub struct Disk;

impl FileSystem for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        read_file(path)
    }
}

/// Where an `include` is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum IncludeSearch {
    /// Beside the including file, in the include folders, in an `include/` folder of the input's
    /// ancestors, and last beside the input and in the working folder.
    #[default]
    Nearby,
    /// As llvm-tblgen does: in the working folder, then in the include folders.
    Tblgen,
}

/// The settings that decide which file a name stands for.
#[derive(Clone, Default)]
pub(crate) struct Files {
    pub(crate) system: Option<Arc<dyn FileSystem>>,
    pub(crate) search: IncludeSearch,
    pub(crate) include_dirs: Vec<PathBuf>,
    /// Text that stands in for a file's, by [`normal_path`].
    pub(crate) unsaved: FxHashMap<PathBuf, Arc<[u8]>>,
}

impl Files {
    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if !self.unsaved.is_empty()
            && let Some(text) = self.unsaved.get(&normal_path(path))
        {
            return Ok(text.to_vec());
        }
        match &self.system {
            Some(system) => system.read(path),
            None => read_file(path),
        }
    }
}

impl Source {
    /// Reads and decodes a file. One that is past the limit on source size is refused unread.
    pub fn read(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::new(path.as_ref(), read_file(path.as_ref())?))
    }

    /// Reads and decodes a stream, up to the limit on source size.
    pub fn read_from(name: impl Into<PathBuf>, stream: impl Read) -> io::Result<Self> {
        Ok(Self::new(name, read_limited(stream, 0)?))
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    read_limited(file, size)
}

/// The size that is `expected` is only a hint, since a pipe or a device has none.
fn read_limited(stream: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let check = |size: usize| match size <= SOURCE_SIZE.most {
        true => Ok(()),
        false => Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            SOURCE_SIZE.message(),
        )),
    };
    check(expected)?;
    let mut bytes = Vec::with_capacity(expected);
    let mut stream = stream.take(SOURCE_SIZE.most as u64);
    stream.read_to_end(&mut bytes)?;
    if stream.limit() == 0 {
        check(bytes.len() + stream.into_inner().read(&mut [0])?)?;
    }
    Ok(bytes)
}

/// Opens the includes of one input, and reads each file once.
pub(crate) struct Includer<'a> {
    files: &'a Files,
    /// The folders that follow the including file's own.
    folders: Vec<PathBuf>,
    /// Each path that has been tried, with its file if it has one.
    tried: FxHashMap<OsString, Option<Source>>,
}

impl<'a> Includer<'a> {
    pub(crate) fn new(files: &'a Files, input: &Path) -> Self {
        let mut folders = files.include_dirs.clone();
        if files.search == IncludeSearch::Nearby {
            let ancestors = ancestors(folder_of(input));
            folders.extend(ancestors.iter().map(|ancestor| ancestor.join("include")));
            folders.extend([folder_of(input).to_owned(), PathBuf::new()]);
        }
        Self {
            files,
            folders,
            tried: FxHashMap::default(),
        }
    }

    pub(crate) fn open(&mut self, name: &str, including: &Path) -> Result<Source, Fault> {
        let first = match self.files.search {
            IncludeSearch::Nearby => folder_of(including),
            IncludeSearch::Tblgen => Path::new(""),
        };
        let folders = std::iter::once(first).chain(self.folders.iter().map(PathBuf::as_path));
        let paths = folders.map(|folder| folder.join(name));
        let mut failure = None;
        for path in paths.clone() {
            match self.tried.get(path.as_os_str()) {
                Some(Some(source)) => return Ok(source.clone()),
                Some(None) => continue,
                None => {}
            }
            match self.files.read(&path) {
                Ok(bytes) => {
                    let source = Source::new(&path, bytes);
                    self.tried.insert(path.into(), Some(source.clone()));
                    return Ok(source);
                }
                Err(error) if is_absence(&error) => _ = self.tried.insert(path.into(), None),
                Err(error) => {
                    failure.get_or_insert(format!("cannot read `{}`: {error}", path.display()));
                }
            }
        }
        Err(failure.map_or_else(|| not_found(name, paths), Fault::new))
    }

    /// The paths that were tried in vain, sorted.
    pub(crate) fn missing(&self) -> Vec<PathBuf> {
        let missing = self.tried.iter().filter(|(_, file)| file.is_none());
        missing
            .map(|(path, _)| PathBuf::from(path))
            .sorted()
            .collect()
    }
}

/// One spelling for a path: absolute, and without `.` or `..`.
pub(crate) fn normal_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut normal = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => _ = normal.pop(),
            _ => normal.push(component),
        }
    }
    normal
}

fn is_absence(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory)
}

fn not_found(name: &str, tried: impl Iterator<Item = PathBuf>) -> Fault {
    let mut lines = tried.unique().map(|path| path.display().to_string());
    Fault::new(format!("cannot find the included file `{name}`"))
        .note(format!("looked for:\n  {}", lines.join("\n  ")))
        .help("name the folder that holds it with `-I DIR`")
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// A folder and all that hold it, nearest first. They stay relative if it is, so that paths in
/// messages and dependency files do not depend on where the tree lies.
pub(crate) fn ancestors(folder: &Path) -> Vec<PathBuf> {
    let mut ancestors = vec![folder.to_owned()];
    let mut current = folder.to_owned();
    while current.file_name().is_some() && current.pop() {
        ancestors.push(current.clone());
    }
    let above = fs::canonicalize(Path::new(".").join(&current));
    for _ in above.iter().flat_map(|path| path.ancestors().skip(1)) {
        current.push("..");
        ancestors.push(current.clone());
    }
    ancestors
}
