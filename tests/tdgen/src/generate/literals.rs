//! Literals, and the aggregates that are written out element by element.

use itertools::Itertools;

use super::Generator;
use super::world::{Certainty, ClassId, Type};

const WIDE_INTEGERS: &[&str] = &[
    "255",
    "-128",
    "0x7fffffff",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775807",
    "0xFFFFFFFFFFFFFFFF",
    "true",
    "false",
];

const STRINGS: &[&str] = &[
    r#""""#,
    r#""a""#,
    r#""b""#,
    r#""ab""#,
    r#""Banana""#,
    r#""ops""#,
    r#""1""#,
    r#""a" "b""#,
    r#""t\t\"q\"\\""#,
    "[{a}]",
    "[{ code; }]",
];

impl Generator {
    pub(super) fn literal(&mut self, ty: &Type) {
        match ty {
            Type::Bit => self.form(&["!eq(0, 0)", "!ne(0, 0)"], ty),
            Type::Bits(width) if self.chance(60) => {
                let bits = self.rng.u32(..1 << width);
                self.write(format!("0b{bits:0width$b}"));
            }
            Type::Bits(width) => self.bit_sequence(*width, self.context.tolerance),
            Type::Int if self.chance(10) => self.form(WIDE_INTEGERS, ty),
            Type::Int => {
                let small = self.rng.i32(-2..8);
                self.write(small.to_string());
            }
            Type::String => self.form(STRINGS, ty),
            Type::Dag => self.dag(),
            Type::List(element) => self.list(element),
            Type::Record(class) => self.record(*class),
        }
    }

    /// Writes `{ ... }` from single bits and runs of bits.
    pub(super) fn bit_sequence(&mut self, width: usize, tolerance: Certainty) {
        self.write("{");
        let mut left = width;
        while left > 0 {
            let run = self.rng.usize(1..=left);
            if self.chance(50) && self.reference(&Type::Bits(run), tolerance) {
                left -= run;
            } else {
                match self.rng.u32(..5) {
                    0 if tolerance > Certainty::Known => self.write("?"),
                    1 => self.value(&Type::Bit),
                    _ => self.form(&["0", "1"], &Type::Bit),
                }
                left -= 1;
            }
            self.write(if left > 0 { ", " } else { "}" });
        }
    }

    /// Aggregates shrink with depth, so that an expression always ends.
    fn element_count(&mut self) -> usize {
        self.rng.usize(..=2 + self.context.depth.min(1))
    }

    fn list(&mut self, element: &Type) {
        let count = self.element_count();
        self.write("[ ");
        self.separated(0..count, |this, _| this.value(element));
        self.write("]");
        if count == 0 || !matches!(element, Type::Int | Type::String) || self.chance(20) {
            self.write(format!("<{}>", self.world.spell(element)));
        }
    }

    fn dag(&mut self) {
        let operator = self.one_of(&["(ops ", "(ops ", "(ins ", "(ops:$o "]);
        self.write(operator);
        let count = self.element_count();
        self.separated(0..count, |this, index| {
            // A `[` or `{` straight after the operator would be read as its suffix.
            let arguments = ["`int`", "`string`:$m", "$n", "`R`:$m", "`U`", "`?U`:$n"];
            let usable = if index == 0 { 4 } else { arguments.len() };
            this.form(&arguments[..usable], &Type::Dag);
        });
        self.write(")");
    }

    /// Writes a def of `class`, by name or by instantiating a class.
    pub(super) fn record(&mut self, class: ClassId) {
        let spelled = self.world.classes[class].name.clone();
        let global = self.world.defs.iter().map(|def| (def, false));
        let siblings = self
            .made
            .named
            .iter()
            .filter(|_| self.context.in_multiclass);
        let names = global
            .chain(siblings.map(|def| (def, true)))
            .filter(|(def, _)| def.shape.classes.contains(&class))
            .map(|(def, is_sibling)| (def.name.clone(), is_sibling))
            .collect_vec();
        match (self.pick(names), self.rng.u32(..10)) {
            (Some((name, true)), 0..7) => {
                self.write(format!("!cast<{spelled}>(NAME # \"{name}\")"))
            }
            (Some((name, false)), 0) => self.write(format!("!cast<{spelled}>(\"{name}\")")),
            (Some((name, false)), 1..7) => self.write(name),
            _ => {
                // A subclass may take the class itself as an argument, so depth has to bound it.
                let subclasses = self.world.subclasses(class).collect_vec();
                let usable = if self.context.depth > 0 {
                    subclasses.len()
                } else {
                    1
                };
                let chosen = self.one_of(&subclasses[..usable]);
                let chosen = self.world.classes[chosen].clone();
                self.write(&chosen.name);
                self.arguments(&chosen.signature);
            }
        }
    }
}
