//! Each mistake is an error at its call, in plain words, and never leads to bytes.

use tdrs_shader::*;

type Mistake = fn(&mut Code<'_>) -> Result<(), Error>;

fn compute() -> Shader {
    Shader::compute(ShaderModel::V6_0, "main", [1, 1, 1]).unwrap()
}

fn image(f: &mut Code<'_>) -> Result<[Resource; 2], Error> {
    Ok([
        f.shader().texture_2d("Image", Register::t(0), F32)?,
        f.shader().sampler("Filter", Register::s(0))?,
    ])
}

#[rustfmt::skip]
const MISTAKES: &[(Mistake, &str)] = &[
    (|f| { let x = compute().body().group_index()?; f.add(x, 1).map(drop) },
     "`add` was given something that belongs to another shader"),
    (|f| { let r = compute().structured_buffer("B", Register::t(0), 4)?; f.load(r.at(0), U32).map(drop) },
     "`load` was given something that belongs to another shader"),
    (|f| { let x = f.group_index()?; f.shader().function(&[], U32, |g, _| g.return_value(x)).map(drop) },
     "`return_value` was given something that belongs to another function"),
    (|f| { let mut x = f.group_index()?; f.when(true, |f| f.add(x, 1).map(|it| x = it))?; f.not(x).map(drop) },
     "`not` was given something from a branch or a loop that has ended"),
    (|f| { let (i, x) = (f.group_index()?, f.constant(1, F32)?); f.mul(x, i).map(drop) },
     "`mul` needs `float` here, but was given `uint`; `cast` converts it"),
    (|f| { let i = f.group_index()?; f.sin(i).map(drop) }, "`sin` takes floating-point numbers, not `uint`"),
    (|f| { let i = f.group_index()?; f.add(i, -1).map(drop) }, "`add` was given -1, which does not fit `uint`"),
    (|f| f.add([1.0, 2.0], [1.0, 2.0, 3.0]).map(drop), "`add` needs `float3` here, but was given `float2`"),
    (|f| f.div(1, 0).map(drop), "`div` divides by zero"),
    (|f| f.swizzle([1, 2], "xz").map(drop), "`swizzle` finds no lane `z` in `int2`"),
    (|f| f.cast(1, F16).map(drop), "`cast` needs shader model 6.2 for `half`"),
    (|f| f.constant(1, F32.vector(0)).map(drop), "`constant` needs"),
    (|f| f.discard_if(true), "`discard_if` is not possible here"),
    (|f| f.break_loop(), "`break_loop` is not in a loop"),
    (|f| { f.return_early()?; f.group_index().map(drop) }, "`group_index` comes after the end of its block"),
    (|f| f.switch(1, &[2, 2], |_, _| Ok(())), "`switch` has the case 2 twice"),
    (|f| f.shader().function(&[], F32, |_, _| Ok(())).map(drop), "`function` needs code that returns `float` on every path"),
    (|f| { let a = f.array(F32, 4)?; f.read(a.at(4)).map(drop) }, "`read` was given the index 4, but the length is 4"),
    (|f| { let t = f.shader().table(U32, [1, 2])?; f.store(t.at(0), 3) }, "`store` cannot write a `table`"),
    (|f| { let b = f.shader().structured_buffer("B", Register::t(0), 8)?; f.store(b.at(0), 1) },
     "`store` cannot write a resource that is not `writable`"),
    (|f| { let b = f.shader().structured_buffer("B", Register::t(0), 8)?; f.load(b.at(0).offset(4), F32.vector(2)).map(drop) },
     "`load` reaches `float2` at byte 4, but an element has only 8 bytes"),
    (|f| f.shader().rw_structured_buffer("B", Register::t(0), 4).map(drop), "must bind `B` with `Register::u`"),
    (|f| image(f).and_then(|_| image(f)).map(drop), "Sm.ResourceRangeOverlap"),
    (|f| { let [t, s] = image(f)?; f.sample(t, s, 0.5, Sampling::default().level(0)).map(drop) },
     "`sample` needs `float2` here, but was given `float`"),
    (|f| { let [t, s] = image(f)?; f.gather(t, s, [0, 0], 0, Sampling::default().level(1)).map(drop) },
     "`gather` cannot take `level` here"),
    (|f| { let [t, s] = image(f)?; f.sample(t, s, [0, 0], Sampling::default().level(0).compare(0.5)).map(drop) },
     "needs a sampler from `comparison_sampler`"),
    (|f| f.shader().output("SV_Target", F32).map(drop), "is not among a compute shader's outputs"),
    (|f| f.operation("Sine", &[], F32).map(drop), "`operation` is not possible here"),
];

#[test]
fn each_mistake_is_told_at_its_call_and_stops_the_shader() {
    for (mistake, expected) in MISTAKES {
        let mut shader = compute();
        let error = mistake(&mut shader.body()).expect_err(expected);
        let text = format!("{error:?}");
        assert!(
            text.starts_with(file!()) && text.contains(expected),
            "{text}"
        );
        assert_eq!(shader.finish().unwrap_err(), error);
    }
}

#[test]
fn a_group_that_is_too_large_is_refused_at_once() {
    let error = Shader::compute(ShaderModel::V6_0, "main", [64, 64, 1]).unwrap_err();
    assert_eq!(error.faults()[0].rule.as_deref(), Some("Sm.MaxTheadGroup"));
}

/// The error of `finish` must point at `line`.
fn assert_unfinished(shader: Shader, line: u32, expected: &str) {
    let text = shader.finish().unwrap_err().to_string();
    assert!(
        text.starts_with(&format!("{}:{line}:", file!())) && text.contains(expected),
        "{text}"
    );
}

#[test]
fn what_only_the_whole_shader_shows_points_at_a_call_too() {
    let mut shader = compute();
    let (block, line) = (shader.body().block().unwrap(), line!());
    shader.body().jump(block).unwrap();
    assert_unfinished(shader, line, "has no end");

    let mut shader = Shader::vertex(ShaderModel::V6_0, "main").unwrap();
    let (_, line) = (shader.output("SV_Position", F32.vector(4)), line!());
    assert_unfinished(shader, line, "SV_Position");

    let mut shader = compute();
    let mut f = shader.body();
    let [computes, uses] = [(); 2].map(|()| f.block().unwrap());
    f.branch(true, computes, uses).unwrap();
    f.enter(computes).unwrap();
    let index = f.group_index().unwrap();
    f.jump(uses).unwrap();
    f.enter(uses).unwrap();
    let (_, line) = (f.not(index), line!());
    f.return_early().unwrap();
    assert_unfinished(shader, line, "not computed on every path");
}
