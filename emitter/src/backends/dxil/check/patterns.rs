//! Finds the patterns that cannot work, by running each on the types that it is for.

use tdrs_dispatch::rows::SCALARS;
use tdrs_dispatch::{Dispatcher, Fact, Refusal, Stage, Target, Type, Version};

use crate::backends::dxil::finding::{Code, Fault, Finding};
use crate::backends::dxil::{Model, Pattern};

pub(super) fn find(model: &Model, findings: &mut Vec<Finding>) {
    if model.expansions.is_empty() {
        return;
    }
    let dispatcher = Dispatcher::new(model);
    for pattern in &model.expansions {
        if let Err(Fault(code, problem)) = check(pattern, &dispatcher) {
            let name = format!("int_{}", pattern.intrinsic.name);
            findings.push(Finding::new(code, &name, pattern.location.clone(), problem));
        }
    }
}

/// A pattern must work for each element type that it lists, or for some type if it lists none.
fn check(pattern: &Pattern, dispatcher: &Dispatcher) -> Result<(), Fault> {
    let on_element = |element: &Type| {
        let types = match &*pattern.row.lanes {
            [] => vec![
                element.clone(),
                element.clone().vector(1),
                element.clone().vector(4),
            ],
            [1, ..] => vec![element.clone()],
            [lanes, ..] => vec![element.clone().vector((*lanes).clamp(1, 1024))],
        };
        any_works(types.iter().map(|ty| trial(pattern, dispatcher, ty)))
    };
    match &*pattern.row.elements {
        [] if pattern.row.on_odd_integers => on_element(&Type::Other("i24".to_owned())),
        [] => any_works(SCALARS.iter().map(on_element)),
        listed => listed.iter().copied().try_for_each(on_element),
    }
}

/// A cycle is a fault even where another trial works.
fn any_works(trials: impl Iterator<Item = Result<(), Fault>>) -> Result<(), Fault> {
    let rank = |trial: &Result<(), Fault>| match trial {
        Err(Fault(Code::PatternCycle, _)) => 0,
        Ok(()) => 1,
        Err(_) => 2,
    };
    trials.min_by_key(rank).unwrap_or(Ok(()))
}

/// Runs `pattern` with `overload` for each type that its intrinsic leaves open.
fn trial(pattern: &Pattern, dispatcher: &Dispatcher, overload: &Type) -> Result<(), Fault> {
    let Pattern { row, intrinsic, .. } = pattern;
    let inputs = row.arguments.iter().enumerate().map(|(at, literal)| {
        match intrinsic.parameters.get(at).copied().flatten() {
            // A size or a mask must be a literal, and 1 suits each.
            Some(ty) if ty.is_integer() => (ty.clone(), Fact::Integer(literal.unwrap_or(1))),
            Some(ty) => (ty.clone(), Fact::Unknown),
            None => (
                overload.clone(),
                literal.map_or(Fact::Unknown, Fact::Integer),
            ),
        }
    });
    let inputs: Vec<(Type, Fact)> = inputs.collect();
    let results = intrinsic
        .results
        .iter()
        .map(|ty| ty.unwrap_or(overload.element()));
    let results: Vec<&Type> = results.collect();
    let last = row
        .before
        .map(|end| Version::new(end.major, end.minor.saturating_sub(1)));
    let target = Target::new(
        last.unwrap_or(Version::NEWEST).max(row.since),
        Stage::Compute,
    );

    let misfit = |why| {
        Fault(
            Code::PatternType,
            format!("has a pattern that cannot fit {overload}: {why}"),
        )
    };
    let given = match dispatcher.try_expansion(
        row,
        target,
        &inputs,
        results.first().unwrap_or(&overload),
    ) {
        Ok(given) => given,
        Err(error) => {
            return match error.cause() {
                // These depend on the call, and not on the pattern.
                Refusal::Stage { .. } | Refusal::Rule { .. } => Ok(()),
                Refusal::Cycle { .. } => Err(Fault(
                    Code::PatternCycle,
                    format!("has a pattern with no end: {error}"),
                )),
                _ => Err(misfit(error.to_string())),
            };
        }
    };
    let fits = match given.fields() {
        [] => results.iter().all(|&ty| ty == given.element()),
        fields => {
            results.is_empty() || fields.iter().map(Type::element).eq(results.iter().copied())
        }
    };
    fits.then_some(()).ok_or_else(|| {
        misfit(format!(
            "it gives {given}, which the intrinsic does not return"
        ))
    })
}
