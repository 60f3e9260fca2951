//! The module, which owns every arena.

use std::mem;
use std::ops::{Index, IndexMut};

use cranelift_entity::PrimaryMap;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::interner::{FIRST_CAPACITY, Interner};
use super::names::Names;
use super::types::common_types;
use super::{
    Attachments, Attribute, AttributeList, AttributeSet, Attributes, Body, Bundles, Constant,
    ConstantKind, Function, Global, GlobalData, GlobalKind, Instruction, Metadata, MetadataKind,
    Name, Type, TypeKind,
};
use crate::Span;

/// Which version of LLVM a module is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Today's LLVM, whose pointers are all `ptr`.
    #[default]
    Current,
    /// LLVM 3.7, in which a pointer's type says what it points to, as `float*` does.
    Llvm37,
}

/// A module of LLVM IR. Index it with a handle to see what that stands for.
#[derive(Clone, Debug)]
pub struct Module {
    /// Whether pointers are typed, and how the module is printed.
    pub dialect: Dialect,
    /// Its `source_filename`.
    pub source_filename: Option<Vec<u8>>,
    /// Its `target datalayout`, which [`Layout`](super::Layout) reads.
    pub data_layout: Option<String>,
    /// Its `target triple`.
    pub triple: Option<String>,
    /// Lines that no pass reads, as they were written: comdats and module-level assembly.
    pub verbatim_lines: Vec<String>,
    /// Its named metadata, such as `llvm.ident`, in order.
    pub named_metadata: IndexMap<String, Vec<Metadata>, FxBuildHasher>,
    /// Where the triple is in the text.
    pub triple_span: Span,
    /// Where each numbered node of metadata is in the text.
    pub node_spans: FxHashMap<Metadata, Span>,

    names: Names,
    pub(super) types: Interner<Type, TypeKind>,
    pub(super) named_structs: IndexMap<Type, Option<Type>, FxBuildHasher>,
    pub(super) constants: Interner<Constant, (Type, ConstantKind)>,
    /// The `i32`s below 256 that have been interned. Most constants in code are among them.
    pub(super) small_words: Box<[Option<Constant>; 256]>,
    pub(super) attribute_sets: Interner<AttributeSet, Box<[Attribute]>>,
    pub(super) attribute_lists: Interner<Attributes, AttributeList>,
    pub(super) attachment_lists: Interner<Attachments, Box<[(Name, Metadata)]>>,
    pub(super) bundle_lists: Interner<Bundles, Box<[(Name, u16)]>>,
    pub(super) metadata: PrimaryMap<Metadata, MetadataKind>,
    pub(super) shared_metadata: FxHashMap<MetadataKind, Metadata>,
    globals: PrimaryMap<Global, GlobalData>,
    globals_by_name: FxHashMap<Name, Global>,
}

