//! A module's variables and functions.

use super::{Alignment, Attachments, Attributes, Body, Constant, Name, Type};
use crate::Span;

handle! {
    /// A variable or a function. `module[global]` gives its [`GlobalData`].
    pub struct Global
}

keywords! {
    /// How a global links with those of other modules.
    Linkage {
        External = "external", Internal = "internal", Private = "private",
        AvailableExternally = "available_externally", LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr", Weak = "weak", WeakOdr = "weak_odr", Common = "common",
        Appending = "appending", ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether no other module can name the global.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Internal | Self::Private)
    }
}

keywords! {
    /// Whether a global can be seen from outside its shared library.
    Visibility { Default = "default", Hidden = "hidden", Protected = "protected" }
}

/// What a [`Global`] is.
#[derive(Clone, Debug)]
pub struct GlobalData {
    pub(super) name: Option<Name>,
    pub(super) is_removed: bool,
    /// Whether it is an intrinsic that the text calls without declaring it. Each call then has a
    /// signature of its own, and no declaration is printed.
    pub is_implicit: bool,
    /// The type of a variable's value, or a function's signature.
    pub ty: Type,
    /// The address space.
    pub space: u32,
    /// How it links.
    pub linkage: Linkage,
    /// Where it can be seen.
    pub visibility: Visibility,
    /// Keywords that no pass reads, such as `dso_local` and `unnamed_addr`.
    pub qualifiers: Vec<Name>,
    /// Clauses that no pass reads, such as `section "name"`, as they were written.
    pub clauses: Vec<Name>,
    /// Its alignment, if one is stated.
    pub alignment: Option<Alignment>,
    /// Its attributes. A variable has only those of [`function`](super::AttributeList::function).
    pub attributes: Attributes,
    /// Its metadata.
    pub attachments: Attachments,
    /// Where its name is in the text.
    pub span: Span,
    /// Whether it is a variable or a function, and what it holds.
    pub kind: GlobalKind,
}

/// The kinds of [`Global`].
#[derive(Clone, Debug)]
pub enum GlobalKind {
    /// A variable.
    Variable {
        /// Whether it is never written.
        is_constant: bool,
        /// Its first value. A declaration has none.
        initializer: Option<Constant>,
    },
    /// A function.
    Function(Function),
    /// Another name for this address.
    Alias(Constant),
}

/// What only a function has.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its calling convention, such as `fastcc`, unless that is C's.
    pub convention: Option<Name>,
    /// Its `prefix`, `prologue` and `personality`, each after that keyword.
    pub extras: Vec<(Name, Constant)>,
    /// Its code. A declaration has none.
    pub body: Option<Box<Body>>,
}

impl GlobalData {
    /// An external global of the type `ty`, with nothing else stated.
    pub fn new(ty: Type, kind: GlobalKind) -> Self {
        Self {
            name: None,
            is_removed: false,
            is_implicit: false,
            ty,
            space: 0,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            qualifiers: Vec::new(),
            clauses: Vec::new(),
            alignment: None,
            attributes: Attributes::EMPTY,
            attachments: Attachments::EMPTY,
            span: Span::default(),
            kind,
        }
    }

    /// Its name, unless the text only numbered it.
    pub fn name(&self) -> Option<Name> {
        self.name
    }

    /// Whether it was [removed](super::Module::remove_global).
    pub fn is_removed(&self) -> bool {
        self.is_removed
    }

    /// What it has as a function.
    pub fn function(&self) -> Option<&Function> {
        match &self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// The code of a defined function.
    pub fn body(&self) -> Option<&Body> {
        self.function()?.body.as_deref()
    }

    /// The code of a defined function, to change.
    pub fn body_mut(&mut self) -> Option<&mut Body> {
        match &mut self.kind {
            GlobalKind::Function(function) => function.body.as_deref_mut(),
            _ => None,
        }
    }

    /// The first value of a defined variable.
    pub fn initializer(&self) -> Option<Constant> {
        match self.kind {
            GlobalKind::Variable { initializer, .. } => initializer,
            _ => None,
        }
    }

    /// The constants that it holds outside its code.
    pub fn constants(&self) -> impl Iterator<Item = Constant> {
        let (value, extras): (_, &[_]) = match &self.kind {
            GlobalKind::Variable { initializer, .. } => (*initializer, &[]),
            GlobalKind::Alias(target) => (Some(*target), &[]),
            GlobalKind::Function(function) => (None, &function.extras),
        };
        value.into_iter().chain(extras.iter().map(|it| it.1))
    }
}
