//! Lowers the calls of intrinsics.

use tdrs_emitter::dispatch::{AccessIntrinsic, Type, VectorBuilder};

use super::callee::Callee;
use super::function::{FunctionPass, Outcome};
use super::report::Fault;
use super::text::{Form, Value};
use crate::read::{self, Call, Instruction, Kind, Opcode, Typed};

/// No signature has more rows.
const MOST_ROWS: u64 = 32;

/// The arguments of a call that must have `N` or more.
pub(super) fn first_arguments<'c, 'a, const N: usize>(
    call: &'c Call<'a>,
) -> Result<&'c [Typed<'a>; N], Fault> {
    let found = call.arguments.len();
    let too_few = || Fault::new(format!("this intrinsic needs {N} arguments, not {found}"));
    call.arguments.first_chunk().ok_or_else(too_few)
}

impl<'a> FunctionPass<'_, 'a> {
    pub(super) fn call(&mut self, position: usize, callee: Callee) -> Result<Outcome<'a>, Fault> {
        let instruction = &self.body.instructions[position];
        let call = match callee {
            Callee::Marker => return Ok(self.marker(instruction)),
            Callee::Unknown if self.program.options.keep_unmapped => return Ok(Outcome::Kept),
            _ if instruction.opcode == Opcode::Invoke => {
                let help = "no DXIL operation unwinds, so `call` does the same";
                return Err(Fault::with_help("an intrinsic is invoked", help));
            }
            _ => instruction.call()?,
        };
        match callee {
            Callee::Computation => self.computation(instruction, &call),
            Callee::Access(intrinsic) => self.access(position, intrinsic, &call),
            Callee::Binding | Callee::ImplicitBinding => {
                self.check_index(&call)?;
                self.bind(position, &call)
            }
            Callee::Pointer => self.pointer(&call),
            Callee::NonUniformIndex => {
                let [index] = first_arguments(&call)?;
                Ok(Outcome::Value(self.builder.value(index)))
            }
            Callee::CastHandle => {
                let [handle] = first_arguments(&call)?;
                let handle = self.argument(handle)?;
                match handle.ty == self.program.ty(&call.result) {
                    true => Ok(Outcome::Value(handle)),
                    false => Err(Fault::new("a handle can be cast only to DXIL's type")),
                }
            }
            Callee::Copy => self.copy(&call, false),
            Callee::Move => self.copy(&call, true),
            Callee::Fill => self.fill(&call),
            Callee::Interlocked(operation) => self.interlocked(operation, &call),
            Callee::Marker | Callee::Unknown => Err(Fault::Unmapped),
        }
    }

    /// Holds a binding's literal index to its array. The dispatcher cannot in a library before DXIL
    /// 1.6, where no call takes the index.
    fn check_index(&self, call: &Call<'a>) -> Result<(), Fault> {
        let [_, _, count, index] = first_arguments(call)?;
        let [count, index] = [count, index].map(|it| self.builder.value(it).literal());
        let cause = match (count, index.map(u32::cast_signed)) {
            (_, Some(index @ ..0)) => {
                format!("the index {index} into an array of resources is negative")
            }
            (Some(count @ 1..), Some(index)) if index.cast_unsigned() >= count => {
                format!(
                    "the index {index} is past this binding's last resource, which is {}",
                    count - 1
                )
            }
            _ => return Ok(()),
        };
        Err(Fault::new(cause))
    }

    /// What a marker says of a pointer into a resource goes with that pointer.
    fn marker(&self, instruction: &Instruction<'a>) -> Outcome<'a> {
        let mut operands = instruction.operands.mentions(Kind::Local);
        let is_statement = instruction.name.is_none() && instruction.opcode == Opcode::Call;
        match is_statement && operands.any(|name| self.references.has(name)) {
            true => Outcome::Done,
            false => Outcome::Kept,
        }
    }

    fn arguments(&mut self, call: &Call<'a>) -> Result<Vec<Value<'a>>, Fault> {
        call.arguments.iter().map(|it| self.argument(it)).collect()
    }

    fn argument(&mut self, argument: &Typed<'a>) -> Result<Value<'a>, Fault> {
        match argument.ty {
            read::Type::Target(_) => self.handle_argument(argument.operand),
            _ => Ok(self.builder.value(argument)),
        }
    }

    fn computation(
        &mut self,
        instruction: &Instruction<'a>,
        call: &Call<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let (options, names) = (self.program.options, self.program.module.names);
        let (arguments, result) = (self.arguments(call)?, self.program.ty(&call.result));
        let site = &mut self.builder.site;
        let is_marked = instruction.attachments().any(|it| it.0 == "dx.precise");
        site.is_precise = is_marked || (result.element().is_float() && !call.is_relaxed);
        site.lane = Some(result.element().clone());
        let has_lanes = arguments.iter().any(|it| it.ty.lanes().is_some());
        site.calls = (has_lanes && options.scalarize).then_some(0);

        let intrinsic = instruction.callee.map_or("", |name| names.text(name));
        let (builder, vectors) = (&mut self.builder, options.vectors());
        let value = (options.dispatcher).lower(
            builder,
            self.target,
            intrinsic,
            &arguments,
            &result,
            vectors,
        )?;
        Ok(self.result(value, &result))
    }

    /// An intrinsic returns a struct with no name, but its operation returns a `dx.types` one.
    fn result(&mut self, value: Value<'a>, ty: &Type) -> Outcome<'a> {
        match ty {
            Type::Void => Outcome::Done,
            _ if value.ty == *ty => Outcome::Value(value),
            _ => Outcome::Value(self.builder.copy_fields(value, ty)),
        }
    }

    fn access(
        &mut self,
        position: usize,
        intrinsic: AccessIntrinsic,
        call: &Call<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let (arguments, result) = (self.arguments(call)?, self.program.ty(&call.result));
        if intrinsic.gives_status()
            && let Some(value) = self.load_any_with_status(intrinsic, call, &arguments)?
        {
            return Ok(Outcome::Value(value));
        }
        let value = match (result.fields(), intrinsic.row_argument()) {
            ([ty, status], _) if intrinsic.gives_status() && !self.reads_status(position) => {
                let value = self.one_access(intrinsic, &arguments, ty)?;
                let status = Value::new(status.clone(), Form::Poison);
                value.map(|value| self.builder.compose(&result, &[value, status]))
            }
            (_, Some(row)) if row < arguments.len() => {
                let stored = call.arguments.last().filter(|_| result == Type::Void);
                let ty = stored.map_or(&call.result, |stored| &stored.ty);
                self.signature_rows(intrinsic, arguments, row, ty, stored.is_some(), &mut 0)?
            }
            _ => self.one_access(intrinsic, &arguments, &result)?,
        };
        Ok(value.map_or(Outcome::Done, |value| self.result(value, &result)))
    }

    pub(super) fn one_access(
        &mut self,
        intrinsic: AccessIntrinsic,
        arguments: &[Value<'a>],
        result: &Type,
    ) -> Result<Option<Value<'a>>, Fault> {
        let options = self.program.options;
        let (builder, vectors) = (&mut self.builder, options.vectors());
        Ok((options.dispatcher).lower_access(
            builder,
            self.target,
            intrinsic,
            arguments,
            result,
            vectors,
        )?)
    }

    /// Whether anything but the first field of the result at `position` may be read.
    fn reads_status(&self, position: usize) -> bool {
        self.body.users(position).any(|user| {
            let user = &self.body.instructions[user];
            user.opcode != Opcode::Extract || user.literal_indices().is_none_or(|it| it != [0])
        })
    }

    /// Reads or writes a value of the type `ty` in a signature, which has a row for each element
    /// of an array. `done` counts the rows so far.
    fn signature_rows(
        &mut self,
        intrinsic: AccessIntrinsic,
        mut arguments: Vec<Value<'a>>,
        row: usize,
        ty: &read::Type,
        is_store: bool,
        done: &mut u32,
    ) -> Result<Option<Value<'a>>, Fault> {
        let whole = self.program.ty(ty);
        let read::Type::Array(length @ 1.., element) = ty else {
            if u64::from(*done) == MOST_ROWS {
                return Err(Fault::new(format!("a signature has only {MOST_ROWS} rows")));
            }
            arguments[row] = self.add(&arguments[row], &Value::word(*done));
            *done += 1;
            return self.one_access(
                intrinsic,
                &arguments,
                if is_store { &Type::Void } else { &whole },
            );
        };
        let mut parts = Vec::new();
        for index in (0..).take_while(|&index| u64::from(index) < *length) {
            let mut arguments = arguments.clone();
            if let Some(stored) = arguments.last_mut().filter(|_| is_store) {
                *stored = self.builder.part(stored, index, self.program.ty(element));
            }
            parts.extend(self.signature_rows(intrinsic, arguments, row, element, is_store, done)?);
        }
        Ok((!is_store).then(|| self.builder.compose(&whole, &parts)))
    }
}
