//! `--rev`, in real git repositories.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;

use pretty_assertions::assert_eq;

use super::{MAIN, assert_latency, base, commit, diff, git, repository};
use crate::support::{Run, Sandbox, TDRS, project};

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
    symlink("real.td", sandbox.path("link.td")).unwrap();
    commit(&sandbox, "pinned");
    git(&sandbox, "-C third switch --detach v1");
    assert_latency(sandbox.tdrs("diff --rev HEAD link.td"), "2 -> 1");
    let whole = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(whole.ends_with("Latency: 2 -> 1\n"), "{whole}");

    let absent = "1".repeat(40);
    git(
        &sandbox,
        &format!("update-index --cacheinfo 160000,{absent},third"),
    );
    git(&sandbox, "commit --message lost");
    let cause = format!("the submodule `third` was at commit {absent}, which it lacks");
    sandbox.tdrs("diff --rev HEAD link.td").failure(2, &cause);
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
    sandbox.tdrs("diff - -").failure(2, "both sides");
    Sandbox::new()
        .tdrs("diff --rev HEAD a.td")
        .failure(2, "cannot find the git repository");
}

#[test]
fn a_file_that_one_side_lacks_is_all_added_or_all_removed() {
    let sandbox = repository();
    sandbox.write("new/ops.td", "def A;\n");
    let added = sandbox
        .tdrs("diff --rev HEAD new/ops.td")
        .failure(1, "is not in `HEAD`");
    assert_eq!(added.stdout, "Records: 1 added\n\nadded A\n");

    commit(&sandbox, "v3");
    fs::remove_dir_all(sandbox.path("new")).unwrap();
    for range in ["HEAD", "v3..v2"] {
        let removed = sandbox
            .tdrs(&format!("diff --rev {range} new/ops.td"))
            .failure(1, "is not in");
        assert_eq!(removed.stdout, "Records: 1 removed\n\nremoved A\n");
    }
}

#[test]
fn one_commit_is_compared_with_its_parent() {
    let sandbox = repository();
    assert_latency(diff(&sandbox, "v2^!"), "1 -> 2");
    assert!(
        diff(&sandbox, "v1^!")
            .failure(1, "")
            .stdout
            .contains("added Add")
    );

    // A shallow clone's first commit has a parent, which is not the same as having none.
    let url = format!("file://{}", sandbox.path("").display());
    git(&sandbox, &format!("clone --depth 1 '{url}' shallow"));
    let run = sandbox.tdrs("diff --rev HEAD^! 'shallow/llvm/my lib/DXIL.td'");
    run.failure(2, "`HEAD^` names no commit");
}

#[test]
#[cfg(unix)]
fn two_dots_leave_the_folder_that_a_link_leads_to() {
    let sandbox = repository();
    sandbox.write("base.td", base(9));
    sandbox.write("llvm/include/deep/keep", "");
    symlink("llvm/include/deep", sandbox.path("link")).unwrap();
    sandbox.write("ops.td", MAIN.replace("base.td", "link/../base.td"));
    commit(&sandbox, "v3");
    assert_eq!(sandbox.tdrs("diff --rev HEAD ops.td").success().stdout, "");
}

#[test]
#[cfg(unix)]
fn a_link_into_the_repository_leads_to_the_commit() {
    let (sandbox, outside) = (repository(), Sandbox::new());
    let target = sandbox.path("llvm/include/base.td");
    symlink(&target, sandbox.path("base.td")).unwrap();
    symlink(&target, outside.path("far.td")).unwrap();
    symlink(outside.path("far.td"), sandbox.path("round.td")).unwrap();
    symlink("loop.td", sandbox.path("loop.td")).unwrap();
    sandbox.write("direct.td", MAIN);
    sandbox.write("indirect.td", MAIN.replace("base.td", "round.td"));
    commit(&sandbox, "v3");
    sandbox.write("llvm/include/base.td", base(3));
    assert_latency(sandbox.tdrs("diff --rev HEAD direct.td"), "2 -> 3");
    assert_latency(sandbox.tdrs("diff --rev HEAD indirect.td"), "2 -> 3");
    sandbox
        .tdrs("diff --rev HEAD loop.td")
        .failure(2, "too many levels");
}

#[test]
fn files_are_filtered_as_a_checkout_would() {
    let sandbox = repository();
    git(
        &sandbox,
        "config filter.word.clean 'sed s/Latency/PLACEHOLDER/'",
    );
    git(
        &sandbox,
        "config filter.word.smudge 'sed s/PLACEHOLDER/Latency/'",
    );
    sandbox.write(".gitattributes", "base.td filter=word\n");
    sandbox.write("llvm/include/base.td", base(3));
    commit(&sandbox, "v3");
    assert!(git(&sandbox, "show HEAD:llvm/include/base.td").contains("PLACEHOLDER"));
    assert_eq!(diff(&sandbox, "HEAD").success().stdout, "");
    assert_latency(diff(&sandbox, "v2..v3"), "2 -> 3");
}

#[test]
fn git_dir_names_the_repository() {
    let (sandbox, store) = (repository(), Sandbox::new());
    let run = |folder: &str, file: &str, variables: &[(&str, &std::path::Path)]| {
        let mut command = sandbox.command(TDRS, "diff --rev v1..v2");
        command.arg(file).current_dir(sandbox.path(folder));
        Run::of(command.envs(variables.iter().copied()))
    };
    // As an alias has it, which has since changed folder.
    let own = sandbox.path(".git");
    assert_latency(
        run("llvm/my lib", "DXIL.td", &[("GIT_DIR", &own)]),
        "1 -> 2",
    );

    let (apart, top) = (store.path("apart.git"), sandbox.path(""));
    fs::rename(own, &apart).unwrap();
    assert_latency(
        run("", "llvm/my lib/DXIL.td", &[("GIT_DIR", &apart)]),
        "1 -> 2",
    );
    let both = [("GIT_DIR", &*apart), ("GIT_WORK_TREE", &*top)];
    assert_latency(run("llvm/my lib", "DXIL.td", &both), "1 -> 2");
}

#[test]
fn the_version_of_llvm_is_a_difference_where_it_changes_an_output() {
    let sandbox = repository();
    let set_version = |major: u32| {
        let text = format!("set(LLVM_VERSION_MAJOR {major})\n");
        sandbox.write("llvm/cmake/Modules/LLVMVersion.cmake", text);
    };
    let table = format!(
        r#"include {:?}
           class Row {{ bits<8> Key = 1; }} def A : Row;
           def Rows : GenericTable {{
             let FilterClass = "Row"; let Fields = ["Key"];
             let PrimaryKey = ["Key"]; let PrimaryKeyName = "find";
           }}"#,
        project("defs/SearchableTable.td")
    );
    sandbox.write("llvm/rows.td", table);
    set_version(24);
    commit(&sandbox, "v3");

    set_version(23);
    let run = sandbox.tdrs("diff --rev HEAD llvm/rows.td");
    assert_eq!(run.failure(0, "LLVM 24 against LLVM 23").stdout, "");
    set_version(22);
    let run = sandbox.tdrs("diff --rev HEAD llvm/rows.td").failure(1, "");
    let start = "Outputs: 1 changed (LLVM 24 against LLVM 22)\n\nchanged gen-searchable-tables\n";
    assert!(run.stdout.starts_with(start), "{}", run.stdout);
    diff(&sandbox, "HEAD").failure(0, "LLVM 24 against LLVM 22");
}