impl Module {
    /// An empty module.
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            source_filename: None,
            data_layout: None,
            triple: None,
            verbatim_lines: Vec::new(),
            named_metadata: IndexMap::default(),
            triple_span: Span::default(),
            node_spans: FxHashMap::default(),
            names: Names::with_capacity(FIRST_CAPACITY),
            types: Interner::new(common_types()),
            named_structs: IndexMap::default(),
            constants: Interner::new([(Type::I32, ConstantKind::Int(1))]),
            small_words: Box::new([None; 256]),
            // Each of these starts with its empty list, which the constant `EMPTY` names.
            attribute_sets: Interner::new([Box::default()]),
            attribute_lists: Interner::new([AttributeList::default()]),
            attachment_lists: Interner::new([Box::default()]),
            bundle_lists: Interner::new([Box::default()]),
            metadata: PrimaryMap::new(),
            shared_metadata: FxHashMap::default(),
            globals: PrimaryMap::new(),
            globals_by_name: FxHashMap::default(),
        }
    }

    /// The handle of `text`.
    pub fn name(&mut self, text: &str) -> Name {
        self.names.intern(text)
    }

    /// The handle of the text of `stem`, followed by each of `suffixes`.
    pub fn suffixed_name(&mut self, stem: Name, suffixes: &[&str]) -> Name {
        self.names.intern_suffixed(stem, suffixes)
    }

    /// The handle of `text`, if it has one.
    pub fn find_name(&self, text: impl AsRef<[u8]>) -> Option<Name> {
        self.names.find(text.as_ref())
    }

    /// Every variable and function, in order.
    pub fn globals(&self) -> impl Iterator<Item = (Global, &GlobalData)> {
        self.globals.iter().filter(|(_, data)| !data.is_removed)
    }

    /// Every defined function with its code, in order.
    pub fn bodies(&self) -> impl Iterator<Item = (Global, &Body)> {
        self.globals()
            .filter_map(|(global, data)| Some((global, data.body()?)))
    }

    /// The variable or function of this name.
    pub fn find_global(&self, name: &str) -> Option<Global> {
        self.globals_by_name.get(&self.find_name(name)?).copied()
    }

    /// The name of `global`, or "" if it has none.
    pub fn global_name(&self, global: Global) -> &str {
        self[global].name.map_or("", |name| &self[name])
    }

    /// Adds a global. If `name` is taken it gets a suffix, and if it is empty there is no name.
    pub fn add_global(&mut self, name: &str, mut data: GlobalData) -> Global {
        (data.name, data.is_removed) = (None, false);
        let global = self.globals.push(data);
        self.rename_global(global, name);
        global
    }

    /// Replaces everything about `global` but its name.
    pub fn set_global(&mut self, global: Global, mut data: GlobalData) {
        data.name = self[global].name;
        self[global] = data;
    }

    /// Gives `global` another name, by the rules of [`Self::add_global`].
    pub fn rename_global(&mut self, global: Global, name: &str) {
        self.release_name(global);
        self[global].name = None;
        if name.is_empty() {
            return;
        }
        let mut unique = self.name(name);
        while self.globals_by_name.contains_key(&unique) {
            unique = self.name(&format!("{}.{}", &self[unique], global.as_u32()));
        }
        self.globals_by_name.insert(unique, global);
        self[global].name = Some(unique);
    }

    /// The function of this name. If there is none, it is declared so.
    pub fn declare(&mut self, name: &str, signature: Type, attributes: Attributes) -> Global {
        self.find_global(name).unwrap_or_else(|| {
            let mut data = GlobalData::new(signature, GlobalKind::Function(Function::default()));
            data.attributes = attributes;
            self.add_global(name, data)
        })
    }

    /// Adds a function whose body has its arguments and no block yet.
    pub fn define(&mut self, name: &str, signature: Type) -> Global {
        let parameters = self.signature(signature).map_or(&[][..], |it| it.1);
        let function = Function {
            body: Some(Box::new(Body::new(parameters))),
            ..Function::default()
        };
        let data = GlobalData::new(signature, GlobalKind::Function(function));
        self.add_global(name, data)
    }

    /// Removes a global that no code uses. In metadata, its address becomes `null`.
    pub fn remove_global(&mut self, global: Global) {
        self.release_name(global);
        self[global].is_removed = true;
        if let GlobalKind::Function(function) = &mut self[global].kind {
            function.body = None;
        }
    }

    fn release_name(&mut self, global: Global) {
        if let Some(name) = self[global].name
            && self.globals_by_name.get(&name) == Some(&global)
        {
            self.globals_by_name.remove(&name);
        }
    }

    /// The function that an instruction calls by name.
    pub fn callee(&self, instruction: &Instruction) -> Option<Global> {
        instruction.op.call()?;
        self.as_global(*instruction.operands().first()?)
    }

    /// The name of the function that an instruction calls.
    pub fn callee_name(&self, instruction: &Instruction) -> Option<&str> {
        Some(self.global_name(self.callee(instruction)?))
    }

    /// Lends `change` a function's code beside the rest of the module, in which that code is
    /// empty meanwhile. A global that has no code lends an empty body, which is then dropped.
    pub fn edit<T>(
        &mut self,
        function: Global,
        change: impl FnOnce(&mut Self, &mut Body) -> T,
    ) -> T {
        let mut body = self[function].body_mut().map(mem::take).unwrap_or_default();
        let result = change(self, &mut body);
        if let Some(place) = self[function].body_mut() {
            *place = body;
        }
        result
    }

    /// [Edits](Self::edit) each defined function in turn.
    pub fn edit_all(&mut self, mut change: impl FnMut(&mut Self, &mut Body)) {
        let functions: Vec<_> = self.bodies().map(|(function, _)| function).collect();
        for function in functions {
            self.edit(function, &mut change);
        }
    }
}

/// Lets `module[handle]` read the arena that the handle points into.
macro_rules! arenas {
    ($($handle:ty => $output:ty = $arena:ident $(.$part:tt)?;)*) => {$(
        impl Index<$handle> for Module {
            type Output = $output;

            #[inline]
            fn index(&self, handle: $handle) -> &$output {
                &self.$arena[handle] $(.$part)?
            }
        }
    )*};
}

arenas! {
    Name => str = names;
    Type => TypeKind = types;
    Constant => ConstantKind = constants.1;
    AttributeSet => [Attribute] = attribute_sets;
    Attributes => AttributeList = attribute_lists;
    Attachments => [(Name, Metadata)] = attachment_lists;
    Bundles => [(Name, u16)] = bundle_lists;
    Metadata => MetadataKind = metadata;
    Global => GlobalData = globals;
}

impl IndexMut<Global> for Module {
    fn index_mut(&mut self, global: Global) -> &mut GlobalData {
        &mut self.globals[global]
    }
}
