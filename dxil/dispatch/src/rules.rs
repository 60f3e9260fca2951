//! Checking a call against the rules of its operation, and wording what it breaks.

use alloc::format;
use alloc::string::{String, ToString};

use super::conditions::Situation;
use super::rows::{Enumeration, Enumerator, Operand, Operation, Rule};
use super::spelling::alternatives;
use super::{Condition, LowerError, Refusal, Test, Version};

impl Situation<'_> {
    /// Fails at the first enum or rule that the call is known to break.
    pub(crate) fn check(self) -> Result<(), LowerError> {
        let operands = self.operation.operands.iter().enumerate();
        let mut strays = operands.filter_map(|(at, operand)| self.stray_value(at, operand));
        let broken = || {
            let mut rules = self.operation.rules.iter();
            let rule = rules.find(|rule| self.breaks(rule))?;
            Some(Refusal::Rule {
                code: rule.code.to_string(),
                needs: rule.needs.clone(),
                explanation: self.explain(rule),
            })
        };
        match strays.next().or_else(broken) {
            Some(refusal) => Err(self.operation.error(refusal)),
            None => Ok(()),
        }
    }

    fn stray_value(self, at: usize, operand: &Operand) -> Option<Refusal> {
        let (enumeration, found) = (operand.values.as_ref()?, self.integer(at)?);
        let allowed = enumeration.values_in(self.target.version);
        (!enumeration.has(found, self.target.version)).then(|| Refusal::Value {
            code: enumeration.code.to_string(),
            operand: operand.name.to_string(),
            found,
            allowed: allowed.map(|it| (it.0.to_string(), it.1)).collect(),
        })
    }

    fn breaks(self, rule: &Rule) -> bool {
        let mut when = rule.when.iter();
        self.holds(&rule.needs) == Some(false) && when.all(|it| self.holds(it) == Some(true))
    }

    /// Such as "needs `mode` to be 2 when the stage is pixel, but `mode` is 9".
    fn explain(self, rule: &Rule) -> String {
        let needed = rule.needs.clause(self.operation, "to be", "not to be");
        let mut text = format!("needs {needed}");
        for (index, condition) in rule.when.iter().enumerate() {
            let reason = self.finding(condition.test());
            let reason = reason.unwrap_or_else(|| condition.words(self.operation));
            text.extend([if index == 0 { " when " } else { " and " }, &reason]);
        }
        if let Some(found) = self.finding(rule.needs.test()) {
            text.extend([", but ", &found]);
        }
        text
    }

    /// What a test found, where that says more than that it passed or failed.
    fn finding(self, test: &Test) -> Option<String> {
        let is =
            |at: &usize, what: String| format!("{} is {what}", self.operation.operand_name(*at));
        Some(match test {
            Test::Between(at, ..)
            | Test::OneOf(at, _)
            | Test::AnyBit(at, _)
            | Test::AllBits(at, _)
            | Test::MultipleOf(at, _)
            | Test::Inside(at, ..)
            | Test::InBinding(at, _)
            | Test::Declared(at, _)
            | Test::InDeclared(at, ..)
            | Test::Element(at, _)
            | Test::Row(at, ..)
            | Test::Column(at, ..)
            | Test::InputVertex(at)
            | Test::Stream(at)
            | Test::DomainCoordinate(at) => is(at, self.integer(*at)?.to_string()),
            Test::BetweenHundredths(at, ..) => is(at, (self.float(*at)? as f32).to_string()),
            Test::Class(at, _) => is(at, format!("of class {:?}", self.resource(*at)?.class)),
            Test::Kind(at, _) => is(at, format!("of kind {:?}", self.resource(*at)?.kind)),
            Test::Component(at, _) => {
                is(at, format!("made of {:?}", self.resource(*at)?.component?))
            }
            Test::Since(_) => format!("the DXIL version is {}", self.target.version),
            Test::Stage(_) => format!("the stage is {}", self.target.stage),
            Test::Launch(_) => format!("the launch is {:?}", self.shader?.launch?),
            Test::QuadGroup => format!("the group is {:?}", self.shader?.group?),
            _ => return None,
        })
    }
}

impl Enumeration {
    fn values_in(&self, version: Version) -> impl Iterator<Item = &Enumerator> {
        self.values.iter().filter(move |value| value.2 <= version)
    }

