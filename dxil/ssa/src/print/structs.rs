//! Finds the named structs that a module's text uses, since their definitions come before it.

use cranelift_entity::SecondaryMap;

use crate::{
    Attachments, Attribute, Attributes, Constant, ConstantKind, GlobalData, Instruction, Metadata,
    Module, Op, Type, Value,
};

/// The named structs that are used, in the order of their definitions.
pub(super) fn used_structs(module: &Module) -> Vec<Type> {
    if module.named_structs().next().is_none() {
        return Vec::new();
    }
    let mut search = Search {
        module,
        types: SecondaryMap::new(),
        constants: SecondaryMap::new(),
        attributes: SecondaryMap::new(),
        metadata: SecondaryMap::new(),
    };
    for (_, global) in module.globals().filter(|(_, data)| !data.is_implicit) {
        search.global(global);
    }
    for &node in module.named_metadata.values().flatten() {
        search.metadata(node);
    }
    let structs = module.named_structs();
    structs.filter(|&named| search.types[named]).collect()
}

/// What has been met so far.
struct Search<'m> {
    module: &'m Module,
    types: SecondaryMap<Type, bool>,
    constants: SecondaryMap<Constant, bool>,
    attributes: SecondaryMap<Attributes, bool>,
    metadata: SecondaryMap<Metadata, bool>,
}

impl Search<'_> {
    fn global(&mut self, global: &GlobalData) {
        self.ty(global.ty);
        global.constants().for_each(|it| self.constant(it));
        self.attributes(global.attributes);
        self.attachments(global.attachments);
        if let Some(body) = global.body() {
            body.all_insts().for_each(|it| self.instruction(&body[it]));
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.ty(instruction.ty);
        self.op(instruction.op);
        self.attachments(instruction.attachments);
        for &operand in instruction.operands() {
            match operand {
                Value::Constant(constant) if !self.constants[constant] => self.constant(constant),
                Value::Metadata(metadata) => self.metadata(metadata),
                _ => {}
            }
        }
    }

    fn op(&mut self, op: Op) {
        if let Op::Alloca(ty, _) | Op::Gep(ty) = op {
            self.ty(ty);
        } else if let Some(call) = op.call() {
            self.ty(call.signature);
            self.attributes(call.attributes);
        }
    }

    fn ty(&mut self, ty: Type) {
        if !self.types[ty] {
            self.new_type(ty);
        }
    }

    /// Typed pointers can link any number of structs, so this must not recurse.
    fn new_type(&mut self, root: Type) {
        let mut pending = vec![root];
        while let Some(ty) = pending.pop() {
            if is_new(&mut self.types[ty]) {
                pending.extend(self.module.inner_types(ty));
            }
        }
    }

    fn constant(&mut self, constant: Constant) {
        if !is_new(&mut self.constants[constant]) {
            return;
        }
        self.ty(self.module.constant_type(constant));
        if let ConstantKind::Expression { op, .. } = self.module[constant] {
            self.op(op);
        }
        for &inner in self.module.inner_constants(constant) {
            self.constant(inner);
        }
    }

    fn attributes(&mut self, attributes: Attributes) {
        if !is_new(&mut self.attributes[attributes]) {
            return;
        }
        let (module, list) = (self.module, &self.module[attributes]);
        let sets = [&list.function, &list.result]
            .into_iter()
            .chain(&list.parameters);
        for &attribute in sets.flat_map(|&set| &module[set]) {
            if let Attribute::Type(_, ty) = attribute {
                self.ty(ty);
            }
        }
    }

    fn attachments(&mut self, attachments: Attachments) {
        for &(_, node) in &self.module[attachments] {
            self.metadata(node);
        }
    }

    fn metadata(&mut self, root: Metadata) {
        let module = self.module;
        let (mut next, mut pending) = (Some(root), Vec::new());
        while let Some(node) = next {
            if is_new(&mut self.metadata[node]) {
                let constant = module.as_constant(node);
                if let Some(shown) = constant.filter(|&it| !module.names_removed_global(it)) {
                    self.constant(shown);
                }
                pending.extend(module.inner_metadata(node));
            }
            next = pending.pop();
        }
    }
}

/// Notes that something has been met, and says whether that was the first time.
fn is_new(is_met: &mut bool) -> bool {
    !std::mem::replace(is_met, true)
}
