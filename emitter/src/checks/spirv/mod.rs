//! Where LLVM's SPIR-V target disagrees with SPIR-V's grammar. A name that the grammar lacks is no
//! finding, since LLVM may be the newer of the two.

mod grammar;

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Records};

use self::grammar::Grammar;
use super::Check;
use crate::Finding;
use crate::backends::reading::{has_defs, lenient, outermost_location};

const WRONG_NUMBER: &str = "spirv-number";
const OPCODE_CLASH: &str = "spirv-opcode-clash";

pub(super) const CHECK: Check = Check {
    subject: "SPIR-V's numbers",
    applies: |records| {
        let namespace = records.class("Op").and_then(|it| lenient(it, "Namespace"));
        namespace == Some("SPIRV")
            || (has_defs(records, "SymbolicOperand") && has_defs(records, "OperandCategory"))
    },
    find,
    codes: &[WRONG_NUMBER, OPCODE_CLASH],
};

/// A def that gives a number to one of SPIR-V's names.
struct Numbered<'a> {
    def: Record<'a>,
    /// Such as `instruction` or `Capability`.
    kind: &'a str,
    name: &'a str,
    number: i64,
    /// The number that the grammar has for the name.
    expected: Option<u32>,
}

fn find(records: &Records) -> Vec<Finding> {
    let grammar = Grammar::new();
    let read = |class, read: for<'a> fn(Record<'a>, &Grammar) -> Option<Numbered<'a>>| {
        let defs = records.derived_in_order(class).into_iter();
        defs.filter_map(|def| read(def, &grammar)).collect_vec()
    };
    let instructions = read("Op", instruction);
    let enumerants = read("SymbolicOperand", enumerant);
    let extended = read("ExtendedBuiltin", extended_instruction);
    let all = instructions.iter().chain(&enumerants).chain(&extended);
    let clashes = clashes(&instructions);
    // The finding for a clash gives the right number too.
    let others = all.filter(|it| clashes.iter().all(|clash| clash.record != it.def.name()));
    [others.filter_map(wrong_number).collect(), clashes].concat()
}

/// Several defs can be one instruction for different types, so the name is the one that is printed.
fn instruction<'a>(def: Record<'a>, grammar: &Grammar) -> Option<Numbered<'a>> {
    if lenient(def, "isPseudo") == Some(true) {
        return None;
    }
    let mut words = lenient::<&str>(def, "AsmString")?.split_whitespace();
    let name = words.find(|it| it.starts_with("Op")).unwrap_or(def.name());
    Some(Numbered {
        def,
        kind: "instruction",
        name,
        number: lenient(def, "Inst")?,
        expected: grammar.opcode(name).or_else(|| grammar.opcode(def.name())),
    })
}

fn enumerant<'a>(def: Record<'a>, grammar: &Grammar) -> Option<Numbered<'a>> {
    let category: Record<'a> = lenient(def, "Category")?;
    let kind = category.name().strip_suffix("Operand")?;
    let name = lenient(def, "Mnemonic")?;
    Some(Numbered {
        def,
        kind,
        name,
        number: lenient(def, "Value")?,
        expected: grammar.enumerant(kind, name),
    })
}

fn extended_instruction<'a>(def: Record<'a>, grammar: &Grammar) -> Option<Numbered<'a>> {
    let (set, name): (Record<'a>, _) = (lenient(def, "Set")?, lenient(def, "Name")?);
    Some(Numbered {
        def,
        kind: "extended instruction",
        name,
        number: lenient(def, "Number")?,
        expected: grammar.extended_instruction(set.name(), name),
    })
}

impl Numbered<'_> {
    /// `--allow` knows an anonymous def by SPIR-V's name for it.
    fn finding(&self, code: &'static str, error: Diagnostic) -> Finding {
        let mut finding = Finding::about(self.def, code, error);
        if self.def.is_anonymous() {
            self.name.clone_into(&mut finding.record);
        }
        finding
    }

    fn has_right_number(&self) -> Option<bool> {
        self.expected.map(|it| i64::from(it) == self.number)
    }
}

fn wrong_number(numbered: &Numbered<'_>) -> Option<Finding> {
    let (kind, name, number) = (numbered.kind, numbered.name, numbered.number);
    let expected = numbered.expected.filter(|&it| i64::from(it) != number)?;
    let message = format!("the {kind} `{name}` is {number} here, but {expected} in SPIR-V");
    let error = Diagnostic::error(message, outermost_location(numbered.def))
        .with_help(format!("change {number} to {expected}"));
    Some(numbered.finding(WRONG_NUMBER, error))
}

/// Of the instructions that share an opcode, it belongs to the one that the grammar gives it to, or
/// else to the first.
fn clashes(instructions: &[Numbered<'_>]) -> Vec<Finding> {
    let by_opcode = instructions.iter().into_group_map_by(|it| it.number);
    let clash = |other: &Numbered<'_>| {
        let owner =
            by_opcode[&other.number]
                .iter()
                .min_by_key(|it| match it.has_right_number() {
                    Some(true) => 0,
                    None => 1,
                    Some(false) => 2,
                })?;
        let are_aliases = [owner, other].map(Numbered::has_right_number) == [Some(true); 2];
        if are_aliases || without_vendor(owner.name) == without_vendor(other.name) {
            return None;
        }
        let (name, opcode) = (other.name, other.number);
        let message = format!("`{name}` has opcode {opcode}, and so has `{}`", owner.name);
        let help = match other.expected.filter(|&it| i64::from(it) != opcode) {
            Some(expected) => format!("change {opcode} to {expected}, its opcode in SPIR-V"),
            None => "give it the opcode in its extension's specification".to_owned(),
        };
        let error = Diagnostic::error(message, outermost_location(other.def))
            .with_related(outermost_location(owner.def), "the other instruction")
            .with_help(help);
        Some(other.finding(OPCODE_CLASH, error))
    };
    instructions.iter().filter_map(clash).collect()
}

/// An instruction keeps its opcode when a vendor's suffix such as `INTEL` changes or goes.
fn without_vendor(name: &str) -> &str {
    const VENDORS: [&str; 10] = [
        "KHR", "EXT", "ALTERA", "AMD", "AMDX", "ARM", "GOOGLE", "INTEL", "NV", "QCOM",
    ];
    let mut stems = VENDORS.iter().filter_map(|it| name.strip_suffix(it));
    stems.next().unwrap_or(name)
}
