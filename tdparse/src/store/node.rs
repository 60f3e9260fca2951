//! Values that need storage: containers and open expressions.

use std::ops::{BitAnd, BitOr};

use super::unique::{Anchors, Vacancy};
use super::{ClassId, DefId, Name, OriginId, Shape, Store, TypeId, Value};
use crate::id::{Id, define_id};
use crate::intern::{Seq, hash_of, hash_of_slice};
use crate::limits;
use crate::operator::Op;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// An `int` too large for a handle, as its low and high halves.
    WideInt(u32, u32),
    List(Seq),
    /// Pairs of a value and its name or `?`: the operator, then each argument.
    Dag(Seq),
    /// [`Run`](super::Run)s, least significant first.
    Bits(Seq),
    /// An argument of a call that is given by its parameter's name.
    Named(Name, Value),
    Var(Name),
    /// The name of an unnamed `def` or `defm`, which changes if it is taken by the time it is used.
    AnonymousName(u32),
    BitOf(Value, u32),
    Field(Value, Name),
    Unary(Op, Value),
    Binary(Op, Value, Value),
    Ternary(Op, Value, Value, Value),
    /// `!isa`, `!exists` or `!instances`, with the type asked about.
    Query(Op, TypeId, Value),
    /// `!foreach`, `!filter` or `!sort`: the variable, the sequence and the body.
    Each(Op, Name, Value, Value),
    /// The start, the list, the two variables and the body.
    Foldl(Seq),
    /// Pairs of a condition and its value.
    Cond(Seq),
    Call(CallId),
}

/// A simple expression does not remember results, so its depth bounds how often a shared part is computed.
const DEEPEST_SIMPLE: u32 = 8;

impl Form {
    /// Whether it folds in constant time, and builds no value.
    #[inline]
    fn is_cheap(self) -> bool {
        use Op::*;
        match self {
            Self::Var(_) | Self::Field(..) => true,
            Self::Unary(op, _) => matches!(op, Not | Size | Empty),
            Self::Binary(op, ..) => {
                matches!(op, Eq | Ne | Lt | Le | Gt | Ge | Element)
                    || matches!(op, Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl)
            }
            Self::Ternary(op, ..) | Self::Query(op, ..) => matches!(op, If | Isa),
            _ => false,
        }
    }

