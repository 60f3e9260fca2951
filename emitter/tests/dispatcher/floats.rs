//! Expansions on floats, against Rust's own functions.

use itertools::Itertools;
use tdrs_emitter::dispatch::Type::{self, Double, Float, Half, I1, I8, I32, I64};

use crate::machine::{Value, bits, float, integer, odd, run, vector};

const ALL: &[Type] = &[Half, Float, Double];
const NARROW: &[Type] = &[Half, Float];

fn edges(ty: &Type) -> Vec<Value> {
    let sizes = [
        0.0,
        0.25,
        0.5,
        1.0,
        1.5,
        2.0,
        2.5,
        3.0,
        f64::INFINITY,
        f64::NAN,
    ];
    let signed = sizes.into_iter().flat_map(|size| [size, -size]);
    signed.map(|value| float(ty, value)).collect()
}

/// Special values, and the sign of a zero, are exact. The rest may be a few roundings off.
#[track_caller]
pub(crate) fn assert_close(found: &Value, expected: f64, call: impl std::fmt::Debug) {
    let ty = found.ty();
    let (found, expected) = (found.real(), float(&ty, expected).real());
    let tolerance = match ty {
        Half => 8e-3,
        Float => 1e-6,
        _ => 1e-15,
    };
    let is_close = match expected {
        _ if expected.is_nan() => found.is_nan(),
        _ if expected == 0.0 || expected.is_infinite() => found.to_bits() == expected.to_bits(),
        _ => (found / expected - 1.0).abs() <= tolerance,
    };
    assert!(is_close, "{call:?} gives {found}, not {expected}");
}

/// On every tuple of edges: as scalars, and as the lanes of vectors that are split and kept.
fn compare(name: &str, types: &[Type], arity: usize, definition: fn(&[f64]) -> f64) {
    for ty in types {
        let tuples = std::iter::repeat_n(edges(ty), arity).multi_cartesian_product();
        for chunk in &tuples.step_by(if arity > 2 { 7 } else { 1 }).chunks(50) {
            let chunk = chunk.collect_vec();
            let columns = (0..arity).map(|at| vector(chunk.iter().map(|tuple| tuple[at].clone())));
            let columns = columns.collect_vec();
            let [split, kept] = [0, 9].map(|minor| run(name, minor, &columns, &columns[0].ty()));
            for (lane, tuple) in chunk.iter().enumerate() {
                let expected = definition(&tuple.iter().map(Value::real).collect_vec());
                for found in [
                    &run(name, 0, tuple, ty),
                    &split.parts()[lane],
                    &kept.parts()[lane],
                ] {
                    assert_close(found, expected, (name, tuple));
                }
            }
        }
    }
}

#[test]
fn exponentials_and_logarithms() {
    compare("exp", NARROW, 1, |x| x[0].exp());
    compare("exp10", NARROW, 1, |x| 10_f64.powf(x[0]));
    compare("log", NARROW, 1, |x| x[0].ln());
    compare("log10", NARROW, 1, |x| x[0].log10());
    compare("pow", NARROW, 2, |x| x[0].powf(x[1]));
    for ty in NARROW {
        for (x, n) in edges(ty)
            .into_iter()
            .cartesian_product([0, 1, -1, 2, -3, i32::MAX, i32::MIN])
        {
            let found = run("powi", 0, &[x.clone(), integer(&I32, n.into())], ty);
            assert_close(&found, x.real().powf(n.into()), ("powi", &x, n));
        }
    }
}

