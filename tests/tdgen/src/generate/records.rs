//! Classes and defs: parameters, arguments, parents and bodies.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::world::{Certainty, Class, ClassId, Def, FieldId, Shape, Signature, Type, Variable};
use super::{Generator, forms};

impl Generator {
    pub(super) fn class(&mut self) {
        let name = self.unique_name("C");
        if self.chance(5) {
            self.write(format!("class {name};\n"));
        }
        self.write(format!("class {name}"));
        let class = self.scoped(|this| {
            let signature = this.signature();
            let shape = this.record_body();
            Class {
                name,
                signature,
                shape,
            }
        });
        self.declare(class);
    }

    /// Writes a class that instantiates itself, at most three deep.
    pub(super) fn recursive_class(&mut self) {
        let name = self.unique_name("C");
        let ty = self.any_type();
        let field = self.new_field(ty.clone(), Certainty::Known);
        let result = self.world.fields[field].name.clone();
        let parameters = vec![
            Variable::new("n", Type::Bits(2)),
            Variable::new("a", ty.clone()),
        ];
        let form = format!(
            "class {name}<bits<2> n, `:T` a> {{\n\
             `:T` {result} = !if(!eq(n, 0), a, {name}<!sub(n, 1), `T`>.{result});\n}}\n"
        );
        self.scoped(|this| {
            this.context.variables.extend(parameters.clone());
            this.form(&[&form], &ty);
        });
        self.declare(Class {
            name,
            signature: Signature {
                parameters,
                required: 2,
            },
            shape: Shape {
                classes: BTreeSet::new(),
                fields: [field].into(),
            },
        });
    }

    pub(super) fn declare(&mut self, mut class: Class) {
        class.shape.classes.insert(self.world.classes.len());
        self.world.classes.push(class);
    }

    pub(super) fn def(&mut self) {
        self.write("def");
        let names = self.record_name("D");
        let shape = self.scoped(Self::record_body);
        self.made.classes.extend(&shape.classes);
        let defs = names.into_iter().map(|name| Def {
            name,
            shape: shape.clone(),
        });
        self.made.named.extend(defs);
    }

    /// Writes the name of a `def` or `defm`, or none, and gives the names that it is sure to take.
    pub(super) fn record_name(&mut self, prefix: &str) -> Vec<String> {
        let Some(suffix) = self.context.name_suffix.clone().filter(|_| self.chance(80)) else {
            return Vec::new();
        };
        let stem = self.unique_name(prefix);
        let (written, is_known) = match self.rng.u32(..10) {
            0 if self.context.in_multiclass => (format!("NAME # {stem}"), true),
            1 if self.context.in_multiclass => (format!("{stem} # NAME"), false),
            2 => (format!("\"{stem}\""), true),
            3 => (format!("!toupper(\"{stem}\")"), true),
            _ => (stem.clone(), true),
        };
        self.write(format!(" {written}{suffix}"));
        let values = self.context.suffix_values.iter().filter(|_| is_known);
        values.map(|value| format!("{stem}{value}")).collect()
    }

    /// Writes the parameters of a class or multiclass, and brings them into scope.
    pub(super) fn signature(&mut self) -> Signature {
        let count = self.rng.usize(..4);
        let required = self.rng.usize(..=count + 1).min(count);
        let mut parameters = Vec::new();
        // Few operators fold on the name of an anonymous record, so `NAME` is used sparingly.
        if self.chance(30) {
            self.context
                .variables
                .push(Variable::new("NAME", Type::String));
        }
        if count > 0 {
            self.optional(|this| {
                this.write("<");
                this.separated(0..count, |this, index| {
                    parameters.push(this.parameter(index >= required));
                });
                this.write(">");
            });
        }
        Signature {
            parameters,
            required,
        }
    }

    fn parameter(&mut self, has_default: bool) -> Variable {
        let mut parameter = Variable::new(self.variable_name(), self.any_type());
        self.write(format!(
            "{} {}",
            self.world.spell(&parameter.ty),
            parameter.name
        ));
        // The parameter is in scope in its own default, where a mention would never resolve.
        let hidden = Variable {
            rank: usize::MAX,
            ..parameter.clone()
        };
        if has_default {
            self.write(" = ");
            self.scoped(|this| {
                this.context.variables.push(hidden);
                this.context.max_rank = 0;
                this.initializer(&parameter);
            });
        }
        if self.chance(10) {
            parameter.certainty = Certainty::Unset;
        }
        self.context.variables.push(parameter.clone());
        parameter
    }

    /// Writes `<...>`, with some arguments by position, some by name and some left to default.
    pub(super) fn arguments(&mut self, signature: &Signature) {
        let count = signature.parameters.len();
        let positional = if self.chance(80) {
            self.rng.usize(signature.required..=count)
        } else {
            self.rng.usize(..=count)
        };
        let mut given = (0..count)
            .filter(|&index| index < positional.max(signature.required) || self.chance(15))
            .collect_vec();
        self.rng.shuffle(&mut given[positional..]);
        self.write("<");
        self.separated(given, |this, index| {
            let mut parameter = signature.parameters[index].clone();
            if index >= positional {
                // A named argument cannot be `?`.
                parameter.certainty = Certainty::Known;
                this.write(format!("{} = ", parameter.name));
            }
            this.initializer(&parameter);
        });
        self.write(">");
    }

