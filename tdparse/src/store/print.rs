//! TableGen's own spelling of types, values and records, which `!repr` makes part of the language.

use super::{
    CallId, ClassId, DefId, FieldDecl, Form, LayoutId, Name, Parents, Run, Shape, Store, TypeForm,
    TypeId, Value,
};
use crate::intern::Seq;
use crate::operator::Op;
use crate::stack;

/// How much of a value a message shows.
const SHOWN_BYTES: usize = 200;

pub(crate) struct Printer<'a> {
    store: &'a Store,
    out: &'a mut Vec<u8>,
    /// Once `out` is longer than this, nested values are left out.
    end: usize,
    custom: Option<Custom<'a>>,
}

/// Sees each value first, and tells whether it has written it.
type Custom<'a> = &'a mut dyn FnMut(Value, &mut Vec<u8>) -> bool;

impl Store {
    pub(crate) fn printer<'a>(&'a self, out: &'a mut Vec<u8>) -> Printer<'a> {
        Printer {
            store: self,
            out,
            end: usize::MAX,
            custom: None,
        }
    }

    /// A value for a message, cut short if it is long.
    pub(crate) fn show(&self, value: Value) -> String {
        self.shown(|printer| _ = printer.value(value))
    }

    /// A call for a message, as it would be written.
    pub(crate) fn show_call(&self, call: CallId) -> String {
        let call = &self.calls[call];
        self.shown(|printer| {
            printer.name(self.classes[call.class].name);
            printer.put("<").values(self.items(call.args)).put(">");
        })
    }

