//! Prints statements.

use minijinja::machinery::Span;
use minijinja::machinery::ast::{Expr, IfCond, Macro, Stmt};

use super::{Printer, range};
use crate::template::guards::{ASSIGN, LITERAL};

impl<'s> Printer<'s> {
    pub(super) fn statement(&mut self, statement: &Stmt<'s>) {
        match statement {
            Stmt::Template(it) => self.body(&it.children),
            Stmt::EmitRaw(it) => self.literal(it.raw, it.span()),
            Stmt::EmitExpr(it) => self.piece(range(it.expr.span()), |this| {
                this.write("{{ ");
                this.expression(&it.expr);
                this.write(" }}");
            }),
            Stmt::ForLoop(it) => {
                self.tag("for", it.span(), |this| {
                    this.target(&it.target, &mut Vec::new());
                    this.write(" in ");
                    this.known(&it.iter);
                    this.clause(" if ", it.filter_expr.as_ref());
                    this.write(if it.recursive { " recursive" } else { "" });
                });
                self.repeated_body(&it.body, it.span());
                self.otherwise(&it.else_body);
                self.write("{% endfor %}");
            }
            Stmt::IfCond(it) => self.conditional("if", it, it.span()),
            Stmt::WithBlock(it) => {
                self.tag("with", it.span(), |this| {
                    this.separated(&it.assignments, |this, (target, value)| {
                        this.target(target, &mut Vec::new());
                        this.value_of(target, value);
                    });
                });
                self.block(&it.body, "with");
            }
            Stmt::Set(it) => {
                let mut members = Vec::new();
                self.tag("set", it.span(), |this| {
                    this.target(&it.target, &mut members);
                    this.value_of(&it.target, &it.expr);
                });
                self.assign(&members);
            }
            Stmt::SetBlock(it) => {
                let mut members = Vec::new();
                self.tag("set", it.span(), |this| {
                    this.target(&it.target, &mut members);
                    this.clause(" | ", it.filter.as_ref());
                });
                self.block(&it.body, "set");
                self.assign(&members);
            }
            Stmt::AutoEscape(it) => {
                self.tag("autoescape", it.span(), |this| this.expression(&it.enabled));
                self.block(&it.body, "autoescape");
            }
            Stmt::FilterBlock(it) => {
                self.tag("filter", it.span(), |this| this.expression(&it.filter));
                self.block(&it.body, "filter");
            }
            Stmt::Block(it) => {
                let required = if it.required { " required" } else { "" };
                self.tag("block", it.span(), |this| {
                    this.write(&[it.name, required].concat());
                });
                self.block(if it.required { &[] } else { &it.body }, "block");
            }
            Stmt::Import(it) => self.tag("import", it.span(), |this| {
                this.expression(&it.expr);
                this.clause(" as ", Some(&it.name));
                this.names.note_import(&it.name);
            }),
            Stmt::FromImport(it) => self.tag("from", it.span(), |this| {
                this.expression(&it.expr);
                this.write(" import ");
                this.separated(&it.names, |this, (name, alias)| {
                    this.expression(name);
                    this.clause(" as ", alias.as_ref());
                    this.names.note_import(alias.as_ref().unwrap_or(name));
                });
            }),
            Stmt::Extends(it) => self.tag("extends", it.span(), |this| this.expression(&it.name)),
            Stmt::Include(it) => self.tag("include", it.span(), |this| {
                this.expression(&it.name);
                if it.ignore_missing {
                    this.write(" ignore missing");
                }
            }),
            Stmt::Macro(it) => {
                self.names.macros.insert(it.name);
                self.tag("macro", it.span(), |this| {
                    this.write(it.name);
                    this.parameters(it);
                });
                self.repeated_body(&it.body, it.span());
                self.write("{% endmacro %}");
            }
            Stmt::CallBlock(it) => {
                self.tag("call", it.span(), |this| {
                    this.parameters(&it.macro_decl);
                    this.write(" ");
                    this.call(&it.call);
                });
                self.block(&it.macro_decl.body, "call");
            }
            Stmt::Do(it) => self.tag("do", it.call.span(), |this| this.call(&it.call)),
            Stmt::Continue(it) => self.tag("continue", it.span(), |_| {}),
            Stmt::Break(it) => self.tag("break", it.span(), |_| {}),
        }
    }

