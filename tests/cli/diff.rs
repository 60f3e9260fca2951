//! `tdrs diff`, in real git repositories and on LLVM's files.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, corpus, documented, project};

const MAIN: &str = "include \"base.td\"\ndef Add : Op;\n";

fn base(latency: u32) -> String {
    format!("class Op {{ int Latency = {latency}; }}\n")
}

fn git(sandbox: &Sandbox, args: &str) -> String {
    Run::of(&mut sandbox.command("git", args)).success().stdout
}

fn commit(sandbox: &Sandbox, tag: &str) {
    git(sandbox, "add --all");
    git(sandbox, &format!("commit --message {tag}"));
    git(sandbox, &format!("tag {tag}"));
}

/// The commits `v1` and `v2`, which differ in an include that is found through `include/`.
fn repository() -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init --initial-branch main");
    sandbox.write("llvm/my lib/DXIL.td", MAIN);
    for version in [1, 2] {
        sandbox.write("llvm/include/base.td", base(version));
        commit(&sandbox, &format!("v{version}"));
    }
    sandbox
}

#[track_caller]
fn assert_latency(run: Run, change: &str) {
    let expected = format!("Records: 1 changed\n\nchanged Add\n    Latency: {change}\n");
    assert_eq!(
        (run.status, run.stdout, run.stderr),
        (1, expected, String::new())
    );
}

fn diff(sandbox: &Sandbox, range: &str) -> Run {
    sandbox.tdrs(&format!("diff --rev='{range}' 'llvm/my lib/DXIL.td'"))
}

#[test]
fn includes_are_read_as_they_were_and_the_working_tree_is_left_alone() {
    let sandbox = repository();
    assert_eq!(diff(&sandbox, "HEAD").success().stdout, "");

    sandbox.write("llvm/include/base.td", base(3));
    assert_latency(diff(&sandbox, "HEAD"), "2 -> 3");
    assert_latency(diff(&sandbox, "v1"), "1 -> 3");
    assert_latency(diff(&sandbox, "v1..v2"), "1 -> 2");
    assert_latency(diff(&sandbox, "HEAD~1.."), "1 -> 2");
    assert_eq!(
        git(&sandbox, "status --porcelain"),
        " M llvm/include/base.td\n"
    );
}

#[test]
fn three_dots_start_from_the_merge_base() {
    let sandbox = repository();
    git(&sandbox, "switch --create topic v1");
    sandbox.write("llvm/include/base.td", base(7));
    commit(&sandbox, "v7");
    assert_latency(diff(&sandbox, "main...topic"), "1 -> 7");
    assert_latency(diff(&sandbox, "main..topic"), "2 -> 7");
}

#[test]
fn paths_are_relative_to_the_working_folder() {
    let sandbox = repository();
    let mut inside = sandbox.command(TDRS, "diff --rev v1 DXIL.td");
    assert_latency(
        Run::of(inside.current_dir(sandbox.path("llvm/my lib"))),
        "1 -> 2",
    );

    let mut outside = Sandbox::new().command(TDRS, "diff --rev v1");
    outside.arg(sandbox.path("llvm/my lib/DXIL.td"));
    assert_latency(Run::of(outside.current_dir(project(""))), "1 -> 2");
}

#[test]
fn a_file_that_has_moved_or_gone_is_still_found() {
    let sandbox = repository();
    git(&sandbox, "mv llvm/include/base.td 'llvm/my lib'");
    assert_latency(diff(&sandbox, "v1"), "1 -> 2");

    fs::remove_dir_all(sandbox.path("llvm/my lib")).unwrap();
    assert_latency(diff(&sandbox, "v1..v2"), "1 -> 2");
}

#[test]
fn an_include_outside_the_repository_is_read_from_the_disk() {
    let (sandbox, outside) = (repository(), Sandbox::new());
    outside.write("extra.td", "class Extra;\n");
    sandbox.write(
        "llvm/my lib/DXIL.td",
        format!("include \"extra.td\"\n{MAIN}"),
    );
    commit(&sandbox, "v3");
    sandbox.write("llvm/include/base.td", base(3));
    let mut command = sandbox.command(TDRS, "diff --rev HEAD 'llvm/my lib/DXIL.td' -I");
    assert_latency(Run::of(command.arg(outside.path(""))), "2 -> 3");
}

#[test]
#[cfg(unix)]
fn links_and_submodules_are_followed_as_they_were() {
    let (sandbox, library) = (Sandbox::new(), repository());
    git(&sandbox, "init");
    let url = library.path("");
    git(
        &sandbox,
        &format!(
            "-c protocol.file.allow=always submodule add '{}' third",
            url.display()
        ),
    );
    sandbox.write(
        "real.td",
        "include \"third/llvm/include/base.td\"\ndef Add : Op;\n",
    );
    std::os::unix::fs::symlink("real.td", sandbox.path("link.td")).unwrap();
    commit(&sandbox, "pinned");
    git(&sandbox, "-C third switch --detach v1");
    assert_latency(sandbox.tdrs("diff --rev HEAD link.td"), "2 -> 1");
}

