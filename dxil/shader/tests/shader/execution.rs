//! Built compute shaders run on the CPU, and write what Rust computes for the same numbers.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tdrs_shader::*;

use crate::validator;

const THREADS: u32 = 32;

/// What each thread computes from its index, as code and in Rust.
type Case = (
    &'static str,
    fn(&mut Code<'_>, Value) -> Result<Value, Error>,
    fn(u32) -> f32,
);

fn collatz_steps(f: &mut Code<'_>, index: Value) -> Result<Value, Error> {
    let first = f.add(index, 1)?;
    let (number, steps) = (f.variable(first, U32)?, f.variable(0, U32)?);
    let goes_on = |f: &mut Code<'_>| f.read(number).and_then(|it| f.not_equal(it, 1));
    f.while_loop(goes_on, |f| {
        let (old, count) = (f.read(number)?, f.read(steps)?);
        let (parity, count) = (f.and(old, 1)?, f.add(count, 1)?);
        let is_odd = f.cast(parity, BOOL)?;
        f.store(steps, count)?;
        f.if_else(
            is_odd,
            |f| f.mad(old, 3, 1).and_then(|it| f.store(number, it)),
            |f| f.shr(old, 1).and_then(|it| f.store(number, it)),
        )
    })?;
    f.read(steps)
}

/// Sums the numbers below `index` that 3 does not divide, until the sum passes 100.
fn skipping_sum(f: &mut Code<'_>, index: Value) -> Result<Value, Error> {
    let sum = f.variable(0, U32)?;
    f.for_range(0, index, |f, number| {
        let (rest, old) = (f.rem(number, 3)?, f.read(sum)?);
        let is_full = f.greater(old, 100)?;
        f.when(is_full, |f| f.break_loop())?;
        f.switch(rest, &[0], |f, case| {
            if case.is_some() {
                f.continue_loop()
            } else {
                Ok(())
            }
        })?;
        f.add(old, number).and_then(|it| f.store(sum, it))
    })?;
    f.read(sum)
}

fn helper_and_blocks(f: &mut Code<'_>, index: Value) -> Result<Value, Error> {
    let (table, calls) = (
        f.shader()
            .table(I32.vector(2), [[1, -2], [3, -4], [5, -6]])?,
        f.shader().static_array(I32, 1)?,
    );
    let pick = f.shader().function(&[U32], I32, |f, arguments| {
        let (count, row) = (f.read(calls)?, f.rem(arguments[0], 4)?);
        f.add(count, 100).and_then(|it| f.store(calls, it))?;
        let [outside, inside] = [f.block()?, f.block()?];
        f.branch_table(row, &[(3, outside)], inside)?;
        f.enter(outside)?;
        f.return_value(count)?;
        f.enter(inside)?;
        let (pair, lane) = (f.read(table.at(row))?, f.and(arguments[0], 1)?);
        f.lane(pair, lane).and_then(|it| f.return_value(it))
    })?;
    let (first, second) = (f.call(pick, &[index.into()])?, f.call(pick, &[3.into()])?);
    f.sub(first, second)
}

fn reversed_through_memory(f: &mut Code<'_>, index: Value) -> Result<Value, Error> {
    let (shared, total) = (
        f.shader().group_shared(F32.vector(3), THREADS)?,
        f.shader().group_shared(U32, 1)?,
    );
    let (local, own) = (f.array(BOOL, 4)?, f.cast(index, F32.vector(3))?);
    let (own, mirror, slot) = (
        f.with_lane(own, 1, 0.5)?,
        f.sub(THREADS - 1, index)?,
        f.and(index, 3)?,
    );
    f.store(shared.at(index), own)?;
    f.store(total, 0)?;
    f.for_range(0, 4, |f, it| {
        f.less_or_equal(it, 1)
            .and_then(|is_low| f.store(local.at(it), is_low))
    })?;
    f.group_memory_barrier_with_group_sync()?;
    f.interlocked_add(total, index)?;
    f.group_memory_barrier_with_group_sync()?;
    let (other, total, is_low) = (
        f.read(shared.at(mirror))?,
        f.read(total)?,
        f.read(local.at(slot))?,
    );
    let (sum, total) = (f.dot(other, 1)?, f.cast(total, F32)?);
    f.select(is_low, sum, total)
}

/// A `float3` that differs from thread to thread.
fn direction(f: &mut Code<'_>, index: Value) -> Result<Value, Error> {
    let x = f.cast(index, F32)?;
    f.vector(&[x.into(), (-4).into(), 3.into()])
}

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("loop", collatz_steps, |i| std::iter::successors(Some(i + 1), |&n| (n != 1).then(|| if n % 2 == 1 { 3 * n + 1 } else { n / 2 })).count() as f32 - 1.0),
    ("break", skipping_sum, |i| (0..i).filter(|n| n % 3 != 0).fold(0, |sum, n| if sum > 100 { sum } else { sum + n }) as f32),
    ("helper", helper_and_blocks, |i| [1.0, -4.0, 5.0, 0.0][i as usize % 4] - 100.0),
    ("memory", reversed_through_memory, |i| if i % 4 <= 1 { 2.0 * (31 - i) as f32 + 0.5 } else { 496.0 }),
    ("wave", |f, i| f.wave_prefix_sum(i), |i| (0..i).sum::<u32>() as f32),
    ("signed", |f, i| { let i = f.cast(i, I32)?; let n = f.sub(9, i)?; let q = f.div(n, 4)?; let m = f.abs(n)?; f.shr(q, 1).and_then(|it| f.xor(it, m)) },
     |i| (((9 - i as i32) / 4) >> 1 ^ (9 - i as i32).abs()) as f32),
    ("shift", |f, i| f.add(i, 20).and_then(|it| f.shl(1, it)), |i| 1u32.wrapping_shl(i + 20) as f32),
    ("firstbithigh", |f, i| f.firstbithigh(i).and_then(|it| f.cast(it, I32)), |i| i.checked_ilog2().map_or(-1.0, |it| it as f32)),
    ("bitcast", |f, i| f.or(i, 0x4b00_0000).and_then(|it| f.bitcast(it, F32)), |i| f32::from_bits(i | 0x4b00_0000)),
    ("length", |f, i| direction(f, i).and_then(|it| f.length(it)), |i| (i as f32).hypot(5.0)),
    ("smoothstep", |f, i| f.cast(i, F32).and_then(|x| f.smoothstep(4, 20, x)),
     |i| { let t = ((i as f32 - 4.0) / 16.0).clamp(0.0, 1.0); t * t * (3.0 - 2.0 * t) }),
    ("fmod", |f, i| { let x = f.cast(i, F32)?; let x = f.neg(x)?; f.fmod(x, 2.5) }, |i| -(i as f32) % 2.5),
    ("pow", |f, i| f.cast(i, F32).and_then(|x| f.pow(1.25, x)), |i| 1.25f32.powi(i as i32)),
    ("reflect", |f, i| { let d = direction(f, i)?; let r = f.reflect(d, [0.6, 0.8, 0.0])?; f.swizzle(r, "y") },
     |i| -4.0 - 2.0 * (0.6 * i as f32 - 3.2) * 0.8),
    ("refract", |f, i| { let d = direction(f, i)?; let d = f.normalize(d)?; let r = f.refract(d, [0, 1, 0], 1.1)?; f.swizzle(r, "y") },
     |i| -(1.0 - 1.21 * (1.0 - 16.0 / (i * i + 25) as f32)).max(0.0).sqrt()),
];