    /// Whether it has three parts at most, and not a sequence of any length.
    pub(super) fn has_few_parts(self) -> bool {
        use Form::{Bits, Call, Cond, Dag, List};
        !matches!(self, List(_) | Dag(_) | Bits(_) | Cond(_) | Call(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) form: Form,
    pub(crate) ty: TypeId,
    pub(super) traits: Traits,
    /// In an open node, the substitution that gave `result`. In a closed one, which no substitution
    /// visits, how many parts it has when written out.
    pub(crate) stamp: u32,
    pub(crate) result: Value,
}

const _: () = assert!(size_of::<Node>() == 32);

/// What could change an open value. It may claim too much, never too little, so a substitution
/// that has none of these passes the value by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Deps(u32);

impl Deps {
    /// Any substitution at all, as for `!and(0, x)`.
    pub(crate) const ANY: Self = Self(1 << 1);
    /// The last pass over a def, which settles look-ups by name.
    pub(crate) const FINAL: Self = Self(1 << 2);
    pub(crate) const CLASS_PARAM: Self = Self(1 << 3);
    pub(crate) const MULTICLASS_PARAM: Self = Self(1 << 4);
    /// A name that was first that of a field. A last pass binds all fields, so one bit will do.
    pub(crate) const FIELD: Self = Self(1 << 7);
    /// [`Self::FIELD`], and the bits that all other names share, such as the variables of loops.
    pub(crate) const PLAIN_NAMES: Self = Self(Traits::FLAGS & !(Self::FIELD.0 - 1));

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn of_plain_name(name: Name) -> Self {
        let shared_bits = Self::PLAIN_NAMES.0.count_ones() as usize - 1;
        Self(Self::FIELD.0 << (1 + name.index() % shared_bits))
    }
}

impl BitAnd for Deps {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Deps {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A value's depth, its [`Deps`], and the flags below.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traits(u32);

impl Traits {
    /// It has a variable that it does not itself bind.
    const FREE: u32 = 1;
    /// It is or holds a call, so that resolving it may make a def.
    const CALL: u32 = 1 << 5;
    /// It is or holds an expression that is not simple.
    const COMPLEX: u32 = 1 << 6;
    const DEPTH_SHIFT: u32 = 20;
    /// An operator whose body only its own variables can change. Values around it do not inherit this.
    const SEALED: u32 = 1 << (Self::DEPTH_SHIFT - 1);
    /// Looking up its results by their inputs does not pay. This is not inherited either.
    const NO_SHORTCUT: u32 = Self::SEALED >> 1;
    const FLAGS: u32 = Self::NO_SHORTCUT - 1;
}

impl Node {
    pub(crate) fn depth(&self) -> u32 {
        self.traits.0 >> Traits::DEPTH_SHIFT
    }

    #[inline]
    pub(crate) fn depends_on(&self, deps: Deps) -> bool {
        self.traits.0 & deps.0 != 0
    }

    /// Whether it is a shallow expression of cheap operators, and has no variable that a pass with
    /// these `deps` is sure to leave.
    #[inline]
    pub(crate) fn is_simple_for(&self, deps: Deps) -> bool {
        self.traits.0 & Traits::FLAGS & !Traits::FREE & !deps.0 == 0
    }

    #[inline]
    pub(crate) fn has_sealed_body(&self) -> bool {
        self.traits.0 & Traits::SEALED != 0
    }

    /// A loop with a sealed body needs none, since it is remembered by its list.
    #[inline]
    pub(crate) fn may_have_shortcut(&self) -> bool {
        self.traits.0 & (Traits::SEALED | Traits::NO_SHORTCUT) == 0
    }

    #[inline]
    pub(crate) fn has_free_variable(&self) -> bool {
        self.traits.0 & Traits::FREE != 0
    }
}

/// What a new node inherits from its parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    flags: u32,
    depth: u32,
    size: usize,
    is_open: bool,
}

impl Summary {
    #[inline]
    pub(super) fn add(&mut self, store: &Store, part: Value) {
        let Some(node) = store.try_node(part) else {
            self.size += 1;
            return;
        };
        self.flags |= node.traits.0 & Traits::FLAGS;
        self.depth = self.depth.max(node.depth());
        self.is_open |= part.is_open();
        self.size += if part.is_open() {
            1
        } else {
            node.stamp as usize
        };
    }

    /// The summary of the elements of `containers`, without visiting them.
    pub(super) fn of_contents(store: &Store, containers: &[Value]) -> Self {
        let mut summary = store.summary(containers);
        summary.depth -= 1;
        summary
    }

    pub(super) fn size(self) -> usize {
        self.size
    }

    pub(super) fn depending_on(mut self, deps: Deps) -> Self {
        self.flags |= deps.0;
        self
    }

    pub(super) fn with_free_variable(mut self, has_one: bool) -> Self {
        self.flags = self.flags & !Traits::FREE | u32::from(has_one);
        self
    }

    /// Adds a body that only its operator's variables can change.
    pub(super) fn with_sealed_body(mut self, store: &Store, body: Value) -> Self {
        let flags = self.flags;
        self.add(store, body);
        self.flags = flags | self.flags & Traits::CALL | Traits::SEALED;
        self
    }

    fn calling(mut self) -> Self {
        self.flags |= Traits::CALL;
        self
    }

    pub(super) fn open(mut self) -> Self {
        // With closed operands it has failed to fold, and only a change to one makes it try again.
        if !self.is_open && self.flags & Traits::FREE == 0 {
            self.flags |= Traits::COMPLEX;
        }
        self.is_open = true;
        self
    }
}

define_id!(CallId);

/// `Class<args>` as a value. Equal calls are one call, so they give one def.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) class: ClassId,
    pub(crate) args: Seq,
    /// Where the first of the equal calls was written.
    pub(crate) origin: OriginId,
    pub(crate) def: Option<DefId>,
    /// Its node, or `?` if it has needed none.
    open: Value,
}

impl Store {
    /// The node of a value whose shape is [`Shape::Node`].
    #[inline]
    pub(crate) fn node(&self, value: Value) -> &Node {
        &self.nodes[value.payload() as usize]
    }

    #[inline]
    fn try_node(&self, value: Value) -> Option<&Node> {
        value.is_node().then(|| self.node(value))
    }

    #[inline]
    pub(crate) fn form(&self, value: Value) -> Option<Form> {
        self.try_node(value).map(|node| node.form)
    }

    #[inline]
    pub(crate) fn has_free_variable(&self, value: Value) -> bool {
        value.is_open() && self.node(value).has_free_variable()
    }

    #[inline]
    pub(crate) fn holds_call(&self, value: Value) -> bool {
        value.is_open() && self.node(value).traits.0 & Traits::CALL != 0
    }

    /// Whether a value is the node that was made last.
    #[inline]
    pub(crate) fn is_newest(&self, open: Value) -> bool {
        open.payload() as usize + 1 == self.nodes.len()
    }

    #[inline]
    pub(crate) fn depth(&self, value: Value) -> usize {
        self.try_node(value).map_or(0, |node| node.depth() as usize)
    }

    #[inline]
    pub(crate) fn remember(&mut self, open: Value, stamp: u32, result: Value) {
        let node = &mut self.nodes[open.payload() as usize];
        (node.stamp, node.result) = (stamp, result);
    }

    pub(crate) fn rule_out_shortcut(&mut self, open: Value) {
        self.nodes[open.payload() as usize].traits.0 |= Traits::NO_SHORTCUT;
    }

    #[inline(always)]
    pub(crate) fn type_of(&self, value: Value) -> TypeId {
        match value.shape() {
            Shape::Unset => TypeId::UNSET,
            Shape::Bit(_) => TypeId::BIT,
            Shape::Int(_) => TypeId::INT,
            Shape::Packed { width, .. } => TypeId::narrow_bits(width),
            Shape::Def(def) => self.defs[def].ty,
            Shape::Text { .. } => TypeId::STRING,
            Shape::Node => self.node(value).ty,
        }
    }

    #[inline]
    pub(crate) fn int(&mut self, int: i64) -> Value {
        Value::small_int(int).unwrap_or_else(|| self.wide_int(int))
    }

    #[cold]
    #[inline(never)]
    fn wide_int(&mut self, int: i64) -> Value {
        let form = Form::WideInt(int as u32, (int >> 32) as u32);
        self.expression(form, TypeId::INT)
    }

    /// The value of an `int`, with no conversion.
    #[inline(always)]
    pub(crate) fn as_int(&self, value: Value) -> Option<i64> {
        if let Shape::Int(int) = value.shape() {
            return Some(int);
        }
        match self.form(value)? {
            Form::WideInt(low, high) => Some(i64::from(high) << 32 | i64::from(low)),
            _ => None,
        }
    }

    /// Makes an expression that has no sequence, as it stands, without folding it.
    #[inline(never)]
    pub(crate) fn expression(&mut self, form: Form, ty: TypeId) -> Value {
        self.intern(form, ty)
    }

    /// The commonest forms have functions of their own, which need not ask what form it is.
    #[inline(never)]
    pub(crate) fn variable(&mut self, name: Name, ty: TypeId) -> Value {
        self.intern(Form::Var(name), ty)
    }

    #[inline(never)]
    pub(crate) fn open_binary(&mut self, op: Op, a: Value, b: Value, ty: TypeId) -> Value {
        self.intern(Form::Binary(op, a, b), ty)
    }

    #[inline(always)]
    fn summarise(&self, form: Form, ty: TypeId) -> Summary {
        let variable = |deps: Deps| {
            Summary::default()
                .depending_on(deps)
                .with_free_variable(true)
        };
        let summary = match form {
            Form::WideInt(..) => return Summary::default(),
            Form::Named(_, value) => return self.summary(&[value]),
            Form::Var(name) => variable(self.deps_of(name)),
            Form::AnonymousName(_) => variable(Deps::FINAL),
            Form::Unary(Op::Cast, operand) if self.types.classes_of(ty).is_some() => {
                self.summary(&[operand]).depending_on(Deps::FINAL)
            }
            Form::Query(Op::Exists | Op::Instances, _, operand) => {
                self.summary(&[operand]).depending_on(Deps::FINAL)
            }
            Form::Binary(op, left, right) if self.short_circuit(op, left).is_some() => {
                let summary = self.summary(&[left, right]);
                summary.depending_on(Deps::ANY).with_free_variable(false)
            }
            Form::BitOf(a, _) | Form::Field(a, _) | Form::Unary(_, a) | Form::Query(_, _, a) => {
                self.summary(&[a])
            }
            Form::Binary(_, a, b) => self.summary(&[a, b]),
            Form::Ternary(_, a, b, c) => self.summary(&[a, b, c]),
            Form::Each(_, name, over, body) => self.binder_summary(&[over], &[name], body),
            Form::Call(call) => self.summary(self.items(self.calls[call].args)).calling(),
            _ => Summary::default(),
        };
        summary.open()
    }

    /// The result of `!and` or `!or`, where the left operand alone decides it.
    #[inline]
    pub(crate) fn short_circuit(&self, op: Op, left: Value) -> Option<i64> {
        let deciding = match op {
            Op::And => 0,
            Op::Or => -1,
            _ => return None,
        };
        self.to_int(left).filter(|&int| int == deciding)
    }

    #[inline]
    pub(super) fn summary(&self, parts: &[Value]) -> Summary {
        let mut summary = Summary::default();
        for &part in parts {
            summary.add(self, part);
        }
        summary
    }

    #[inline(always)]
    pub(crate) fn call(&mut self, class: ClassId, args: &[Value], origin: OriginId) -> CallId {
        let hash = hash_of((class, hash_of_slice(args)));
        let known = self.call_index.find(hash, |id| {
            let call = &self.calls[CallId::at(id as usize)];
            call.class == class && self.items(call.args) == args
        });
        match known {
            Ok(id) => return CallId::at(id as usize),
            Err(slot) => self.call_index.insert(slot, self.calls.len() as u32),
        }
        self.calls.push(Call {
            class,
            args: self.items.push(args),
            origin,
            def: None,
            open: Value::UNSET,
        })
    }

    /// The name of the unnamed `def` or `defm` that has just taken this number.
    pub(crate) fn anonymous_name(&mut self, number: u32) -> Value {
        let (form, ty) = (Form::AnonymousName(number), TypeId::STRING);
        self.add_node(Vacancy::Nowhere, form, ty, self.summarise(form, ty))
    }

    /// A call as a value, until it can be instantiated.
    pub(crate) fn open_call(&mut self, call: CallId) -> Value {
        if self.calls[call].open == Value::UNSET {
            let (form, ty) = (
                Form::Call(call),
                self.types.of_class(self.calls[call].class),
            );
            self.calls[call].open =
                self.add_node(Vacancy::Nowhere, form, ty, self.summarise(form, ty));
        }
        self.calls[call].open
    }

    #[inline(always)]
    fn intern(&mut self, form: Form, ty: TypeId) -> Value {
        let anchors = Anchors::among(match form {
            Form::Var(name) => [self.name_text(name), Value::UNSET],
            Form::Named(_, a) | Form::BitOf(a, _) | Form::Field(a, _) => [a, Value::UNSET],
            Form::Unary(_, a) | Form::Query(_, _, a) => [a, Value::UNSET],
            Form::Binary(_, a, b) | Form::Each(_, _, a, b) | Form::Ternary(_, a, _, b) => [a, b],
            _ => [Value::UNSET; 2],
        });
        let is_match = |node: &Node| node.ty == ty && node.form == form;
        self.find_node(anchors, || hash_of((form, ty)), is_match)
            .unwrap_or_else(|vacancy| self.add_node(vacancy, form, ty, self.summarise(form, ty)))
    }

    #[inline(always)]
    pub(super) fn push_node(&mut self, form: Form, ty: TypeId, parts: Summary) -> Value {
        let depth = (parts.depth + 1).min(limits::VALUE_DEPTH.most as u32 + 1);
        let size = (parts.size + 1).min(limits::VALUE_SIZE.most + 1);
        if depth as usize > limits::VALUE_DEPTH.most {
            self.exceeded = Some(limits::VALUE_DEPTH);
        } else if size > limits::VALUE_SIZE.most {
            self.exceeded = Some(limits::VALUE_SIZE);
        }
        let value = Value::node(self.nodes.len() as u32, parts.is_open);
        let is_complex = parts.is_open && (depth > DEEPEST_SIMPLE || !form.is_cheap());
        let flags = parts.flags | if is_complex { Traits::COMPLEX } else { 0 };
        self.nodes.push(Node {
            form,
            ty,
            traits: Traits(depth << Traits::DEPTH_SHIFT | flags),
            stamp: if parts.is_open { 0 } else { size as u32 },
            result: Value::UNSET,
        });
        value
    }
}
