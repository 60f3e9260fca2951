//! Splices the added instructions into their function, and drops what nothing needs any more.
//!
//! An added value takes over the name of the one that it replaces where it can, so that few uses
//! change. No value is renumbered: a number that is no longer needed leaves a gap.

use std::fmt::Write;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::value::{Value, Variable};
use super::{Added, Suffix, TextBuilder};
use crate::edit::Edits;
use crate::lower::report::Fault;
use crate::lower::resources::plain_types;
use crate::read::{Instruction, Kind, Name, Opcode, Spelling};

/// Unreachable code may forward values in a circle.
const LONGEST_FORWARDING: usize = 16;

/// What takes the place of an instruction.
#[derive(Clone)]
pub(in crate::lower) struct Replacement {
    pub(in crate::lower) lines: Range<Added>,
    /// The line that would best take over its name.
    pub(in crate::lower) heir: Option<Added>,
}

/// Writes the function that `builder` has lowered, and adds the globals that it still names to
/// `mentioned`. Gives the positions of the instructions that need what is gone.
pub(in crate::lower) fn write(
    builder: &TextBuilder<'_, '_>,
    replacements: &[Option<Replacement>],
    edits: &mut Edits<'_>,
    mentioned: &mut FxHashSet<Name>,
) -> Vec<(usize, Fault)> {
    let mut writer = Writer {
        builder,
        replacements,
        is_needed: vec![false; replacements.len()],
        names: vec![LineName::Unneeded; builder.code.lines.len()],
        pending: Vec::new(),
        faults: Vec::new(),
    };
    writer.mark(mentioned);
    if writer.faults.is_empty() {
        writer.name_lines();
        writer.splice(edits);
    }
    writer.faults
}

#[derive(Clone, PartialEq)]
enum LineName {
    Unneeded,
    /// Needed, with no name so far.
    Unnamed,
    Inherited(Name),
    Fresh(String),
}

struct Writer<'w, 'a> {
    builder: &'w TextBuilder<'w, 'a>,
    replacements: &'w [Option<Replacement>],
    /// For each original instruction, whether it stays.
    is_needed: Vec<bool>,
    names: Vec<LineName>,
    /// Variables that are needed, each with the position of the instruction that needs it.
    pending: Vec<(Variable, usize)>,
    faults: Vec<(usize, Fault)>,
}

impl Writer<'_, '_> {
    fn mark(&mut self, mentioned: &mut FxHashSet<Name>) {
        let (body, code) = (self.builder.body, &self.builder.code);
        mentioned.extend(&code.globals);
        let mut was_used = vec![false; body.instructions.len()];
        for instruction in &body.instructions {
            let names = instruction.operands.mentions(Kind::Local);
            (names.filter_map(|name| body.position(name))).for_each(|used| was_used[used] = true);
        }
        for (position, instruction) in body.instructions.iter().enumerate() {
            use Opcode::{Alloca, Extract, GetElementPtr, Insert, Shuffle};
            match (&self.replacements[position], instruction.opcode) {
                (Some(replacement), _) => {
                    let effects = lines(replacement).filter(|&line| code.lines[line].has_effect);
                    let effects = effects.map(|line| Variable::Added(Added(line as u32)));
                    self.pending.extend(effects.map(|line| (line, position)));
                }
                // Lowering may have taken the place of all the users of one of these.
                (None, Alloca | Extract | GetElementPtr | Insert | Shuffle)
                    if was_used[position] => {}
                (None, _) => self.keep(position, mentioned),
            }
            while let Some((variable, user)) = self.pending.pop() {
                self.need(variable, user, mentioned);
            }
        }
    }

    fn need(&mut self, variable: Variable, user: usize, mentioned: &mut FxHashSet<Name>) {
        let code = &self.builder.code;
        match self.forward(variable) {
            Ok(Variable::Added(Added(line))) => {
                if self.names[line as usize] == LineName::Unneeded {
                    self.names[line as usize] = LineName::Unnamed;
                    let operands = code.operands(&code.lines[line as usize]);
                    self.pending.extend(operands.map(|operand| (operand, user)));
                }
            }
            Ok(Variable::Original(name)) => match self.builder.body.position(name) {
                Some(position) if self.replacements[position].is_some() => self.escape(user),
                Some(position) => self.keep(position, mentioned),
                None => {}
            },
            Err(constant) => mentioned.extend(constant.globals()),
        }
    }

