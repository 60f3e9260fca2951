//! The DXIL dispatcher: the rules by which `dx.op` calls are built and checked, and intrinsics
//! lowered. The generated Rust module has the same items, over tables that are constants.

use itertools::Itertools;

pub use crate::runtime::*;

/// The codes that no table gives.
const FIXED_CODES: [&str; 10] = [
    "Instr.CallOload",
    "Instr.ExpDXILOpCodeRequiresExpSM",
    "Instr.IllegalDXILOpCode",
    "Instr.IllegalDXILOpFunction",
    "Instr.Oload",
    "Instr.OpConst",
    "Lowering.Undefined",
    "Sm.IncompatibleShaderModel",
    "Sm.Opcode",
    "Sm.OpcodeInInvalidFunction",
];

impl Dispatcher {
    /// The intrinsic that LLVM calls `name`, with or without type suffixes, if it is mapped.
    pub fn intrinsic(&self, name: &str) -> Option<Mapped<'_>> {
        let target = Target::new(Version::NEWEST, Stage::Library);
        stems(name).find_map(|stem| self.mapped(stem, target).map(Mapped))
    }

    /// The names of the mapped intrinsics, in order.
    pub fn intrinsic_names(&self) -> impl Iterator<Item = &str> {
        self.mappings.iter().map(|mapping| mapping.name.as_str())
    }

    /// The names of the intrinsics that have an expansion, in order.
    pub fn expansion_names(&self) -> impl Iterator<Item = &str> {
        self.expansions.iter().map(|row| row.name.as_str()).dedup()
    }

    /// Every [code](LowerError::code) with which [`Self::check`] can refuse a call, in order.
    pub fn rule_codes(&self) -> impl Iterator<Item = &str> {
        let of_tables = self.operations.iter().flat_map(|op| {
            let enums = op.operands.iter().filter_map(|it| it.values.as_ref());
            enums
                .map(|it| &it.code)
                .chain(op.rules.iter().map(|it| &it.code))
        });
        of_tables
            .map(String::as_str)
            .chain(FIXED_CODES)
            .sorted()
            .dedup()
    }
}

/// An intrinsic that a [`Dispatcher`] maps to an operation.
#[derive(Clone, Copy, Debug)]
pub struct Mapped<'a>(Route<'a>);

impl<'a> Mapped<'a> {
    /// The name of the operation that it lowers to.
    pub fn operation(self) -> &'a str {
        &self.0.operation.name
    }

    /// The generated module's `lower`.
    pub fn lower<B: Builder + ?Sized>(
        self,
        builder: &mut B,
        target: Target,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        Route { target, ..self.0 }.lower(builder, arguments, Some(result))
    }

    /// The generated module's `lower_scalarized`.
    pub fn lower_scalarized<B: VectorBuilder + ?Sized>(
        self,
        builder: &mut B,
        target: Target,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        Route { target, ..self.0 }.lower_scalarized(builder, arguments, Some(result))
    }
}