    /// Prints the tag that opens the statement at `span`. An error in it points at that tag alone.
    fn tag(&mut self, keyword: &str, span: Span, content: impl FnOnce(&mut Self)) {
        let whole = range(span);
        let text = self.source.get(whole.clone()).unwrap_or_default();
        let opening = text.split_once("%}").map_or(text, |(opening, _)| opening);
        self.piece(
            whole.start..whole.start + opening.trim_end().len(),
            |this| {
                this.write(&format!("{{% {keyword} "));
                content(this);
                this.write(" %}");
            },
        );
    }

    /// The engine has no hook for the text between tags, so that is printed as a value.
    fn literal(&mut self, text: &str, span: Span) {
        let start = range(span).start;
        self.piece(start..start, |this| {
            this.write(&format!("{{{{ {LITERAL}("));
            this.string(text);
            this.write(") }}");
        });
    }

    fn body(&mut self, body: &[Stmt<'s>]) {
        body.iter().for_each(|statement| self.statement(statement));
    }

    /// Writing a value checks the limit on steps, so a body that can repeat starts by writing.
    fn repeated_body(&mut self, body: &[Stmt<'s>], span: Span) {
        if !matches!(body.first(), Some(Stmt::EmitRaw(_) | Stmt::EmitExpr(_))) {
            self.literal("", span);
        }
        self.body(body);
    }

    fn block(&mut self, body: &[Stmt<'s>], keyword: &str) {
        self.body(body);
        self.write(&format!("{{% end{keyword} %}}"));
    }

    fn otherwise(&mut self, body: &[Stmt<'s>]) {
        self.write(if body.is_empty() { "" } else { "{% else %}" });
        self.body(body);
    }

    fn conditional(&mut self, keyword: &str, it: &IfCond<'s>, span: Span) {
        self.tag(keyword, span, |this| this.operand(&it.expr));
        self.body(&it.true_body);
        if let [Stmt::IfCond(next)] = &it.false_body[..] {
            return self.conditional("elif", next, next.span());
        }
        self.otherwise(&it.false_body);
        self.write("{% endif %}");
    }

    fn parameters(&mut self, it: &Macro<'s>) {
        let required = it.args.len() - it.defaults.len();
        self.write("(");
        self.separated(it.args.iter().enumerate(), |this, (index, name)| {
            this.expression(name);
            if let Some(index) = index.checked_sub(required) {
                this.value_of(name, &it.defaults[index]);
            }
        });
        self.write(")");
    }

    /// Prints what is assigned to. A variable stands in for each `namespace.member`, which goes
    /// into `members`.
    fn target<'e>(&mut self, target: &'e Expr<'s>, members: &mut Vec<&'e Expr<'s>>) {
        let items = match target {
            Expr::List(it) => &it.items,
            Expr::Tuple(it) => &it.items,
            Expr::GetAttr(_) => {
                self.write(&format!("__{}", members.len()));
                return members.push(target);
            }
            _ => return self.expression(target),
        };
        self.write("(");
        for item in items {
            self.target(item, members);
            self.write(",");
        }
        self.write(")");
    }

    fn assign(&mut self, members: &[&Expr<'s>]) {
        for (index, member) in members.iter().enumerate() {
            if let Expr::GetAttr(it) = member {
                // The parser's span of a member leaves out its owner.
                let mut span = it.span();
                span.start_offset = it.expr.span().start_offset;
                self.tag("do", span, |this| {
                    this.write(&format!("{ASSIGN}("));
                    this.expression(&it.expr);
                    this.write(&format!(", \"{}\", __{index})", it.name));
                });
            }
        }
    }
}
