//! The rules of variables and functions, and of how they use each other.

use rustc_hash::{FxHashMap, FxHashSet};
use tdrs_dispatch::Version;
use tdrs_ssa::{Attribute, Global, GlobalData, GlobalKind, Linkage, Module, Span, Type};

use super::instructions::LIFETIME_MARKERS;
use super::types::{Types, innermost};
use super::{Problem, Report, rules as rule};
use crate::SHARED_SPACE;
use crate::{Description, Properties};

/// How the module uses its globals.
#[derive(Default)]
struct Uses {
    /// Each global that is named anywhere but as a callee, with the first place.
    named: FxHashMap<Global, Span>,
    called: FxHashSet<Global>,
    /// The defined functions that each function calls, each with its call.
    callees: FxHashMap<Global, Vec<(Global, Span)>>,
}

impl Uses {
    fn of(module: &Module) -> Self {
        let mut uses = Self::default();
        for (global, data) in module.globals() {
            for constant in data.constants() {
                uses.name(module, constant, data.span);
            }
            let Some(body) = data.body() else { continue };
            for instruction in body.all_insts().map(|inst| &body[inst]) {
                let callee = module.callee(instruction);
                let operands = instruction.operands().iter().skip(callee.iter().len());
                for constant in operands.filter_map(|it| it.as_constant()) {
                    uses.name(module, constant, instruction.span);
                }
                uses.called.extend(callee);
                if let Some(callee) = callee.filter(|&it| module[it].body().is_some()) {
                    let callees = uses.callees.entry(global).or_default();
                    callees.push((callee, instruction.span));
                }
            }
        }
        uses
    }

    fn name(&mut self, module: &Module, constant: tdrs_ssa::Constant, span: Span) {
        module.visit_globals(constant, &mut |global| {
            self.named.entry(global).or_insert(span);
        });
    }
}

pub(super) fn check(
    report: &mut Report,
    description: &Description,
    module: &Module,
    types: &mut Types<'_>,
) {
    let uses = Uses::of(module);
    for (global, data) in module.globals() {
        let name = module.global_name(global);
        let named_at = uses.named.get(&global).copied();
        let outcome = match &data.kind {
            GlobalKind::Variable { .. } => variable(data, name, named_at.is_some(), types),
            GlobalKind::Alias(_) => Err((rule::BITCODE_VALID, "DXIL has no aliases".to_owned())),
            GlobalKind::Function(_) => {
                if let Some(span) = named_at {
                    let message = format!("`@{name}` is a function, so it can only be called");
                    report.add(span, rule::FN_IS_CALLED, message);
                }
                let is_used = named_at.is_some() || uses.called.contains(&global);
                let outcome = match data.body() {
                    Some(_) => definition(module, data, name, types),
                    None => declaration(module, data, name, is_used, description.version),
                };
                outcome.and_then(|()| attributes(module, data, description.version))
            }
        };
        if let Err((rule, message)) = outcome.and_then(|()| no_metadata(module, data)) {
            report.add(data.span, rule, message);
        }
    }
    entry(
        report,
        description,
        module,
        &description.function,
        "entry point",
    );
    if let Properties::Hull(hull) = &description.properties {
        let role = "patch constant function";
        entry(report, description, module, &hull.patch_function, role);
    }
    recursion(report, module, &uses);
}

fn variable(
    data: &GlobalData,
    name: &str,
    is_used: bool,
    types: &mut Types<'_>,
) -> Result<(), Problem> {
    let is_static = data.space == 0 && data.linkage == Linkage::Internal;
    match (is_static || data.space == SHARED_SPACE, is_used) {
        (true, true) => types.in_memory(data.ty),
        (true, false) => Err((rule::USED_INTERNAL, format!("`@{name}` is never used"))),
        (false, true) => Err((
            rule::NOT_USED_EXTERNAL,
            format!("`@{name}` is used, so it must be `internal` or in address space 3"),
        )),
        (false, false) => Ok(()),
    }
}

fn declaration(
    module: &Module,
    data: &GlobalData,
    name: &str,
    is_used: bool,
    version: Version,
) -> Result<(), Problem> {
    let is_marker = LIFETIME_MARKERS.contains(&name)
        && matches!(module.signature(data.ty), Some((Type::VOID, &[Type::I64, pointer]))
            if module.pointee(pointer) == Some(Type::I8) && module.address_space(pointer) == Some(0));
    let (rule, problem) = if is_marker && version < Version::new(1, 6) {
        (rule::DXIL_FN_EXTERN, "needs shader model 6.6")
    } else if !is_marker && !name.starts_with("dx.op.") {
        (
            rule::DXIL_FN_EXTERN,
            "has no body, and is no `dx.op` function",
        )
    } else if data.is_implicit {
        (rule::BITCODE_VALID, "is called, but never declared")
    } else if !is_used {
        (
            rule::USED_EXTERNAL_FUNCTION,
            "is declared, but never called",
        )
    } else {
        return Ok(());
    };
    Err((rule, format!("`@{name}` {problem}")))
}

