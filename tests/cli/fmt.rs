//! `tdrs fmt`. The rules of layout are tested in tdparse.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use tdparse::Source;
use tdparse::format::{Formatted, Scope};
use tdparse::tolerant::Syntax;

use crate::support::{Sandbox, corpus, documented};

const MESSY: &str = "def A:B;\n";
const TIDY: &str = "def A : B;\n";

#[test]
fn the_manuals_example_is_formatted_as_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("Ops.td", documented("docs/fmt.md", "## Before"));
    sandbox.tdrs("fmt Ops.td").success();
    assert_eq!(
        sandbox.read("Ops.td"),
        documented("docs/fmt.md", "## After")
    );
}

#[test]
fn folders_are_searched_and_a_broken_file_stops_no_other() {
    let sandbox = Sandbox::new();
    for file in [
        "a.td",
        "in/z.td",
        "in/deep/b.td",
        "in/.hidden/c.td",
        "in/d.txt",
    ] {
        sandbox.write(file, MESSY);
    }
    sandbox.write("in/broken.td", "def  A;\ndef B : ;\n");
    sandbox.write("in/tidy.td", TIDY);
    let untouched = sandbox.age("in/tidy.td");

    let run = sandbox
        .tdrs("fmt missing.td in a.td")
        .failure(1, "broken.td:2:9");
    run.failure(1, "cannot read `missing.td`");
    assert_eq!(
        ["a.td", "in/z.td", "in/deep/b.td"].map(|it| sandbox.read(it)),
        [TIDY; 3]
    );
    assert_eq!(
        ["in/.hidden/c.td", "in/d.txt"].map(|it| sandbox.read(it)),
        [MESSY; 2]
    );
    assert_eq!(sandbox.read("in/broken.td"), "def  A;\ndef B : ;\n");
    assert_eq!(sandbox.modified("in/tidy.td"), untouched);
}

#[test]
fn check_shows_the_difference_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", MESSY);
    let run = sandbox.tdrs("fmt --check a.td").failure(1, "");
    assert_eq!(
        run.stdout,
        format!("--- a.td\n+++ a.td\n@@ -1 +1 @@\n-{MESSY}+{TIDY}")
    );
    assert_eq!(sandbox.read("a.td"), MESSY);
    sandbox.write("a.td", TIDY);
    assert_eq!(sandbox.tdrs("fmt --check a.td").success().stdout, "");
}

#[test]
fn a_dash_filters_standard_input() {
    let sandbox = Sandbox::new();
    for text in [MESSY, TIDY] {
        sandbox.write("a.td", text);
        assert_eq!(sandbox.shell("tdrs fmt - < a.td").success().stdout, TIDY);
    }
    let run = sandbox
        .shell("echo 'def A:' | tdrs fmt -")
        .failure(1, "<stdin>:");
    assert_eq!(run.stdout, "");
    sandbox
        .shell("echo 'def  A;' | tdrs fmt --check -")
        .failure(1, "");
}

#[test]
fn rev_formats_only_what_has_changed_since() {
    let sandbox = Sandbox::new();
    sandbox.write("lib/same.td", MESSY);
    sandbox.write("lib/edited.td", "def A:B;\ndef C:B<1>;\n");
    sandbox
        .shell("git init -q; git add .; git commit -qm one")
        .success();
    sandbox.write("lib/edited.td", "def A:B;\r\ndef C:B<2>;\r\n");
    sandbox.write("lib/new.td", MESSY);

    sandbox.tdrs("fmt --rev HEAD --check lib/same.td").success();
    sandbox.tdrs("fmt --rev HEAD .").success();
    sandbox.tdrs("fmt --rev HEAD --check lib").success();
    let files = ["same", "edited", "new"].map(|name| sandbox.read(&format!("lib/{name}.td")));
    assert_eq!(files, [MESSY, "def A:B;\r\ndef C : B<2>;\r\n", TIDY]);
    sandbox
        .tdrs("fmt --rev nowhere lib")
        .failure(1, "`nowhere` names no commit");
    sandbox
        .tdrs("fmt --rev HEAD..HEAD lib")
        .failure(1, "is a range");
}

#[test]
#[cfg(unix)]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    sandbox.write("a.td", MESSY);
    sandbox.write("b.td", MESSY);
    sandbox
        .shell("chmod 640 a.td; ln -s a.td soft.td; ln b.td hard.td")
        .success();
    sandbox.tdrs("fmt soft.td hard.td").success();
    assert_eq!(["a.td", "b.td"].map(|it| sandbox.read(it)), [TIDY; 2]);
    assert!(sandbox.path("soft.td").is_symlink());
    let mode = fs::metadata(sandbox.path("a.td"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
}

fn files_outside_tests(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() && !path.ends_with("test") {
        true => files_outside_tests(&path),
        false => vec![path],
    });
    files
        .filter(|it| it.extension().is_some_and(|it| it == "td"))
        .collect()
}

/// Formats `text`, and checks that a second run would change nothing.
fn formatted(path: &Path, text: &str) -> String {
    let run = |text: &[u8]| Formatted::new(&Source::new(path, text), &Scope::File).unwrap();
    let result = run(text.as_bytes()).apply(text.as_bytes()).unwrap();
    assert_eq!(run(&result).edits(), [], "{}", path.display());
    String::from_utf8(result).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn nine_tenths_of_the_lines_of_the_shared_corpus_stay() {
    let (mut kept, mut all) = (0, 0);
    for path in ["llvm-22", "llvm-main"]
        .iter()
        .flat_map(|it| files_outside_tests(&corpus(it)))
    {
        let old = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let new = formatted(&path, &old);
        kept += old
            .lines()
            .zip(new.lines())
            .filter(|(old, new)| old == new)
            .count();
        all += old.lines().count();
    }
    println!("{kept} of {all} lines stay");
    assert!(all > 0 && kept * 10 >= all * 9);
}

#[test]
#[ignore = "needs the corpus"]
fn seven_tenths_of_the_indents_of_the_shared_mlir_files_are_restored() {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut restored, mut all) = (0, 0);
    for path in files_outside_tests(&corpus("llvm-22/mlir")) {
        let syntax = Syntax::new(Source::read(&path).unwrap());
        let old = str::from_utf8(syntax.source.bytes()).unwrap();
        let (mut stripped, mut removed, mut offset) = (String::new(), Vec::new(), 0);
        for line in old.split_inclusive('\n') {
            // The inside of a code block or a comment is content, not indentation.
            let before = &syntax.tokens[..syntax.token_from(offset)];
            let is_content = syntax.is_in_comment(offset)
                || before.last().is_some_and(|it| offset < it.bytes.end);
            let count = if is_content || line.trim().is_empty() {
                0
            } else {
                indent(line)
            };
            stripped += &line[count..];
            removed.push(count);
            offset += line.len();
        }
        for (line, count) in formatted(&path, &stripped).lines().zip(removed) {
            restored += usize::from(count > 0 && indent(line) == count);
            all += usize::from(count > 0);
        }
    }
    println!("{restored} of {all} indents are restored");
    assert!(all > 0 && restored * 10 >= all * 7);
}