    fn keep(&mut self, position: usize, mentioned: &mut FxHashSet<Name>) {
        let (program, instruction) = (
            self.builder.program,
            &self.builder.body.instructions[position],
        );
        if std::mem::replace(&mut self.is_needed[position], true) {
            return;
        }
        let is_debug = self.is_debug(instruction);
        for global in instruction.operands.mentions(Kind::Global) {
            mentioned.insert(global);
            if program.constants.is_member(global) && !is_debug {
                self.escape(position);
            }
        }
        if !is_debug {
            let operands = instruction.operands.mentions(Kind::Local);
            (self.pending).extend(operands.map(|name| (Variable::Original(name), position)));
        }
    }

    fn escape(&mut self, position: usize) {
        if self.faults.last().is_none_or(|last| last.0 != position) {
            let fault = Fault::escape(self.builder.body.instructions[position].opcode);
            self.faults.push((position, fault));
        }
    }

    /// What `variable` has become: another variable, or else a constant.
    fn forward(&self, mut variable: Variable) -> Result<Variable, &Value<'_>> {
        for _ in 0..LONGEST_FORWARDING {
            let Variable::Original(name) = variable else {
                break;
            };
            match self.builder.values.get(&name) {
                Some(value) => variable = value.variable().ok_or(value)?,
                None => break,
            }
        }
        Ok(variable)
    }

    fn is_debug(&self, instruction: &Instruction<'_>) -> bool {
        let names = self.builder.program.module.names;
        instruction.opcode == Opcode::DebugRecord
            || (instruction.callee).is_some_and(|name| names.text(name).starts_with("llvm.dbg."))
    }

    fn name_lines(&mut self) {
        let (body, code) = (self.builder.body, &self.builder.code);
        let names = self.builder.program.module.names;
        for (replacement, instruction) in self.replacements.iter().zip(&body.instructions) {
            if let Some((replacement, name)) = replacement.as_ref().zip(instruction.name)
                && let Some(heir) = replacement.heir
                // Numbers must rise through the function.
                && (name.number().is_none() || replacement.lines.contains(&heir))
                && self.names[heir.0 as usize] == LineName::Unnamed
            {
                self.names[heir.0 as usize] = LineName::Inherited(name);
            }
        }
        // For each name that has been given or asked for, the next number to try after it.
        let mut taken: FxHashMap<String, u32> = FxHashMap::default();
        let is_original = |text: &str| names.find(text).is_some_and(|name| body.has_name(name));
        for (index, line) in code.lines.iter().enumerate() {
            let (LineName::Unnamed, Some((origin, suffix))) = (&self.names[index], line.name)
            else {
                continue;
            };
            let stem = match origin {
                Some(Variable::Original(name)) => names.text(name),
                Some(Variable::Added(line)) => match &self.names[line.0 as usize] {
                    LineName::Inherited(name) => names.text(*name),
                    LineName::Fresh(text) => text,
                    _ => "",
                },
                None => "",
            };
            let wanted = match suffix {
                Suffix::Lane(lane) => format!("{stem}.i{lane}"),
                Suffix::Field(field) => format!("{stem}.elem{field}"),
                Suffix::UpTo(part) => format!("{stem}.upto{part}"),
                Suffix::Call => [stem, ".op"].concat(),
                Suffix::Opcode => [stem, ".", code.opcode(line)].concat(),
            };
            // No wanted name ends in a dot and a number, so those made here clash with none.
            let mut number = taken.get(&wanted).copied().unwrap_or(0);
            let fresh = loop {
                let fresh = match number {
                    0 => wanted.clone(),
                    _ => format!("{wanted}.{number}"),
                };
                number += 1;
                if !is_original(&fresh) {
                    break fresh;
                }
            };
            taken.insert(wanted, number);
            self.names[index] = LineName::Fresh(fresh);
        }
    }

    fn splice(&self, edits: &mut Edits<'_>) {
        let body = self.builder.body;
        // After a gap, what took the next number without saying so has to say it.
        let mut has_gap = false;
        let mut text = String::new();
        for block in &body.blocks {
            for position in block.instructions.clone() {
                let instruction = &body.instructions[position];
                if let Some(number) = block.unwritten_label.and_then(Name::number)
                    && has_gap
                    && position == block.instructions.start
                {
                    let after_last = instruction.tokens.gap().start;
                    edits.replace(after_last..after_last, &format!("\n{number}:"));
                }
                let keeps_name = match &self.replacements[position] {
                    Some(replacement) => self.replace(instruction, replacement, &mut text, edits),
                    None if self.is_needed[position] => {
                        self.update(instruction, has_gap, edits);
                        true
                    }
                    None => {
                        edits.remove(instruction.tokens);
                        false
                    }
                };
                has_gap |= !keeps_name && instruction.name.and_then(Name::number).is_some();
            }
        }
    }

    /// Says whether one of the new lines has the name of `instruction`. `text` is room to write in.
    fn replace(
        &self,
        instruction: &Instruction<'_>,
        replacement: &Replacement,
        text: &mut String,
        edits: &mut Edits<'_>,
    ) -> bool {
        let (code, span) = (&self.builder.code, instruction.tokens.span());
        text.clear();
        for line in lines(replacement).filter(|&line| self.names[line] != LineName::Unneeded) {
            if !text.is_empty() {
                text.extend(["\n", edits.indent(span.start)]);
            }
            if code.lines[line].name.is_some() {
                self.spell(Variable::Added(Added(line as u32)), text);
                text.push_str(" = ");
            }
            code.write(&code.lines[line], text, |it, out| self.spell(it, out));
        }
        match text.is_empty() {
            true => edits.remove(instruction.tokens),
            false => edits.replace(span, text),
        }
        let inherited = instruction.name.map(LineName::Inherited);
        lines(replacement).any(|line| Some(&self.names[line]) == inherited.as_ref())
    }

    /// Changes the operands and types of an instruction that stays.
    fn update(&self, instruction: &Instruction<'_>, has_gap: bool, edits: &mut Edits<'_>) {
        let (program, body) = (self.builder.program, self.builder.body);
        if let Some(number) = instruction.name.and_then(Name::number)
            && has_gap
            && !instruction.is_assignment()
        {
            let start = instruction.tokens.next_span().start;
            edits.replace(start..start, &format!("%{number} = "));
        }
        for token in instruction.operands.all() {
            if let Some(name) = token.name(Kind::Local)
                && body
                    .position(name)
                    .is_some_and(|used| !self.is_needed[used])
                && !self.has_heir(name)
                && program.module.types.get(name).is_none()
            {
                let mut text = String::new();
                self.spell(Variable::Original(name), &mut text);
                edits.replace(token.next_span(), &text);
            }
        }
        use Opcode::{Alloca, GetElementPtr, Load, Store};
        if matches!(instruction.opcode, Alloca | GetElementPtr | Load | Store) {
            plain_types(program, instruction.operands, edits);
        }
    }

    fn has_heir(&self, name: Name) -> bool {
        matches!(self.forward(Variable::Original(name)), Ok(Variable::Added(line))
            if self.names[line.0 as usize] == LineName::Inherited(name))
    }

    /// Only debug information can name what is not needed, and it gets `poison`.
    fn spell(&self, variable: Variable, out: &mut String) {
        let (names, body) = (self.builder.program.module.names, self.builder.body);
        let is_there = |name| body.position(name).is_none_or(|at| self.is_needed[at]);
        // Writing to a `String` cannot fail.
        let _ = match self.forward(variable) {
            Ok(Variable::Original(name)) if is_there(name) => {
                write!(out, "%{}", names.spelling(name))
            }
            Ok(Variable::Original(_)) => write!(out, "poison"),
            Ok(Variable::Added(line)) => match &self.names[line.0 as usize] {
                LineName::Inherited(name) => write!(out, "%{}", names.spelling(*name)),
                LineName::Fresh(text) => write!(out, "%{}", Spelling::Text(text)),
                LineName::Unneeded | LineName::Unnamed => write!(out, "poison"),
            },
            Err(constant) => write!(out, "{constant}"),
        };
    }
}

fn lines(replacement: &Replacement) -> Range<usize> {
    replacement.lines.start.0 as usize..replacement.lines.end.0 as usize
}
