//! Seeded properties of lowering, over generated modules.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use tdparse::Source;
use tdrs_dispatch::{Stage, Target, Version};
use tdrs_ir::{Check, Error, Lowering};
use tdrs_shader::dispatcher;

/// Modules that use resources in every way that lowering knows.
const SHADERS: &[&str] = &[
    include_str!("../../../golden/lower/atomics.ll"),
    include_str!("../../../golden/lower/bindings.ll"),
    include_str!("../../../golden/lower/buffers.ll"),
    include_str!("../../../golden/lower/constants.ll"),
    include_str!("../../../golden/lower/copies.ll"),
    include_str!("../../../golden/lower/handles-in-memory.ll"),
    include_str!("../../../golden/lower/joins.ll"),
    include_str!("../../../golden/lower/manual.ll"),
    include_str!("../../../golden/lower/two-resources.ll"),
    include_str!("../../../golden/lower/two-resources-in-memory.ll"),
    include_str!("../../../golden/lower/typed.ll"),
    include_str!("../../../golden/lower/unoptimised.ll"),
];

fn lower(text: impl Into<Vec<u8>>) -> Result<String, Error> {
    let target = Target::new(Version::new(1, 6), Stage::Compute);
    let lowering = Lowering::new(dispatcher())
        .target(Some(target))
        .scalarize(true);
    let lowered = lowering.run(&Source::new("a.ll", text))?;
    Ok(String::from_utf8_lossy(&lowered).into_owned())
}

#[test]
fn an_earlier_call_decides_neither_the_overload_nor_the_stage() {
    let in_library = |text: String| {
        let target = Target::new(Version::new(1, 9), Stage::Library);
        let lowering = Lowering::new(dispatcher()).target(Some(target));
        lowering.run(&Source::new("a.ll", text))
    };
    // More overloads than the dispatcher remembers, and then the same again.
    let lengths = (2..40).chain(2..40);
    let calls = lengths.clone().map(|lanes| {
        format!("call <{lanes} x float> @llvm.sin.v{lanes}f32(<{lanes} x float> zeroinitializer)")
    });
    let lowered = in_library(format!(
        "define void @f() {{ {} ret void }}",
        calls.format(" ")
    ));
    let lowered = String::from_utf8(lowered.unwrap()).unwrap();
    let calls = lowered.lines().filter(|line| line.contains(" = call "));
    for (call, lanes) in calls.zip_eq(lengths) {
        assert!(
            call.contains(&format!("@dx.op.unary.v{lanes}f32(")),
            "{call}"
        );
    }

    let entries = ["compute", "pixel"].map(|stage| {
        let code = "call i32 @llvm.dx.thread.id(i32 0) ret void";
        format!("define void @{stage}() \"hlsl.shader\"=\"{stage}\" {{ {code} }}")
    });
    let error = in_library(entries.concat()).unwrap_err().to_string();
    assert!(
        error.contains("in function `pixel`") && !error.contains("function `compute`"),
        "{error}"
    );
}

/// Instructions, with how many `dx.op` calls each becomes. A space marks where trivia may go, and
/// `?` makes a name unique.
#[rustfmt::skip]
const INSTRUCTIONS: &[(&str, usize)] = &[
    ("%r? = call float @llvm.sin.f32 ( float %x )", 1),
    ("%r? = tail call fast nofpclass ( nan ) float @\"llvm.cos.f32\" ( float noundef %x ) #0", 1),
    ("%r? = call < 2 x float > @llvm.sqrt.v2f32 ( < 2 x float > %v ) , !tag !0", 2),
    ("%r? = call < 2 x float > @llvm.maxnum ( < 2 x float > %v , < 2 x float > splat ( float 1.0e+00 ) )", 2),
    ("%r? = call < 1 x i32 > @llvm.dx.wave.readlane ( < 1 x i32 > < i32 7 > , i32 -1 ) nounwind", 1),
    ("%r? = call { i32 , i1 } @llvm.uadd.with.overflow ( i32 1 , i32 2 ) %s? = extractvalue { i32 , i1 } %r? , 0", 1),
    ("%r? = call { i32 , i32 } @llvm.dx.splitdouble ( double 0.5 ) store { i32 , i32 } %r? , ptr null", 1),
    ("call void ( ) @llvm.dx.group.memory.barrier ( ) memory ( none ) [ \"tag\" ( i32 0 ) ]", 1),
    ("call void @llvm.assume ( i1 true )", 0),
    ("call void @llvm.dbg.value ( metadata float %x , metadata !0 , metadata !DIExpression ( ) )", 0),
    ("call void @llvm.lifetime.end ( ptr align 4 getelementptr inbounds ( i8 , ptr @s , i32 1 ) )", 0),
    ("%r? = call float @other ( float %x )", 0),
    ("%r? = fadd float %x , 0x3FF0000000000000", 0),
    ("br label %next? next?:", 0),
];

const TRIVIA: &[&str] = &[
    " ",
    "\n",
    "\t",
    "\n\n  ",
    " ; call float @llvm.tan.f32(float %x) \"\n",
    " /* ; ) */ ",
];