#[test]
fn scaling_rounds_once() {
    for (ty, bias, fraction_bits) in [(Half, 15, 10), (Float, 127, 23), (Double, 1023, 52)] {
        let (ulp, span) = (0.5_f64.powi(fraction_bits), 2 * bias + fraction_bits);
        let least = 1 - bias - fraction_bits;
        // Each number is a significand, times two to the power of an exponent.
        let significands = [1.0, -1.0 - ulp, 1.25 + ulp, 1.5 - ulp, 2.0 - ulp];
        let normal = significands
            .into_iter()
            .cartesian_product([1 - bias, -1, 0, bias]);
        let scaled = |significand: f64, exponent: i32| {
            let exponent = exponent.clamp(-2000, 2000);
            significand * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2)
        };
        let subnormal = [1.0, -1.5].into_iter().zip([least, -bias]);
        let special = [0.0, -0.0, f64::INFINITY, -f64::INFINITY, f64::NAN].map(|it| (it, 0));
        for (significand, exponent) in normal.chain(subnormal).chain(special) {
            let x = float(&ty, scaled(significand, exponent));
            let ends = [0, bias, 1 - bias, least].map(|end| end - exponent);
            let near = ends.into_iter().flat_map(|n| n - 2..=n + 2);
            for n in near.chain([span, -span, i32::MAX, i32::MIN]) {
                let expected = float(&ty, scaled(significand, n.saturating_add(exponent))).real();
                let scalars = [x.clone(), integer(&I32, n.into())];
                let pairs = scalars.clone().map(|it| vector([it.clone(), it]));
                let whole = run("ldexp", 9, &pairs, &pairs[0].ty());
                for found in [
                    run("ldexp", 0, &scalars, &ty).real(),
                    whole.parts()[1].real(),
                ] {
                    let is_same = found.to_bits() == expected.to_bits()
                        || (found.is_nan() && expected.is_nan());
                    assert!(is_same, "{x:?} by {n} gives {found}, not {expected}");
                }
            }
        }
    }
}

#[test]
fn angles() {
    compare("atan2", NARROW, 2, |x| x[0].atan2(x[1]));
    compare("dx.degrees", ALL, 1, |x| x[0].to_degrees());
    compare("dx.radians", ALL, 1, |x| x[0].to_radians());
}

#[test]
fn roundings_and_signs() {
    compare("round", NARROW, 1, |x| x[0].round());
    compare("rint", NARROW, 1, |x| x[0].round_ties_even());
    compare("nearbyint", NARROW, 1, |x| x[0].round_ties_even());
    compare("canonicalize", ALL, 1, |x| x[0]);
    compare("copysign", ALL, 2, |x| x[0].copysign(x[1]));
    for x in ALL.iter().flat_map(edges) {
        let expected = i128::from(x.real() > 0.0) - i128::from(x.real() < 0.0);
        assert_eq!(
            run("dx.sign", 0, std::slice::from_ref(&x), &I32).signed(),
            expected,
            "{x:?}"
        );
    }
}

#[test]
fn pairs_of_results() {
    for x in NARROW.iter().flat_map(edges) {
        let pair = |name| {
            run(
                name,
                0,
                std::slice::from_ref(&x),
                &Type::Struct(vec![x.ty(); 2]),
            )
        };
        let real = x.real();
        let fraction = if real.is_infinite() {
            0.0
        } else {
            real.fract()
        };
        for (name, expected) in [
            ("sincos", [real.sin(), real.cos()]),
            ("modf", [fraction.copysign(real), real.trunc()]),
        ] {
            for (found, expected) in pair(name).parts().iter().zip(expected) {
                assert_close(found, expected, (name, &x));
            }
        }
    }
}

#[test]
fn choices_and_blends() {
    fn ordered(x: &[f64]) -> Vec<f64> {
        let numbers = x.iter().copied().filter(|it| !it.is_nan());
        numbers.sorted_by(f64::total_cmp).collect()
    }
    compare("minimumnum", ALL, 2, |x| {
        *ordered(x).first().unwrap_or(&f64::NAN)
    });
    compare("maximumnum", ALL, 2, |x| {
        *ordered(x).last().unwrap_or(&f64::NAN)
    });
    compare("minimum", ALL, 2, |x| {
        ordered(x).get(..2).map_or(f64::NAN, |it| it[0])
    });
    compare("maximum", ALL, 2, |x| {
        ordered(x).get(..2).map_or(f64::NAN, |it| it[1])
    });
    compare("dx.step", ALL, 2, |x| if x[1] < x[0] { 0.0 } else { 1.0 });
    compare("dx.nclamp", ALL, 3, |x| x[0].max(x[1]).min(x[2]));
    compare("dx.lerp", ALL, 3, |x| x[0] + x[2] * (x[1] - x[0]));
}

