//! Guards the arguments of the engine's filters, functions and methods, and the bounds of slices.
//! The engine takes `none` there for an argument that was left out. Only the source tells an unset
//! value from a `none` that was written on purpose.

use minijinja::machinery::ast::{Call, CallArg, Expr};
use rustc_hash::FxHashSet;

use super::{Printer, range};
use crate::template::guards::KNOWN;

/// The filters that compare their arguments, or check the ones that they use.
const LENIENT_FILTERS: [&str; 5] = ["format", "reject", "rejectattr", "select", "selectattr"];
/// The filters whose first argument is a default, which they only hand on.
const WITH_DEFAULT: [&str; 4] = ["d", "default", "float", "int"];
/// The functions and methods that have an optional argument. A function's keywords name members, which may be unset.
const FUNCTIONS: [&str; 4] = ["dict", "joiner", "namespace", "range"];
const METHODS: [&str; 5] = ["lstrip", "rstrip", "split", "splitlines", "strip"];

/// What a template does with its names.
#[derive(Default)]
pub(super) struct Names<'s> {
    /// Its macros and imports, which may take any argument.
    pub(super) macros: FxHashSet<&'s str>,
    /// The variables, parameters and members that it gives a literal `none`.
    optional: FxHashSet<&'s str>,
}

impl<'s> Names<'s> {
    pub(super) fn note_import(&mut self, name: &Expr<'s>) {
        self.macros.extend(last_name(name));
    }

    fn is_macro(&self, expression: &Expr<'s>) -> bool {
        last_name(expression).is_some_and(|name| self.macros.contains(name))
    }
}

impl<'s> Printer<'s> {
    pub(super) fn call(&mut self, it: &Call<'s>) {
        let is_guarded = match &it.expr {
            Expr::Var(name) => FUNCTIONS.contains(&name.id) && !self.names.is_macro(&it.expr),
            Expr::GetAttr(it) => METHODS.contains(&it.name) && !self.names.is_macro(&it.expr),
            _ => false,
        };
        self.receiver(&it.expr);
        self.arguments(&it.args, |_, keyword| is_guarded && keyword.is_none());
    }

    pub(super) fn filter_arguments(&mut self, name: &str, arguments: &[CallArg<'s>]) {
        // `map("round", 2)` hands its other arguments to the filter that it names.
        let (name, first) = match (name, arguments) {
            ("map", [CallArg::Pos(Expr::Const(it)), ..]) => (it.value.as_str().unwrap_or(name), 1),
            _ => (name, 0),
        };
        self.arguments(arguments, |index, keyword| {
            let is_default = match keyword {
                Some(keyword) => matches!(keyword, "default" | "default_value"),
                None => index == first && WITH_DEFAULT.contains(&name),
            };
            !is_default && !LENIENT_FILTERS.contains(&name)
        });
    }

    /// `is_guarded` is given each argument's position and keyword.
    pub(super) fn arguments(
        &mut self,
        arguments: &[CallArg<'s>],
        is_guarded: impl Fn(usize, Option<&str>) -> bool,
    ) {
        self.write("(");
        self.separated(
            arguments.iter().enumerate(),
            |this, (at, argument)| match argument {
                CallArg::Pos(value) if is_guarded(at, None) => this.required(value),
                CallArg::Pos(value) => this.expression(value),
                CallArg::Kwarg(name, value) => {
                    this.write(name);
                    this.assigned(Some(name), |this| match is_guarded(at, Some(name)) {
                        true => this.required(value),
                        false => this.expression(value),
                    });
                }
                CallArg::PosSplat(value) => this.clause("*", Some(value)),
                CallArg::KwargSplat(value) => this.clause("**", Some(value)),
            },
        );
        self.write(")");
    }

    /// Prints `=` and the value that `target` gets.
    pub(super) fn value_of(&mut self, target: &Expr<'s>, value: &Expr<'s>) {
        self.assigned(last_name(target), |this| this.expression(value));
    }

    fn assigned(&mut self, name: Option<&'s str>, print_value: impl FnOnce(&mut Self)) {
        let before = self.none_count;
        self.write("=");
        print_value(self);
        if self.none_count > before {
            self.names.optional.extend(name);
        }
    }

    /// Prints a value that must not be unset, unless the source shows that `none` is meant.
    pub(super) fn required(&mut self, value: &Expr<'s>) {
        let is_optional = last_name(value).is_some_and(|it| self.names.optional.contains(it));
        if is_optional || matches!(value, Expr::Const(_)) {
            return self.expression(value);
        }
        self.piece(range(value.span()), |this| {
            let before = this.none_count;
            this.receiver(value);
            if this.none_count == before {
                this.write(&format!(".{KNOWN}()"));
            }
        });
    }
}

/// The variable or member that an expression ends with.
fn last_name<'s>(expression: &Expr<'s>) -> Option<&'s str> {
    match expression {
        Expr::Var(it) => Some(it.id),
        Expr::GetAttr(it) => Some(it.name),
        Expr::BinOp(it) => last_name(&it.right),
        Expr::IfExpr(it) => last_name(it.false_expr.as_ref()?),
        _ => None,
    }
}
