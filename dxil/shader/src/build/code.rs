//! The place in a function at which code is added.

use rustc_hash::FxHashMap;
use tdrs_dispatch::Target;
use tdrs_ssa::{self as ssa, Body, Cursor, Flags, Global, Position, Span};

use super::values::Home;
use super::{Result, Shader, Type, VOID, Value, mistake};
use crate::ssa_builder::SsaBuilder;

/// Adds code to the end of a function. Its methods take values or literals, and give values.
#[derive(Debug)]
pub struct Code<'s> {
    pub(super) shader: &'s mut Shader,
    /// The function's position among the shader's.
    pub(super) index: usize,
}

pub(super) struct FunctionState {
    pub(super) global: Global,
    pub(super) parameters: Vec<Type>,
    pub(super) result: Type,
    /// The module gets this when the shader is finished.
    pub(super) body: Body,
    /// Where code is added.
    pub(super) block: ssa::Block,
    /// The blocks that the program made and must end, each with the call that made it.
    pub(super) raw_blocks: FxHashMap<ssa::Block, Span>,
    /// Whether each branch or loop is still being built. Its values are of no use after that.
    pub(super) is_scope_open: Vec<bool>,
    pub(super) scope: usize,
    /// For each loop being built, where `continue` and `break` go.
    pub(super) loops: Vec<[ssa::Block; 2]>,
    /// The handle of each single resource, by its position in the description.
    pub(super) handles: FxHashMap<usize, ssa::Value>,
}

impl FunctionState {
    pub(super) fn new(global: Global, parameters: &[Type], result: Type, mut body: Body) -> Self {
        Self {
            global,
            parameters: parameters.to_vec(),
            result,
            block: body.append_block(None),
            body,
            raw_blocks: FxHashMap::default(),
            is_scope_open: vec![true],
            scope: 0,
            loops: Vec::new(),
            handles: FxHashMap::default(),
        }
    }
}

impl<'s> Code<'s> {
    pub(super) fn new(shader: &'s mut Shader, index: usize) -> Self {
        Self { shader, index }
    }

    /// The shader, to declare more while code is being added.
    pub fn shader(&mut self) -> &mut Shader {
        self.shader
    }

    pub(super) fn function(&mut self) -> &mut FunctionState {
        &mut self.shader.functions[self.index]
    }

    /// Serves one of the program's calls that may come after the end of a block.
    #[track_caller]
    pub(super) fn serving<T>(
        &mut self,
        method: &str,
        serve: impl FnOnce(&mut Code<'_>) -> Result<T>,
    ) -> Result<T> {
        let index = self.index;
        self.shader
            .declaring(method, |shader| serve(&mut Code::new(shader, index)))
    }

    /// Serves one of the program's calls that adds to the current block.
    #[track_caller]
    pub(super) fn adding<T>(
        &mut self,
        method: &str,
        serve: impl FnOnce(&mut Code<'_>) -> Result<T>,
    ) -> Result<T> {
        self.serving(method, |f| match f.has_ended() {
            true => mistake("comes after the end of its block, so it would never run"),
            false => serve(f),
        })
    }

    /// Whether the current block has its last instruction.
    pub(super) fn has_ended(&mut self) -> bool {
        let function = self.function();
        function.body.terminator(function.block).is_some()
    }

    pub(super) fn target(&self) -> Target {
        self.shader.description.target()
    }

    /// For the dispatcher. Its expansions are exact, and so get no fast-math flags.
    pub(super) fn builder(&mut self) -> SsaBuilder<'_> {
        let (span, shader) = (self.shader.span(), &mut *self.shader);
        if std::mem::replace(&mut shader.builder_function, self.index) != self.index {
            shader.builder.forget_values();
        }
        let function = &mut shader.functions[self.index];
        let mut cursor = Cursor::new(
            &mut shader.module,
            &mut function.body,
            Position::End(function.block),
        );
        cursor.span = span;
        SsaBuilder::new(cursor, &mut shader.builder, Some(&shader.outline))
    }

    /// For the program's own arithmetic, which as in HLSL need not be exact.
    pub(super) fn cursor(&mut self) -> Cursor<'_> {
        let mut cursor = self.builder().cursor;
        cursor.flags = Flags::FAST;
        cursor
    }

    /// A value that was just computed.
    pub(super) fn result(&mut self, ir: ssa::Value, ty: Type) -> Value {
        let home = self.home();
        Value { ir, ty, home }
    }

    pub(super) fn home(&mut self) -> Home {
        Home {
            shader: self.shader.id,
            scope: Some((self.index, self.function().scope)),
        }
    }

    /// A stand-in for the result of an operation that returns `void`.
    pub(super) fn nothing(&mut self) -> Value {
        self.result(ssa::Value::Argument(0), VOID)
    }

    /// Checks that what was made at `home` can be used here.
    pub(super) fn check_home(&mut self, home: Home) -> Result<()> {
        match home.scope {
            _ if home.shader != self.shader.id => {
                mistake("was given something that belongs to another shader")
            }
            Some((function, _)) if function != self.index => mistake(
                "was given something that belongs to another function; pass it as an argument",
            ),
            Some((_, scope)) if !self.function().is_scope_open[scope] => mistake(
                "was given something from a branch or a loop that has ended; keep it in a `variable`",
            ),
            _ => Ok(()),
        }
    }
}
