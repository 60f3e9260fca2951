//! Intrinsics: seeded random ones against llvm-tblgen, and many outputs from one run.

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, project};

const TYPES: &str = "byte word word pointer handle any any";
const PROPERTIES: &str = "Throws Throws IntrNoMem IntrReadMem IntrArgMemOnly IntrHasSideEffects \
    IntrNoReturn IntrWillReturn IntrCold IntrRead<[TargetMem0]> IntrWrite<[InaccessibleMem]> \
    NoUndef<0> NoCapture<1> ImmArg<1> ImmArg<2> Align<1,8> Range<2,-1,4> Range<2,0,4>";

/// Some of these name types, so that a name can read as an overload of the one before it.
const NAME_PARTS: &str = "a b c d e f g h ab f32";

fn some_of<'w>(random: &mut fastrand::Rng, words: &'w str, most: usize) -> Vec<&'w str> {
    let words = words.split_whitespace().collect_vec();
    let count = random.usize(..=most);
    (0..count)
        .map(|_| words[random.usize(..words.len())])
        .collect()
}

fn program(seed: u64) -> String {
    let random = &mut fastrand::Rng::with_seed(seed);
    let names = (0..random.u8(1..24)).map(|_| {
        let target = random.choice(["", "cpu", "gpu"]).unwrap();
        let first = random.choice(["x", "xy", "y", "z"]).unwrap();
        let parts = [vec![target, first], some_of(random, NAME_PARTS, 2)].concat();
        (target, parts.join("_").trim_start_matches('_').to_owned())
    });
    let defs = names.unique().collect_vec().into_iter().map(|(target, name)| {
        let [results, parameters, properties] = [(TYPES, 1), (TYPES, 4), (PROPERTIES, 3)]
            .map(|(words, most)| some_of(random, words, most).join(", "));
        let builtin = random.choice(["", "__", "__b"]).unwrap();
        format!(
            "let TargetPrefix = {target:?}, DisableDefaultAttributes = {} in def int_{name} : \
             Intrinsic<[{results}], [{parameters}], [{properties}]>, ClangBuiltin<\"{builtin}{name}\">;\n",
            random.bool()
        )
    });
    format!("include \"support/classes.td\"\n{}", defs.format(""))
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn random_intrinsics_are_written_or_refused_as_by_the_reference() {
    let sandbox = Sandbox::new();
    let statuses = (0..100).map(|seed| {
        sandbox.write("random.td", program(seed));
        let [ours, reference] = [TDRS, "llvm-tblgen-22"].map(|program| {
            let mut command = sandbox.command(program, "-gen-intrinsic-impl random.td -I");
            Run::of(command.arg(project("golden/intrinsics")))
        });
        assert_eq!(ours.status, reference.status, "seed {seed}");
        if ours.status == 0 {
            assert_eq!(ours.stdout, reference.stdout, "seed {seed}");
        }
        ours.status
    });
    let counts = statuses.counts();
    assert!(counts[&0] > 40 && counts[&1] > 5, "{counts:?}");
}

#[test]
fn one_run_writes_each_output_under_its_usual_name() {
    let sandbox = Sandbox::new();
    let actions = "emit --llvm-version 23 --action gen-intrinsic-impl --action gen-intrinsic-enums \
                   --action gen-intrinsic-enums --intrinsic-prefix gpu -I";
    let folder = project("golden/intrinsics");
    let mut command = sandbox.command(TDRS, actions);
    Run::of(command.arg(&folder).arg(folder.join("main.td"))).success();
    for (written, expected) in [
        ("IntrinsicImpl.inc", "main.inc"),
        ("IntrinsicEnums.inc", "main.enums.inc"),
        ("IntrinsicsGPU.h", "main.gpu.h"),
    ] {
        let expected = std::fs::read_to_string(folder.join(expected)).unwrap();
        assert_eq!(sandbox.read(written), expected);
    }
}
