//! Operators against Rust's own, and arbitrary input against the promise never to panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tdparse::{Style, Value};

use crate::support::{errors, try_load};

const TOKENS: &[&str] = &[
    "class",
    "def",
    "defm",
    "multiclass",
    "foreach",
    "if",
    "then",
    "else",
    "let",
    "in",
    "defvar",
    "defset",
    "assert",
    "include",
    "field",
    "int",
    "bits",
    "list",
    "dag",
    "A",
    "B",
    "NAME",
    "0",
    "-1",
    "0b1",
    "\"s\"",
    "[{",
    "}]",
    "$n",
    "?",
    "<",
    ">",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    ":",
    ";",
    ",",
    ".",
    "...",
    "=",
    "#",
    "!add",
    "!if",
    "!cast",
    "!foreach",
    "!cond",
    "/*",
    "*/",
    "\"",
    "\n#ifdef A\n",
    "\n#else\n",
    "\n#endif\n",
];

/// The value of `expression` over `a` and `b`, or `None` for an error. It must be the same whether
/// the operands are known when it is read, come as arguments, or are fields.
fn evaluate(ty: &str, expression: &str, operand: &str, [a, b]: [String; 2]) -> Option<String> {
    let result = format!("{ty} Result = {expression};");
    let programs = [
        format!("def D {{ defvar a = {a}; defvar b = {b}; {result} }}"),
        format!("class C<{operand} a, {operand} b> {{ {result} }} def D : C<{a}, {b}>;"),
        format!("def D {{ {operand} a; {operand} b; {result} let a = {a}; let b = {b}; }}"),
    ];
    let [folded, argued, late] = programs.map(|program| {
        let records = try_load(program).ok()?;
        Some(records.def("D")?.get::<Value>("Result").ok()?.to_string())
    });
    assert_eq!(
        (&argued, &late),
        (&folded, &folded),
        "{expression} of {a} and {b}"
    );
    folded
}

fn integer() -> impl Strategy<Value = i64> {
    prop_oneof![
        any::<i64>(),
        -2..70_i64,
        select(&[i64::MIN, i64::MAX, 1 << 31, -1 << 30][..])
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn integer_operators_wrap_or_fail(a in integer(), b in integer()) {
        let count = u32::try_from(b).ok();
        let expected = [
            ("!add(a, b)", Some(a.wrapping_add(b))),
            ("!sub(a, b)", Some(a.wrapping_sub(b))),
            ("!mul(a, b)", Some(a.wrapping_mul(b))),
            ("!div(a, b)", a.checked_div(b)),
            ("!xor(!and(a, b), !or(a, b))", Some(a ^ b)),
            ("!shl(a, b)", count.and_then(|count| a.checked_shl(count))),
            ("!sra(a, b)", count.and_then(|count| a.checked_shr(count))),
            ("!srl(a, b)", count.and_then(|count| a.cast_unsigned().checked_shr(count)).map(u64::cast_signed)),
            ("!logtwo(a)", a.checked_ilog2().map(i64::from)),
            ("!lt(a, b)", Some(i64::from(a < b))),
        ];
        for (expression, expected) in expected {
            let found = evaluate("int", expression, "int", [a, b].map(|n| n.to_string()));
            prop_assert_eq!(found, expected.map(|n| n.to_string()), "{}", expression);
        }
    }

    #[test]
    fn string_operators_match_rust(a in "[abAB]{0,8}", b in "[ab]{1,2}") {
        let position = a.find(&b).map_or("-1".into(), |at| at.to_string());
        let expected = [
            ("a # b", format!("{a}{b}")),
            ("!subst(b, \"-\", a)", a.replace(&b, "-")),
            ("!toupper(a) # !tolower(a)", a.to_uppercase() + &a.to_lowercase()),
            ("!interleave([a, a], b)", [a.as_str(), &a].join(&b)),
            ("!substr(a # b, !size(a))", b.clone()),
            ("\"\" # !find(a, b)", position),
        ];
        for (expression, expected) in expected {
            let found = evaluate("string", expression, "string", [&a, &b].map(|s| format!("{s:?}")));
            prop_assert_eq!(found, Some(format!("{expected:?}")), "{}", expression);
        }
    }

    #[test]
    fn list_operators_match_rust(a in vec(0..4_i64, 0..6), b in vec(0..4_i64, 0..3)) {
        let expected: [(_, Vec<i64>); 5] = [
            ("a # b", [&a[..], &b].concat()),
            ("!listremove(a, b)", a.iter().copied().filter(|x| !b.contains(x)).collect()),
            ("!filter(x, a, !and(x, 1))", a.iter().copied().filter(|x| x % 2 == 1).collect()),
            ("!foreach(i, !range(a), a[i])", a.clone()),
            ("!foldl([]<int>, a, done, x, [x] # done)", a.iter().copied().rev().collect()),
        ];
        for (expression, expected) in expected {
            let operands = [&a, &b].map(|list| format!("{list:?}<int>"));
            let found = evaluate("list<int>", expression, "list<int>", operands);
            prop_assert_eq!(found, Some(format!("{expected:?}")), "{}", expression);
        }
    }

    #[test]
    fn a_bit_range_is_a_shift_and_a_mask(word: i64, low in 0..32_u32, width in 1..32_u32) {
        let slice = format!("a{{{}...{low}}}", low + width - 1);
        let operands = [format!("0b{word:064b}"), "0".into()];
        let expected = (word >> low) & ((1 << width) - 1);
        prop_assert_eq!(evaluate("int", &slice, "bits<64>", operands), Some(expected.to_string()));
    }

    #[test]
    fn any_input_loads_or_gives_located_errors(
        text in prop_oneof![
            vec(any::<u8>(), 0..64),
            vec(select(TOKENS), 0..24).prop_map(|tokens| tokens.join(" ").into()),
        ],
    ) {
        for error in errors(try_load(text)) {
            let drawn = error.render(Style::default().location_first(true));
            let start = format!("{}: error: ", error.location());
            prop_assert!(drawn.starts_with(&start), "{}", drawn);
        }
    }
}