fn definition(
    module: &Module,
    data: &GlobalData,
    name: &str,
    types: &Types<'_>,
) -> Result<(), Problem> {
    let (result, parameters) = module.signature(data.ty).unwrap_or((Type::VOID, &[]));
    parameters.iter().try_for_each(|&ty| types.number(ty))?;
    let core = |&ty: &Type| innermost(module, module.pointee(ty).unwrap_or(ty));
    let mut all = parameters.iter().chain([&result]).map(core);
    let (rule, problem) = if name.starts_with("dx.") || name.starts_with("llvm.") {
        (
            rule::DXIL_NS_RESERVED,
            "cannot be defined, as its name is reserved",
        )
    } else if all.any(|ty| module.struct_name(ty) == Some("dx.types.Handle")) {
        (rule::RESOURCE_IN_FN_SIG, "cannot take or return a handle")
    } else if parameters
        .iter()
        .any(|it| module.fields(core(it)).is_some())
    {
        (
            rule::FN_FLATTEN_PARAM,
            "cannot take a struct, even by pointer",
        )
    } else {
        return Ok(());
    };
    Err((rule, format!("`@{name}` {problem}")))
}

fn attributes(module: &Module, data: &GlobalData, version: Version) -> Result<(), Problem> {
    for &attribute in &module[module[data.attributes].function] {
        let Attribute::String(key, value) = attribute else {
            continue;
        };
        let problem = match (&module[key], value.map_or("", |it| &module[it])) {
            ("fp32-denorm-mode", "any" | "preserve" | "ftz") => continue,
            ("fp32-denorm-mode", _) => "must be `any`, `preserve` or `ftz`",
            ("waveops-include-helper-lanes", "") if version >= Version::new(1, 7) => continue,
            ("waveops-include-helper-lanes", _) => "needs shader model 6.7, and takes no value",
            _ => "is not in DXIL",
        };
        let message = format!("the attribute `\"{}\"` {problem}", &module[key]);
        return Err((rule::FN_ATTRIBUTE, message));
    }
    Ok(())
}

fn no_metadata(module: &Module, data: &GlobalData) -> Result<(), Problem> {
    module[data.attachments]
        .first()
        .map_or(Ok(()), |&(kind, _)| {
            let message = format!(
                "only an instruction can have metadata such as `!{}`",
                &module[kind]
            );
            Err((rule::USED_METADATA, message))
        })
}

fn entry(report: &mut Report, description: &Description, module: &Module, name: &str, role: &str) {
    let data = module.find_global(name).map(|it| &module[it]);
    let Some(data) = data.filter(|it| it.body().is_some()) else {
        let message = format!("the {role} `@{name}` is not defined");
        return report.add(description.span, rule::ENTRY_FUNCTION, message);
    };
    let (rule, problem) = match module.signature(data.ty) {
        Some((Type::VOID, [])) => return,
        Some((Type::VOID, _)) => (rule::FUNCTION_CALL, "cannot have parameters"),
        _ => (rule::SHADER_RETURN_VOID, "must return `void`"),
    };
    report.add(data.span, rule, format!("the {role} `@{name}` {problem}"));
}

/// Reports the first call that closes a cycle.
fn recursion(report: &mut Report, module: &Module, uses: &Uses) {
    let callees = |function| uses.callees.get(&function).into_iter().flatten();
    // For each function that the search has met, whether it is still on the path.
    let mut is_open = FxHashMap::default();
    for (root, _) in module.bodies() {
        if is_open.contains_key(&root) {
            continue;
        }
        is_open.insert(root, true);
        let mut path = vec![(root, callees(root))];
        while let Some((function, calls)) = path.last_mut() {
            let Some(&(callee, span)) = calls.next() else {
                is_open.insert(*function, false);
                path.pop();
                continue;
            };
            match is_open.get(&callee) {
                Some(false) => {}
                Some(true) => {
                    let name = module.global_name(callee);
                    let message = format!("this call of `@{name}` is recursive");
                    return report.add(span, rule::NO_RECURSION, message);
                }
                None => {
                    is_open.insert(callee, true);
                    path.push((callee, callees(callee)));
                }
            }
        }
    }
}
