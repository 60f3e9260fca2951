//! Keeps of flags, attributes and metadata only what DXIL has, in DXIL's spelling.

use rustc_hash::FxHashMap;
use tdrs_ssa::{
    Attachments, AttributeList, Attributes, Body, Call, Flags, GlobalKind, Metadata, MetadataKind,
    Module, Op, Type, Visibility,
};

const BRANCH_HINTS: &str = "dx.controlflow.hints";

pub(super) fn translate(module: &mut Module, body: &mut Body) {
    // Several branches may close one loop, and then they share its node.
    let mut translated = FxHashMap::default();
    for block in body.blocks().collect::<Vec<_>>() {
        body.rename_block(block, None);
    }
    for inst in body.all_insts().collect::<Vec<_>>() {
        let instruction = &mut body[inst];
        instruction.name = None;
        instruction.flags = older_flags(instruction.op, instruction.flags);
        if let Op::Call(call) = instruction.op {
            instruction.op = Op::Call(Call::new(call.signature));
        }
        let old = instruction.attachments;
        if old != Attachments::EMPTY {
            instruction.attachments = *translated
                .entry(old)
                .or_insert_with(|| attachments(module, old));
        }
    }
}

fn older_flags(op: Op, flags: Flags) -> Flags {
    let assumptions = Flags::NNAN | Flags::NINF | Flags::NSZ | Flags::ARCP;
    match op {
        // LLVM 3.7 has one flag for every liberty, and clang's HLSL sets all of them but `contract`.
        Op::Binary(_) | Op::FCmp(_) if flags.contains(assumptions | Flags::REASSOC) => Flags::FAST,
        Op::Binary(_) | Op::FCmp(_) => {
            flags & (assumptions | Flags::NUW | Flags::NSW | Flags::EXACT)
        }
        Op::Load(_) | Op::Store(_) => flags & Flags::VOLATILE,
        _ => Flags::NONE,
    }
}

fn attachments(module: &mut Module, old: Attachments) -> Attachments {
    let mut new =
        module.filter_attachments(old, |kind| matches!(kind, "dx.precise" | BRANCH_HINTS));
    if let Some(hint) = module
        .attached(old, "llvm.loop")
        .and_then(|it| loop_hint(module, it))
    {
        let node = node_with_itself(module, &[hint]);
        new = module.attach(new, "llvm.loop", node);
    }
    // Clang numbers `[branch]` and `[flatten]` as DXIL does.
    let branch_hint = module.attached(old, "hlsl.controlflow.hint");
    if let Some(&[_, Some(hint)]) = branch_hint.and_then(|it| module.items(it)) {
        let name = module.metadata_string(BRANCH_HINTS);
        let node = node_with_itself(module, &[name, hint]);
        new = module.attach(new, BRANCH_HINTS, node);
    }
    new
}

/// What a loop's node says about unrolling, as one of the three hints that DXIL has.
fn loop_hint(module: &mut Module, node: Metadata) -> Option<Metadata> {
    let (name, count) = module.inner_metadata(node).find_map(|hint| {
        let mut items = module.inner_metadata(hint);
        match module
            .as_string(items.next()?)?
            .strip_prefix("llvm.loop.unroll.")?
        {
            "enable" | "full" => Some(("llvm.loop.unroll.full", None)),
            "disable" => Some(("llvm.loop.unroll.disable", None)),
            "count" => {
                let count = module.unsigned(module.as_constant(items.next()?)?)?;
                Some(("llvm.loop.unroll.count", Some(count)))
            }
            _ => None,
        }
    })?;
    let count = count.map(|it| module.int(Type::I32, it));
    let count = count.map(|it| module.metadata_constant(it));
    let name = module.metadata_string(name);
    Some(module.tuple([name].into_iter().chain(count).map(Some)))
}

fn node_with_itself(module: &mut Module, rest: &[Metadata]) -> Metadata {
    let node = module.reserve_node();
    let items = [&node]
        .into_iter()
        .chain(rest)
        .map(|&it| Some(it))
        .collect();
    module.set_node(
        node,
        MetadataKind::Tuple {
            items,
            is_distinct: true,
        },
    );
    node
}

pub(super) fn translate_globals(module: &mut Module) {
    module.named_metadata.clear();
    module.verbatim_lines.clear();
    for global in module.globals().map(|it| it.0).collect::<Vec<_>>() {
        let attributes = older_attributes(
            module,
            module[global].attributes,
            module[global].body().is_some(),
        );
        let data = &mut module[global];
        (data.attributes, data.attachments) = (attributes, Attachments::EMPTY);
        (data.qualifiers, data.clauses, data.visibility) =
            (Vec::new(), Vec::new(), Visibility::Default);
        if let GlobalKind::Function(function) = &mut data.kind {
            (function.convention, function.extras, data.alignment) = (None, Vec::new(), None);
        }
    }
}

fn older_attributes(module: &mut Module, old: Attributes, is_entry: bool) -> Attributes {
    if is_entry {
        let mut kept = module[module[old].function].to_vec();
        kept.retain(|it| {
            matches!(
                &module[it.name()],
                "fp32-denorm-mode" | "waveops-include-helper-lanes"
            )
        });
        let function = module.attribute_set(&kept);
        return module.attributes(AttributeList {
            function,
            ..AttributeList::default()
        });
    }
    let memory = module
        .function_attribute(old, "memory")
        .and_then(|text| match text {
            "none" => Some("readnone"),
            "read" => Some("readonly"),
            _ => text.starts_with("argmem").then_some("argmemonly"),
        });
    let same = [
        "noduplicate",
        "noreturn",
        "nounwind",
        "readnone",
        "readonly",
    ]
    .into_iter();
    let words: Vec<_> = same
        .filter(|it| module.function_attribute(old, it).is_some())
        .chain(memory)
        .collect();
    module.function_attributes(&words)
}
