//! Random modules with vectors, odd widths and memory, whose every result is defined.
//!
//! `@shader` gets numbers from `i32 @input(i32 index)`, and gives `void @emit(i32 index, i32 value)`
//! a digest of each value that it computes.

use std::fmt::{self, Write};

use fastrand::Rng;

/// For a test that does not run the module.
#[allow(dead_code)]
pub(crate) const DECLARATIONS: &str = "declare i32 @input(i32)\ndeclare void @emit(i32, i32)\n";

const WIDTHS: [u32; 15] = [1, 3, 8, 8, 10, 16, 24, 32, 32, 32, 33, 48, 64, 65, 128];
const MEMORY_BYTES: u32 = 64;

const PRELUDE: &str = "
@table = internal constant [4 x { i32, <2 x i16>, float, [4 x i8] }] [
  { i32, <2 x i16>, float, [4 x i8] } { i32 1, <2 x i16> <i16 -2, i16 3>, float 4.5, [4 x i8] c\"abcd\" },
  { i32, <2 x i16>, float, [4 x i8] } zeroinitializer,
  { i32, <2 x i16>, float, [4 x i8] } { i32 -5, <2 x i16> <i16 6, i16 7>, float -8.0, [4 x i8] c\"efgh\" },
  { i32, <2 x i16>, float, [4 x i8] } { i32 9, <2 x i16> <i16 10, i16 11>, float 0.25, [4 x i8] c\"ijkl\" }]
@static = internal global [2 x <4 x i64>] [<4 x i64> <i64 1, i64 -2, i64 3, i64 -4>, <4 x i64> zeroinitializer]
@shared = internal addrspace(3) global [4 x [4 x i32]] undef
define internal { i32, <2 x i8> } @helper(i32 %x, ptr %out) noinline {
  %is.odd = trunc i32 %x to i1
  br i1 %is.odd, label %odd, label %even
odd:
  store i32 %x, ptr %out, align 1
  ret { i32, <2 x i8> } { i32 7, <2 x i8> <i8 1, i8 2> }
even:
  %pair = insertvalue { i32, <2 x i8> } zeroinitializer, i32 %x, 0
  ret { i32, <2 x i8> } %pair
}
";

/// An integer, or a vector of them if it has more than one lane.
#[derive(Clone, Copy, PartialEq)]
struct Type {
    bits: u32,
    lanes: u32,
}

const I1: Type = Type { bits: 1, lanes: 1 };
const I32: Type = Type { bits: 32, lanes: 1 };

impl Type {
    fn shaped(self, scalar: &str) -> String {
        match self.lanes {
            1 => scalar.to_owned(),
            lanes => format!("<{lanes} x {scalar}>"),
        }
    }

    fn literal(self, value: u128) -> String {
        let value = value & u128::MAX >> (128 - self.bits.min(127));
        match self.lanes {
            1 => value.to_string(),
            _ => format!("splat (i{} {value})", self.bits),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shaped(&format!("i{}", self.bits)))
    }
}

struct Generator {
    random: Rng,
    text: String,
    names: u32,
    block: String,
    /// The values that dominate the end of the text.
    values: Vec<(Type, String)>,
}

macro_rules! compute {
    ($generator:expr, $($format:tt)*) => {{
        let instruction = format!($($format)*);
        $generator.compute(&instruction)
    }};
}

pub(crate) fn module(seed: u64) -> String {
    let mut generator = Generator {
        random: Rng::with_seed(seed),
        text: format!("{PRELUDE}define void @shader() #0 {{\nentry:\n"),
        names: 0,
        block: "entry".to_owned(),
        values: Vec::new(),
    };
    generator.line("%first = alloca [4 x <4 x i32>]\n%second = alloca { [6 x i64], [4 x float] }");
    for (memory, byte) in [
        ("ptr %first", 1),
        ("ptr %second", 0),
        ("ptr addrspace(3) @shared", 90),
    ] {
        let space = if byte == 90 { 3 } else { 0 };
        generator.line(&format!(
            "call void @llvm.memset.p{space}.i32({memory}, i8 {byte}, i32 64, i1 false)"
        ));
    }
    for index in 0..4 {
        let input = compute!(generator, "call i32 @input(i32 {index})");
        generator.keep(I32, input);
    }
    generator.statements(25, 2);
    generator.text
        + "ret void\n}\nattributes #0 = { \"hlsl.shader\"=\"compute\" \"hlsl.numthreads\"=\"1,1,1\" }\n"
}

impl Generator {
    fn line(&mut self, line: &str) {
        writeln!(self.text, "{line}").unwrap();
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn compute(&mut self, instruction: &str) -> String {
        let name = format!("%{}", self.name());
        self.line(&format!("{name} = {instruction}"));
        name
    }

    fn start(&mut self, block: &str) {
        self.line(&format!("{block}:"));
        self.block = block.to_owned();
    }

    fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn ty(&mut self) -> Type {
        let bits = self.choose(&WIDTHS);
        let lanes = if bits > 64 {
            1
        } else {
            self.choose(&[1, 1, 2, 3, 4])
        };
        Type { bits, lanes }
    }

    fn resize(&mut self, value: String, from: Type, to: Type) -> String {
        let extension = self.choose(&["zext", "sext"]);
        match from.bits.cmp(&to.bits) {
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Less => compute!(self, "{extension} {from} {value} to {to}"),
            std::cmp::Ordering::Greater => compute!(self, "trunc {from} {value} to {to}"),
        }
    }

    /// A literal, or the bits of a recent value.
    fn operand(&mut self, ty: Type) -> String {
        if self.random.u8(..7) == 0 {
            return ty.literal(self.random.u128(..) >> self.choose(&[0, 100, 126]));
        }
        let (own, value) = self.values[self
            .random
            .usize(self.values.len().saturating_sub(10)..self.values.len())]
        .clone();
        if own.lanes == ty.lanes {
            return self.resize(value, own, ty);
        }
        let [from, to] = [own, ty].map(|it| Type {
            bits: it.bits * it.lanes,
            lanes: 1,
        });
        let whole = compute!(self, "bitcast {own} {value} to {from}");
        let whole = self.resize(whole, from, to);
        compute!(self, "bitcast {to} {whole} to {ty}")
    }

    fn below(&mut self, end: u32) -> String {
        let index = self.operand(I32);
        compute!(self, "urem i32 {index}, {end}")
    }

    /// Adds `value` to those at hand, and emits a digest of all its bits.
    fn keep(&mut self, ty: Type, value: String) {
        let whole = Type {
            bits: ty.bits * ty.lanes,
            lanes: 1,
        };
        let bits = compute!(self, "bitcast {ty} {value} to {whole}");
        let mut digest = "0".to_owned();
        for shift in (0..whole.bits).step_by(32) {
            let high = compute!(self, "lshr {whole} {bits}, {shift}");
            let word = self.resize(high, whole, I32);
            let spread = compute!(self, "mul i32 {digest}, 31");
            digest = compute!(self, "add i32 {spread}, {word}");
        }
        self.line(&format!(
            "call void @emit(i32 {}, i32 {digest})",
            self.names
        ));
        self.values.push((ty, value));
    }

    fn statements(&mut self, count: u32, depth: u32) {
        for _ in 0..count {
            let ty = self.ty();
            let (ty, value) = match self.random.u8(..if depth > 0 { 14 } else { 12 }) {
                0..=2 => (ty, self.arithmetic(ty)),
                3 => (ty, self.choice(ty)),
                4 | 5 => self.lanes(ty),
                6 => self.through_floats(ty),
                7..=9 => self.access(),
                10 => self.copy(),
                11 => self.call(),
                12 => self.diamond(ty, depth),
                _ => (ty, self.counted_loop(ty, depth)),
            };
            self.keep(ty, value);
        }
    }

    fn arithmetic(&mut self, ty: Type) -> String {
        let operators = [
            "add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "urem", "sdiv",
            "srem",
        ];
        let operator = self.choose(
            &operators[..if ty.bits == 1 {
                6
            } else if ty.bits > 64 {
                9
            } else {
                13
            }],
        );
        let (left, mut right) = (self.operand(ty), self.operand(ty));
        if operator.contains("sh") {
            right = compute!(
                self,
                "and {ty} {right}, {}",
                ty.literal((1 << ty.bits.ilog2()) - 1)
            );
        } else if operator.ends_with("div") || operator.ends_with("rem") {
            let positive = compute!(
                self,
                "lshr {ty} {right}, {}",
                ty.literal((ty.bits / 2).into())
            );
            right = compute!(self, "or {ty} {positive}, {}", ty.literal(1));
        }
        compute!(self, "{operator} {ty} {left}, {right}")
    }

    fn choice(&mut self, ty: Type) -> String {
        let predicate = self.choose(&["eq", "ne", "ult", "uge", "slt", "sle", "sgt"]);
        let [left, right, other] = [(); 3].map(|()| self.operand(ty));
        let condition = compute!(self, "icmp {predicate} {ty} {left}, {right}");
        let chosen = compute!(
            self,
            "select {} {condition}, {ty} {left}, {ty} {other}",
            ty.shaped("i1")
        );
        compute!(self, "freeze {ty} {chosen}")
    }

    fn lanes(&mut self, ty: Type) -> (Type, String) {
        let ty = Type {
            bits: ty.bits.min(64),
            lanes: ty.lanes.max(2),
        };
        let lane = Type { lanes: 1, ..ty };
        let (first, second, index) = (self.operand(ty), self.operand(ty), self.below(ty.lanes));
        match self.random.u8(..3) {
            0 => (
                lane,
                compute!(self, "extractelement {ty} {first}, i32 {index}"),
            ),
            1 => {
                let new = self.operand(lane);
                (
                    ty,
                    compute!(
                        self,
                        "insertelement {ty} {first}, {lane} {new}, i32 {index}"
                    ),
                )
            }
            _ => {
                let [x, y, z] = [(); 3].map(|()| self.random.u32(..2 * ty.lanes));
                let mask = format!("<3 x i32> <i32 {x}, i32 {y}, i32 {z}>");
                (
                    Type { lanes: 3, ..ty },
                    compute!(self, "shufflevector {ty} {first}, {ty} {second}, {mask}"),
                )
            }
        }
    }

    fn through_floats(&mut self, ty: Type) -> (Type, String) {
        let (small, floats) = (
            Type {
                bits: self.choose(&[8, 10]),
                ..ty
            },
            ty.shaped("float"),
        );
        let (left, right) = (self.operand(small), self.operand(small));
        let left = compute!(self, "sitofp {small} {left} to {floats}");
        let right = compute!(self, "uitofp {small} {right} to {floats}");
        let negated = compute!(self, "fneg {floats} {left}");
        let product = compute!(self, "fmul {floats} {negated}, {right}");
        let (cast, bits) = self.choose(&[("bitcast", 32), ("fptosi", 24), ("fptosi", 33)]);
        let ty = Type { bits, ..ty };
        (ty, compute!(self, "{cast} {floats} {product} to {ty}"))
    }

    /// A pointer, with its type, that has room for `size` bytes.
    fn pointer(&mut self, size: u32, is_written: bool, may_be_shared: bool) -> String {
        let private = ["%first", "%first", "%second", "@static", "@table"];
        let private = &private[..5 - usize::from(is_written)];
        let (ty, mut pointer) = match self.random.u8(..4) {
            0 if may_be_shared => ("ptr addrspace(3)", "@shared".to_owned()),
            _ => ("ptr", self.choose(private).to_owned()),
        };
        if ty == "ptr" && self.random.u8(..8) == 0 {
            let (condition, other) = (self.operand(I1), self.choose(private));
            pointer = compute!(self, "select i1 {condition}, ptr {pointer}, ptr {other}");
        }
        let (element, stride) = self.choose(&[
            ("i32", 4),
            ("[2 x i32]", 8),
            ("<4 x i32>", 16),
            ("i16", 2),
            ("i8", 1),
        ]);
        let offset = self.choose(&[0, 0, 4, 8, stride]);
        let count = (MEMORY_BYTES - size - offset) / stride + 1;
        let index = if self.random.bool() {
            self.below(count)
        } else {
            self.random.u32(..count).to_string()
        };
        let pointer = compute!(
            self,
            "getelementptr inbounds {element}, {ty} {pointer}, i32 {index}"
        );
        format!(
            "{ty} {}",
            compute!(
                self,
                "getelementptr inbounds i8, {ty} {pointer}, i32 {offset}"
            )
        )
    }

    fn access(&mut self) -> (Type, String) {
        let (bits, lanes) = self.choose(&[
            (32, 1),
            (32, 1),
            (32, 3),
            (8, 1),
            (8, 4),
            (16, 2),
            (24, 1),
            (64, 2),
            (96, 1),
            (1, 8),
        ]);
        let ty = Type { bits, lanes };
        let stored = if bits == 32 && self.random.bool() {
            ty.shaped("float")
        } else {
            ty.to_string()
        };
        if self.random.bool() {
            let (value, pointer) = (self.operand(ty), self.pointer(bits * lanes / 8, true, true));
            let value = compute!(self, "bitcast {ty} {value} to {stored}");
            self.line(&format!("store {stored} {value}, {pointer}, align 1"));
        }
        let pointer = self.pointer(bits * lanes / 8, false, true);
        let value = compute!(self, "load {stored}, {pointer}, align 1");
        (ty, compute!(self, "bitcast {stored} {value} to {ty}"))
    }

    fn copy(&mut self) -> (Type, String) {
        let (destination, source) = (
            self.pointer(16, true, false),
            self.pointer(16, false, false),
        );
        let length = if self.random.bool() {
            self.below(17)
        } else {
            self.choose(&["3", "8", "16"]).to_owned()
        };
        let byte = self.operand(Type { bits: 8, lanes: 1 });
        let is_move = self.random.bool();
        self.line(&match is_move {
            true => format!(
                "call void @llvm.memmove.p0.p0.i32({destination}, {source}, i32 {length}, i1 false)"
            ),
            false => format!(
                "call void @llvm.memset.p0.i32({destination}, i8 {byte}, i32 {length}, i1 false)"
            ),
        });
        let whole = compute!(self, "load {{ i32, [3 x i32] }}, {destination}, align 1");
        (
            I32,
            compute!(self, "extractvalue {{ i32, [3 x i32] }} {whole}, 1, 0"),
        )
    }

    fn call(&mut self) -> (Type, String) {
        let (value, pointer) = (self.operand(I32), self.pointer(4, true, false));
        let pair = compute!(
            self,
            "call {{ i32, <2 x i8> }} @helper(i32 {value}, {pointer})"
        );
        let (index, ty) = self.choose(&[(0, I32), (1, Type { bits: 8, lanes: 2 })]);
        (
            ty,
            compute!(self, "extractvalue {{ i32, <2 x i8> }} {pair}, {index}"),
        )
    }

    /// A branch or a switch, whose arms each give a value and a pointer.
    fn diamond(&mut self, ty: Type, depth: u32) -> (Type, String) {
        let [first, second, join] = [(); 3].map(|()| self.name());
        let selector = Type {
            bits: self.choose(&[1, 2, 8]),
            lanes: 1,
        };
        let value = self.operand(selector);
        self.line(&match selector.bits {
            1 => format!("br i1 {value}, label %{first}, label %{second}"),
            _ => format!("switch {selector} {value}, label %{first} [ {selector} -1, label %{second} {selector} 0, label %{second} ]"),
        });
        let [(a, p, from_a), (b, q, from_b)] = [first, second].map(|arm| {
            let outer = self.values.len();
            self.start(&arm);
            self.statements(2, depth - 1);
            let given = (
                self.operand(ty),
                self.pointer(4, true, false)[4..].to_owned(),
                self.block.clone(),
            );
            self.line(&format!("br label %{join}"));
            self.values.truncate(outer);
            given
        });
        self.start(&join);
        let value = compute!(self, "phi {ty} [ {a}, %{from_a} ], [ {b}, %{from_b} ]");
        let pointer = compute!(self, "phi ptr [ {p}, %{from_a} ], [ {q}, %{from_b} ]");
        let loaded = compute!(self, "load i32, ptr {pointer}, align 1");
        self.keep(I32, loaded);
        (ty, value)
    }

    /// A loop that walks a pointer over three words.
    fn counted_loop(&mut self, ty: Type, depth: u32) -> String {
        let [head, latch, exit, carried, stepped] = [(); 5].map(|()| self.name());
        let (first, start, before) = (
            self.operand(ty),
            self.pointer(12, true, false)[4..].to_owned(),
            self.block.clone(),
        );
        let end = compute!(self, "getelementptr inbounds i8, ptr {start}, i32 12");
        self.line(&format!("br label %{head}"));
        self.start(&head);
        let total = compute!(
            self,
            "phi {ty} [ {first}, %{before} ], [ %{carried}, %{latch} ]"
        );
        let pointer = compute!(
            self,
            "phi ptr [ {start}, %{before} ], [ %{stepped}, %{latch} ]"
        );
        self.values.push((ty, total.clone()));
        self.statements(3, depth - 1);
        let (word, term) = (self.operand(I32), self.operand(ty));
        self.line(&format!(
            "store i32 {word}, ptr {pointer}, align 1\nbr label %{latch}"
        ));
        self.start(&latch);
        self.line(&format!("%{carried} = add {ty} {total}, {term}"));
        self.line(&format!(
            "%{stepped} = getelementptr inbounds i32, ptr {pointer}, i32 1"
        ));
        let goes_on = compute!(self, "icmp ult ptr %{stepped}, {end}");
        self.line(&format!("br i1 {goes_on}, label %{head}, label %{exit}"));
        self.start(&exit);
        format!("%{carried}")
    }
}
