//! `-gen-attrs`: the attributes of IR, and the rules for them when one function is inlined into
//! another.

use tdparse::{Record, Records};

use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::interface::{ActionOptions, Model};
use crate::backends::reading::error_in;
use crate::writers::cpp::{Cpp, Layout};
use crate::{Artifact, Error};

const DECLARED_IN: &str = "llvm/IR/Attributes.td";

/// The classes of the attributes that have a number, in the order of their numbers.
const NUMBERED: [&str; 5] = [
    "EnumAttr",
    "TypeAttr",
    "IntAttr",
    "ConstantRangeAttr",
    "ConstantRangeListAttr",
];

/// The ways to intersect two attributes that suit only one class.
const INTERSECTIONS: [(&str, &str); 2] =
    [("IntersectAnd", "EnumAttr"), ("IntersectMin", "IntAttr")];

pub(super) struct Attributes<'a> {
    layout: Layout,
    /// One list for each of [`NUMBERED`].
    numbered: Vec<Vec<Attribute<'a>>>,
    boolean_strings: Vec<Attribute<'a>>,
    complex_strings: Vec<Attribute<'a>>,
    /// Each function, with the string attribute that it is asked about, if any.
    compatibility_rules: Vec<(&'a str, &'a str)>,
    merge_rules: Vec<&'a str>,
}

struct Attribute<'a> {
    def: Record<'a>,
    spelling: &'a str,
    properties: Vec<Record<'a>>,
}

impl<'a> Attributes<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let defs = |class| defs_of(records, class, DECLARED_IN, faults).into_iter();
        let attributes = |class| {
            let read = |def| Attribute::read(def, class, faults);
            defs(class).map(read).collect()
        };
        let rule = |def| (faults.get(def, "CompatFunc"), faults.get(def, "AttrName"));
        Self {
            layout: Layout::of(records),
            numbered: NUMBERED.into_iter().map(attributes).collect(),
            boolean_strings: attributes("StrBoolAttr"),
            complex_strings: attributes("ComplexStrAttr"),
            compatibility_rules: defs("CompatRule").map(rule).collect(),
            merge_rules: defs("MergeRule")
                .map(|def| faults.get(def, "MergeFunc"))
                .collect(),
        }
    }

    fn write_names(&self, out: &mut Cpp) {
        out.push("#undef GET_ATTR_NAMES\n");
        out.push("#ifndef ATTRIBUTE_ALL\n#define ATTRIBUTE_ALL(FIRST, SECOND)\n#endif\n\n");
        write_calls(out, "ATTRIBUTE_ENUM", self.numbered.iter().flatten());
        write_calls(out, "ATTRIBUTE_STRBOOL", &self.boolean_strings);
        write_calls(out, "ATTRIBUTE_COMPLEXSTR", &self.complex_strings);
        out.push("#undef ATTRIBUTE_ALL\n");
    }

    fn write_numbers(&self, out: &mut Cpp) {
        out.push("#undef GET_ATTR_ENUM\n");
        let mut last = 0;
        for (class, attributes) in NUMBERED.iter().zip(&self.numbered) {
            writeln!(out, "First{class} = {},", last + 1);
            for attribute in attributes {
                last += 1;
                writeln!(out, "{} = {last},", attribute.def);
            }
            writeln!(out, "Last{class} = {last},");
        }
    }

    fn write_rules(&self, out: &mut Cpp) {
        out.push(
            "#ifdef GET_ATTR_COMPAT_FUNC
#undef GET_ATTR_COMPAT_FUNC
static inline bool hasCompatibleFnAttrs(const Function &Caller,
                                        const Function &Callee) {
  bool Ret = true;\n\n",
        );
        for (function, attribute) in &self.compatibility_rules {
            write!(out, "  Ret &= {function}(Caller, Callee");
            if !attribute.is_empty() {
                write!(out, ", \"{attribute}\"");
            }
            out.push(");\n");
        }
        out.push(
            "
  return Ret;
}

static inline void mergeFnAttrs(Function &Caller,
                                const Function &Callee) {\n",
        );
        for function in &self.merge_rules {
            writeln!(out, "  {function}(Caller, Callee);");
        }
        out.push("}\n\n#endif\n");
    }

    fn write_properties(&self, out: &mut Cpp) {
        out.push("#ifdef GET_ATTR_PROP_TABLE\n#undef GET_ATTR_PROP_TABLE\n");
        out.push("static const uint8_t AttrPropTable[] = {\n");
        for attribute in self.numbered.iter().flatten() {
            out.push("0");
            for property in &attribute.properties {
                write!(out, " | AttributeProperty::{property}");
            }
            out.push(",\n");
        }
        out.push("};\n#endif\n");
    }
}

impl<'a> Attribute<'a> {
    fn read(def: Record<'a>, class: &str, faults: &Faults) -> Self {
        let properties: Vec<Record<'a>> = faults.get(def, "Properties");
        for (intersection, suited) in INTERSECTIONS {
            let has_it = (properties.iter()).any(|property| property.name() == intersection);
            if has_it && class != suited && NUMBERED.contains(&class) {
                let message = format!("`{def}` has `{intersection}`, which suits only `{suited}`s");
                faults.add(error_in(def, message).with_label(format!("its class is `{class}`")));
            }
        }
        Self {
            def,
            spelling: faults.get(def, "AttrString"),
            properties,
        }
    }
}

/// A call of the macro `name` for each attribute.
fn write_calls<'t, 'a: 't>(
    out: &mut Cpp,
    name: &str,
    attributes: impl IntoIterator<Item = &'t Attribute<'a>>,
) {
    writeln!(out, "#ifndef {name}");
    writeln!(
        out,
        "#define {name}(FIRST, SECOND) ATTRIBUTE_ALL(FIRST, SECOND)\n#endif\n"
    );
    for Attribute { def, spelling, .. } in attributes {
        writeln!(out, "{name}({def},{spelling})");
    }
    writeln!(out, "#undef {name}\n");
}

impl<'a> Model<'a> for Attributes<'a> {
    fn write(&self, _: &str, _: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        let mut out = Cpp::new(self.layout);
        out.ifdef("GET_ATTR_NAMES", |out| self.write_names(out));
        out.ifdef("GET_ATTR_ENUM", |out| self.write_numbers(out));
        self.write_rules(&mut out);
        self.write_properties(&mut out);
        Ok(Artifact::new("Attributes.inc", out.finish()))
    }
}
