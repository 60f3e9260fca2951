//! A `DXILRule` record, whose dags name the operands of the operation that has it.

use std::cell::Cell;
use std::collections::VecDeque;

use tdparse::{Dag, Diagnostic, Record, Value, closest_name};
use tdrs_dispatch::rows::{List, Operation, Rule};
use tdrs_dispatch::{
    ComponentType, Condition, Interpolation, Launch, ResourceClass, ResourceKind, Role, Signature,
    Stage, Test, Version,
};

use super::{text, version};
use crate::backends::reading::{error_in, lenient};

/// The rule, or one for each operand where it names `$every`. `this` is the operand that has it.
pub(super) fn read(
    record: Record<'_>,
    op: &Operation,
    this: Option<usize>,
) -> Result<Vec<Rule>, Diagnostic> {
    let (needs, when): (Dag<'_>, Vec<Dag<'_>>) = (record.get("Needs")?, record.get("When")?);
    let mut rules = Vec::new();
    for every in 0..op.arguments.len().max(1) {
        let names = Names {
            op,
            this,
            every,
            has_used_every: Cell::new(false),
        };
        let condition = |dag: Dag<'_>| names.condition(dag).map_err(|why| error_in(record, why));
        rules.push(Rule {
            code: text(record, "Code")?.into(),
            needs: condition(needs)?,
            when: when
                .iter()
                .copied()
                .map(condition)
                .collect::<Result<_, _>>()?,
        });
        if !names.has_used_every.get() {
            break;
        }
    }
    Ok(rules)
}

/// What the names in one rule stand for.
struct Names<'a> {
    op: &'a Operation,
    this: Option<usize>,
    every: usize,
    has_used_every: Cell<bool>,
}

impl Names<'_> {
    fn condition(&self, mut dag: Dag<'_>) -> Result<Condition, String> {
        let mut holds = true;
        loop {
            let test = dag
                .operator()
                .get::<Record<'_>>()
                .ok_or("a test's operator is no def")?;
            let mut arguments = Arguments::of(dag, test.name(), self);
            if test.name() != "fails" {
                let test = arguments.test()?;
                arguments.finish()?;
                return Ok(if holds {
                    Condition::Is(test)
                } else {
                    Condition::Not(test)
                });
            }
            (dag, holds) = (arguments.next("a test", Value::get)?, !holds);
            arguments.finish()?;
        }
    }

    fn position(&self, name: &str) -> Result<usize, String> {
        let mut operands = self.op.operands.iter().map(|operand| &*operand.name);
        let position = match name {
            "this" => self.this,
            "first" => Some(0),
            "every" => {
                self.has_used_every.set(true);
                Some(self.every)
            }
            _ => operands.clone().position(|operand| operand == name),
        };
        position
            .filter(|&at| at < self.op.arguments.len())
            .ok_or_else(|| match closest_name(name, &mut operands) {
                Some(closest) => format!("no operand is `${name}`; did you mean `${closest}`?"),
                None => format!("no operand is `${name}`"),
            })
    }
}

/// The arguments of one test that are yet to be read, with each list opened.
struct Arguments<'a, 'n> {
    test: &'a str,
    rest: VecDeque<(Value<'a>, Option<tdparse::Text<'a>>)>,
    names: &'n Names<'n>,
}