fn module(instructions: &[(&str, usize)]) -> String {
    let body = instructions.iter().enumerate();
    let body = body.map(|(index, (text, _))| text.replace('?', &index.to_string()));
    format!(
        "@s = constant [ 10 x i8 ] c\"@llvm.sin(\" declare float @llvm.sin.f32 ( float ) #0 \
         declare float @other ( float ) \
         define void @f ( float %x , < 2 x float > %v ) {{ {} ret void }} \
         attributes #0 = {{ nounwind }} !0 = ! {{ }}",
        body.format(" ")
    )
}

fn instructions() -> impl Strategy<Value = Vec<(&'static str, usize)>> {
    prop::collection::vec(select(INSTRUCTIONS), 0..12)
}

fn trivia() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(TRIVIA), 1..20)
}

/// `text` with its spaces replaced by each of `trivia` in turn.
fn respace(text: &str, trivia: &[&str]) -> String {
    let words = text.split(' ').zip(trivia.iter().cycle());
    words.flat_map(|(word, gap)| [word, gap]).collect()
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(0x7d25),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_call_is_lowered_once(instructions in instructions(), trivia in trivia()) {
        let lowered = lower(respace(&module(&instructions), &trivia)).unwrap();
        let expected: usize = instructions.iter().map(|(_, calls)| calls).sum();
        let lines = lowered.lines().filter(|line| !line.starts_with("declare"));
        let calls: usize = lines.map(|line| line.matches("@dx.op.").count()).sum();
        prop_assert_eq!(calls, expected);
        prop_assert!(lowered.contains("c\"@llvm.sin(\"") && !lowered.contains("@llvm.sin.f32"));
        prop_assert_eq!(lower(lowered.clone()).unwrap(), lowered);
    }

    #[test]
    fn comments_and_layout_change_nothing(instructions in instructions(), trivia in trivia()) {
        let plain = module(&instructions);
        let respaced = lower(respace(&plain, &trivia)).unwrap();
        prop_assert_eq!(respaced, lower(plain).unwrap());
    }

    #[test]
    fn damaged_text_gives_valid_ir_or_gets_a_located_error(
        instructions in instructions(),
        shader in prop::option::of(select(SHADERS)),
        damage in prop::collection::vec((any::<Index>(), any::<Index>(), any::<u8>(), 0..3), 1..4),
    ) {
        let mut text = shader.map_or(module(&instructions), str::to_owned).into_bytes();
        for (at, from, byte, kind) in damage {
            let (at, from) = (at.index(text.len()), from.index(text.len()));
            match kind {
                0 => text[at] = byte,
                1 => text.insert(at, text[from]),
                _ => drop(text.drain(at..text.len().min(at + usize::from(byte % 16)))),
            }
        }
        match lower(text) {
            Ok(lowered) => prop_assert!(tdrs_ssa::read_with_intrinsics(lowered.as_bytes(), &["dx.op."]).is_ok(), "{}", lowered),
            Err(error) => prop_assert!(error.to_string().contains("a.ll:"), "{}", error),
        }
    }
}

#[test]
fn what_is_lowered_passes_the_check_and_stays_as_it_is() {
    for (shader, minor, scalarize) in itertools::iproduct!(SHADERS, 2..=9, [false, true]) {
        let target = Some(Target::new(Version::new(1, minor), Stage::Compute));
        let lowering = Lowering::new(dispatcher())
            .target(target)
            .scalarize(scalarize);
        let lowered = lowering.run(&Source::new("a.ll", *shader)).unwrap();
        let lowered = Source::new("b.ll", lowered);
        let faults = Check::new(dispatcher())
            .target(target)
            .run(&lowered)
            .unwrap();
        assert!(faults.is_empty(), "{}", faults[0].diagnostic);
        assert!(lowering.run(&lowered).unwrap() == lowered.bytes());
    }
}

#[test]
fn a_long_array_of_handles_is_followed_and_a_choice_among_too_many_is_refused() {
    let buffer = r#"target("dx.RawBuffer", i32, 1, 0)"#;
    let shader = |bind: fn(u32) -> String| {
        let stores = (0..3000).map(|n| {
            format!(
                "%h{n} = call {buffer} @llvm.dx.resource.handlefrombinding({}, ptr null)
                 %p{n} = getelementptr {buffer}, ptr %all, i32 {n}
                 store {buffer} %h{n}, ptr %p{n}\n",
                bind(n)
            )
        });
        format!(
            "define i32 @f(i32 %i) {{
               %all = alloca [3000 x {buffer}]
               {}
               %p = getelementptr {buffer}, ptr %all, i32 %i
               %any = load {buffer}, ptr %p
               %size = call i32 @llvm.dx.resource.getdimensions.x({buffer} %any)
               ret i32 %size
             }}",
            stores.format("")
        )
    };
    let of_one_array = lower(shader(|n| format!("i32 0, i32 0, i32 3000, i32 {n}"))).unwrap();
    assert_eq!(of_one_array.matches("store i32").count(), 3000);
    let error = lower(shader(|n| format!("i32 0, i32 {n}, i32 1, i32 0"))).unwrap_err();
    assert!(
        error.to_string().contains("more than 256 resources"),
        "{error}"
    );
}
