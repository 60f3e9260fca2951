//! Prints expressions.

use std::mem::discriminant;

use minijinja::machinery::ast::{BinOp, BinOpKind, Compare, CompareOpKind, Expr, UnaryOpKind};
use minijinja::value::ValueKind;

use super::{Printer, range};
use crate::template::comparisons::{IN, ORDERED, READ, test_for};
use crate::template::guards::{ADDEND, KNOWN, OWN, TEXT, TIMES};

/// The most operators of a chain that are counted for one operand.
const LONGEST_CHAIN: usize = 32;

impl<'s> Printer<'s> {
    pub(super) fn expression(&mut self, expression: &Expr<'s>) {
        self.piece(range(expression.span()), |this| this.content(expression));
    }

    fn content(&mut self, expression: &Expr<'s>) {
        match expression {
            Expr::Var(it) => self.write(it.id),
            Expr::Const(it) => match it.value.kind() {
                ValueKind::String => self.string(it.value.as_str().unwrap_or_default()),
                kind => {
                    self.none_count += usize::from(kind == ValueKind::None);
                    self.write(&it.value.to_string());
                }
            },
            Expr::Slice(it) => {
                self.known(&it.expr);
                for (opening, bound) in [("[", &it.start), (":", &it.stop), (":", &it.step)] {
                    self.write(opening);
                    bound.iter().for_each(|bound| self.required(bound));
                }
                self.write(&format!("].{OWN}()"));
            }
            Expr::UnaryOp(it) => {
                self.write(match it.op {
                    UnaryOpKind::Not => "not ",
                    UnaryOpKind::Neg => "-",
                });
                self.enclosed(&it.expr, !matches!(it.expr, Expr::Var(_) | Expr::Const(_)));
            }
            Expr::BinOp(it) => self.binary(it),
            Expr::Compare(it) => self.comparison_chain(it),
            Expr::IfExpr(it) => {
                self.operand(&it.true_expr);
                self.clause(" if ", Some(&it.test_expr));
                if let Some(otherwise) = &it.false_expr {
                    self.write(" else ");
                    self.expression(otherwise);
                }
            }
            Expr::Filter(it) => {
                if let Some(operand) = &it.expr {
                    self.operand(operand);
                    self.write("|");
                }
                self.write(it.name);
                self.filter_arguments(it.name, &it.args);
            }
            Expr::Test(it) => {
                self.operand(&it.expr);
                self.write(&format!(" is {}", it.name));
                self.arguments(&it.args, |_, _| false);
            }
            Expr::GetAttr(it) => {
                self.receiver(&it.expr);
                self.write(&format!(".{}", it.name));
            }
            Expr::GetItem(it) => {
                self.receiver(&it.expr);
                self.write("[");
                self.expression(&it.subscript_expr);
                self.write("]");
            }
            Expr::Call(it) => self.call(it),
            Expr::List(it) => {
                self.write("[");
                self.separated(&it.items, Self::expression);
                self.write(&format!("].{OWN}()"));
            }
            Expr::Tuple(it) => {
                self.write("(");
                self.separated(&it.items, Self::expression);
                self.write(if it.items.len() == 1 { ",)" } else { ")" });
            }
            Expr::Map(it) => {
                self.write("{");
                self.separated(it.keys.iter().zip(&it.values), |this, (key, value)| {
                    this.operand(key);
                    this.clause(": ", Some(value));
                });
                self.write(&format!("}}.{OWN}()"));
            }
        }
    }

    fn enclosed(&mut self, expression: &Expr<'s>, needs_parentheses: bool) {
        self.piece(range(expression.span()), |this| {
            this.write(if needs_parentheses { "(" } else { "" });
            this.content(expression);
            this.write(if needs_parentheses { ")" } else { "" });
        });
    }

    /// Prints an expression so that an operator or a filter can follow it.
    pub(super) fn operand(&mut self, expression: &Expr<'s>) {
        let is_loose = match expression {
            Expr::BinOp(it) => !matches!(it.op, BinOpKind::Mul),
            Expr::UnaryOp(_) | Expr::Compare(_) | Expr::IfExpr(_) | Expr::Test(_) => true,
            _ => false,
        };
        self.enclosed(expression, is_loose);
    }

    /// Prints an expression so that a member, an index or arguments can follow it.
    pub(super) fn receiver(&mut self, expression: &Expr<'s>) {
        match expression {
            Expr::Filter(_) | Expr::BinOp(_) | Expr::Const(_) => self.enclosed(expression, true),
            _ => self.operand(expression),
        }
    }