impl<'a, 'n> Arguments<'a, 'n> {
    fn of(dag: Dag<'a>, test: &'a str, names: &'n Names<'n>) -> Self {
        let mut rest = VecDeque::new();
        for (value, name) in dag.args() {
            match value.get::<tdparse::List<'_>>() {
                Some(list) => rest.extend(list.iter().map(|item| (item, None))),
                None => rest.push_back((value, name)),
            }
        }
        Self { test, rest, names }
    }

    fn test(&mut self) -> Result<Test, String> {
        Ok(match self.test {
            "is_literal" => Test::Literal(self.operand()?),
            "is_defined" => Test::Defined(self.operand()?),
            "is_between" => Test::Between(self.operand()?, self.number()?, self.number()?),
            "is_between_hundredths" => {
                Test::BetweenHundredths(self.operand()?, self.number()?, self.number()?)
            }
            "is_one_of" => Test::OneOf(self.operand()?, self.all(Self::number)?),
            "has_any_bit" => Test::AnyBit(self.operand()?, self.mask()?),
            "has_all_bits" => Test::AllBits(self.operand()?, self.mask()?),
            "is_multiple_of" => Test::MultipleOf(self.operand()?, self.number()?),
            "is_infinite" => Test::Infinite(self.operand()?),
            "is_status" => Test::Status(self.operand()?),
            "is_described" => Test::Described(self.operand()?),
            "has_class" => Test::Class(self.operand()?, self.numbered(ResourceClass::from_value)?),
            "has_kind" => Test::Kind(self.operand()?, self.numbered(ResourceKind::from_value)?),
            "has_component" => {
                Test::Component(self.operand()?, self.numbered(ComponentType::from_value)?)
            }
            "is_comparison" => Test::Comparison(self.operand()?),
            "has_counter" => Test::Counter(self.operand()?),
            "is_reorder_coherent" => Test::ReorderCoherent(self.operand()?),
            "is_inside" => Test::Inside(self.operand()?, self.operand()?, self.number()?),
            "is_valid_binding" => Test::ValidBinding(self.operand()?),
            "is_in_binding" => Test::InBinding(self.operand()?, self.operand()?),
            "is_declared" => Test::Declared(self.operand()?, self.operand()?),
            "is_in_declared" => Test::InDeclared(self.operand()?, self.operand()?, self.operand()?),
            "is_element" => Test::Element(self.operand()?, self.signature()?),
            "is_row" => Test::Row(self.operand()?, self.operand()?, self.signature()?),
            "is_column" => Test::Column(self.operand()?, self.operand()?, self.signature()?),
            "is_interpolated" => Test::Interpolated(self.operand()?, self.interpolation()?),
            "is_position" => Test::Position(self.operand()?),
            "is_input_vertex" => Test::InputVertex(self.operand()?),
            "is_stream" => Test::Stream(self.operand()?),
            "is_domain_coordinate" => Test::DomainCoordinate(self.operand()?),
            "since_version" => Test::Since(self.version()?),
            "since_validator" => Test::ValidatorSince(self.version()?),
            "in_stage" => Test::Stage(self.all(|it| it.word("a stage", Stage::from_name))?),
            "in_library" => Test::InLibrary,
            "has_launch" => Test::Launch(self.all(Self::launch)?),
            "has_role" => Test::Role(self.all(Self::role)?),
            "in_quad_group" => Test::QuadGroup,
            other => return Err(format!("`{other}` is no test that tdrs knows")),
        })
    }

    fn finish(self) -> Result<(), String> {
        match self.rest.len() {
            0 => Ok(()),
            count => Err(format!("`{}` has {count} arguments too many", self.test)),
        }
    }

    fn next<T>(&mut self, what: &str, read: impl Fn(Value<'a>) -> Option<T>) -> Result<T, String> {
        let value = self.rest.pop_front().and_then(|(value, _)| read(value));
        value.ok_or_else(|| format!("`{}` needs {what}", self.test))
    }

    fn all<T: Clone>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, String>,
    ) -> Result<List<T>, String> {
        (0..self.rest.len()).map(|_| read(self)).collect()
    }

    fn operand(&mut self) -> Result<usize, String> {
        match self.rest.pop_front() {
            Some((_, Some(name))) => self.names.position(&name.to_string_lossy()),
            _ => Err(format!("`{}` needs an operand, as `$name`", self.test)),
        }
    }

    fn number(&mut self) -> Result<i64, String> {
        self.next("a number", |value| match value.get::<Record<'_>>() {
            Some(enumerator) => lenient(enumerator, "Value"),
            None => value.get(),
        })
    }

    fn mask(&mut self) -> Result<i64, String> {
        Ok(self
            .all(Self::number)?
            .iter()
            .fold(0, |mask, bits| mask | bits))
    }

    fn numbered<T: Clone>(&mut self, variant: fn(u32) -> Option<T>) -> Result<List<T>, String> {
        self.all(|arguments| {
            let number = arguments.number()?;
            let known = u32::try_from(number).ok().and_then(variant);
            known.ok_or_else(|| format!("`{}` knows no {number}", arguments.test))
        })
    }

    fn version(&mut self) -> Result<Version, String> {
        self.next("a version", |value| version(value.get()?).ok())
    }

    fn word<T>(&mut self, what: &str, meaning: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        self.next(what, |value| meaning(value.get::<Record<'_>>()?.name()))
    }

    fn signature(&mut self) -> Result<Signature, String> {
        self.word("a signature", |word| match word {
            "Signature_Inputs" => Some(Signature::Inputs),
            "Signature_Outputs" => Some(Signature::Outputs),
            "Signature_PatchConstants" => Some(Signature::PatchConstants),
            _ => None,
        })
    }

    fn interpolation(&mut self) -> Result<Interpolation, String> {
        self.word("an interpolation", |word| match word {
            "Interpolation_Constant" => Some(Interpolation::Constant),
            "Interpolation_Linear" => Some(Interpolation::Linear),
            _ => None,
        })
    }

    fn launch(&mut self) -> Result<Launch, String> {
        self.word("a launch", |word| match word {
            "Launch_Broadcasting" => Some(Launch::Broadcasting),
            "Launch_Coalescing" => Some(Launch::Coalescing),
            "Launch_Thread" => Some(Launch::Thread),
            _ => None,
        })
    }

    fn role(&mut self) -> Result<Role, String> {
        self.word("a role", |word| match word {
            "Role_Entry" => Some(Role::Entry),
            "Role_PatchConstant" => Some(Role::PatchConstant),
            _ => None,
        })
    }
}
