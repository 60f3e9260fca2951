//! The first example of each page that opens with a console session.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::{Sandbox, corpus, project};

/// Runs the commands of a page's first session beside a copy of `folder`, and compares what they print.
#[track_caller]
fn assert_session(page: &str, folder: &Path) {
    let page = fs::read_to_string(project(&format!("docs/{page}.md"))).unwrap();
    let lines = page.lines().skip_while(|line| *line != "```console");
    let (mut script, mut expected) = ("exec 2>&1\n".to_owned(), String::new());
    for line in lines.skip(1).take_while(|line| *line != "```") {
        match line.strip_prefix("$ ") {
            Some(command) => script.extend([command, "\n"]),
            None => expected.extend([line, "\n"]),
        }
    }
    assert!(!expected.is_empty());
    let sandbox = Sandbox::new();
    sandbox
        .shell(&format!("cp -RH {folder:?} . && chmod -R u+w ."))
        .success();
    assert_eq!(sandbox.shell(&script).success().stdout, expected);
}

#[test]
fn each_prints_what_its_page_shows() {
    for page in ["command-line", "dxil", "language", "searchable-tables"] {
        assert_session(page, &project("defs"));
    }
    assert_session("templates", &project("examples"));
}

#[test]
#[ignore = "needs ../shared"]
fn so_does_that_of_the_ir_headers_in_the_shared_corpus() {
    assert_session("ir-headers", &corpus("llvm-22/llvm"));
}