    fn shown(&self, print: impl FnOnce(&mut Printer<'_>)) -> String {
        let mut text = Vec::new();
        print(&mut self.printer(&mut text).up_to(SHOWN_BYTES));
        if text.len() > SHOWN_BYTES {
            text.truncate(SHOWN_BYTES);
            text.extend(b"...");
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Like [`Self::show`], with a string bare.
    pub(crate) fn show_bare(&self, value: Value) -> String {
        if value.is_text() {
            self.lossy(value).into_owned()
        } else {
            self.show(value)
        }
    }

    pub(crate) fn show_type(&self, ty: TypeId) -> String {
        let mut text = Vec::new();
        self.printer(&mut text).ty(ty);
        String::from_utf8_lossy(&text).into_owned()
    }
}

impl<'a> Printer<'a> {
    pub(crate) fn customised(self, custom: Custom<'a>) -> Self {
        let custom = Some(custom);
        Self { custom, ..self }
    }

    pub(crate) fn up_to(self, end: usize) -> Self {
        Self { end, ..self }
    }

    #[inline]
    fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.out.extend_from_slice(text.as_ref());
        self
    }

    #[inline]
    pub(crate) fn number(&mut self, number: i64) -> &mut Self {
        match u8::try_from(number) {
            Ok(digit @ 0..=9) => self.put([b'0' + digit]),
            _ => self.put(itoa::Buffer::new().format(number)),
        }
    }

    #[inline]
    fn name(&mut self, name: Name) -> &mut Self {
        self.put(self.store.text(self.store.name_text(name)))
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if self.out.len() > self.end {
                break;
            }
            if index > 0 {
                self.put(", ");
            }
            print(self, item);
        }
        self
    }

    fn values(&mut self, values: &[Value]) -> &mut Self {
        self.separated(values, |this, &value| _ = this.value(value))
    }

    pub(crate) fn ty(&mut self, mut ty: TypeId) -> &mut Self {
        let store = self.store;
        let mut lists = 0;
        loop {
            match store.types.form(ty) {
                TypeForm::List(element) => {
                    (ty, lists) = (*element, lists + 1);
                    self.put("list<");
                    continue;
                }
                TypeForm::Unset => self.put("?"),
                TypeForm::Bit => self.put("bit"),
                TypeForm::Int => self.put("int"),
                TypeForm::String => self.put("string"),
                TypeForm::Dag => self.put("dag"),
                TypeForm::Bits(width) => self.put("bits<").number((*width).into()).put(">"),
                TypeForm::Record(classes) => self.record_type(classes),
            };
            self.out.extend(std::iter::repeat_n(b'>', lists));
            return self;
        }
    }

    fn record_type(&mut self, classes: &[ClassId]) -> &mut Self {
        if let [class] = classes {
            return self.name(self.store.classes[*class].name);
        }
        let mut names: Vec<&str> = classes
            .iter()
            .map(|&id| self.store.class_name(id))
            .collect();
        names.sort_unstable();
        self.put("{").put(names.join(", ")).put("}")
    }

    #[inline]
    pub(crate) fn value(&mut self, value: Value) -> &mut Self {
        let store = self.store;
        if (self.custom.as_mut()).is_some_and(|custom| custom(value, self.out)) {
            return self;
        }
        match value.shape() {
            Shape::Unset => self.put(*b"?"),
            Shape::Bit(is_set) => self.put([b'0' + u8::from(is_set)]),
            Shape::Int(int) => self.number(int),
            Shape::Packed { width, bits } => self.bits(&[Run::Known { len: width, bits }]),
            Shape::Def(def) => self.def_name(def),
            Shape::Text { is_code: true } => self.put("[{").put(store.text(value)).put("}]"),
            Shape::Text { is_code: false } => self.put("\"").put(store.text(value)).put("\""),
            Shape::Node if self.out.len() > self.end => self,
            Shape::Node => {
                stack::descend(store.depth(value), || _ = self.node(value));
                self
            }
        }
    }

    /// A def that is being finished may not have its name yet.
    fn def_name(&mut self, def: DefId) -> &mut Self {
        let name = self.store.defs[def].name;
        self.put(self.store.as_text(name).unwrap_or_default())
    }

    fn node(&mut self, value: Value) -> &mut Self {
        let store = self.store;
        let ty = store.node(value).ty;
        match store.node(value).form {
            Form::WideInt(..) => self.number(store.as_int(value).unwrap_or_default()),
            Form::List(items) => self.put("[").values(store.items(items)).put("]"),
            Form::Dag(pairs) => self.dag(pairs),
            Form::Bits(runs) => self.bits(store.runs.get(runs)),
            Form::Named(name, value) => self.put("\"").name(name).put("\": ").value(value),
            Form::Var(name) => self.name(name),
            Form::AnonymousName(number) => self.put("anonymous_").number(number.into()),
            Form::BitOf(of, index) => self.bit_of(of, index),
            Form::Field(record, field) => self.value(record).put(".").name(field),
            Form::Unary(op @ Op::Cast, a) => self.operator(op, Some(ty), &[a]),
            Form::Unary(op, a) => self.operator(op, None, &[a]),
            Form::Binary(Op::Element | Op::Slice, a, b) => self.value(a).put("[").value(b).put("]"),
            Form::Binary(Op::Through, a, b) => self.value(a).put("...").value(b),
            Form::Binary(op @ Op::GetDagArg, a, b) => self.operator(op, Some(ty), &[a, b]),
            Form::Binary(op, a, b) => self.operator(op, None, &[a, b]),
            Form::Ternary(op, a, b, c) => self.operator(op, None, &[a, b, c]),
            Form::Query(op, asked, a) => self.operator(op, Some(asked), &[a]),
            Form::Each(op, variable, over, body) => {
                self.put(op.spelling()).put("(").name(variable).put(", ");
                self.values(&[over, body]).put(")")
            }
            Form::Foldl(parts) => self.foldl(parts),
            Form::Cond(pairs) => self.cond(pairs),
            Form::Call(call) => self.call(call),
        }
    }

    fn operator(&mut self, op: Op, ty: Option<TypeId>, operands: &[Value]) -> &mut Self {
        self.put(op.spelling());
        if let Some(ty) = ty {
            self.put("<").ty(ty).put(">");
        }
        self.put("(").values(operands).put(")")
    }

    fn foldl(&mut self, parts: Seq) -> &mut Self {
        let fold = self.store.foldl_parts(parts);
        self.put("!foldl(").values(&[fold.start, fold.list]);
        for variable in fold.variables {
            self.put(", ").name(variable);
        }
        self.put(", ").value(fold.body).put(")")
    }

    fn cond(&mut self, pairs: Seq) -> &mut Self {
        let cases = self.store.items(pairs).chunks_exact(2);
        self.put("!cond(")
            .separated(cases, |this, case| {
                _ = this.value(case[0]).put(": ").value(case[1])
            })
            .put(")")
    }

    fn call(&mut self, call: CallId) -> &mut Self {
        let store = self.store;
        let call = &store.calls[call];
        self.name(store.classes[call.class].name).put("<");
        self.separated(
            (0..).zip(store.items(call.args)),
            |this, (position, &arg)| {
                if !matches!(store.form(arg), Some(Form::Named(..))) {
                    this.number(position).put(": ");
                }
                this.value(arg);
            },
        );
        self.put(">")
    }

    fn dag(&mut self, pairs: Seq) -> &mut Self {
        let store = self.store;
        let print = |this: &mut Self, pair: &[Value]| {
            this.value(pair[0]);
            if let Some(name) = store.as_text(pair[1]) {
                this.put(":$").put(name);
            }
        };
        let (operator, args) = store.items(pairs).split_at(2);
        print(self.put("("), operator);
        if !args.is_empty() {
            self.put(" ").separated(args.chunks_exact(2), print);
        }
        self.put(")")
    }

    pub(crate) fn bit_of(&mut self, of: Value, index: u32) -> &mut Self {
        self.value(of).put("{").number(index.into()).put("}")
    }

    fn bits(&mut self, runs: &[Run]) -> &mut Self {
        self.put("{ ");
        let start = self.out.len();
        for &run in runs.iter().rev() {
            for index in (0..run.len()).rev() {
                match run {
                    Run::Unset { .. } => self.put(*b"?, "),
                    Run::Known { bits, .. } => {
                        self.put([b'0' + (bits >> index & 1) as u8, b',', b' '])
                    }
                    Run::Part { start, of, .. } => self.bit_of(of, start + index).put(", "),
                    Run::Single(bit) => self.value(bit).put(", "),
                };
            }
        }
        self.out.truncate(start.max(self.out.len() - ", ".len()));
        self.put(" }")
    }

    pub(crate) fn def(&mut self, def: DefId) {
        let store = self.store;
        self.def_name(def);
        self.body(
            store.defs[def].parents,
            store.defs[def].layout,
            store.values_of(def),
        );
    }

    pub(crate) fn class(&mut self, id: ClassId) {
        let class = &self.store.classes[id];
        self.name(class.name);
        if !class.params.is_empty() {
            self.put("<").separated(&class.params, |this, param| {
                this.declaration(param.ty, param.variable, param.default.is_code());
                this.value(param.default);
            });
            self.put(">");
        }
        let parents = self.store.types.hierarchy.parents_of(id);
        self.body(parents, class.body.layout, &class.body.values);
    }

    fn body(&mut self, parents: Parents, layout: LayoutId, values: &[Value]) {
        self.heading(parents);
        let fields = self.store.layouts.fields(layout);
        for slot in printed_order(fields) {
            self.field_start(fields[slot], values[slot].is_code());
            self.value(values[slot]).put(";\n");
        }
        self.put("}\n");
    }

    /// From the opening brace to the end of its line.
    pub(crate) fn heading(&mut self, parents: Parents) {
        let store = self.store;
        self.put(if parents == Parents::NONE {
            " {"
        } else {
            " {\t//"
        });
        for class in store.types.hierarchy.superclasses(parents) {
            self.put(" ").name(store.classes[class].name);
        }
        self.put("\n");
    }

    /// A field's line up to its value.
    pub(crate) fn field_start(&mut self, field: FieldDecl, holds_code: bool) {
        self.put(if field.has_keyword { "  field " } else { "  " });
        self.declaration(field.ty, field.name, holds_code);
    }

    fn declaration(&mut self, ty: TypeId, name: Name, holds_code: bool) {
        if holds_code {
            self.put("code")
        } else {
            self.ty(ty)
        };
        self.put(" ").name(name).put(" = ");
    }
}

/// The slots of a layout, with those declared `field` first.
pub(crate) fn printed_order(fields: &[FieldDecl]) -> impl Iterator<Item = usize> {
    let with =
        |keyword: bool| (0..fields.len()).filter(move |&slot| fields[slot].has_keyword == keyword);
    with(true).chain(with(false))
}
