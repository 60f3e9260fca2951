//! Fills in the holes of the forms in `forms.rs`.

use super::world::{Certainty, Type, Variable};
use super::{Generator, forms};

const REGEXES: &[&str] = &[
    "a",
    "^D",
    "[0-9]$",
    "^(a|b)+",
    "_.*_",
    "^$",
    "[[:upper:]]{1,2}",
];

/// What stays fixed throughout one use of a form.
struct Filling {
    wanted: Type,
    random: Type,
    comparable: Type,
    class: Type,
    bound: Vec<Variable>,
}

impl Generator {
    /// Writes an operator whose result has type `ty`.
    pub(super) fn operator(&mut self, ty: &Type) {
        let forms = match ty {
            _ if self.chance(25) => forms::ANY,
            Type::Record(_) => forms::RECORD,
            _ if self.chance(7) => forms::NOT_RECORD,
            Type::Bit => forms::BIT,
            Type::Bits(_) if self.chance(70) => return self.literal(ty),
            Type::Bits(_) => forms::BITS,
            Type::Int => forms::INT,
            Type::String => forms::STRING,
            Type::Dag => forms::DAG,
            Type::List(element) => match **element {
                Type::Int if self.chance(25) => forms::INT_LIST,
                Type::Record(_) if self.chance(10) => forms::RECORD_LIST,
                _ => forms::LIST,
            },
        };
        self.form(forms, ty);
    }

    /// Writes one of `forms`, for a result of type `ty`.
    pub(super) fn form(&mut self, forms: &[&str], ty: &Type) {
        let bits = self.any_bits();
        let mut filling = Filling {
            wanted: ty.clone(),
            random: self.any_type(),
            comparable: self.one_of(&[Type::Int, Type::String, Type::Bit, bits]),
            class: Type::Record(self.any_class()),
            bound: Vec::new(),
        };
        for (index, part) in self.one_of(forms).split('`').enumerate() {
            if index % 2 == 0 {
                self.write(part);
            } else {
                self.hole(part, &mut filling);
            }
        }
    }

    fn hole(&mut self, hole: &str, filling: &mut Filling) {
        let name = hole.trim_start_matches(['?', ':', '=', '^']);
        let sigil = &hole[..hole.len() - name.len()];
        let Some(ty) = self.hole_type(name, filling) else {
            return self.word(name);
        };
        match sigil {
            "?" => self.uncertain(&ty, Certainty::Unset),
            ":" => self.write(self.world.spell(&ty)),
            "=" => {
                let variable = Variable::new(self.iteration_name(&filling.bound), ty);
                self.write(&variable.name);
                filling.bound.push(variable);
            }
            "^" => self.scoped(|this| {
                this.context.variables.append(&mut filling.bound);
                this.value(&ty);
            }),
            _ => self.value(&ty),
        }
    }

    fn hole_type(&mut self, name: &str, filling: &Filling) -> Option<Type> {
        let bits = self.any_bits();
        Some(match (name, &filling.wanted) {
            ("int", _) => Type::Int,
            ("bit", _) => Type::Bit,
            ("bits", _) => bits,
            ("string", _) => Type::String,
            ("dag", _) => Type::Dag,
            ("T", wanted) => wanted.clone(),
            ("E", Type::List(element)) => (**element).clone(),
            ("U", _) => filling.random.clone(),
            ("K", _) => filling.comparable.clone(),
            ("R", _) => filling.class.clone(),
            ("number", _) => self.one_of(&[Type::Int, Type::Int, Type::Bit, bits]),
            ("text", _) => self.one_of(&[Type::String, Type::Int, filling.class.clone()]),
            _ => {
                let element = name.strip_prefix('[')?.strip_suffix(']')?;
                self.hole_type(element, filling)?.list()
            }
        })
    }

    fn word(&mut self, hole: &str) {
        let word = match hole {
            "N" => self.rng.u32(..4).to_string(),
            "regex" => format!("\"{}\"", self.one_of(REGEXES)),
            "name" => {
                let def = self.rng.usize(..self.world.defs.len());
                format!("\"{}\"", self.world.defs[def].name)
            }
            _ => unreachable!("`{hole}` is not a kind of hole"),
        };
        self.write(word);
    }

    /// A name for an operator's variable, which must differ from those of the operators around it.
    fn iteration_name(&mut self, siblings: &[Variable]) -> String {
        let name = self.one_of(&["x", "y", "z"]);
        let mut in_use = self.context.variables.iter().chain(siblings);
        if in_use.any(|variable| variable.name == name) {
            self.unique_name(name)
        } else {
            name.into()
        }
    }
}
