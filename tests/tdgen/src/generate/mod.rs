//! Writes a random program, led by types so that it is most often valid.

mod forms;
mod literals;
mod mistakes;
mod operators;
mod records;
mod statements;
mod values;
mod world;

use std::collections::BTreeSet;

use fastrand::Rng;
use itertools::Itertools;

use crate::program::{Piece, Program, Role};
use world::{Certainty, ClassId, Type, Variable, World, Yield};

/// Shared by parameters and variables, so that they often shadow each other.
const VARIABLE_NAMES: [&str; 10] = ["a", "b", "c", "d", "e", "g", "h", "x", "y", "z"];

impl Program {
    /// The program of `seed`, which is most often valid.
    pub fn generate(seed: u64) -> Self {
        Self::generate_from(seed, 0)
    }

    /// The same, with names that are numbered from `first_name` on.
    pub(crate) fn generate_from(seed: u64, first_name: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut generator = Generator {
            context: Context::top_level(rng.usize(1..=3)),
            rng,
            program: Self::default(),
            world: World::default(),
            made: Yield::default(),
            names_used: first_name,
            shares_names: first_name == 0,
        };
        generator.file();
        generator.program
    }
}

struct Generator {
    rng: Rng,
    program: Program,
    world: World,
    context: Context,
    /// The records of the statement or multiclass that is being written.
    made: Yield,
    names_used: usize,
    /// Whether global variables may have the usual names, which another program may have too.
    shares_names: bool,
}

/// What holds at the point being written. It is restored at the end of each scope.
#[derive(Clone)]
struct Context {
    /// Outermost first.
    variables: Vec<Variable>,
    /// Where the innermost scope starts in `variables`.
    scope_start: usize,
    /// The highest rank of variable that may be mentioned.
    max_rank: usize,
    /// The least certain variable that any operand may be.
    tolerance: Certainty,
    /// How many more levels of operators an expression may have.
    depth: usize,
    /// How many statements enclose this point.
    nesting: usize,
    in_multiclass: bool,
    /// The classes that enclosing `let`s and `defset`s need each record to have.
    required: BTreeSet<ClassId>,
    /// What to paste to a name to keep it unique in the enclosing loops, if anything does.
    name_suffix: Option<String>,
    /// The values that the suffix is sure to take.
    suffix_values: Vec<String>,
}

impl Context {
    fn top_level(depth: usize) -> Self {
        Self {
            variables: Vec::new(),
            scope_start: 0,
            max_rank: usize::MAX,
            tolerance: Certainty::Known,
            depth,
            nesting: 0,
            in_multiclass: false,
            required: BTreeSet::new(),
            name_suffix: Some(String::new()),
            suffix_values: vec![String::new()],
        }
    }
}

impl Generator {
    fn write(&mut self, text: impl AsRef<str>) {
        self.program.text.push_str(text.as_ref());
    }

    fn piece<T>(&mut self, role: Role, write: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.program.text.len();
        let result = write(self);
        let range = start..self.program.text.len();
        self.program.pieces.push(Piece { range, role });
        result
    }

    fn optional<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        self.piece(Role::Optional, write)
    }

    /// Writes `items` with commas between them.
    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            self.optional(|this| {
                this.write(if index == 0 { "" } else { ", " });
                write(this, item);
            });
        }
    }

    /// Runs `write` in a new scope, whose changes to the context end with it.
    fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.context.clone();
        self.context.scope_start = outer.variables.len();
        let result = write(self);
        self.context = outer;
        result
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.choice(items.into_iter().collect_vec())
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn unique_name(&mut self, prefix: &str) -> String {
        self.names_used += 1;
        format!("{prefix}{}", self.names_used)
    }

    /// A name that is free in the innermost scope, though an outer one may have it.
    fn variable_name(&mut self) -> String {
        let name = self.one_of(&VARIABLE_NAMES);
        let scope = &self.context.variables[self.context.scope_start..];
        let is_global = self.context.nesting == 0 && self.context.scope_start == 0;
        if (is_global && !self.shares_names) || scope.iter().any(|variable| variable.name == name) {
            self.unique_name(name)
        } else {
            name.into()
        }
    }

    /// The variables that can be mentioned here and are at least as certain as `tolerance`.
    fn visible(&self, tolerance: Certainty) -> Vec<Variable> {
        let innermost_first = self.context.variables.iter().rev();
        innermost_first
            .unique_by(|variable| &variable.name)
            .filter(|variable| variable.rank <= self.context.max_rank)
            .filter(|variable| variable.certainty <= tolerance)
            .cloned()
            .collect()
    }

    fn any_class(&mut self) -> ClassId {
        self.rng.usize(..self.world.classes.len())
    }

    fn any_bits(&mut self) -> Type {
        Type::Bits(self.one_of(&[1, 2, 2, 3, 4, 4, 4, 8, 8]))
    }

    fn any_type(&mut self) -> Type {
        // Types already in use make for expressions that mention variables.
        let in_use = self.visible(Certainty::Open);
        match (self.rng.u32(..20), self.pick(in_use)) {
            (0..6, Some(variable)) => variable.ty,
            (0..9, _) => Type::Int,
            (9..11, _) => Type::String,
            (11, _) => Type::Bit,
            (12..14, _) => self.any_bits(),
            (14, _) => Type::Dag,
            (15..17, _) => Type::Record(self.any_class()),
            _ => self.any_type().list(),
        }
    }
}
