//! Template arguments: their declarations, and the values that a use gives them.

use rustc_hash::FxHashSet;

use super::input::ids;
use super::scope::LocalKind;
use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Severity};
use crate::span::Span;
use crate::store::{
    ClassId, Deps, Form, MulticlassId, Name, Param, Referent, Role, Run, Store, TypeId, Value,
};
use crate::syntax::{ClassRef, Declaration, ExprId, ExprKind, Ident};

/// What has template arguments.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Class(ClassId),
    Multiclass(MulticlassId),
}

/// The kind of an [`Owner`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Template {
    Class,
    Multiclass,
}

impl Owner {
    fn kind(self) -> Template {
        match self {
            Self::Class(_) => Template::Class,
            Self::Multiclass(_) => Template::Multiclass,
        }
    }
}

/// What is done about an argument whose type differs from the declared one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conversion {
    Apply,
    /// For the parent of a multiclass, where llvm-tblgen 22 passes the value on as it is.
    CheckOnly,
}

impl Evaluator {
    #[inline]
    pub(super) fn params(&self, owner: Owner) -> &[Param] {
        match owner {
            Owner::Class(class) => &self.store.classes[class].params,
            Owner::Multiclass(multiclass) => &self.store.multiclasses[multiclass].params,
        }
    }

    fn owner_name(&self, owner: Owner) -> Name {
        match owner {
            Owner::Class(class) => self.store.classes[class].name,
            Owner::Multiclass(multiclass) => self.store.multiclasses[multiclass].name,
        }
    }

    /// The place of the template argument that `variable` stands for.
    #[inline]
    fn position_of(&self, owner: Owner, variable: Name) -> Option<usize> {
        let position = self.scope.meanings[variable].position as usize;
        (self.params(owner).get(position)?.variable == variable).then_some(position)
    }

    /// The variable of a template argument: `Class:name` or `Multiclass::name`.
    pub(super) fn qualify(&mut self, owner: Name, of: Template, name: Name) -> Name {
        let (separator, deps) = match of {
            Template::Class => (":", Deps::CLASS_PARAM),
            Template::Multiclass => ("::", Deps::MULTICLASS_PARAM),
        };
        let text = self.store.build_string(|store, out| {
            let [owner, name] = [owner, name].map(|name| store.text(store.name_text(name)));
            for part in [owner, separator.as_bytes(), name] {
                out.extend_from_slice(part);
            }
        });
        self.name_of(text, Some(deps))
    }

    /// Opens the scope of a class or multiclass, with `NAME` in it, and gives that variable.
    pub(super) fn open_template(&mut self, owner: Name, of: Template, span: Span) -> Name {
        let text = self.store.string(b"NAME");
        let name = self.name_of(text, None);
        let variable = self.qualify(owner, of, name);
        let value = self.store.variable(variable, TypeId::STRING);
        self.scope.open();
        self.scope
            .add(name, LocalKind::Param { variable, of }, value, span);
        variable
    }

    pub(super) fn declared_name(&mut self, ident: Ident, deps: Option<Deps>) -> Eval<Name> {
        let text = self.input.text(ident.symbol);
        if self.store.text(text) == b"NAME" {
            return Err(Fault::new("`NAME` is reserved for the name of the record").at(ident.span));
        }
        Ok(self.name_of(text, deps))
    }

    /// A failed one keeps its name, so that its uses are quiet.
    pub(super) fn declare_param(&mut self, owner: Owner, declaration: Declaration) -> Eval<()> {
        let scopes = self.scope.depth();
        self.add_param(owner, declaration).inspect_err(|_| {
            self.declare_failed(declaration.name, scopes);
        })
    }

    /// Declares a name in the scope that is `depth` deep, and closes those that a fault left open.
    #[cold]
    pub(super) fn declare_failed(&mut self, ident: Ident, depth: usize) {
        self.scope.close_to(depth);
        let name = self.name(ident.symbol);
        self.declare(name, LocalKind::Failed, Value::UNSET, ident.span);
    }

