//! The file, and the statements that hold other statements.

use std::collections::BTreeSet;
use std::mem;

use itertools::Itertools;

use super::Generator;
use super::world::{Class, ClassId, Def, Multiclass, Shape, Signature, Type, Variable, Yield};

const MAX_NESTING: usize = 3;

/// Iterations of a loop whose variable goes into names, with the values that they give.
const DISTINCT_ITERATIONS: &[(&str, Type, &[&str])] = &[
    ("0...1", Type::Int, &["0", "1"]),
    ("2-1", Type::Int, &["2", "1"]),
    ("{0, 3...4}", Type::Int, &["0", "3", "4"]),
    ("[5]", Type::Int, &["5"]),
    ("!range(2)", Type::Int, &["0", "1"]),
    ("!range(!and(`int`, 3))", Type::Int, &[]),
    ("[\"p\", \"q\"]", Type::String, &["p", "q"]),
    ("!if(`bit`, [\"p\"], [\"q\", \"r\"])", Type::String, &[]),
];

impl Generator {
    pub(super) fn file(&mut self) {
        self.prelude();
        for index in 0..self.rng.usize(3..12) {
            self.optional(|this| match this.rng.u32(..20) {
                _ if index == 0 => this.class(),
                0..4 => this.class(),
                4..7 => this.multiclass(),
                7 if this.chance(50) => this.recursive_class(),
                7 => this.deftype(),
                8 => this.defset(),
                _ => this.statement(),
            });
            self.world.defs.append(&mut self.made.named);
        }
    }

    /// Declares the operators of dags, so that every type has a literal from the start.
    fn prelude(&mut self) {
        self.optional(|this| this.write("class Op;\n"));
        self.declare(Class {
            name: "Op".into(),
            signature: Signature::default(),
            shape: Shape::default(),
        });
        for name in ["ops", "ins"] {
            self.optional(|this| this.write(format!("def {name} : Op;\n")));
            let shape = self.world.classes[0].shape.clone();
            self.world.defs.push(Def {
                name: name.into(),
                shape,
            });
        }
    }

    /// Writes a statement of the kinds that can stand anywhere.
    fn statement(&mut self) {
        let nests = self.context.nesting < MAX_NESTING;
        match self.rng.u32(..20) {
            0..7 if self.defm() => {}
            7..10 if nests => self.foreach(),
            10..12 if nests => self.conditional(),
            12..14 if nests && self.let_in() => {}
            14 => self.defvar(),
            15 if self.chance(50) => self.check(),
            _ => self.def(),
        }
    }

    fn block(&mut self) {
        self.write(" {\n");
        self.scoped(|this| {
            this.context.nesting += 1;
            for _ in 0..this.rng.usize(1..4) {
                this.optional(Self::statement);
            }
        });
        self.write("}\n");
    }

    /// Writes a block, or now and then a lone def, which needs no braces.
    fn block_or_def(&mut self) {
        if self.chance(70) {
            return self.block();
        }
        self.write("\n");
        self.optional(Self::def);
    }

    fn foreach(&mut self) {
        self.scoped(|this| {
            let variable = if this.chance(70) {
                this.named_iteration()
            } else {
                let variable = Variable::new(this.variable_name(), this.any_type());
                this.write(format!("foreach {} = ", variable.name));
                this.value(&variable.ty.clone().list());
                this.context.name_suffix = None;
                variable
            };
            this.context.variables.push(variable);
            this.write(" in");
            this.block_or_def();
        });
    }

    /// Starts a loop over distinct values, so that the records in it can have names.
    fn named_iteration(&mut self) -> Variable {
        let (form, ty, values) = self.one_of(DISTINCT_ITERATIONS);
        let name = format!("i{}", self.context.nesting);
        self.write(format!("foreach {name} = "));
        self.form(&[form], &ty);
        let context = &mut self.context;
        if let Some(suffix) = &mut context.name_suffix {
            *suffix += &format!(" # \"_\" # {name}");
        }
        let pairs = context.suffix_values.iter().cartesian_product(values);
        context.suffix_values = pairs
            .map(|(outer, inner)| format!("{outer}_{inner}"))
            .collect();
        Variable::new(name, ty)
    }