    /// Whether `version` has this value, or all of these flags.
    #[must_use]
    pub fn has(&self, value: i64, version: Version) -> bool {
        let mut known = self.values_in(version).map(|known| i64::from(known.1));
        if self.is_flags {
            known.fold(value, |rest, flag| rest & !flag) == 0
        } else {
            known.any(|known| known == value)
        }
    }
}

impl Condition {
    /// A clause that states it, such as "`lane` is from 0 to 3".
    #[must_use]
    pub fn words(&self, operation: &Operation) -> String {
        self.clause(operation, "is", "is not")
    }

    fn clause(&self, operation: &Operation, is: &str, is_not: &str) -> String {
        let name = |at: &usize| operation.operand_name(*at);
        let of = |at: &usize, what: &str| (name(at), what.to_string());
        let said = |subject: &str, what: String| (subject.to_string(), what);
        let (subject, predicate) = match self.test() {
            Test::Defined(at) if matches!(self, Self::Not(_)) => {
                return format!("{} {is} undef", name(at));
            }
            Test::Literal(at) => of(at, "a literal"),
            Test::Defined(at) => of(at, "defined"),
            Test::Between(at, low, high) => (name(at), format!("from {low} to {high}")),
            Test::BetweenHundredths(at, low, high) => {
                let (low, high) = (*low as f64 / 100.0, *high as f64 / 100.0);
                (name(at), format!("from {low} to {high}"))
            }
            Test::OneOf(at, values) => (name(at), alternatives(values)),
            Test::AnyBit(at, mask) => (name(at), format!("set in some bit of {mask}")),
            Test::AllBits(at, mask) => (name(at), format!("set in every bit of {mask}")),
            Test::MultipleOf(at, unit) => (name(at), format!("a multiple of {unit}")),
            Test::Infinite(at) => of(at, "an infinity"),
            Test::Status(at) => of(at, "the status field of a read"),
            Test::Described(at) => of(at, "a handle made directly from a known resource"),
            Test::Class(at, classes) => (name(at), format!("of class {}", alternatives(classes))),
            Test::Kind(at, kinds) => (name(at), format!("of kind {}", alternatives(kinds))),
            Test::Component(at, types) => (name(at), format!("made of {}", alternatives(types))),
            Test::Comparison(at) => of(at, "a comparison sampler"),
            Test::Counter(at) => of(at, "a buffer with a counter"),
            Test::ReorderCoherent(at) => of(at, "reorder coherent"),
            Test::Inside(at, buffer, _) => (
                name(at),
                format!("within the size or stride of {}", name(buffer)),
            ),
            Test::ValidBinding(at) => of(at, "of class SRV, UAV, CBuffer or Sampler"),
            Test::InBinding(at, bind) => (name(at), format!("a register of {}", name(bind))),
            Test::Declared(at, _) => of(at, "a range that the module declares"),
            Test::InDeclared(at, ..) => of(
                at,
                "a register of its range, and a literal outside an array",
            ),
            Test::Element(at, _) => of(at, "an element of the signature"),
            Test::Row(at, ..) => of(at, "a row of its element"),
            Test::Column(at, ..) => of(at, "a column of its element"),
            Test::Interpolated(at, how) => (name(at), format!("interpolated as {how:?}")),
            Test::Position(at) => of(at, "the position"),
            Test::InputVertex(at) => of(at, "a vertex that the shader is given"),
            Test::Stream(at) => of(at, "a stream that the shader declares"),
            Test::DomainCoordinate(at) => of(at, "a coordinate of the domain"),
            Test::Since(version) => said("the DXIL version", format!("at least {version}")),
            Test::ValidatorSince(version) => said("the validator", format!("at least {version}")),
            Test::Stage(stages) => said("the stage", alternatives(stages).to_lowercase()),
            Test::InLibrary => said("the module", "a library".to_string()),
            Test::Launch(launches) => said("the launch", alternatives(launches)),
            Test::Role(roles) => said("the function's role", alternatives(roles)),
            Test::QuadGroup => said(
                "the group",
                "a row of whole fours, or even in x and y".to_string(),
            ),
        };
        match self {
            Self::Is(_) => format!("{subject} {is} {predicate}"),
            Self::Not(_) => format!("{subject} {is_not} {predicate}"),
        }
    }
}
