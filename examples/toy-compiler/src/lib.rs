//! A toy shader IR, lowered to DXIL by a dispatcher that `build.rs` generates.

/// DXIL's tables, and the lowering over them.
pub mod dxil {
    include!(concat!(env!("OUT_DIR"), "/dxil_operation.rs"));
}

use std::error::Error;
use std::fmt;

use dxil::{Builder, Function, Intrinsic, Target, Type, VectorBuilder};

/// An operand.
#[derive(Clone, Debug)]
pub enum Value {
    /// The result of the instruction at this position.
    Result(usize),
    /// An integer.
    Constant(Type, i64),
}

struct Instruction {
    ty: Type,
    opcode: String,
    operands: Vec<Value>,
}

/// A straight line of instructions.
pub struct Shader {
    target: Target,
    instructions: Vec<Instruction>,
}

impl Shader {
    /// An empty shader for `target`.
    pub fn new(target: Target) -> Self {
        let instructions = Vec::new();
        Self {
            target,
            instructions,
        }
    }

    /// Reads an input of the type `ty`.
    pub fn input(&mut self, ty: Type) -> Value {
        self.push(ty, "input", &[])
    }

    /// Appends the DXIL for a call of the intrinsic `name`.
    pub fn intrinsic(
        &mut self,
        name: &str,
        arguments: &[Value],
        result: &Type,
    ) -> Result<Value, Box<dyn Error>> {
        let intrinsic = Intrinsic::from_name(name).ok_or(format!("{name} is not mapped"))?;
        let value = dxil::lower_scalarized(self, self.target, intrinsic, arguments, result)?;
        Ok(value)
    }

    fn push(&mut self, ty: Type, opcode: &str, operands: &[Value]) -> Value {
        self.instructions.push(Instruction {
            ty,
            opcode: opcode.to_owned(),
            operands: operands.to_vec(),
        });
        Value::Result(self.instructions.len() - 1)
    }
}

impl Builder for Shader {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        match value {
            Value::Result(index) => self.instructions[*index].ty.clone(),
            Value::Constant(ty, _) => ty.clone(),
        }
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        Value::Constant(ty.clone(), value)
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        self.push(function.result.clone(), &function.name, arguments)
    }
}

impl VectorBuilder for Shader {
    fn extract(&mut self, value: &Value, index: u32) -> Value {
        let ty = match self.type_of(value) {
            Type::Vector(_, element) => *element,
            other => other.fields()[index as usize].clone(),
        };
        let index = self.constant(&Type::I32, index.into());
        self.push(ty, "extract", &[value.clone(), index])
    }

    fn compose(&mut self, ty: &Type, parts: &[Value]) -> Value {
        self.push(ty.clone(), "compose", parts)
    }
}

impl fmt::Display for Shader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, instruction) in self.instructions.iter().enumerate() {
            let Instruction { ty, opcode, .. } = instruction;
            let operands = instruction.operands.iter().map(|operand| match operand {
                Value::Result(index) => format!("v{index}"),
                Value::Constant(ty, value) => format!("{ty} {value}"),
            });
            let operands = operands.collect::<Vec<_>>().join(", ");
            writeln!(f, "v{index}: {ty} = {opcode}({operands})")?;
        }
        Ok(())
    }
}

/// A shader that takes the sines of a vector, sums one over its wave, and waits for its group.
pub fn wave_sum_of_sines(triple: &str) -> Result<Shader, Box<dyn Error>> {
    let mut shader = Shader::new(Target::from_triple(triple)?);
    let pair = Type::Float.vector(2);
    let angles = shader.input(pair.clone());
    let sines = shader.intrinsic("llvm.sin.v2f32", &[angles], &pair)?;
    let first = shader.extract(&sines, 0);
    shader.intrinsic("llvm.dx.wave.reduce.sum", &[first], &Type::Float)?;
    shader.intrinsic("llvm.dx.flattened.thread.id.in.group", &[], &Type::I32)?;
    shader.intrinsic(
        "llvm.dx.group.memory.barrier.with.group.sync",
        &[],
        &Type::Void,
    )?;
    Ok(shader)
}