    /// Prints `words` and an expression, if there is one.
    pub(super) fn clause(&mut self, words: &str, expression: Option<&Expr<'s>>) {
        if let Some(expression) = expression {
            self.write(words);
            self.operand(expression);
        }
    }

    /// Prints an expression whose value must not be unset.
    pub(super) fn known(&mut self, expression: &Expr<'s>) {
        self.piece(range(expression.span()), |this| {
            this.receiver(expression);
            this.write(&format!(".{KNOWN}()"));
        });
    }

    fn filtered(&mut self, expression: &Expr<'s>, filter: &str) {
        self.piece(range(expression.span()), |this| {
            this.operand(expression);
            this.write(&format!("|{filter}"));
        });
    }

    fn binary(&mut self, it: &BinOp<'s>) {
        use BinOpKind::{Add, Concat, Eq, In, Mul, Ne, Pow};
        let sign = sign(it.op);
        let has_literal = matches!(it.left, Expr::Const(_)) || matches!(it.right, Expr::Const(_));
        let guard = match it.op {
            Add => return self.guarded_chain(it, ADDEND),
            Concat => return self.guarded_chain(it, TEXT),
            Mul => Some(format!("|{TIMES}")),
            In => Some(format!(" is {IN}")),
            // A literal bounds the work, and an unset value may be tested for equality.
            Eq | Ne if has_literal => None,
            _ => test_for(sign).map(|test| format!(" is {test}")),
        };
        if let Some(guard) = guard {
            self.operand(&it.left);
            self.write(&format!("{guard}("));
            self.expression(&it.right);
            return self.write(")");
        }
        match left_link(it) {
            Some(_) if !matches!(it.op, Eq | Ne | Pow) => self.expression(&it.left),
            _ => self.operand(&it.left),
        }
        self.clause(&format!(" {sign} "), Some(&it.right));
    }

    /// Prints `a ~ b ~ c` or `a + b + c`. Each operand and the result pass through `guard`, which is
    /// told how many of the operators will copy the value.
    fn guarded_chain(&mut self, last: &BinOp<'s>, guard: &str) {
        let links: Vec<_> = std::iter::successors(Some(last), |it| left_link(it)).collect();
        let guard = |copies: usize| format!("{guard}({})", copies.min(LONGEST_CHAIN));
        self.write("(");
        self.filtered(&links[links.len() - 1].left, &guard(links.len()));
        for (index, link) in links.iter().enumerate().rev() {
            self.write(&format!(" {} ", sign(link.op)));
            self.filtered(&link.right, &guard(index + 1));
        }
        self.write(&format!(")|{}", guard(0)));
    }

    /// Prints `a < b < c`. Tests cannot stand for its operators, which share an operand.
    fn comparison_chain(&mut self, it: &Compare<'s>) {
        use CompareOpKind::{Eq, Gt, Gte, In, Lt, Lte, Ne, NotIn};
        let orders =
            |at: usize| (it.ops.get(at)).is_some_and(|it| matches!(it.op, Lt | Lte | Gt | Gte));
        let guard = |is_ordered| if is_ordered { ORDERED } else { READ };
        self.filtered(&it.expr, guard(orders(0)));
        for (at, link) in it.ops.iter().enumerate() {
            self.write(match link.op {
                Eq => " == ",
                Ne => " != ",
                Lt => " < ",
                Lte => " <= ",
                Gt => " > ",
                Gte => " >= ",
                In => " in ",
                NotIn => " not in ",
            });
            self.filtered(&link.expr, guard(orders(at) || orders(at + 1)));
        }
    }
}

/// The left operand, if it has the same operator.
fn left_link<'e, 's>(it: &'e BinOp<'s>) -> Option<&'e BinOp<'s>> {
    match &it.left {
        Expr::BinOp(left) if discriminant(&left.op) == discriminant(&it.op) => Some(left),
        _ => None,
    }
}

fn sign(operator: BinOpKind) -> &'static str {
    match operator {
        BinOpKind::Eq => "==",
        BinOpKind::Ne => "!=",
        BinOpKind::Lt => "<",
        BinOpKind::Lte => "<=",
        BinOpKind::Gt => ">",
        BinOpKind::Gte => ">=",
        BinOpKind::ScAnd => "and",
        BinOpKind::ScOr => "or",
        BinOpKind::Add => "+",
        BinOpKind::Sub => "-",
        BinOpKind::Mul => "*",
        BinOpKind::Div => "/",
        BinOpKind::FloorDiv => "//",
        BinOpKind::Rem => "%",
        BinOpKind::Pow => "**",
        BinOpKind::Concat => "~",
        BinOpKind::In => "in",
    }
}
