//! Prints variables and functions.

use std::fmt;

use super::Printer;
use super::locals::LocalName;
use crate::{
    Block, Body, Function, Global, GlobalData, GlobalKind, Linkage, Name, TypeKind, Value,
    Visibility,
};

impl Printer<'_> {
    pub(super) fn variable(&mut self, global: Global, data: &GlobalData) {
        self.global_name(global);
        self.push(" =");
        if data.constants().next().is_none() && data.linkage == Linkage::External {
            self.push(" external");
        }
        self.linkage(data);
        self.words(&data.qualifiers, |it| it.starts_with("thread_local"));
        self.words(&data.qualifiers, |it| it.ends_with("unnamed_addr"));
        if !matches!(data.kind, GlobalKind::Alias(_)) {
            self.address_space(" ", data.space);
        }
        self.words(&data.qualifiers, |it| it == "externally_initialized");
        if let GlobalKind::Alias(target) = data.kind {
            self.push(" alias ");
            if !self.is_llvm37() {
                self.ty(data.ty);
                self.push(", ");
            }
            self.typed_constant(target);
        } else {
            let is_constant = matches!(
                data.kind,
                GlobalKind::Variable {
                    is_constant: true,
                    ..
                }
            );
            self.push(if is_constant {
                " constant "
            } else {
                " global "
            });
            match data.initializer() {
                Some(initializer) => self.typed_constant(initializer),
                None => self.ty(data.ty),
            }
        }
        for &clause in &data.clauses {
            put!(self.text, ", {}", &self.module[clause]);
        }
        self.alignment(", ", data.alignment);
        self.attachments(data.attachments, ", ");
        self.attribute_group(self.module[data.attributes].function);
        self.push("\n");
    }

    pub(super) fn function(
        &mut self,
        global: Global,
        data: &GlobalData,
        function: &Function,
        out: &mut dyn fmt::Write,
    ) -> fmt::Result {
        let module = self.module;
        let TypeKind::Function {
            result,
            parameters,
            is_variadic,
        } = &module[data.ty]
        else {
            return Ok(());
        };
        let attributes = &module[data.attributes];
        self.blank_line();
        if let Some(body) = data.body() {
            self.locals.choose(module, body);
            self.push("define");
        } else {
            self.push("declare");
            self.attachments(data.attachments, " ");
        }
        self.linkage(data);
        self.words(function.convention.as_slice(), |_| true);
        self.attributes(attributes.result);
        self.push(" ");
        self.ty(*result);
        self.push(" ");
        self.global_name(global);
        self.push("(");
        self.list(parameters.iter().zip(0..), |printer, (&ty, index)| {
            printer.ty(ty);
            printer.attributes(attributes.parameter(index as usize));
            let argument = Value::Argument(index);
            if data.body().is_some() && !printer.is_implied(argument) {
                printer.push(" ");
                printer.value(argument);
            }
        });
        if *is_variadic {
            self.push(if parameters.is_empty() {
                "..."
            } else {
                ", ..."
            });
        }
        self.push(")");
        self.words(&data.qualifiers, |it| it.ends_with("unnamed_addr"));
        self.address_space(" ", data.space);
        self.attribute_group(attributes.function);
        self.words(&data.clauses, |it| !it.starts_with("gc"));
        self.alignment(" ", data.alignment);
        self.words(&data.clauses, |it| it.starts_with("gc"));
        for &(keyword, constant) in &function.extras {
            put!(self.text, " {} ", &module[keyword]);
            self.typed_constant(constant);
        }
        if let Some(body) = data.body() {
            self.attachments(data.attachments, " ");
            self.push(" {\n");
            for block in body.blocks() {
                self.label(body, block);
                for inst in body.insts(block) {
                    self.instruction(body, inst);
                    self.pass_on(out)?;
                }
            }
            self.push("}");
        }
        self.push("\n");
        self.pass_on(out)
    }

    /// LLVM 3.7 leaves the number of an argument or a block to be counted.
    fn is_implied(&self, local: Value) -> bool {
        self.is_llvm37() && matches!(self.locals.of(local), LocalName::Number(_))
    }

    fn label(&mut self, body: &Body, block: Block) {
        let name = self.locals.of(block.into());
        let is_entry = body.entry() == Some(block);
        if !(is_entry && matches!(name, LocalName::Number(_))) {
            let is_implied = self.is_implied(block.into());
            self.push(if is_entry { "" } else { "\n" });
            self.push(if is_implied { "; <label>:" } else { "" });
            name.print(self.module, &mut self.text);
            self.push(if is_implied { "\n" } else { ":\n" });
        }
    }

    fn linkage(&mut self, data: &GlobalData) {
        if data.linkage != Linkage::External {
            put!(self.text, " {}", data.linkage.keyword());
        }
        self.words(&data.qualifiers, |it| it.starts_with("dso_"));
        if data.visibility != Visibility::Default {
            put!(self.text, " {}", data.visibility.keyword());
        }
        self.words(&data.qualifiers, |it| it.starts_with("dll"));
    }

    /// Prints those of `words` that belong here, each after a space.
    pub(super) fn words(&mut self, words: &[Name], belongs: impl Fn(&str) -> bool) {
        for word in words
            .iter()
            .map(|&it| &self.module[it])
            .filter(|it| belongs(it))
        {
            self.text.extend([" ", word]);
        }
    }
}