    fn conditional(&mut self) {
        self.form(&["if `number` then", "if `bit` then"], &Type::Bit);
        self.scoped(|this| {
            this.context.suffix_values.clear();
            this.block_or_def();
            if this.chance(50) {
                this.optional(|this| {
                    this.write("else");
                    this.block_or_def();
                });
            }
        });
    }

    /// Writes `let ... in`. False where the class that was drawn has no field to set.
    fn let_in(&mut self) -> bool {
        let class = self.any_class();
        let fields = self.world.classes[class]
            .shape
            .fields
            .iter()
            .copied()
            .collect_vec();
        if fields.is_empty() {
            return false;
        }
        self.write("let ");
        let count = self.rng.usize(1..3);
        self.separated(0..count, |this, _| {
            let field = this.one_of(&fields);
            this.assignment(field, ["<", ">"]);
        });
        self.write(" in");
        self.requiring(class, Self::block_or_def);
        true
    }

    fn requiring(&mut self, class: ClassId, write: impl FnOnce(&mut Self)) {
        self.scoped(|this| {
            this.context.required.insert(class);
            write(this);
        });
    }

    fn defset(&mut self) {
        let class = self.any_class();
        let set = Variable::new(self.unique_name("Set"), Type::Record(class).list());
        self.write(format!(
            "defset {} {} =",
            self.world.spell(&set.ty),
            set.name
        ));
        // A defset opens no scope, so its variables must not clash with the global ones.
        self.requiring(class, |this| {
            this.write(" {\n");
            for _ in 0..this.rng.usize(..3) {
                this.optional(|this| match this.rng.u32(..3) {
                    0 if this.defm() => {}
                    1 => this.foreach(),
                    _ => this.def(),
                });
            }
            this.write("}\n");
        });
        self.context.variables.push(set);
    }

    fn deftype(&mut self) {
        let (name, ty) = (self.unique_name("Type"), self.any_type());
        if !matches!(ty, Type::Record(_)) {
            self.write(format!("deftype {name} = {};\n", self.world.spell(&ty)));
            self.world.aliases.push((name, ty));
        }
    }

    fn multiclass(&mut self) {
        let name = self.unique_name("M");
        self.write(format!("multiclass {name}"));
        self.made = Yield::default();
        let multiclass = self.scoped(|this| {
            this.context.in_multiclass = true;
            let signature = this.signature();
            if let Some(parent) = this.pick(this.world.multiclasses.clone())
                && this.chance(35)
            {
                this.optional(|this| {
                    this.write(format!(" : {}", parent.name));
                    this.arguments(&parent.signature);
                });
                this.context.required = parent.common;
                this.made = parent.records;
            } else if this.chance(50) {
                this.context.required = [this.any_class()].into();
            }
            this.block();
            let common = this.context.required.clone();
            Multiclass {
                name,
                signature,
                common,
                records: mem::take(&mut this.made),
            }
        });
        self.world.multiclasses.push(multiclass);
    }

    /// Writes a `defm`. False where no multiclass can be given the required classes.
    fn defm(&mut self) -> bool {
        let Some(multiclass) = self.pick(self.world.multiclasses.clone()) else {
            return false;
        };
        let mut classes: BTreeSet<ClassId> = &self.context.required - &multiclass.common;
        if !classes.is_disjoint(&multiclass.records.classes) {
            return false;
        }
        let extra = self.any_class();
        if self.chance(30) && !multiclass.records.classes.contains(&extra) {
            classes.insert(extra);
        }

        self.write("defm");
        let prefixes = self.record_name("X");
        self.write(format!(" : {}", multiclass.name));
        self.arguments(&multiclass.signature);
        // Superclasses have lower ids, so they come before their subclasses, as they must.
        let mut added = Shape::default();
        for class in classes {
            self.optional(|this| {
                this.write(", ");
                this.parent(class, &mut added);
            });
        }
        self.write(";\n");

        self.made
            .classes
            .extend(multiclass.records.classes.union(&added.classes));
        for (prefix, def) in prefixes.iter().cartesian_product(&multiclass.records.named) {
            let mut shape = def.shape.clone();
            shape.inherit(&added);
            self.made.named.push(Def {
                name: format!("{prefix}{}", def.name),
                shape,
            });
        }
        true
    }
}
