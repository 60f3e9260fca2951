//! Expansions on integers, against arithmetic in a wider type.

use itertools::Itertools;
use tdrs_emitter::dispatch::Type::{self, I1, I8, I16, I32, I64};

use crate::machine::{self, Value, boolean, integer, odd, run, vector};

fn edges(ty: &Type) -> Vec<Value> {
    let (top, root) = (
        1_i128 << (machine::bits(ty) - 1),
        1_i128 << (machine::bits(ty) / 2),
    );
    let values = [
        0,
        1,
        2,
        3,
        17,
        -1,
        -2,
        top,
        top + 1,
        top - 1,
        top / 2,
        -top / 2,
        root,
        -root,
        root / 2,
        0x0123_4567_89ab_cdef,
    ];
    values.map(|value| integer(ty, value)).into()
}

fn width(x: &Value) -> u32 {
    machine::bits(&x.ty())
}

fn signed_range(x: &Value) -> (i128, i128) {
    (-1 << (width(x) - 1), (1 << (width(x) - 1)) - 1)
}

fn unsigned_range(x: &Value) -> (i128, i128) {
    (0, (1 << width(x)) - 1)
}

fn saturate(exact: i128, (low, high): (i128, i128)) -> i128 {
    exact.clamp(low, high)
}

fn tuples(arity: usize) -> impl Iterator<Item = Vec<Value>> {
    let types = [I16, I32, I64, I1, I8, odd(10), odd(31), odd(48), odd(63)];
    types.into_iter().flat_map(move |ty| {
        let all = std::iter::repeat_n(edges(&ty), arity).multi_cartesian_product();
        all.step_by(if arity > 2 { 5 } else { 1 })
    })
}

/// `flag` follows the arguments where the intrinsic has one. Vectors are kept whole in DXIL 1.9.
fn check(name: &str, x: &[Value], flag: &[Value], result: &Type, expected: i128) {
    let expected = integer(result, expected).unsigned();
    assert_eq!(
        run(name, 0, &[x, flag].concat(), result).unsigned(),
        expected,
        "{name}{x:?}"
    );
    let pairs = x
        .iter()
        .map(|x| vector([x.clone(), x.clone()]))
        .chain(flag.to_vec());
    let whole = run(name, 9, &pairs.collect_vec(), &result.clone().vector(2));
    assert_eq!(
        whole.parts()[1].unsigned(),
        expected,
        "{name}{x:?} as vectors"
    );
}

fn compare(name: &str, arity: usize, definition: fn(&[Value]) -> i128) {
    for x in tuples(arity) {
        check(name, &x, &[], &x[0].ty(), definition(&x));
    }
}

#[test]
fn bits() {
    compare("ctpop", 1, |x| x[0].unsigned().count_ones().into());
    compare("bitreverse", 1, |x| {
        x[0].unsigned().reverse_bits() >> (128 - width(&x[0]))
    });
    for x in tuples(1).filter(|x| width(&x[0]).is_multiple_of(16)) {
        let expected = x[0].unsigned().swap_bytes() >> (128 - width(&x[0]));
        check("bswap", &x, &[], &x[0].ty(), expected);
    }
    compare("expect", 2, |x| x[0].unsigned());
    compare("fshl", 3, |x| {
        let (width, by) = (width(&x[0]), x[2].unsigned() % i128::from(width(&x[0])));
        (x[0].unsigned() << width | x[1].unsigned()) << by >> width
    });
    compare("fshr", 3, |x| {
        let (width, by) = (width(&x[0]), x[2].unsigned() % i128::from(width(&x[0])));
        (x[0].unsigned() << width | x[1].unsigned()) >> by
    });
    for x in tuples(1) {
        let (bits, width) = (x[0].unsigned(), width(&x[0]));
        for (name, expected) in [
            ("abs", x[0].signed().abs()),
            ("ctlz", (bits.leading_zeros() + width - 128).into()),
            ("cttz", bits.trailing_zeros().min(width).into()),
        ] {
            check(name, &x, &[boolean(false)], &x[0].ty(), expected);
        }
    }
}

#[test]
fn orders() {
    compare("smax", 2, |x| x[0].signed().max(x[1].signed()));
    compare("smin", 2, |x| x[0].signed().min(x[1].signed()));
    compare("umax", 2, |x| x[0].unsigned().max(x[1].unsigned()));
    compare("umin", 2, |x| x[0].unsigned().min(x[1].unsigned()));
    for x in tuples(3).filter(|x| [I16, I32, I64].contains(&x[0].ty())) {
        let signed = x[0].signed().max(x[1].signed()).min(x[2].signed());
        let unsigned = x[0].unsigned().max(x[1].unsigned()).min(x[2].unsigned());
        check("dx.sclamp", &x, &[], &x[0].ty(), signed);
        check("dx.uclamp", &x, &[], &x[0].ty(), unsigned);
        check("dx.sign", &x[2..], &[], &I32, x[2].signed().signum());
    }
    for x in tuples(2) {
        check(
            "scmp",
            &x,
            &[],
            &I8,
            (x[0].signed() - x[1].signed()).signum(),
        );
        check(
            "ucmp",
            &x,
            &[],
            &odd(2),
            (x[0].unsigned() - x[1].unsigned()).signum(),
        );
    }
}

#[test]
fn saturation() {
    compare("uadd.sat", 2, |x| {
        saturate(x[0].unsigned() + x[1].unsigned(), unsigned_range(&x[0]))
    });
    compare("usub.sat", 2, |x| {
        saturate(x[0].unsigned() - x[1].unsigned(), unsigned_range(&x[0]))
    });
    compare("sadd.sat", 2, |x| {
        saturate(x[0].signed() + x[1].signed(), signed_range(&x[0]))
    });
    compare("ssub.sat", 2, |x| {
        saturate(x[0].signed() - x[1].signed(), signed_range(&x[0]))
    });
    for x in tuples(1).flatten() {
        for by in [0, 1, 7, 63].map(|by| by.min(width(&x) - 1)) {
            let (arguments, ty) = ([x.clone(), integer(&x.ty(), by.into())], &x.ty());
            check(
                "ushl.sat",
                &arguments,
                &[],
                ty,
                saturate(x.unsigned() << by, unsigned_range(&x)),
            );
            check(
                "sshl.sat",
                &arguments,
                &[],
                ty,
                saturate(x.signed() << by, signed_range(&x)),
            );
        }
    }
}

#[test]
fn overflow() {
    for x in tuples(2) {
        let (a, b, ty) = (&x[0], &x[1], x[0].ty());
        let (signed, unsigned) = (signed_range(a), unsigned_range(a));
        for (name, exact, range) in [
            ("sadd.with.overflow", a.signed() + b.signed(), signed),
            ("ssub.with.overflow", a.signed() - b.signed(), signed),
            ("smul.with.overflow", a.signed() * b.signed(), signed),
            ("uadd.with.overflow", a.unsigned() + b.unsigned(), unsigned),
            ("usub.with.overflow", a.unsigned() - b.unsigned(), unsigned),
            (
                "umul.with.overflow",
                a.unsigned().wrapping_mul(b.unsigned()),
                unsigned,
            ),
        ] {
            let found = run(name, 0, &x, &Type::Struct(vec![ty.clone(), I1]));
            let expected = [
                integer(&ty, exact).unsigned(),
                (saturate(exact, range) != exact).into(),
            ];
            assert_eq!(
                found.parts().iter().map(Value::unsigned).collect_vec(),
                expected,
                "{name}{x:?}"
            );
        }
    }
}
