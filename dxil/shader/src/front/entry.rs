//! Chooses the entry point, and describes it from the attributes that clang gives it.

use rustc_hash::FxHashSet;
use tdrs_dispatch::{AccessIntrinsic, Precision, Stage, Target};
use tdrs_ssa::{Global, Instruction, Module, Span, Type};

use crate::settings::three_numbers;
use crate::walk::reach;
use crate::{ComputeProperties, Description, Fault, Flags, Properties, WaveSize};

/// The function that is `wanted`, or else the only entry point.
pub(super) fn choose(module: &Module, wanted: Option<&str>) -> Result<Global, Fault> {
    let functions = || module.bodies().map(|(function, _)| function);
    let mut entries: Vec<_> = functions()
        .filter(|&it| stage_name(module, it).is_some())
        .collect();
    if entries.is_empty() {
        entries
            .extend(functions().filter(|&it| module.global_name(it) == wanted.unwrap_or("main")));
    }
    let names = || {
        let names = entries
            .iter()
            .map(|&it| format!("`{}`", module.global_name(it)));
        names.collect::<Vec<_>>().join(", ")
    };
    let fault = |message: String| {
        Fault::new(
            entries
                .first()
                .map_or(Span::default(), |&it| module[it].span),
            message,
        )
    };
    match (&entries[..], wanted) {
        ([], _) => {
            let message = format!(
                "there is no entry point: no function has the attribute \"hlsl.shader\" or the name `{}`",
                wanted.unwrap_or("main")
            );
            Err(fault(message))
        }
        (&[only], None) => Ok(only),
        (_, None) => Err(
            fault(format!("the module has several entry points: {}", names()))
                .with_help("choose one with --entry"),
        ),
        (_, Some(wanted)) => {
            let found = entries.iter().find(|&&it| module.global_name(it) == wanted);
            found.copied().ok_or_else(|| {
                fault(format!(
                    "there is no entry point `{wanted}`, only {}",
                    names()
                ))
            })
        }
    }
}

fn stage_name(module: &Module, function: Global) -> Option<&str> {
    module.function_attribute(module[function].attributes, "hlsl.shader")
}

/// All that the IR says about `entry`, except its resources.
pub(super) fn describe(
    module: &Module,
    entry: Global,
    target: Target,
) -> Result<Description, Fault> {
    let (name, span) = (module.global_name(entry), module[entry].span);
    let stage = match stage_name(module, entry) {
        None => target.stage,
        Some(own) => match Stage::from_name(own) {
            Some(own) if target.stage == own || target.stage == Stage::Library => own,
            _ => {
                return Err(Fault::new(
                    span,
                    format!(
                        "`{name}` is a {own} shader, but the target's stage is {}",
                        target.stage
                    ),
                ));
            }
        },
    };
    let properties = match stage {
        Stage::Compute => Properties::Compute(compute_properties(module, entry)?),
        Stage::Vertex => Properties::Vertex,
        Stage::Pixel => Properties::Pixel,
        _ => {
            let message = format!(
                "`{name}` has the stage {stage}, and only compute, vertex and pixel shaders can be compiled from a front end's IR"
            );
            return Err(Fault::new(span, message));
        }
    };
    refuse_signatures(module, entry)?;

    let mut description = Description::new(target.version, name, properties);
    description.span = span;
    if target.version >= crate::NATIVE_16_BITS_SINCE && target.precision != Precision::Minimum {
        description.flags |= Flags::NATIVE_16_BIT;
    } else if target.precision == Precision::Native
        && let Some(half) = find_instruction(module, entry, |it| module.scalar(it.ty) == Type::HALF)
    {
        let fault = Fault::new(
            half.span,
            "this module's `half` has exactly 16 bits, which needs shader model 6.2",
        );
        return Err(fault.with_help("target 6.2 or later, or leave out -enable-16bit-types"));
    }
    Ok(description)
}

fn compute_properties(module: &Module, entry: Global) -> Result<ComputeProperties, Fault> {
    let numbers = |key: &str, example: &str| {
        three_numbers(module, entry, key).ok_or_else(|| {
            let message = format!(
                "`{}` needs three numbers in its attribute, as in \"{key}\"=\"{example}\"",
                module.global_name(entry)
            );
            Fault::new(module[entry].span, message)
        })
    };
    let has_wave_size = module
        .function_attribute(module[entry].attributes, "hlsl.wavesize")
        .is_some();
    let wave_size = has_wave_size
        .then(|| numbers("hlsl.wavesize", "32,0,0"))
        .transpose()?;
    Ok(ComputeProperties {
        threads: numbers("hlsl.numthreads", "8,8,1")?,
        wave_size: wave_size.map(|[least, most, preferred]| match (most, preferred) {
            (0, 0) => WaveSize::Exactly(least),
            _ if most == least && [0, least].contains(&preferred) => WaveSize::Exactly(least),
            _ => WaveSize::Range {
                least,
                most,
                preferred: Some(preferred).filter(|&it| it != 0),
            },
        }),
    })
}

/// LLVM IR has no signatures yet, and a guess would connect the wrong inputs and outputs.
fn refuse_signatures(module: &Module, entry: Global) -> Result<(), Fault> {
    let is_in_signature =
        |name| AccessIntrinsic::named(name).is_some_and(|it| it.row_argument().is_some());
    let intrinsics: FxHashSet<_> = module
        .globals()
        .map(|it| it.0)
        .filter(|&it| is_in_signature(module.global_name(it)))
        .collect();
    let is_access = |call: &Instruction| {
        module
            .callee(call)
            .is_some_and(|it| intrinsics.contains(&it))
    };
    let Some(call) = (!intrinsics.is_empty())
        .then(|| find_instruction(module, entry, is_access))
        .flatten()
    else {
        return Ok(());
    };
    let fault = Fault::new(
        call.span,
        "this shader has inputs or outputs, but its IR has no signature to say what they are",
    );
    Err(fault
        .with_note(
            Span::default(),
            "clang 22 writes no signature, and gives every input and output the id 0",
        )
        .with_help("build such a shader with the crate tdrs-shader, or compile DXIL's own text"))
}

/// The first instruction that passes `test`, in `entry` or in a function that it calls.
fn find_instruction(
    module: &Module,
    entry: Global,
    test: impl Fn(&Instruction) -> bool,
) -> Option<&Instruction> {
    let functions = [entry]
        .into_iter()
        .chain(reach(module, entry, &mut FxHashSet::default()));
    let bodies = functions.filter_map(|function| module[function].body());
    bodies
        .flat_map(|body| body.all_insts().map(|inst| &body[inst]))
        .find(|it| test(it))
}
