//! The rules for how the code uses its inputs, its outputs and its payload.

use rustc_hash::FxHashSet;
use tdrs_dispatch::rows::ContainerRows;
use tdrs_dispatch::{Signature, Stage};
use tdrs_ssa::{Dominators, FlowGraph, Inst, Op, Type};

use super::{Report, rules as rule};
use crate::complete::{Call, Code};
use crate::describe::packing::has_room_for_view_id;
use crate::describe::{Description, Flags, InterpolationMode, Properties, SemanticKind};

pub(super) fn check(
    report: &mut Report,
    description: &Description,
    code: &Code<'_>,
    rows: &ContainerRows,
) {
    accesses(report, description, code);
    written_outputs(report, description);
    match &description.properties {
        Properties::Pixel => pixel(report, description, code, rows),
        Properties::Mesh(mesh) => {
            output_counts(report, code);
            for (count, call) in code.calls_of("GetMeshPayload").enumerate() {
                if count > 0 {
                    let message = "a mesh shader may get its payload only once";
                    report.at_call(code, call, rule::MULTIPLE_GET_MESH_PAYLOAD, message);
                }
                let (rule, pointer) = (
                    rule::MESH_SHADER_PAYLOAD_SIZE_DECLARED,
                    call.instruction().ty,
                );
                payload(report, code, call, pointer, (rule, mesh.payload_bytes));
            }
        }
        Properties::Amplification(amplification) => {
            dispatch(report, description, code, amplification.payload_bytes);
        }
        _ => {}
    }
}

/// The rules of single calls let a column pass that is one too high, and any read of a patch
/// constant, as the validator does. Neither means anything.
fn accesses(report: &mut Report, description: &Description, code: &Code<'_>) {
    for &call in &code.calls {
        let Some(signature) = call.signature() else {
            continue;
        };
        let elements = description.signatures.get(signature);
        let element = code
            .literal(call, 0)
            .and_then(|id| elements.get(id as usize));
        let (row, column) = (code.literal(call, 1), code.literal(call, 2));
        let is_inside = element.zip(column).is_some_and(|(element, column)| {
            column < element.columns.into() && row.is_none_or(|row| row < element.rows())
        });
        let is_one_past = element.is_some_and(|it| column == Some(it.columns.into()));
        if is_one_past || !is_inside && call.is("LoadPatchConstant") {
            let (name, words) = (&call.operation.name, description.signature_words(signature));
            let message = format!("`{name}` names a scalar that is not among {words}");
            report.at_call(code, call, rule::OPERAND_RANGE, message);
        }
    }
}

fn written_outputs(report: &mut Report, description: &Description) {
    let signature = match description.stage() {
        Stage::Hull => Signature::PatchConstants,
        _ => Signature::Outputs,
    };
    for element in description.signatures.get(signature) {
        let rule = match element.kind {
            SemanticKind::ARBITRARY | SemanticKind::TARGET => continue,
            SemanticKind::POSITION => rule::COMPLETE_POSITION,
            _ => rule::UNDEFINED_OUTPUT,
        };
        let missing = element.all_columns() & !element.used;
        let message = match missing {
            0 => continue,
            _ if element.used == 0 => format!("`{element}` is declared, but never written"),
            _ => {
                let columns = "xyzw"
                    .chars()
                    .zip(0..)
                    .filter(|it| missing >> it.1 & 1 == 1);
                let columns: String = columns.map(|it| it.0).collect();
                format!("`{element}.{columns}` is never written")
            }
        };
        report.add(element.span, rule, message);
    }
}

fn pixel(report: &mut Report, description: &Description, code: &Code<'_>, rows: &ContainerRows) {
    use InterpolationMode::{NoPerspectiveCentroid, None};
    use SemanticKind as Kind;
    let (inputs, outputs) = (
        &description.signatures.inputs,
        &description.signatures.outputs,
    );
    let bounds_depth = (outputs.iter())
        .any(|it| matches!(it.kind, Kind::DEPTH_LESS_EQUAL | Kind::DEPTH_GREATER_EQUAL));
    if let Some(position) = inputs.iter().find(|it| it.kind == Kind::POSITION)
        && bounds_depth
        && !matches!(position.interpolation, None | NoPerspectiveCentroid)
        && !inputs.iter().any(|it| it.is_per_sample())
    {
        let message = format!(
            "`{position}` must be interpolated at the centroid or at each sample, \
             as the shader's depth is bounded by it"
        );
        report.add(position.span, rule::PS_CONSISTENT_INTERP, message);
    }
    if description.flags.contains(Flags::VIEW_ID) && !has_room_for_view_id(description, rows) {
        let message = "the inputs leave no room for the view ID, which takes one constant scalar";
        report.add(description.span, rule::VIEW_ID_NEEDS_SLOT, message);
    }
    if let Some(inner) = code.calls_of("InnerCoverage").next()
        && code.calls_of("Coverage").next().is_some()
    {
        let message = "a shader may read the coverage or the inner coverage, but not both";
        report.at_call(code, inner, rule::PS_COVERAGE_AND_INNER_COVERAGE, message);
    }
}

