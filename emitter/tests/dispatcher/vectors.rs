//! Expansions that work across lanes.

use itertools::Itertools;
use tdrs_emitter::dispatch::Type::{self, Double, Float, Half, I1, I8, I16, I32, I64};

use crate::floats::assert_close;
use crate::machine::{Value, boolean, float, integer, odd, run, vector};

fn floats(ty: &Type, lanes: &[f64]) -> Value {
    vector(lanes.iter().map(|&lane| float(ty, lane)))
}

fn integers(ty: &Type, lanes: &[i128]) -> Value {
    vector(lanes.iter().map(|&lane| integer(ty, lane)))
}

#[test]
fn reductions_of_integers() {
    for (ty, minor) in [I16, I32, I64, I8, odd(5), odd(40)]
        .iter()
        .cartesian_product([0, 9])
    {
        let lanes = integers(ty, &[7, -2, 13, 6, -9]);
        for (name, expected) in [
            ("vector.reduce.add", 15),
            ("vector.reduce.mul", 9828),
            ("vector.reduce.and", 4),
            ("vector.reduce.or", -1),
            ("vector.reduce.xor", 5),
            ("vector.reduce.smax", 13),
            ("vector.reduce.smin", -9),
            ("vector.reduce.umax", -2),
            ("vector.reduce.umin", 6),
        ] {
            assert_eq!(
                run(name, minor, std::slice::from_ref(&lanes), ty).signed(),
                integer(ty, expected).signed(),
                "{name}"
            );
        }
        for name in ["dx.sdot", "dx.udot"]
            .into_iter()
            .filter(|_| ty.bits() > Some(8))
        {
            assert_eq!(
                run(
                    name,
                    minor,
                    &[lanes.clone(), integers(ty, &[1, 2, 3, 4, 5])],
                    ty
                )
                .signed(),
                21
            );
        }
    }
}

#[test]
fn reductions_of_floats() {
    for ty in &[Half, Float, Double] {
        let (lanes, with_nan) = (
            floats(ty, &[1.5, -2.0, 4.0]),
            floats(ty, &[1.5, f64::NAN, -2.0]),
        );
        for (name, arguments, expected) in [
            (
                "vector.reduce.fadd",
                vec![float(ty, 10.0), lanes.clone()],
                13.5,
            ),
            (
                "vector.reduce.fmul",
                vec![float(ty, 2.0), lanes.clone()],
                -24.0,
            ),
            ("vector.reduce.fmax", vec![with_nan.clone()], 1.5),
            ("vector.reduce.fmin", vec![with_nan.clone()], -2.0),
            ("vector.reduce.fmaximum", vec![with_nan], f64::NAN),
            (
                "vector.reduce.fminimum",
                vec![floats(ty, &[0.0, -0.0, 0.0])],
                -0.0,
            ),
        ] {
            assert_close(&run(name, 0, &arguments, ty), expected, name);
        }
    }
}

#[test]
fn any_and_all() {
    for (lanes, any, all) in [
        (boolean(true), 1, 1),
        (vector([boolean(false), boolean(true)]), 1, 0),
        (integer(&I32, 0), 0, 0),
        (integers(&I64, &[1 << 40, 2, -1]), 1, 1),
        (floats(&Float, &[0.0, -0.0]), 0, 0),
        (floats(&Half, &[f64::NAN, 0.5]), 1, 1),
    ] {
        for minor in [0, 9] {
            let test = |name| run(name, minor, std::slice::from_ref(&lanes), &I1).unsigned();
            assert_eq!((test("dx.any"), test("dx.all")), (any, all), "{lanes:?}");
        }
    }
}

#[test]
fn geometry() {
    let (a, b) = (
        [1.0, -2.0, 3.0, 0.5, 2.0, -1.0],
        [4.0, 0.25, -1.0, 2.0, 3.0, 8.0],
    );
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for (ty, minor) in [Half, Float, Double].iter().cartesian_product([0, 9]) {
        for count in 1..=a.len() {
            let (a, b) = (&a[..count], &b[..count]);
            assert_close(
                &run("dx.fdot", minor, &[floats(ty, a), floats(ty, b)], ty),
                dot(a, b),
                a,
            );
            if *ty != Double {
                let unit = run("dx.normalize", minor, &[floats(ty, a)], &floats(ty, a).ty());
                for (found, lane) in unit.parts().iter().zip(a) {
                    assert_close(found, lane / dot(a, a).sqrt(), a);
                }
            }
        }
        let sides = [floats(ty, &a[..3]), floats(ty, &b[..3])];
        let cross = run("dx.cross", minor, &sides, &sides[0].ty());
        assert_eq!(
            cross.parts().iter().map(Value::real).collect_vec(),
            [1.25, 13.0, 8.25]
        );
    }
    assert_close(
        &run("dx.normalize", 0, &[float(&Float, -3.0)], &Float),
        -1.0,
        "a scalar",
    );
}

#[test]
fn matrices_are_stored_by_column() {
    let sizes = |sizes: &[i128]| integers(&I32, sizes).parts().to_vec();
    let lanes = |value: Value| value.parts().iter().map(Value::signed).collect_vec();
    // The rows 1 2 3 and 4 5 6, times the rows 7 8, 9 10 and 11 12.
    let (a, b) = (
        integers(&I64, &[1, 4, 2, 5, 3, 6]),
        integers(&I64, &[7, 9, 11, 8, 10, 12]),
    );
    let arguments = [vec![a.clone(), b], sizes(&[2, 3, 2])].concat();
    assert_eq!(
        lanes(run("matrix.multiply", 0, &arguments, &I64.vector(4))),
        [58, 139, 64, 154]
    );
    let arguments = [vec![a.clone()], sizes(&[2, 3])].concat();
    assert_eq!(
        lanes(run("matrix.transpose", 0, &arguments, &a.ty())),
        [1, 2, 3, 4, 5, 6]
    );

    let arguments = [
        vec![floats(&Float, &[1.0, 2.0]), floats(&Float, &[0.5, 4.0])],
        sizes(&[1, 2, 1]),
    ]
    .concat();
    assert_eq!(
        run("matrix.multiply", 0, &arguments, &Float.vector(1)).parts()[0].real(),
        8.5
    );
}

#[test]
fn the_ballot_has_two_forms() {
    for result in [I32.vector(4), Type::Struct(vec![I32; 4])] {
        let words = run("dx.wave.ballot", 0, &[boolean(true)], &result);
        assert_eq!(
            words.parts().iter().map(Value::signed).collect_vec(),
            [1, 2, 3, 4]
        );
        assert_eq!(words.ty().lanes(), result.lanes());
    }
}
