//! Lowers the instructions of one function, each after those whose results it uses.

use rustc_hash::FxHashSet;
use tdparse::Diagnostic;
use tdrs_emitter::dispatch::{ArithmeticBuilder, Target, Type};

use super::Program;
use super::callee::Callee;
use super::declarations::Declarations;
use super::report::Fault;
use super::resources::{Reference, References};
use super::text::{self, Form, Replacement, Site, TextBuilder, Value};
use crate::edit::Edits;
use crate::read::{Body, Instruction, Kind, Name, Opcode};
use crate::shader::Setting;

/// What becomes of an instruction.
pub(super) enum Outcome<'a> {
    Kept,
    /// It is replaced, and has no result.
    Done,
    Value(Value<'a>),
    /// Its result was a handle or a pointer into a resource.
    Reference(Box<Reference<'a>>),
}

impl<'a> From<Reference<'a>> for Outcome<'a> {
    fn from(reference: Reference<'a>) -> Self {
        Self::Reference(Box::new(reference))
    }
}

pub(super) struct FunctionPass<'f, 'a> {
    pub(super) program: &'f Program<'f, 'a>,
    /// The function's position in the module.
    pub(super) function: usize,
    pub(super) body: &'f Body<'a>,
    pub(super) target: Target,
    pub(super) builder: TextBuilder<'f, 'a>,
    pub(super) references: References<'a>,
    setting: &'f Setting,
    /// The handles and pointers that could not be lowered. Their uses are not reported too.
    failed: FxHashSet<Name>,
}

impl<'f, 'a> FunctionPass<'f, 'a> {
    pub(super) fn new(
        program: &'f Program<'f, 'a>,
        function: usize,
        setting: &'f Setting,
        declarations: &'f mut Declarations,
    ) -> Self {
        let body = &program.module.definitions[function].body;
        Self {
            program,
            function,
            body,
            target: setting.target,
            builder: TextBuilder::new(program, body, &setting.shader, declarations),
            references: References::default(),
            setting,
            failed: FxHashSet::default(),
        }
    }

    /// Lowers the function. With an `output`, it adds its changes there, and the globals that it
    /// still names.
    pub(super) fn run(
        mut self,
        output: Option<(&mut Edits<'_>, &mut FxHashSet<Name>)>,
    ) -> Result<(), Vec<Diagnostic>> {
        let mut replacements = vec![None; self.body.instructions.len()];
        let mut faults = Vec::new();
        for position in self.body.in_dominance_order() {
            match self.replace(position) {
                Ok(replacement) => replacements[position] = replacement,
                Err(fault) => faults.extend(fault.map(|fault| (position, fault))),
            }
        }
        if faults.is_empty() {
            faults = self.finish_phis();
        }
        if let Some((edits, mentioned)) = output.filter(|_| faults.is_empty()) {
            faults = text::write(&self.builder, &replacements, edits, mentioned);
        }
        if faults.is_empty() {
            return Ok(());
        }
        faults.sort_by_key(|(position, _)| *position);
        let module = self.program.module;
        let errors = faults.into_iter().map(|(position, fault)| {
            let function = &module.definitions[self.function];
            let error = fault.at(self.program, function, &self.body.instructions[position]);
            self.setting.explain(error, module)
        });
        Err(errors.collect())
    }

    /// Fails with no fault where an earlier one is the cause.
    fn replace(&mut self, position: usize) -> Result<Option<Replacement>, Option<Fault>> {
        let instruction = &self.body.instructions[position];
        let callee = self.program.callees.of(instruction);
        if !self.may_change(instruction, callee) {
            return Ok(None);
        }
        self.builder.site = Site::new(instruction);
        let first = self.builder.code.next();
        let mut operands = instruction.operands.mentions(Kind::Local);
        let outcome = match !self.failed.is_empty() && operands.any(|it| self.failed.contains(&it))
        {
            true => Err(None),
            false => self.lower(position, callee).map_err(Some),
        };
        let clash = self.builder.site.clash.take().map(Fault::Clash);
        let heir = match clash.map_or(outcome, |clash| Err(Some(clash))) {
            Ok(Outcome::Kept) => return Ok(None),
            Ok(Outcome::Done) => None,
            Ok(Outcome::Value(value)) => self.define(instruction.name, value),
            Ok(Outcome::Reference(reference)) => {
                self.references.define(instruction.name, *reference)
            }
            Err(fault) => {
                if !matches!(
                    callee,
                    Some(Callee::Computation | Callee::Access(_) | Callee::Unknown)
                ) {
                    self.failed.extend(instruction.name);
                }
                return Err(fault);
            }
        };
        let lines = first..self.builder.code.next();
        Ok(Some(Replacement { lines, heir }))
    }

    /// A quick test, which spares most instructions from being parsed.
    fn may_change(&self, instruction: &Instruction<'a>, callee: Option<Callee>) -> bool {
        use Opcode::{
            AtomicRmw, Cast, CmpXchg, Extract, FDiv, GetElementPtr, Load, Phi, Select, Store,
        };
        match instruction.opcode {
            Extract => !self.builder.values.is_empty(),
            FDiv => self.program.options.scalarize && instruction.allows_reciprocal(),
            AtomicRmw | Cast | CmpXchg | GetElementPtr | Load | Phi | Select | Store => {
                self.program.has_resources()
            }
            _ => callee.is_some(),
        }
    }

    fn lower(&mut self, position: usize, callee: Option<Callee>) -> Result<Outcome<'a>, Fault> {
        let instruction = &self.body.instructions[position];
        match (instruction.opcode, callee) {
            (_, Some(callee)) => self.call(position, callee),
            (Opcode::Extract, _) => Ok(self
                .extract(instruction)
                .map_or(Outcome::Kept, Outcome::Value)),
            (Opcode::FDiv, _) => Ok(self
                .divide_lanes(instruction)
                .map_or(Outcome::Kept, Outcome::Value)),
            (Opcode::GetElementPtr, _) => self.element_address(instruction),
            (Opcode::Cast, _) => self.cast(instruction),
            (Opcode::Phi, _) => self.phi(position),
            (Opcode::Select, _) => self.select(instruction),
            (Opcode::Load, _) => self.load(position),
            (Opcode::Store, _) => self.store(instruction),
            (Opcode::AtomicRmw, _) => self.atomic_update(instruction),
            (Opcode::CmpXchg, _) => self.compare_exchange(instruction),
            _ => Ok(Outcome::Kept),
        }
    }

    /// The part that `instruction` reads, where it is one of an aggregate that lowering has made.
    fn extract(&mut self, instruction: &Instruction<'a>) -> Option<Value<'a>> {
        let mut operands = instruction.operands.mentions(Kind::Local);
        let mut value = operands
            .find_map(|it| self.builder.values.get(&it))?
            .clone();
        value.added()?;
        let [whole] = instruction.typed_operands().ok()?;
        (self.builder.value(&whole) == value).then_some(())?;
        for index in instruction.literal_indices()? {
            value = self.builder.known_part(&value, index)?;
        }
        Some(value)
    }

    /// Makes `value` stand for `name`, and gives the line that may take over that name.
    fn define(&mut self, name: Option<Name>, mut value: Value<'a>) -> Option<text::Added> {
        let name = name?;
        // Its uses cannot be told from those of a type of that name, so the name has to stay.
        if self.program.module.types.get(name).is_some() {
            let always = Value::new(Type::I1, Form::Integer(1));
            value = self.builder.select(&always, &value, &value);
        }
        let heir = value.added();
        self.builder.values.insert(name, value);
        heir
    }
}
