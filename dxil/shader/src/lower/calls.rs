//! Lowers the calls of intrinsics.

use tdrs_dispatch::{self as dx, AccessIntrinsic};
use tdrs_ssa::{ConstantKind, Flags, Inst, Instruction, Op, Type, TypeKind, Value};

use super::callee::Callee;
use super::function::{FunctionPass, Outcome};
use super::problem::Problem;
use super::resources::is_handle;

/// No signature has more rows.
const MOST_ROWS: u32 = 32;

/// The arguments of a call that must have `N` or more.
pub(super) fn first_arguments<const N: usize>(call: &Instruction) -> Result<[Value; N], Problem> {
    let found = call.arguments().len();
    let too_few = || Problem::new(format!("this intrinsic needs {N} arguments, not {found}"));
    call.arguments().first_chunk().copied().ok_or_else(too_few)
}

impl FunctionPass<'_> {
    pub(super) fn call(&mut self, inst: Inst, callee: Callee) -> Result<Outcome, Problem> {
        let call = &self.body()[inst];
        match callee {
            Callee::Marker => Ok(Outcome::Kept),
            Callee::Unknown if self.program.options.keep_unmapped => Ok(Outcome::Kept),
            Callee::Unknown => Err(Problem::Unmapped),
            _ if call.op.is_terminator() => {
                let help = "no DXIL operation unwinds, so `call` does the same";
                Err(Problem::with_help("an intrinsic is invoked", help))
            }
            Callee::Computation(stem_length) => self.computation(inst, stem_length),
            Callee::Access(intrinsic) => self.access(inst, intrinsic),
            Callee::Binding | Callee::ImplicitBinding => self.bind(inst),
            Callee::Pointer => self.pointer(inst),
            Callee::NonUniformIndex => first_arguments(call).map(|[index]| Outcome::Value(index)),
            Callee::CastHandle => {
                let ([handle], result) = (first_arguments(call)?, call.ty);
                let handle = self.argument(handle)?;
                match self.type_of(handle) == result {
                    true => Ok(Outcome::Value(handle)),
                    false => Err(Problem::new("a handle can be cast only to DXIL's type")),
                }
            }
            Callee::Copy => self.copy(inst, false),
            Callee::Move => self.copy(inst, true),
            Callee::Fill => self.fill(inst),
            Callee::Interlocked(operator) => self.interlocked(inst, operator),
        }
    }

    /// The arguments of a call, with DXIL's handle in place of each of LLVM's.
    fn arguments(&mut self, call: Inst) -> Result<Vec<Value>, Problem> {
        let mut arguments = self.body()[call].arguments().to_vec();
        for argument in &mut arguments {
            *argument = self.argument(*argument)?;
        }
        Ok(arguments)
    }

    fn argument(&mut self, argument: Value) -> Result<Value, Problem> {
        if !is_handle(self.module(), self.type_of(argument)) {
            return Ok(argument);
        }
        let reference = self.handle_reference(argument)?;
        self.handle(&reference.resource)
    }

    fn computation(&mut self, inst: Inst, stem_length: usize) -> Result<Outcome, Problem> {
        let (options, arguments) = (self.program.options, self.arguments(inst)?);
        let (module, call) = (self.module(), &self.body()[inst]);
        let (attachments, scalar, result) = (
            call.attachments,
            module.scalar(call.ty),
            self.dispatch_type(call.ty),
        );
        let is_relaxed = call.flags.contains(Flags::FAST - Flags::CONTRACT);
        let is_precise = module.attached(attachments, "dx.precise").is_some()
            || (module.is_float(scalar) && !is_relaxed);
        let has_lanes = arguments
            .iter()
            .any(|&it| module.lanes(self.type_of(it)).is_some());
        let name = match &module.callee_name(call).unwrap_or_default()[..stem_length] {
            // Rounding exactly once takes a wider type, which an approximate call can do without.
            "llvm.fma" if is_relaxed && scalar != Type::DOUBLE => "llvm.fmuladd",
            name => name,
        };
        let name = name.to_owned();

        let builder = &mut self.builder;
        let kept = builder
            .cursor
            .module
            .filter_attachments(attachments, |kind| !matches!(kind, "dx.precise" | "range"));
        builder.style.of_calls = Some((scalar, kept));
        builder.style.is_precise = is_precise;
        builder.style.next_lane = (has_lanes && options.scalarize).then_some(0);
        let value = self.dispatcher.lower(
            builder,
            self.target,
            &name,
            &arguments,
            &result,
            options.vectors(),
        )?;
        Ok(self.result(inst, value))
    }

    /// An intrinsic returns a struct with no name, but its operation returns a `dx.types` one.
    fn result(&mut self, call: Inst, value: Value) -> Outcome {
        let (stated, given) = (self.body()[call].ty, self.type_of(value));
        let fields = match self.module().fields(stated) {
            _ if stated == Type::VOID => return Outcome::Done,
            Some(fields) if stated != given && self.module().fields(given) == Some(fields) => {
                fields.len() as u32
            }
            _ => return Outcome::Value(value),
        };
        let body = &mut *self.builder.cursor.body;
        for user in body.users(call) {
            if body[user].op == Op::ExtractValue {
                body.set_operand(user, 0, value);
            }
        }
        if body.use_count(call) == 0 {
            return Outcome::Value(self.builder.cursor.undef(stated));
        }
        let fields: Vec<_> = (0..fields)
            .map(|index| self.builder.part(value, index))
            .collect();
        Outcome::Value(self.builder.join(stated, &fields))
    }

    fn access(&mut self, inst: Inst, intrinsic: AccessIntrinsic) -> Result<Outcome, Problem> {
        let (arguments, result) = (self.arguments(inst)?, self.body()[inst].ty);
        let pair = self
            .module()
            .fields(result)
            .filter(|_| intrinsic.gives_status());
        let value = match (pair, intrinsic.row_argument()) {
            (Some(&[ty, status]), _) if arguments.len() == 3 && !self.has_lanes(ty) => {
                self.load_any_with_status(inst, intrinsic, &arguments, [ty, status])?
            }
            (Some(&[ty, status]), _) if !self.reads_status(inst) => {
                let value = self.one_access(intrinsic, &arguments, &self.dispatch_type(ty))?;
                let status = self
                    .builder
                    .cursor
                    .module
                    .constant(status, ConstantKind::Poison);
                value.map(|value| self.builder.join(result, &[value, status.into()]))
            }
            (_, Some(row)) if row < arguments.len() => {
                let is_store = result == Type::VOID;
                let ty = if is_store {
                    self.type_of(arguments[arguments.len() - 1])
                } else {
                    result
                };
                self.expect_one_type(is_store, arguments[row - 1], ty)?;
                self.signature_rows(intrinsic, arguments, row, ty, is_store, &mut 0)?
            }
            _ => self.one_access(intrinsic, &arguments, &self.dispatch_type(result))?,
        };
        Ok(value.map_or(Outcome::Done, |value| self.result(inst, value)))
    }

    pub(super) fn one_access(
        &mut self,
        intrinsic: AccessIntrinsic,
        arguments: &[Value],
        result: &dx::Type,
    ) -> Result<Option<Value>, Problem> {
        let (builder, vectors) = (&mut self.builder, self.program.options.vectors());
        Ok(self.dispatcher.lower_access(
            builder,
            self.target,
            intrinsic,
            arguments,
            result,
            vectors,
        )?)
    }

    /// Whether anything but the first field of the result of `call` may be read.
    fn reads_status(&self, call: Inst) -> bool {
        self.body().users(call).into_iter().any(|user| {
            let user = &self.body()[user];
            user.op != Op::ExtractValue || !self.module().is_zero(user.operands()[1])
        })
    }

    /// Refuses a second type for one element of a signature, as that shows that two share an id.
    fn expect_one_type(&mut self, is_output: bool, id: Value, mut ty: Type) -> Result<(), Problem> {
        let Some(id) = self.builder.literal(id) else {
            return Ok(());
        };
        while let TypeKind::Array(element, _) | TypeKind::Vector(element, _) = self.module()[ty] {
            ty = element;
        }
        let first = *self.signature_types.entry((is_output, id)).or_insert(ty);
        if first == ty {
            return Ok(());
        }
        let [first, ty] = [first, ty].map(|ty| self.module().display_type(ty));
        let element = if is_output { "output" } else { "input" };
        Err(Problem::with_help(
            format!("the {element} with the id {id} is used as {first} and as {ty}"),
            "clang 22 gives every input and output the id 0; each needs an id of its own",
        ))
    }

    /// Reads or writes a value of the type `ty` in a signature, which has a row for each element
    /// of an array. `done` counts the rows so far.
    fn signature_rows(
        &mut self,
        intrinsic: AccessIntrinsic,
        mut arguments: Vec<Value>,
        row: usize,
        ty: Type,
        is_store: bool,
        done: &mut u32,
    ) -> Result<Option<Value>, Problem> {
        let TypeKind::Array(element, length @ 1..) = self.module()[ty] else {
            if *done == MOST_ROWS {
                return Err(Problem::new(format!(
                    "a signature has only {MOST_ROWS} rows"
                )));
            }
            let further = self.builder.word(*done);
            arguments[row] = self.builder.add(arguments[row], further);
            *done += 1;
            let result = self.dispatch_type(if is_store { Type::VOID } else { ty });
            return self.one_access(intrinsic, &arguments, &result);
        };
        let mut parts = Vec::new();
        for index in (0..).take_while(|&index| u64::from(index) < length) {
            let mut arguments = arguments.clone();
            if let Some(stored) = arguments.last_mut().filter(|_| is_store) {
                *stored = self.builder.part(*stored, index);
            }
            parts.extend(self.signature_rows(intrinsic, arguments, row, element, is_store, done)?);
        }
        Ok((!is_store).then(|| self.builder.join(ty, &parts)))
    }
}
