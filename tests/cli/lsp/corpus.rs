//! LLVM's own files in the editor.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::editor::Editor;
use super::hover::assert_shows;
use crate::support::corpus;

fn targets() -> PathBuf {
    corpus("llvm-22/llvm/lib/Target").canonicalize().unwrap()
}

fn files_under(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = paths.sorted().flat_map(|path| match path.is_dir() {
        true => files_under(&path),
        false => vec![path.display().to_string()],
    });
    files.filter(|file| file.ends_with(".td")).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn no_file_of_a_target_has_a_false_error() {
    let (mut editor, files) = (Editor::start(), files_under(&targets()));
    assert!(files.len() > 300);
    for file in &files {
        editor.open(file);
        editor.settle();
        let published = std::mem::take(&mut editor.notifications);
        let own = published.iter().find(|it| it["params"]["version"] == 0);
        assert_eq!(own.unwrap()["params"]["uri"], editor.uri(file));
        let all = published
            .iter()
            .flat_map(|it| it["params"]["diagnostics"].as_array());
        let errors = all.flatten().filter(|it| it["severity"] == 1);
        // What the checks find in these is true, and docs/check.md lists it.
        let errors = errors.filter(|it| match it["code"].as_str() {
            Some("duplicate-key" | "spirv-opcode-clash" | "spirv-number") => {
                !file.contains("/SPIRV/")
            }
            Some(_) => !file.ends_with("/DXIL.td"),
            None => true,
        });
        assert_eq!(
            errors.collect_vec(),
            Vec::<&serde_json::Value>::new(),
            "{file}"
        );
        editor.close(file);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn wave_active_ballots_wrong_opcode_is_underlined() {
    let file = targets().join("DirectX/DXIL.td").display().to_string();
    let mut editor = Editor::start();
    editor.open(&file);
    let is_underlined = |editor: &mut Editor, opcode: &str| {
        (editor.underlined(&file)).contains(&format!("DXIL.td:1075: {opcode}"))
    };
    assert!(is_underlined(&mut editor, "118"));
    assert_shows(
        &mut editor,
        &file,
        "def A|bs",
        &["- Signature: `T(T)`", "int OpCode = 6;"],
    );
    editor.replace(&file, "DXILOp<118, waveBallot>", "DXILOp<116, waveBallot>");
    assert!(!is_underlined(&mut editor, "116"));
}