/// A mesh shader says once how much it makes, before it makes any of it.
fn output_counts(report: &mut Report, code: &Code<'_>) {
    let mut setters = code.calls_of("SetMeshOutputCounts");
    let first = setters.next();
    for call in setters {
        let message = "a mesh shader may set its output counts only once";
        report.at_call(code, call, rule::MULTIPLE_SET_MESH_OUTPUT_COUNTS, message);
    }
    let mut outputs = code.calls.iter().copied().filter(|it| {
        it.is("StoreVertexOutput") || it.is("StorePrimitiveOutput") || it.is("EmitIndices")
    });
    let Some(setter) = first else {
        if let Some(output) = outputs.next() {
            let message = "the shader writes an output, but never calls `SetMeshOutputCounts`";
            report.at_call(code, output, rule::MISSING_SET_MESH_OUTPUT_COUNTS, message);
        }
        return;
    };
    let body = setter.body;
    let dominators = Dominators::new(&FlowGraph::new(body));
    let earlier = std::iter::successors(Some(setter.inst), |&inst| body.previous(inst));
    let earlier: FxHashSet<Inst> = earlier.collect();
    let follows = |output: &Call<'_>| {
        let blocks = || body.block_of(setter.inst).zip(body.block_of(output.inst));
        output.function == setter.function
            && !earlier.contains(&output.inst)
            && blocks().is_some_and(|(first, second)| dominators.dominates(first, second))
    };
    if let Some(output) = outputs.find(|it| !follows(it)) {
        let message = "this output can be written before `SetMeshOutputCounts` is called";
        let rule = rule::NON_DOMINATING_SET_MESH_OUTPUT_COUNTS;
        report.at_call(code, output, rule, message);
    }
}

/// An amplification shader has one `DispatchMesh`, which every thread reaches.
fn dispatch(report: &mut Report, description: &Description, code: &Code<'_>, payload_bytes: u32) {
    let message = "an amplification shader calls `DispatchMesh` once, in its entry function";
    let entry = code.module.find_global(&description.function);
    let calls: Vec<_> = code.calls_of("DispatchMesh").collect();
    let call = match calls[..] {
        [only] if Some(only.function) == entry => only,
        [] => return report.add(description.span, rule::NOT_ONCE_DISPATCH_MESH, message),
        [.., last] => return report.at_call(code, last, rule::NOT_ONCE_DISPATCH_MESH, message),
    };
    if can_return_without(call) {
        let message = "the shader can return without this call of `DispatchMesh`";
        report.at_call(code, call, rule::NON_DOMINATING_DISPATCH_MESH, message);
    }
    if let Some(pointer) = call.argument(3) {
        let pointer = call.body.type_of(code.module, pointer);
        let limit = (
            rule::AMPLIFICATION_SHADER_PAYLOAD_SIZE_DECLARED,
            payload_bytes,
        );
        payload(report, code, call, pointer, limit);
    }
}

fn can_return_without(call: Call<'_>) -> bool {
    let body = call.body;
    let dominators = Dominators::new(&FlowGraph::new(body));
    let mut returns = body.all_insts().filter(|&inst| body[inst].op == Op::Ret);
    returns.any(|inst| {
        let blocks = body.block_of(call.inst).zip(body.block_of(inst));
        blocks.is_some_and(|(first, second)| !dominators.dominates(first, second))
    })
}

fn payload(
    report: &mut Report,
    code: &Code<'_>,
    call: Call<'_>,
    pointer: Type,
    (rule, declared): (&'static str, u32),
) {
    let pointee = code.module.pointee(pointer);
    let size = pointee.and_then(|it| code.layout.size(code.module, it));
    let message = match size {
        Some(size) if size <= declared.into() => return,
        Some(size) => format!("the payload has {size} bytes, but the shader declares {declared}"),
        None => "the payload must be a struct of a known size".to_owned(),
    };
    report.at_call(code, call, rule, message);
}
