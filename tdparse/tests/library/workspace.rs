//! A workspace and a pair of loads give what loads from the start give.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use tdparse::{Cancellation, FileSystem, LoadError, Loader, Records, Workspace, load_pair};

use crate::support::loader;

/// Files that can be edited under a loader.
#[derive(Default)]
struct Disk(Mutex<BTreeMap<PathBuf, String>>);

impl FileSystem for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let text = self.0.lock().unwrap().get(path).cloned();
        Ok(text.ok_or(io::ErrorKind::NotFound)?.into())
    }
}

const TREE: [(&str, &str); 5] = [
    (
        "root.td",
        "// Heading\ninclude \"base.td\"\ndef First : Op<1>;\n#ifndef OFF\ninclude \"ops.td\"\n#endif\n\
         include \"base.td\"\ndef : Op<Twice<Last.N>.V>;\ninclude \"tail.td\"\n",
    ),
    (
        "lib/base.td",
        "#ifndef BASE\n#define BASE\nclass Twice<int n> { int V = !mul(n, 2); }\n\
         class Op<int n, int unused = 0> { int N = Twice<n>.V; int D = !div(8, n); }\n\
         multiclass Pair<int n> { def a : Op<n>; def b : Op<!add(n, 1)>; }\n#endif\n",
    ),
    (
        "lib/ops.td",
        "defm Add : Pair<2>;\ninclude \"inner.td\"\nlet N = 5 in {\ninclude \"tail.td\"\n}\n\
         def Last : Op<Adda.N>;\n",
    ),
    ("lib/inner.td", "def Inner : Op<4>;\nif 1 then def Then;\n"),
    ("lib/tail.td", "def : Op<3>;\ndump \"tail\";\n"),
];

const INSERTIONS: &[&str] = &[
    "// A comment\n",
    "\n",
    "def : Op<7>;\n",
    "def : Op<0>;\n",
    "def Extra : Op<Twice<9>.V>;\n",
    "defm : Pair<Nothing>;\n",
    "else def Otherwise;\n",
    "#define OFF\n",
    "#define BASE\n",
    "include \"tail.td\"\n",
    "include \"absent.td\"\n",
    "let D = 1 in\n",
    "def Open {\n",
    "}\n",
    "/*\n",
];

fn edit(disk: &Disk, random: &mut Rng) {
    let mut files = disk.0.lock().unwrap();
    let (path, original) = random.choice(TREE).unwrap();
    let text = files.get(Path::new(path)).map_or(original, String::as_str);
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let at = random.usize(..=lines.len());
    let edited = match random.u8(..12) {
        0..4 => {
            lines.insert(at, random.choice(INSERTIONS).unwrap());
            lines.concat()
        }
        4 if at < lines.len() => {
            lines.remove(at);
            lines.concat()
        }
        5 if !text.contains('\r') => text.replace('\n', "\r\n"),
        6 => {
            // A file beside the input hides one in the include folder.
            let beside = PathBuf::from(random.choice(["ops.td", "tail.td", "absent.td"]).unwrap());
            if files.remove(&beside).is_none() {
                files.insert(beside, "def Last { int N = 1; }\n".into());
            }
            return;
        }
        _ => original.to_owned(),
    };
    files.insert(path.into(), edited);
}

/// All that can be seen of some records.
fn describe(records: &Records) -> String {
    let mut out = format!("{:?}\n", records.includes());
    for record in records.classes().into_iter().chain(records.defs_in_order()) {
        let mut text = Vec::new();
        record.write_text(&mut text);
        let fields = record.fields().map(|field| field.location());
        for place in record.locations().into_iter().chain(fields) {
            write!(out, "{place} {:?} ", place.range()).unwrap();
        }
        out += str::from_utf8(&text).unwrap();
    }
    for mention in records.mentions_to(|_| true) {
        writeln!(out, "{} {}", mention.location, mention.definition).unwrap();
    }
    for source in records.sources() {
        let made = records.defs_made_in(&source.location(0..usize::MAX));
        writeln!(out, "{made:?}").unwrap();
    }
    for diagnostic in records.diagnostics() {
        writeln!(out, "{diagnostic}").unwrap();
    }
    out
}

fn tree() -> (Arc<Disk>, Loader) {
    let files = TREE.map(|(path, text)| (path.into(), text.into()));
    let disk = Arc::new(Disk(Mutex::new(files.into())));
    let loader = Loader::new().file_system(disk.clone()).include_dir("lib");
    (disk, loader.index_names(true).llvm_version(22))
}

#[test]
fn after_any_edits_a_workspace_gives_what_a_loader_gives() {
    let mut sound_loads = 0;
    for seed in 0..30 {
        let ((disk, loader), random) = (tree(), &mut Rng::with_seed(seed));
        let mut workspace = Workspace::new(loader.clone());
        for step in 0..40 {
            let warm = workspace.load_partial("root.td").unwrap();
            let cold = loader.load_partial("root.td").unwrap();
            assert_eq!(describe(&warm), describe(&cold), "seed {seed}, step {step}");
            sound_loads += usize::from(!cold.has_errors());
            edit(&disk, random);
        }
    }
    assert!((200..1000).contains(&sound_loads), "{sound_loads}");
}

#[test]
fn a_pair_gives_what_two_loads_give() {
    let outcome = |result: Result<Records, LoadError>| {
        result.map_or_else(|error| error.to_string(), |records| describe(&records))
    };
    for seed in 0..200 {
        let ([(_, old), (disk, new)], root) = ([tree(), tree()], Path::new("root.td"));
        edit(&disk, &mut Rng::with_seed(seed));
        let apart = [&old, &new].map(|loader| outcome(loader.load(root)));
        let together = load_pair((&old, root), (&new, root)).map(outcome);
        assert_eq!(together, apart, "seed {seed}");
    }
}

#[test]
fn where_nothing_has_changed_the_records_are_the_same() {
    let mut workspace = Workspace::new(tree().1);
    let first = workspace.load("root.td").unwrap();
    assert!(Arc::ptr_eq(&first, &workspace.load("root.td").unwrap()));
    assert_eq!(workspace.files().len(), TREE.len());
    assert!(workspace.missing_files().contains(&"base.td".into()));
}

#[test]
fn unsaved_text_stands_in_for_a_file() {
    let mut workspace = Workspace::new(loader(&[("a.td", "def Saved;")]));
    workspace.set_text("lib/../a.td", "def Unsaved;");
    assert!(workspace.load("a.td").unwrap().def("Unsaved").is_some());
    workspace.clear_text(Path::new("./a.td"));
    assert!(workspace.load("a.td").unwrap().def("Saved").is_some());
}

#[test]
fn a_cancelled_load_stops_and_spoils_no_later_one() {
    let (_, loader) = tree();
    let (mut workspace, cancellation) = (Workspace::new(loader.clone()), Cancellation::default());
    workspace.set_cancellation(cancellation.clone());
    let endless = "foreach i = 0...9999 in foreach j = 0...9999 in assert 1, \"\";";
    workspace.set_text("lib/tail.td", endless);
    std::thread::scope(|scope| {
        let load = scope.spawn(|| workspace.load("root.td"));
        cancellation.cancel();
        assert!(matches!(load.join().unwrap(), Err(LoadError::Cancelled)));
    });

    workspace.set_cancellation(Cancellation::default());
    workspace.clear_text(Path::new("lib/tail.td"));
    let (warm, cold) = (workspace.load("root.td"), loader.load("root.td"));
    assert_eq!(describe(&warm.unwrap()), describe(&cold.unwrap()));
}