    /// Writes a class as a parent, and adds what it brings to `shape`.
    pub(super) fn parent(&mut self, class: ClassId, shape: &mut Shape) {
        let class = self.world.classes[class].clone();
        self.write(&class.name);
        if class.signature.required > 0 || self.chance(60) {
            self.arguments(&class.signature);
        }
        shape.inherit(&class.shape);
    }

    /// The required classes or subclasses of them, and some others, with none inherited twice.
    fn choose_parents(&mut self) -> Vec<ClassId> {
        let mut wanted = Vec::new();
        for class in self.context.required.clone() {
            let subclasses = self.world.subclasses(class).collect_vec();
            wanted.push(self.one_of(&subclasses));
        }
        for _ in 0..self.one_of(&[0, 1, 1, 1, 2]) {
            wanted.push(self.any_class());
        }
        let mut inherited = BTreeSet::new();
        wanted.retain(|&class| {
            let is_new = !inherited.contains(&class);
            inherited.extend(self.world.classes[class].shape.classes.iter().copied());
            is_new
        });
        wanted
    }

    fn record_body(&mut self) -> Shape {
        let mut shape = Shape::default();
        let parents = self.choose_parents();
        if !parents.is_empty() {
            self.optional(|this| {
                this.write(" : ");
                this.separated(parents, |this, class| this.parent(class, &mut shape));
            });
        }
        if self.chance(20) {
            self.write(";\n");
            return shape;
        }
        self.write(" {\n");
        self.context.scope_start = self.context.variables.len();
        let inherited = shape.fields.iter().map(|&id| self.world.fields[id].clone());
        self.context.variables.extend(inherited);
        for _ in 0..self.rng.usize(1..5) {
            self.optional(|this| this.body_item(&mut shape));
        }
        self.write("}\n");
        shape
    }

    fn body_item(&mut self, shape: &mut Shape) {
        match (self.rng.u32(..20), self.pick(shape.fields.clone())) {
            (0..5, Some(field)) => {
                self.write("let ");
                self.assignment(field, ["{", "}"]);
                self.write(";\n");
            }
            (5..7, _) => self.defvar(),
            (7, _) => self.check(),
            _ => self.field(shape),
        }
    }

    fn field(&mut self, shape: &mut Shape) {
        let id = match self.pick(0..self.world.fields.len()) {
            Some(declared) if self.chance(15) => declared,
            _ => {
                let (ty, certainty) = match self.rng.u32(..20) {
                    0..2 => (self.any_bits(), Certainty::Unset),
                    2..4 => (self.any_type(), Certainty::Unset),
                    4 => (self.any_type(), Certainty::Open),
                    _ => (self.any_type(), Certainty::Known),
                };
                self.new_field(ty, certainty)
            }
        };
        let field = self.world.fields[id].clone();
        let keyword = if field.certainty == Certainty::Open {
            "field "
        } else {
            ""
        };
        self.write(format!(
            "{keyword}{} {}",
            self.world.spell(&field.ty),
            field.name
        ));
        if field.certainty == Certainty::Known || self.chance(60) {
            self.optional(|this| this.assign(&field));
        }
        self.write(";\n");
        shape.fields.insert(id);
        self.context.variables.push(field);
    }

    fn new_field(&mut self, ty: Type, certainty: Certainty) -> FieldId {
        let id = self.world.fields.len();
        let name = format!("F{id}");
        self.world.fields.push(Variable {
            name,
            ty,
            certainty,
            rank: id + 1,
        });
        id
    }

    /// Writes what follows `let`, for a whole field or for a range of its bits in `brackets`.
    pub(super) fn assignment(&mut self, field: FieldId, [open, close]: [&str; 2]) {
        let mut target = self.world.fields[field].clone();
        self.write(&target.name);
        if let Type::Bits(width) = target.ty
            && self.chance(70)
        {
            let count = self.rng.usize(1..=width);
            let range = self.bit_range(width, count);
            self.write(format!("{open}{range}{close}"));
            target.ty = Type::Bits(count);
        }
        self.assign(&target);
    }

    fn assign(&mut self, field: &Variable) {
        self.write(" = ");
        self.scoped(|this| {
            this.context.max_rank = field.rank - 1;
            this.initializer(field);
        });
    }

    pub(super) fn defvar(&mut self) {
        let mut variable = Variable::new(self.variable_name(), self.any_type());
        let ranks = self.context.variables.iter().map(|variable| variable.rank);
        variable.rank = ranks.max().unwrap_or(0);
        self.write(format!("defvar {} = ", variable.name));
        self.value(&variable.ty);
        self.write(";\n");
        self.context.variables.push(variable);
    }

    /// Writes an `assert` that holds, or a `dump`.
    pub(super) fn check(&mut self) {
        if self.chance(75) {
            self.write("assert ");
            self.form(forms::TRUTH, &Type::Int);
            self.write(", ");
        } else {
            self.write("dump ");
        }
        self.value(&Type::String);
        self.write(";\n");
    }
}