    fn add_param(&mut self, owner: Owner, declaration: Declaration) -> Eval<()> {
        let ty = self.type_named(declaration.ty)?;
        let name = self.declared_name(declaration.name, None)?;
        let span = declaration.name.span;
        let describe = |store: &Store| format!("the template argument `{}`", store.name_str(name));
        let variable = self.qualify(self.owner_name(owner), owner.kind(), name);
        if let Some(position) = self.position_of(owner, variable) {
            let first = self.params(owner)[position];
            return Err(self.redefinition(describe(&self.store), span, first.span));
        }
        let written = declaration
            .value
            .map(|id| self.value(id, Some(ty)))
            .transpose()?;
        let written = written.unwrap_or_default();
        let default = self.store.for_field(written, ty).ok_or_else(|| {
            let at = declaration.value.map_or(span, |id| self.span(id));
            Fault::new(self.unsuitable(&describe(&self.store), ty, written)).at(at)
        })?;
        let of = owner.kind();
        self.scope.meanings[variable].position = self.params(owner).len() as u32;
        let value = self.store.variable(variable, ty);
        self.declare(name, LocalKind::Param { variable, of }, value, span);
        let param = Param {
            name,
            variable,
            ty,
            default,
            is_optional: self.is_complete(default),
            span,
        };
        match owner {
            Owner::Class(class) => self.store.classes[class].params.push(param),
            Owner::Multiclass(multiclass) => self.store.multiclasses[multiclass].params.push(param),
        }
        Ok(())
    }

    /// A class's defaults take part when it inherits, which folds such as `!and(0, x)`.
    pub(super) fn resolve_defaults(&mut self, class: ClassId, pass: &Pass<'_>) -> Eval<()> {
        for index in 0..self.store.classes[class].params.len() {
            let Param { default, ty, .. } = self.store.classes[class].params[index];
            let new = self.resolve(default, pass)?;
            if new != default
                && let Some(new) = self.store.for_field(new, ty)
            {
                let is_optional = self.is_complete(new);
                let param = &mut self.store.classes[class].params[index];
                (param.default, param.is_optional) = (new, is_optional);
            }
        }
        Ok(())
    }

    /// Closes the scope of a class or multiclass, which was opened after `faults_before` faults.
    pub(super) fn close_template(&mut self, owner: Owner, faults_before: usize) {
        self.scope.close();
        // What has failed may have held the use.
        if self.settings.warns_of_unused_params && self.damage.fault_count == faults_before {
            let params = self.params(owner).iter();
            let unused = params.filter(|param| !self.scope.meanings[param.variable].is_used);
            let warnings: Vec<Fault> = unused.map(|param| self.unused(owner, param)).collect();
            self.messages.extend(warnings);
        }
        self.scope.hidden_params.clear();
    }

    fn unused(&self, owner: Owner, param: &Param) -> Fault {
        let (store, start) = (&self.store, self.describe(owner, param));
        let warning = |why: &str| {
            let fault = Fault::new(format!("{start} is never used{why}"));
            fault.at(param.span).severity(Severity::Warning)
        };
        let Some(hiding) = self.scope.hidden_params.get(&param.variable) else {
            return warning("");
        };
        let mut parents = store.types.hierarchy.list(hiding.parents).iter();
        let warning = match parents.any(|&class| store.class_has_field(class, param.name)) {
            true => warning(", because an inherited field hides it"),
            false => warning(", because a field hides it"),
        };
        let warning = (warning.related(hiding.usage, "this is the field"))
            .help("give the template argument another name");
        match store.field_declaration(hiding.origin, hiding.parents, param.name) {
            Some(declaration) => warning.related(declaration, "the field is declared here"),
            None => warning,
        }
    }

    fn describe(&self, owner: Owner, param: &Param) -> String {
        let [name, owner] =
            [param.name, self.owner_name(owner)].map(|name| self.store.name_str(name));
        format!("the template argument `{name}` of `{owner}`")
    }

    /// Evaluates the arguments of a use, leaves them among the operands, and gives their start.
    pub(super) fn arguments(
        &mut self,
        owner: Owner,
        usage: ClassRef,
        conversion: Conversion,
    ) -> Eval<usize> {
        let base = self.operands.len();
        let mut named: FxHashSet<usize> = FxHashSet::default();
        for (position, id) in ids(usage.args).enumerate() {
            let positional = position - named.len();
            let value = match self.input.expr(id).kind {
                ExprKind::Named { name, value } => {
                    let index = self.param_named(owner, name)?;
                    let param = self.params(owner)[index];
                    if index < positional || !named.insert(index) {
                        let message = format!("{} is given twice", self.describe(owner, &param));
                        return Err(Fault::new(message).at(name.span));
                    }
                    let referent = Referent::Parameter(param.name, param.ty, param.span);
                    self.store.mention(name.span, Role::Use, referent);
                    let arg = self.argument(owner, &param, value, conversion)?;
                    if arg == Value::UNSET {
                        return Err(
                            Fault::new("a named argument cannot be `?`").at(self.span(value))
                        );
                    }
                    self.store
                        .expression(Form::Named(param.variable, arg), param.ty)
                }
                _ if !named.is_empty() => {
                    let message = "an argument without a name cannot follow a named one";
                    return Err(Fault::new(message).at(self.span(id)));
                }
                _ => match self.params(owner).get(position) {
                    Some(&param) => self.argument(owner, &param, id, conversion)?,
                    None => return Err(self.too_many(owner, usage).at(self.span(id))),
                },
            };
            self.operands.push(value);
        }
        let mut omitted = self
            .params(owner)
            .iter()
            .enumerate()
            .skip(usage.args.len() - named.len());
        match omitted.find(|(index, param)| !param.is_optional && !named.contains(index)) {
            None => Ok(base),
            Some((_, param)) => Err(self.missing_argument(owner, param).at(usage.name.span)),
        }
    }