fn built(code: fn(&mut Code<'_>, Value) -> Result<Value, Error>) -> Result<Compiled, Error> {
    let mut shader = Shader::compute(ShaderModel::V6_6, "main", [THREADS, 1, 1])?;
    let results = shader.rw_structured_buffer("Results", Register::u(0), 4)?;
    let mut f = shader.body();
    let index = f.thread_id(Axis::X)?;
    let result = code(&mut f, index)?;
    let result = f.cast(result, F32)?;
    f.store(results.at(index), result)?;
    shader.finish()
}

#[test]
#[ignore = "needs LLVM, cc and ../shared"]
fn shared_model_of_a_gpu_gives_the_right_buffers() {
    let folder = tempfile::tempdir().unwrap();
    for &(name, code, expected) in CASES {
        let hex = |word: fn(u32) -> f32| -> String {
            (0..THREADS)
                .map(|it| format!("{:08x}", word(it).to_bits().swap_bytes()))
                .collect()
        };
        let (zeros, results) = (hex(|_| 0.0), hex(expected));
        let case = format!(
            r#"{{"entry": "main", "shader_models": [6], "threads": [{THREADS}, 1, 1], "groups": [1, 1, 1],
            "resources": [{{"name": "Results", "class": "u", "space": 0, "register": 0, "kind": "structured", "stride": 4, "data": ["{zeros}"]}}],
            "results": [{{"resource": "Results", "type": "float", "ulps": 32, "epsilon": 1e-5, "data": ["{results}"]}}]}}"#
        );
        fs::write(folder.path().join(format!("{name}.json")), case).unwrap();
        fs::write(
            folder.path().join(format!("{name}.ll")),
            built(code).unwrap().bytes(),
        )
        .unwrap();
    }
    // The runner calls `compile --triple TRIPLE NAME.ll -o OUT`, and each NAME.ll is a container already.
    let compiler = folder.path().join("copy");
    fs::write(&compiler, "#!/bin/sh\ncp \"$4\" \"$6\"\n").unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let mut runner = Command::new(validator::shared("shaders/run"));
    let output = runner
        .arg(compiler)
        .args(["--container", "--cases"])
        .arg(folder.path())
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        report.contains(&format!("{} passed, 0 failed", CASES.len())),
        "{report}"
    );
}
