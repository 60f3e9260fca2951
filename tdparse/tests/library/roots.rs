//! Which root a file gets.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tdparse::roots::{Finder, Settings, find_root};
use tdparse::{Disk, Loader};
use tempfile::TempDir;

struct Tree(TempDir);

impl Tree {
    fn new(files: &[(&str, &str)]) -> Self {
        let tree = Self(TempDir::new().unwrap());
        fs::create_dir(tree.path(".git")).unwrap();
        for (name, text) in files {
            fs::create_dir_all(tree.path(name).parent().unwrap()).unwrap();
            let text = text.replace("$TOP", tree.0.path().to_str().unwrap());
            fs::write(tree.path(name), text).unwrap();
        }
        tree
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The root, then its include folders.
    fn root_with(&self, file: &str, settings: &Settings) -> String {
        let root = find_root(&self.path(file), settings);
        let paths = [&root.path].into_iter().chain(&root.include_dirs);
        paths
            .map(|path| path.strip_prefix(&self.0).unwrap().display())
            .join(" ")
    }

    fn root(&self, file: &str) -> String {
        self.root_with(file, &Settings::default())
    }
}

#[test]
fn a_fragment_gets_the_top_of_its_includers() {
    let tree = Tree::new(&[
        ("t/Top.td", "class A;\ninclude \"Info.td\""),
        ("t/Info.td", "include \"sub/Part.td\" include \"Empty.td\""),
        ("t/sub/Part.td", "def a : A;\ninclude \"sub/Leaf.td\""),
        ("t/sub/Leaf.td", "def b : A;"),
        ("t/Empty.td", ""),
        ("t/Alone.td", "def c : A;"),
    ]);
    for file in ["Top", "Info", "sub/Part", "sub/Leaf", "Empty"] {
        assert_eq!(tree.root(&format!("t/{file}.td")), "t/Top.td", "{file}");
    }
    assert_eq!(tree.root("t/Alone.td"), "t/Alone.td");
}

#[test]
fn of_several_roots_the_one_named_after_its_folder_wins_unless_the_settings_name_another() {
    let tree = Tree::new(&[
        ("Gpu/Early.td", "class A; include \"Shared.td\""),
        ("Gpu/Gpu.td", "class A; include \"Shared.td\""),
        ("Gpu/Extra.td", "include \"Gpu.td\""),
        ("Gpu/Shared.td", "def a : A;"),
    ]);
    assert_eq!(tree.root("Gpu/Shared.td"), "Gpu/Gpu.td");
    assert_eq!(tree.root("Gpu/Gpu.td"), "Gpu/Gpu.td");

    let settings = Settings {
        roots: vec![tree.path("Gpu/Early.td")],
        ..Settings::default()
    };
    assert_eq!(tree.root_with("Gpu/Shared.td", &settings), "Gpu/Early.td");
    assert_eq!(tree.root_with("Gpu/Extra.td", &settings), "Gpu/Extra.td");
}

#[test]
fn a_far_includer_is_taken_only_where_it_cures_an_error() {
    let tree = Tree::new(&[
        ("include/p/Base.td", "class A;"),
        ("include/p/Typo.td", "class B; def b : Bee;"),
        ("include/p/Needy.td", "def a : A;"),
        (
            "lib/T/Part.td",
            "include \"p/Needy.td\" include \"p/Typo.td\"",
        ),
        ("lib/T/Top.td", "include \"p/Base.td\"\ninclude \"Part.td\""),
    ]);
    assert_eq!(tree.root("include/p/Needy.td"), "lib/T/Top.td");
    assert_eq!(tree.root("include/p/Base.td"), "include/p/Base.td");
    assert_eq!(tree.root("include/p/Typo.td"), "include/p/Typo.td");
}

#[test]
fn an_include_that_is_disabled_or_of_a_namesake_does_not_count() {
    let tree = Tree::new(&[
        ("a/A.td", "// include \"Part.td\"\n"),
        ("a/B.td", "#ifdef NEVER\ninclude \"Part.td\"\n#endif\n"),
        ("a/C.td", "/* include \"Part.td\" */"),
        ("a/D.td", "include \"../b/Part.td\""),
        ("a/Part.td", "def a;"),
        ("b/Part.td", "def b;"),
    ]);
    assert_eq!(tree.root("a/Part.td"), "a/Part.td");
}

#[test]
fn a_root_that_lacks_a_generated_file_is_the_last_resort() {
    let tree = Tree::new(&[
        (
            "Ops.td",
            "include \"Base.td\" include \"Part.td\" include \"Made.td\"",
        ),
        ("Base.td", "class A;"),
        ("Part.td", "def a : A;"),
    ]);
    assert_eq!(tree.root("Base.td"), "Base.td");
    assert_eq!(tree.root("Part.td"), "Ops.td");
}

#[test]
fn files_that_include_each_other_end_the_search() {
    let tree = Tree::new(&[("A.td", "include \"B.td\""), ("B.td", "include \"A.td\"")]);
    assert!(["A.td", "B.td"].contains(&&*tree.root("A.td")));
}

#[test]
fn a_neighbouring_project_gives_its_include_folder() {
    let tree = Tree::new(&[
        ("llvm/include/llvm/Option/Parser.td", "class Flag;"),
        ("lld/ELF/Options.td", "include \"llvm/Option/Parser.td\""),
    ]);
    assert_eq!(
        tree.root("lld/ELF/Options.td"),
        "lld/ELF/Options.td llvm/include"
    );
}

#[test]
fn a_build_gives_roots_and_include_folders() {
    let database = "--- !FileInfo:\r\n  filepath: \"$TOP/far/away/Top.td\"\r\n  \
                    includes: \"$TOP/made;;$TOP/parts\"\r\n";
    let mut files = [
        (
            "far/away/Top.td",
            "include \"Made.td\"\ninclude \"Part.td\"",
        ),
        ("made/Made.td", "class A;"),
        ("parts/Part.td", "def a : A;"),
        ("build/tablegen_compile_commands.yml", database),
    ];
    let expected = "far/away/Top.td made parts";
    assert_eq!(Tree::new(&files).root("parts/Part.td"), expected);

    files[3].0 = "elsewhere/roots.yml";
    let (tree, mut settings) = (Tree::new(&files), Settings::default());
    assert_eq!(tree.root("parts/Part.td"), "parts/Part.td");
    settings.databases = vec![tree.path("elsewhere/roots.yml")];
    assert_eq!(tree.root_with("parts/Part.td", &settings), expected);
}

#[test]
fn all_roots_come_from_the_whole_checkout_but_not_from_its_tests() {
    let tree = Tree::new(&[
        ("llvm/include/llvm/Base.td", "class A;"),
        ("llvm/lib/Gpu/Gpu.td", "include \"Part.td\""),
        ("llvm/lib/Gpu/Part.td", "include \"llvm/Base.td\""),
        ("llvm/lib/Gpu/Extra.td", "include \"Gpu.td\""),
        ("llvm/test/Case.td", "include \"llvm/Base.td\""),
        ("lld/Options.td", "include \"llvm/Base.td\""),
    ]);
    let settings = Settings::default();
    let mut finder = Finder::new(&settings, &Disk);
    let mut roots = |file| {
        let roots = finder.all_roots(&tree.path(file)).into_iter();
        roots
            .map(|it| it.path.file_name().unwrap().display().to_string())
            .join(" ")
    };
    assert_eq!(
        roots("llvm/include/llvm/Base.td"),
        "Gpu.td Options.td Extra.td"
    );
    assert_eq!(roots("llvm/lib/Gpu/Gpu.td"), "Gpu.td Extra.td");
    assert_eq!(roots("lld/Options.td"), "Options.td");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_of_llvm_clang_and_mlir_get_roots_that_evaluate() {
    let tree = Path::new("../../shared/corpus/llvm-22");
    for (file, expected) in [
        ("llvm/lib/Target/BPF/GISel/BPFRegisterBanks.td", "BPF.td"),
        ("llvm/lib/Target/DirectX/DXILStubs.td", "DirectX.td"),
        (
            "llvm/include/llvm/IR/IntrinsicsRISCVXsf.td",
            "Intrinsics.td",
        ),
        ("llvm/include/llvm/Target/GlobalISel/Target.td", "Target.td"),
        (
            "clang/include/clang/Basic/DiagnosticGroups.td",
            "Diagnostic.td",
        ),
        (
            "clang/include/clang/CIR/Dialect/IR/CIRTypes.td",
            "CIROps.td",
        ),
        (
            "mlir/include/mlir/Dialect/SPIRV/IR/SPIRVCastOps.td",
            "SPIRVOps.td",
        ),
    ] {
        let root = find_root(&tree.join(file), &Settings::default());
        assert!(root.path.ends_with(expected), "{file}: {root:?}");
        assert!(root.path.is_relative());
        let dirs = root.include_dirs.iter();
        let loader = dirs.fold(Loader::new(), Loader::include_dir);
        loader.load(&root.path).unwrap();
    }
}