#[test]
fn trouble_exits_with_2_and_names_its_cause() {
    let sandbox = repository();
    for range in ["v9", "v1..v9", "--output=taken", "$(touch taken)"] {
        diff(&sandbox, range).failure(2, "names no commit");
    }
    assert!(!sandbox.path("taken").exists());

    sandbox.write("new.td", "def A;\n");
    sandbox
        .tdrs("diff --rev HEAD mew.td")
        .failure(2, "is neither in `HEAD` nor in the working tree");
    sandbox.write("llvm/include/base.td", "class Op { int; }");
    commit(&sandbox, "broken");
    sandbox.write("llvm/include/base.td", base(2));
    diff(&sandbox, "broken")
        .failure(2, "base.td:1:")
        .failure(2, "as it was at `broken`");

    sandbox.tdrs("diff new.td").failure(2, "<NEW>");
    sandbox
        .tdrs("diff --rev HEAD new.td new.td")
        .failure(2, "cannot be used with");
    sandbox.tdrs("diff - -").failure(2, "both sides");
    Sandbox::new()
        .tdrs("diff --rev HEAD a.td")
        .failure(2, "cannot find the git repository");
}

#[test]
fn a_table_that_cannot_be_read_is_compared_by_record() {
    let sandbox = Sandbox::new();
    let table = |class| {
        format!(
            "include \"SearchableTable.td\"\nclass Op;\ndef Ops : GenericEnum {{ let FilterClass = \"{class}\"; }}"
        )
    };
    sandbox.write("old.td", table("Opp"));
    sandbox.write("new.td", table("Op"));
    let run = Run::of(
        sandbox
            .command(TDRS, "diff old.td new.td -I")
            .arg(project("defs")),
    )
    .failure(1, "");
    assert!(
        run.stdout.contains("FilterClass: \"Opp\" -> \"Op\""),
        "{}",
        run.stdout
    );
}

#[test]
fn deep_and_circular_values_are_compared() {
    let sandbox = Sandbox::new();
    for number in [1, 2] {
        let text = format!(
            "def op;
             def Deep {{ dag Tree = !foldl((op {number}), !range(3900), tree, n, (op tree)); }}
             class Loop {{ int N = {number}; int M = 0; Loop Next = !cast<Loop>(NAME); }}
             def : Loop;"
        );
        sandbox.write(&format!("{number}.td"), text);
    }
    sandbox.tdrs("diff 1.td 1.td").success();
    let text = sandbox.tdrs("diff 1.td 2.td").failure(1, "").stdout;
    assert!(text.starts_with("Records: 2 changed"), "{text}");
    assert!(text.contains("N: 1 -> 2"), "{text}");
}

/// Runs the shell commands that the review page gives under `heading`.
fn follow_recipe(sandbox: &Sandbox, heading: &str) -> Run {
    sandbox.shell(&documented("docs/review.md", heading))
}

#[test]
fn the_external_diff_recipe_works() {
    let sandbox = repository();
    follow_recipe(&sandbox, "### As git's diff").success();
    sandbox.write("llvm/my lib/DXIL.td", format!("{MAIN}def Sub : Op;\n"));
    assert_eq!(
        git(&sandbox, "diff"),
        "llvm/my lib/DXIL.td\nRecords: 1 added\n\nadded Sub  Op\n"
    );

    commit(&sandbox, "v3");
    sandbox.write("other/DXIL.td", MAIN);
    commit(&sandbox, "v4");
    let shown = git(&sandbox, "log --patch --ext-diff v2..v4");
    assert!(
        shown.contains("added Sub") && shown.contains("added Add"),
        "{shown}"
    );
}

#[test]
fn the_alias_recipe_works() {
    let sandbox = repository();
    follow_recipe(&sandbox, "### As a git command").success();
    let run = Run::of(&mut sandbox.command("git", "-C 'llvm/my lib' td-diff v1..v2 DXIL.td"));
    assert_latency(run, "1 -> 2");
}

#[test]
fn the_ci_recipe_fails_on_stale_files_and_reports_changes() {
    let sandbox = Sandbox::new();
    git(&sandbox, "init --initial-branch main");
    Run::of(sandbox.command("cp", "-R").arg(project("defs")).arg(".")).success();
    sandbox
        .tdrs("emit defs/DXIL.td --out-dir generated")
        .success();
    commit(&sandbox, "v1");
    git(&sandbox, "update-ref refs/remotes/origin/main HEAD");
    follow_recipe(&sandbox, "### In CI").success();
    assert_eq!(sandbox.read("review.md"), "");

    let wave = sandbox.read("defs/dxil/Wave.td");
    sandbox.write("defs/dxil/Wave.td", wave.replace("\"Whether ", "\"If "));
    commit(&sandbox, "v2");
    follow_recipe(&sandbox, "### In CI").failure(1, "stale");

    sandbox
        .tdrs("emit defs/DXIL.td --out-dir generated")
        .success();
    follow_recipe(&sandbox, "### In CI").success();
    assert!(sandbox.read("review.md").starts_with("### Operations: "));
}

#[test]
#[ignore = "needs ../shared"]
fn llvm_21_to_22_fits_on_a_page() {
    let mut command = Sandbox::new().command(TDRS, "diff -I");
    command.current_dir(corpus("")).args([
        "llvm-22/llvm/include",
        "dxil-history/llvm-21/DXIL.td",
        "llvm-22/llvm/lib/Target/DirectX/DXIL.td",
    ]);
    let text = Run::of(&mut command).failure(1, "").stdout;
    assert!(text.starts_with("Operations: 7 added, 3 changed"), "{text}");
    assert!(text.lines().count() <= 80, "{text}");
}
