//! Expressions: the choice between literals, references and operators.

use itertools::Itertools;

use super::world::{Certainty, Type, Variable};
use super::{Generator, forms};
use crate::program::Role;

impl Generator {
    /// Writes an expression of type `ty`.
    pub(super) fn value(&mut self, ty: &Type) {
        self.operand(ty, |this, nests| {
            if this.chance(if nests { 30 } else { 75 })
                && this.reference(ty, this.context.tolerance)
            {
                return;
            }
            match this.rng.u32(..10) {
                0..2 if nests && this.field_of_record(ty) => {}
                0..8 if nests => this.operator(ty),
                _ => this.literal(ty),
            }
        });
    }

    /// Writes what a field or a parameter is given, which converts to its type.
    pub(super) fn initializer(&mut self, target: &Variable) {
        match (&target.ty, target.certainty) {
            (ty, Certainty::Open) => self.scoped(|this| {
                this.context.tolerance = Certainty::Open;
                this.uncertain(ty, Certainty::Open);
            }),
            (ty, Certainty::Unset) => self.uncertain(ty, Certainty::Unset),
            (Type::Int, _) if self.chance(15) => self.form(&["`number`"], &Type::Int),
            (Type::Bit | Type::Bits(1), _) if self.chance(25) => {
                self.form(&["`bit`", "!not(`number`)", "true", "0b0"], &Type::Bit);
            }
            (Type::Bits(width @ 2..), _) if self.chance(40) => {
                let mask = (1 << width) - 1;
                let masked = format!("!and(`int`, {mask})");
                self.form(&[&masked, "`N`", "-1", "!if(`bit`, 2, `T`)"], &target.ty);
            }
            (ty, _) => self.value(ty),
        }
    }

    /// Writes an expression of type `ty` that may be unset, in whole or in part.
    pub(super) fn uncertain(&mut self, ty: &Type, tolerance: Certainty) {
        self.operand(ty, |this, nests| match (this.rng.u32(..10), ty) {
            (0..4, _) if this.reference(ty, tolerance) => {}
            (0..6, Type::Bits(width)) => this.bit_sequence(*width, tolerance),
            (0..6, Type::List(_)) if nests => this.form(&["[ `?E`, `E` ]<`:E`>"], ty),
            (0..7, _) if nests => this.form(forms::UNSET, ty),
            (0..7, _) => this.write("?"),
            _ => this.value(ty),
        });
    }

    /// Marks an expression for the shrinker, and tells `write` whether it may hold operators.
    fn operand(&mut self, ty: &Type, write: impl FnOnce(&mut Self, bool)) {
        let depth = self.context.depth;
        let plainest = self.world.plainest(ty);
        self.context.depth = depth.saturating_sub(1);
        self.piece(Role::Value { plainest }, |this| write(this, depth > 0));
        self.context.depth = depth;
    }

    /// Writes a variable, or a part of one, of type `ty`. False where there is none.
    pub(super) fn reference(&mut self, ty: &Type, tolerance: Certainty) -> bool {
        let mut candidates = Vec::new();
        for variable in self.visible(tolerance) {
            // An unset field is not substituted, so a mention of it stays open, unless it is bits.
            let stays_open = variable.rank > 0
                && variable.certainty > Certainty::Known
                && !matches!(variable.ty, Type::Bits(_));
            if stays_open && tolerance < Certainty::Open {
                continue;
            }
            if self.world.is_a(&variable.ty, ty) {
                candidates.extend([variable.name.clone(), variable.name.clone()]);
            }
            if variable.certainty <= self.context.tolerance || matches!(variable.ty, Type::Bits(_))
            {
                candidates.extend(self.part_of(&variable, ty));
            }
        }
        // Inner variables come first, and are the ones that keep an expression open.
        if self.chance(60) {
            candidates.truncate(4);
        }
        self.pick(candidates).map(|text| self.write(text)).is_some()
    }

    fn part_of(
        &mut self,
        Variable {
            name, ty: whole, ..
        }: &Variable,
        ty: &Type,
    ) -> Option<String> {
        match (whole, ty) {
            (Type::Bits(width), Type::Bit) => Some(format!(
                "!cast<bit>({name}{{{}}})",
                self.rng.usize(..*width)
            )),
            (Type::Bits(width), Type::Bits(count)) if count <= width => {
                Some(format!("{name}{{{}}}", self.bit_range(*width, *count)))
            }
            (Type::Record(class), _) => {
                let fields = self.world.classes[*class].shape.fields.clone();
                Some(format!("{name}.{}", self.field_name(fields, ty)?))
            }
            (Type::List(element), _) if self.chance(30) && self.world.is_a(element, ty) => {
                let other = self.world.plainest(ty);
                let form = format!("!if(!empty({name}), {other}, {name}[0])");
                (other != "?" && *ty != Type::Bit).then_some(form)
            }
            (Type::List(_), _) if whole == ty && self.chance(30) => {
                let slice = self.one_of(&["0,", "1, 0", "0...1", "1-0, 0", "[1, 1], 0"]);
                Some(format!(
                    "!if(!lt(!size({name}), 2), {name}, {name}[{slice}])"
                ))
            }
            _ => None,
        }
    }

    /// Writes `RECORD.field` for a field of type `ty`. False where no class has one.
    fn field_of_record(&mut self, ty: &Type) -> bool {
        let class = self.any_class();
        let fields = self.world.classes[class].shape.fields.clone();
        let Some(field) = self.field_name(fields, ty) else {
            return false;
        };
        self.record(class);
        self.write(format!(".{field}"));
        true
    }

    fn field_name(&mut self, fields: impl IntoIterator<Item = usize>, ty: &Type) -> Option<String> {
        let names = fields
            .into_iter()
            .map(|id| &self.world.fields[id])
            .filter(|field| field.certainty <= self.context.tolerance)
            .filter(|field| self.world.is_a(&field.ty, ty))
            .map(|field| field.name.clone())
            .collect_vec();
        self.pick(names)
    }

    /// A range list that selects `count` different bits out of `width`.
    pub(super) fn bit_range(&mut self, width: usize, count: usize) -> String {
        let low = self.rng.usize(..=width - count);
        let high = low + count - 1;
        match self.rng.u32(..5) {
            _ if count == 1 => low.to_string(),
            0 => format!("{high}...{low}"),
            1 => format!("{high}-{low}"),
            2 => format!("{low}...{high}"),
            3 => format!("{low}, {high} - {}", low + 1),
            _ => {
                let mut bits = (0..width).collect_vec();
                self.rng.shuffle(&mut bits);
                bits[..count].iter().join(", ")
            }
        }
    }
}