    #[cold]
    fn missing_argument(&self, owner: Owner, param: &Param) -> Fault {
        let fault = Fault::new(format!("{} needs a value", self.describe(owner, param)));
        let has_default = match self.store.form(param.default) {
            Some(Form::Bits(runs)) => {
                !matches!(self.store.run(runs.range().start), Run::Unset { .. }) || runs.len() > 1
            }
            _ => param.default != Value::UNSET,
        };
        if !has_default {
            return fault.related(param.span, "declared here, with no default");
        }
        fault.related(param.span, "declared here").note(
            "a default does not count if it holds `?`, or an open `!exists`, `!foldl`, \
             `!instances` or `!isa`",
        )
    }

    #[inline(always)]
    fn argument(
        &mut self,
        owner: Owner,
        param: &Param,
        id: ExprId,
        conversion: Conversion,
    ) -> Eval<Value> {
        let value = self.value(id, Some(param.ty))?;
        match self.store.cast(value, param.ty) {
            Some(cast) if conversion == Conversion::Apply => Ok(cast),
            Some(_) => Ok(value),
            None => Err(
                Fault::new(self.unsuitable(&self.describe(owner, param), param.ty, value))
                    .at(self.span(id))
                    .related(param.span, "declared here"),
            ),
        }
    }

    pub(super) fn param_named(&mut self, owner: Owner, ident: Ident) -> Eval<usize> {
        let (owner_name, name) = (self.owner_name(owner), self.name(ident.symbol));
        let variable = self.qualify(owner_name, owner.kind(), name);
        self.position_of(owner, variable).ok_or_else(|| {
            let [owner_name, name] = [owner_name, name].map(|name| self.store.name_str(name));
            let known = (self.params(owner).iter()).map(|param| self.store.name_str(param.name));
            Fault::new(format!("`{owner_name}` has no template argument `{name}`"))
                .at(ident.span)
                .suggest(name, known)
        })
    }

    #[cold]
    fn too_many(&self, owner: Owner, usage: ClassRef) -> Fault {
        let name = self.store.name_str(self.owner_name(owner));
        let (most, found) = (self.params(owner).len(), usage.args.len());
        let noun = if most == 1 { "argument" } else { "arguments" };
        Fault::new(format!(
            "`{name}` takes {most} template {noun}, found {found}"
        ))
    }

    /// Whether llvm-tblgen lets a default stand in for an argument.
    fn is_complete(&self, default: Value) -> bool {
        let store = &self.store;
        if store.form(default).is_none() {
            return default != Value::UNSET;
        }
        let mut seen = FxHashSet::default();
        let mut pending = vec![default];
        while let Some(value) = pending.pop() {
            match store.form(value) {
                None if value == Value::UNSET => return false,
                Some(Form::Query(..) | Form::Foldl(_)) => return false,
                Some(_) if !seen.insert(value) => {}
                Some(
                    form @ (Form::List(_) | Form::Cond(_) | Form::Ternary(..) | Form::Each(..)),
                ) => {
                    pending.extend(store.parts(form));
                }
                Some(Form::Bits(runs)) => {
                    pending.extend(runs.range().filter_map(|at| match store.run(at) {
                        Run::Unset { .. } => Some(Value::UNSET),
                        Run::Single(bit) => Some(bit),
                        Run::Known { .. } | Run::Part { .. } => None,
                    }));
                }
                _ => {}
            }
        }
        true
    }

    /// Appends each variable of `owner` with what it stands for, given `args`.
    #[inline(always)]
    pub(super) fn bind_arguments(
        &self,
        owner: Owner,
        args: &[Value],
        out: &mut Vec<(Name, Value)>,
    ) {
        let start = out.len();
        out.extend(
            self.params(owner)
                .iter()
                .map(|param| (param.variable, param.default)),
        );
        let slots = &mut out[start..];
        for (position, &arg) in args.iter().enumerate() {
            let (slot, value) = match self.store.form(arg) {
                Some(Form::Named(variable, value)) => (
                    self.position_of(owner, variable).map(|at| &mut slots[at]),
                    value,
                ),
                _ => (slots.get_mut(position), arg),
            };
            if let Some(slot) = slot {
                slot.1 = value;
            }
        }
    }
}
