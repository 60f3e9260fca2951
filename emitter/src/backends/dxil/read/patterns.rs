//! `Expand` records.

use std::collections::HashMap;

use tdparse::{Dag, Diagnostic, Record, Records, Text, Value, ValueKind, closest_name};
use tdrs_dispatch::rows::{Expansion, List, Node, Operator, SCALARS};
use tdrs_dispatch::{BinaryOp, Cast, Predicate, Type};

use super::{mappings, optional, param_type, version};
use crate::backends::dxil::Pattern;
use crate::backends::dxil::finding::{Code, Fault, Finding};
use crate::backends::reading::error_in;

/// Bounds on one pattern, whose dags may share their parts, and so be far larger than their text.
const MAX_NODES: usize = 4096;
const MAX_DEPTH: usize = 32;

/// Every pattern that can be read, as they were written.
pub(super) fn read(records: &Records, findings: &mut Vec<Finding>) -> Vec<Pattern> {
    // Other descriptions have a class of this name too.
    if records.class("PatternOperator").is_none() {
        return Vec::new();
    }
    let operators = operators();
    let mut patterns = Vec::new();
    for record in records.derived_in_order("Expand") {
        match pattern(record, &operators) {
            Ok(pattern) => patterns.push(pattern),
            Err(Fault(code, problem)) => {
                let call = record.get::<Dag<'_>>("Call").ok();
                let intrinsic = call.and_then(|call| call.operator().get::<Record<'_>>());
                let name = intrinsic.unwrap_or(record).name();
                let problem = format!("has a faulty pattern: {problem}");
                findings.push(Finding::new(code, name, record.location(), problem).ending(record));
            }
        }
    }
    patterns
}

impl From<Diagnostic> for Fault {
    fn from(cause: Diagnostic) -> Self {
        malformed(cause.message())
    }
}

fn malformed(problem: impl Into<String>) -> Fault {
    Fault(Code::MalformedPattern, problem.into())
}

/// The operators that are neither intrinsics nor operations, by their records' names.
fn operators() -> HashMap<String, Operator> {
    use Operator::*;
    let instructions = (BinaryOp::ALL.iter().copied().map(Binary))
        .chain(Predicate::ALL.iter().copied().map(Compare))
        .chain(self::Cast::ALL.iter().copied().map(Operator::Cast));
    let others = [
        Select,
        Like,
        BitsOf,
        WidthOf,
        SpareBits,
        Extract,
        Parts,
        Vector,
        Fields,
        Reduce,
        Accumulate,
        MatrixProduct,
        MatrixTranspose,
        FloatClass,
    ];
    let all = instructions.chain(others);
    all.map(|operator| (operator.to_string(), operator))
        .collect()
}

fn pattern(record: Record<'_>, operators: &HashMap<String, Operator>) -> Result<Pattern, Fault> {
    let (call, expansion): (Dag<'_>, Value<'_>) = (record.get("Call")?, record.get("Expansion")?);
    let intrinsic = call
        .operator()
        .get::<Record<'_>>()
        .filter(|it| it.is_a("Intrinsic"));
    let intrinsic =
        intrinsic.ok_or_else(|| malformed("its first dag is no call of an intrinsic"))?;
    let intrinsic = mappings::intrinsic(intrinsic)?;
    let given = call.args().len();
    if let Some(count) = intrinsic.parameter_count.filter(|&count| count != given) {
        return Err(malformed(format!(
            "it names {given} arguments, and the intrinsic has {count}"
        )));
    }

    let mut reader = Reader {
        operators,
        names: Vec::new(),
        nodes: 0,
    };
    let mut arguments = Vec::new();
    for (value, name) in call.args() {
        let name = name.map(|name| name.to_string_lossy().into_owned());
        if let Some(name) = name.as_ref().filter(|_| reader.names.contains(&name)) {
            return Err(malformed(format!("two arguments are `${name}`")));
        }
        reader.names.push(name);
        arguments.push(match value.kind() {
            ValueKind::Unset => None,
            _ => Some(
                value
                    .get()
                    .ok_or_else(|| malformed("an argument is no `$name` or integer"))?,
            ),
        });
    }
    let lanes = record
        .get::<Vec<i64>>("lanes")?
        .into_iter()
        .map(u32::try_from);
    let elements = record
        .get::<Vec<Record<'_>>>("elements")?
        .into_iter()
        .map(scalar);
    let row = Expansion {
        name: intrinsic.llvm_name.clone().into(),
        arguments: arguments.into(),
        elements: elements.collect::<Result<_, _>>()?,
        lanes: lanes
            .collect::<Result<_, _>>()
            .map_err(|_| malformed("`lanes` holds no length"))?,
        since: version(record.get("since")?)?,
        before: optional(record, "before")?.map(version).transpose()?,
        on_whole_vectors: record.get("onWholeVectors")?,
        on_odd_integers: record.get("onOddIntegers")?,
        body: reader.node(expansion, None, 0)?,
    };
    Ok(Pattern {
        row,
        intrinsic,
        call: record.get::<Value<'_>>("Call")?.to_string(),
        expansion: expansion.to_string(),
        location: record.location(),
    })
}

fn scalar(record: Record<'_>) -> Result<&'static Type, Diagnostic> {
    let ty = param_type(record)?;
    let found = SCALARS.iter().find(|&scalar| ty.scalar() == Some(scalar));
    found.ok_or_else(|| error_in(record, format!("`{}` is no scalar", ty.name)))
}

struct Reader<'a> {
    operators: &'a HashMap<String, Operator>,
    /// The name of each [`Node::Named`] so far.
    names: Vec<Option<String>>,
    nodes: usize,
}

impl Reader<'_> {
    fn node(
        &mut self,
        value: Value<'_>,
        name: Option<Text<'_>>,
        depth: usize,
    ) -> Result<Node, Fault> {
        self.nodes += 1;
        if self.nodes > MAX_NODES || depth > MAX_DEPTH {
            let limits = format!("it has over {MAX_NODES} parts, or over {MAX_DEPTH} levels");
            return Err(malformed(limits));
        }
        let name = name.map(|name| name.to_string_lossy().into_owned());
        let node = match (value.kind(), &name) {
            (ValueKind::Unset, Some(name)) => return self.named(name),
            (ValueKind::Dag(dag), _) => {
                let operator = self.operator(dag.operator())?;
                let operands = dag
                    .args()
                    .map(|(value, name)| self.node(value, name, depth + 1));
                Node::Apply(operator, operands.collect::<Result<_, _>>()?)
            }
            (ValueKind::Def(def), _) if def.name() == "result_type" => Node::ResultType,
            (ValueKind::Def(def), _) if def.is_a("DXILOpParamType") => Node::Type(scalar(def)?),
            (ValueKind::Def(_), _) => Node::Apply(self.operator(value)?, List::default()),
            (ValueKind::String(text), _) => {
                let number = text.to_string_lossy().parse();
                Node::Float(number.map_err(|_| malformed(format!("{value} is no number")))?)
            }
            _ => Node::Integer(
                value
                    .get()
                    .ok_or_else(|| malformed(format!("`{value}` is no operand")))?,
            ),
        };
        if name.is_none() {
            return Ok(node);
        }
        self.names.push(name);
        Ok(Node::Apply(Operator::Keep, vec![node].into()))
    }

    fn named(&self, name: &str) -> Result<Node, Fault> {
        let names = self.names.iter().map(Option::as_deref);
        let position = names.clone().rposition(|known| known == Some(name));
        position.map(Node::Named).ok_or_else(|| {
            let guess = closest_name(name, names.flatten());
            let guess = guess.map(|guess| format!("; did you mean `${guess}`?"));
            let problem = format!(
                "nothing is named `${name}` before its use{}",
                guess.unwrap_or_default()
            );
            Fault(Code::UnboundName, problem)
        })
    }

    fn operator(&self, value: Value<'_>) -> Result<Operator, Fault> {
        let unknown = || malformed(format!("`{value}` is no intrinsic, operation or operator"));
        let def: Record<'_> = value.get().ok_or_else(unknown)?;
        if def.is_a("Intrinsic") {
            Ok(Operator::Intrinsic(
                mappings::intrinsic(def)?.llvm_name.into(),
            ))
        } else if def.is_a("DXILOp") {
            Ok(Operator::Operation(def.name().to_owned().into()))
        } else {
            self.operators.get(def.name()).cloned().ok_or_else(unknown)
        }
    }
}
