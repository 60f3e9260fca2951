//! The toy IR: one function of LLVM IR, as text.

use std::collections::BTreeSet;
use std::fmt;

use crate::dxil::{
    ArithmeticBuilder, BinaryOp, Builder, Cast, ConstantBuilder, Function, Predicate, Type,
    VectorBuilder,
};

/// An operand.
#[derive(Clone, Debug)]
pub struct Value {
    ty: Type,
    spelling: String,
}

impl Value {
    fn new(ty: &Type, spelling: impl ToString) -> Self {
        let (ty, spelling) = (ty.clone(), spelling.to_string());
        Self { ty, spelling }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.spelling)
    }
}

/// A straight line of instructions, and what they need declared.
#[derive(Default)]
pub struct Text {
    types: BTreeSet<String>,
    functions: BTreeSet<String>,
    instructions: Vec<String>,
}

impl Text {
    fn push(&mut self, ty: &Type, instruction: String) -> Value {
        let value = Value::new(ty, format!("%v{}", self.instructions.len()));
        self.instructions.push(match ty {
            Type::Void => instruction,
            _ => format!("{} = {instruction}", value.spelling),
        });
        value
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = items.into_iter().map(|item| item.to_string());
    items.collect::<Vec<_>>().join(", ")
}

impl Builder for Text {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.ty.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        Value::new(ty, value)
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        let Function { name, result, .. } = function;
        for ty in function.parameters.iter().chain([result]) {
            if let Type::Named(_, fields) = ty {
                let fields = Type::Struct(fields.clone()).dxil_spelling();
                self.types.insert(format!("{ty} = type {fields}"));
            }
        }
        self.functions.insert(function.dxil_declaration());
        self.push(
            result,
            format!("call {result} @{name}({})", list(arguments)),
        )
    }
}

impl ConstantBuilder for Text {
    fn undef(&mut self, ty: &Type) -> Value {
        Value::new(ty, "undef")
    }

    fn constant_struct(&mut self, ty: &Type, fields: &[i64]) -> Value {
        let fields = ty.fields().iter().zip(fields);
        let fields = list(fields.map(|(ty, field)| Value::new(ty, field)));
        Value::new(ty, format!("{{ {fields} }}"))
    }
}

impl VectorBuilder for Text {
    fn extract(&mut self, value: &Value, index: u32) -> Value {
        match value.ty.fields().get(index as usize) {
            Some(field) => self.push(field, format!("extractvalue {value}, {index}")),
            None => self.push(
                value.ty.element(),
                format!("extractelement {value}, i32 {index}"),
            ),
        }
    }

    fn compose(&mut self, ty: &Type, parts: &[Value]) -> Value {
        let mut whole = self.undef(ty);
        for (index, part) in parts.iter().enumerate() {
            whole = match ty.lanes() {
                Some(_) => self.push(ty, format!("insertelement {whole}, {part}, i32 {index}")),
                None => self.push(ty, format!("insertvalue {whole}, {part}, {index}")),
            };
        }
        whole
    }
}

impl ArithmeticBuilder for Text {
    /// The toy has no `half`.
    fn float(&mut self, ty: &Type, value: f64) -> Value {
        let rounded = match ty {
            Type::Double => value,
            _ => f64::from(value as f32),
        };
        Value::new(ty, format!("0x{:016X}", rounded.to_bits()))
    }

    fn binary(&mut self, op: BinaryOp, a: &Value, b: &Value) -> Value {
        self.push(&a.ty, format!("{op} {a}, {}", b.spelling))
    }

    fn compare(&mut self, predicate: Predicate, a: &Value, b: &Value) -> Value {
        let ty =
            a.ty.lanes()
                .map_or(Type::I1, |lanes| Type::I1.vector(lanes));
        self.push(&ty, format!("{predicate} {a}, {}", b.spelling))
    }

    fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        self.push(&a.ty, format!("select {condition}, {a}, {b}"))
    }

    fn cast(&mut self, cast: Cast, value: &Value, ty: &Type) -> Value {
        self.push(ty, format!("{cast} {value} to {ty}"))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.types.iter().try_for_each(|ty| writeln!(f, "{ty}"))?;
        writeln!(f, "\ndefine void @main() {{")?;
        for instruction in &self.instructions {
            writeln!(f, "  {instruction}")?;
        }
        writeln!(f, "  ret void\n}}\n")?;
        self.functions.iter().try_for_each(|it| writeln!(f, "{it}"))
    }
}
