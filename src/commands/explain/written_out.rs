//! Values in TableGen's spelling, with the fields of an anonymous record in place of its number.

use tdparse::{Dag, Record, Text, Value, ValueKind};

/// Records can share parts, so their text can grow exponentially. Past these, names stay names.
const MOST_BYTES: usize = 1 << 20;
const MOST_DEPTH: usize = 32;

pub(super) fn value(value: Value<'_>) -> String {
    let mut writer = Writer::default();
    writer.value(value);
    writer.text
}

/// A line for each field.
pub(super) fn fields(record: Record<'_>) -> String {
    let mut writer = Writer::default();
    writer.fields(record);
    writer.text
}

#[derive(Default)]
struct Writer<'a> {
    text: String,
    /// The records whose fields are being written, which a value among those may name again.
    open: Vec<Record<'a>>,
    depth: usize,
}

impl<'a> Writer<'a> {
    fn indent(&mut self) {
        self.text += &"  ".repeat(self.open.len());
    }

    fn fields(&mut self, record: Record<'a>) {
        self.open.push(record);
        for field in record.fields() {
            self.indent();
            self.text += &format!("{} {} = ", field.ty(), field.name());
            self.value(field.value());
            self.text += ";\n";
        }
        self.open.pop();
    }

    fn value(&mut self, value: Value<'a>) {
        self.depth += 1;
        match value.kind() {
            _ if self.depth > MOST_DEPTH || self.text.len() > MOST_BYTES => self.plain(value),
            ValueKind::Def(def) if def.is_anonymous() && !self.open.contains(&def) => {
                self.anonymous(def);
            }
            ValueKind::List(list) => {
                self.text += "[";
                self.separated(list.iter().map(|item| (item, None)));
                self.text += "]";
            }
            ValueKind::Dag(dag) => self.dag(dag),
            _ => self.plain(value),
        }
        self.depth -= 1;
    }

    fn plain(&mut self, value: Value<'a>) {
        self.text += &value.to_string();
    }

    fn anonymous(&mut self, def: Record<'a>) {
        self.text += def.superclasses().last().map_or("def", Record::name);
        if def.fields().next().is_none() {
            self.text += " {}";
            return;
        }
        self.text += " {\n";
        self.fields(def);
        self.indent();
        self.text += "}";
    }

    fn dag(&mut self, dag: Dag<'a>) {
        self.text += "(";
        self.separated([(dag.operator(), dag.name())]);
        if dag.args().len() > 0 {
            self.text += " ";
        }
        self.separated(dag.args());
        self.text += ")";
    }

    fn separated(&mut self, items: impl IntoIterator<Item = (Value<'a>, Option<Text<'a>>)>) {
        for (index, (item, name)) in items.into_iter().enumerate() {
            if index > 0 {
                self.text += ", ";
            }
            self.value(item);
            if let Some(name) = name {
                self.text += &format!(":${}", name.to_string_lossy());
            }
        }
    }
}