#[test]
fn classes() {
    for (ty, least_normal) in [
        (Half, 2_f64.powi(-14)),
        (Float, f32::MIN_POSITIVE.into()),
        (Double, f64::MIN_POSITIVE),
    ] {
        // Each value, after the bit of its class. This machine has only quiet NaNs.
        let positive = [
            (6, 0.0),
            (7, least_normal / 2.0),
            (8, least_normal),
            (8, 65504.0),
            (9, f64::INFINITY),
        ];
        let negative = positive.map(|(bit, value)| (11 - bit, -value));
        let values = [&positive[..], &negative, &[(1, f64::NAN), (1, -f64::NAN)]].concat();
        let lanes = vector(values.iter().map(|(_, value)| float(&ty, *value)));
        let result = I1.vector(values.len() as u32);
        for (mask, minor) in (0..1024).cartesian_product([8, 9]) {
            let found = run(
                "is.fpclass",
                minor,
                &[lanes.clone(), integer(&I32, mask)],
                &result,
            );
            let expected = values.iter().map(|(bit, _)| mask >> bit & 1);
            assert!(
                found.parts().iter().map(Value::unsigned).eq(expected),
                "{ty} {mask}"
            );
        }
    }
    for x in edges(&Half) {
        let test = |name| run(name, 8, std::slice::from_ref(&x), &I1).unsigned() == 1;
        assert_eq!(
            (test("dx.isnan"), test("dx.isinf")),
            (x.real().is_nan(), x.real().is_infinite())
        );
    }
}

#[test]
fn conversions_to_integers() {
    for (ty, to) in ALL
        .iter()
        .cartesian_product([I1, I8, odd(10), I32, odd(40), I64])
    {
        let size = 1_i128 << bits(&to);
        let ends = [size as f64, size as f64 / 2.0].into_iter();
        let near = ends.flat_map(|end| [end - 1.0, end - 0.5, end, end * 0.999, -end, -end - 1.0]);
        for x in near.map(|it| float(ty, it)).chain(edges(ty)) {
            let convert = |name| run(name, 0, std::slice::from_ref(&x), &to);
            let whole = x.real() as i128;
            assert_eq!(
                convert("fptosi.sat").signed(),
                whole.clamp(-size / 2, size / 2 - 1),
                "{x:?} to {to}"
            );
            assert_eq!(
                convert("fptoui.sat").unsigned(),
                whole.clamp(0, size - 1),
                "{x:?} to {to}"
            );
        }
    }
    for x in NARROW
        .iter()
        .flat_map(edges)
        .filter(|x| x.real().is_finite())
    {
        let (away, even) = (x.real().round(), x.real().round_ties_even());
        for (name, to, expected) in [
            ("lround", I32, away),
            ("llround", I64, away),
            ("lrint", I32, even),
            ("llrint", I64, even),
        ] {
            assert_eq!(
                run(name, 0, std::slice::from_ref(&x), &to).signed(),
                expected as i128
            );
        }
    }
}

#[test]
fn fractions_and_exponents() {
    for (ty, least, greatest) in [(Half, -24, 15), (Float, -149, 127), (Double, -1074, 1023)] {
        let split = |x: f64| {
            let pair = run(
                "frexp",
                0,
                &[float(&ty, x)],
                &Type::Struct(vec![ty.clone(), I32]),
            );
            (pair.parts()[0].real(), pair.parts()[1].signed() as i32)
        };
        let power = |n: i32| 2_f64.powi(n / 2) * 2_f64.powi(n - n / 2);
        assert_eq!(split(power(least)), (0.5, least + 1));
        for n in [least + 1, least + 10, -1, 0, greatest] {
            assert_eq!(split(-1.5 * power(n)), (-0.75, n + 1), "{ty} {n}");
        }
        for x in [0.0, f64::INFINITY, f64::NEG_INFINITY] {
            assert_eq!(split(x), (x, 0));
        }
        assert!(split(f64::NAN).0.is_nan() && split(-0.0).0.is_sign_negative());
    }
}

#[test]
fn a_fused_product_rounds_once() {
    compare("fma", NARROW, 3, |x| x[0].mul_add(x[1], x[2]));
    // Each product is a tie between two floats, which an addend too small for a double breaks.
    let (a, tiny) = (1.0 + 2_f32.powi(-12), 2_f32.powi(-80));
    for (b, c) in [a, -a, a + 2_f32.powi(-11)]
        .into_iter()
        .cartesian_product([tiny, -tiny, 0.0, -1.0])
    {
        let found = run(
            "fma",
            0,
            &[a, b, c].map(|it| float(&Float, it.into())),
            &Float,
        );
        assert_eq!(found.real(), f64::from(a.mul_add(b, c)), "{b} {c}");
    }
}
