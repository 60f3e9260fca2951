//! What an evaluator starts from: its settings, and the state that an earlier one saved.

use std::sync::Arc;

use super::Evaluator;
use super::damage::Damage;
use super::entry::Entry;
use super::provenance::Provenance;
use super::scope::Scope;
use super::substitution::Bindings;
use crate::diagnostic::Fault;
use crate::id::{IdVec, SOME_ROOM};
use crate::store::{Extents, MulticlassId, OriginId, Store};
use crate::version::Language;

const DEFAULT_MOST_ERRORS: usize = 20;

/// All that shapes a run besides its files.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) language: Language,
    pub(crate) macros: Vec<Arc<[u8]>>,
    pub(crate) warns_of_unused_params: bool,
    pub(crate) most_errors: usize,
    pub(crate) indexes_names: bool,
    pub(crate) traced_origins: Vec<OriginId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::default(),
            macros: Vec::new(),
            warns_of_unused_params: true,
            most_errors: DEFAULT_MOST_ERRORS,
            indexes_names: false,
            traced_origins: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) anonymous: u32,
    pub(super) records: usize,
    pub(super) fields: usize,
    pub(super) iterations: usize,
    /// The cases of `!cond` that were not needed and ran into a limit.
    pub(super) runaway_cases: usize,
}

/// An evaluator between two top-level statements.
#[derive(Clone)]
pub(crate) struct State {
    store: Store,
    scope: Scope,
    bindings: Bindings,
    multiclass_bodies: IdVec<MulticlassId, Arc<Vec<Entry>>>,
    extents: Extents,
    provenance: Provenance,
    damage: Damage,
    counts: Counts,
    messages: Vec<Fault>,
}

impl State {
    /// A copy that can grow without being moved at once.
    pub(crate) fn working_copy(&self) -> Self {
        let mut copy = self.clone();
        // Only a little: unused room becomes resident once it is freed and handed out again.
        copy.store.make_room(SOME_ROOM / 8);
        copy
    }

    pub(crate) fn size(&self) -> usize {
        self.store.size()
    }
}

impl Evaluator {
    pub(crate) fn new(settings: &Settings) -> Self {
        let state = State {
            store: Store::new(settings.language),
            scope: Scope::default(),
            bindings: Bindings::default(),
            multiclass_bodies: IdVec::default(),
            extents: Extents::default(),
            provenance: Provenance::default(),
            damage: Damage::default(),
            counts: Counts::default(),
            messages: Vec::new(),
        };
        let mut evaluator = Self::resumed(state, settings);
        evaluator.scope.meanings.make_room(SOME_ROOM / 2);
        evaluator.store.mention_log = settings.indexes_names.then(Vec::new);
        (evaluator.store.trails.origins).extend(&settings.traced_origins);
        evaluator
    }

    pub(crate) fn resumed(state: State, settings: &Settings) -> Self {
        Self {
            store: state.store,
            scope: state.scope,
            bindings: state.bindings,
            multiclass_bodies: state.multiclass_bodies,
            extents: state.extents,
            provenance: state.provenance,
            damage: state.damage,
            counts: state.counts,
            messages: state.messages,
            settings: settings.clone(),
            input: Default::default(),
            regexes: Default::default(),
            repeats: Default::default(),
            ancestry: Default::default(),
            dag_names: Default::default(),
            calls_in_def: None,
            stack: Default::default(),
            spare_drafts: Default::default(),
            operands: Vec::new(),
            spare_bindings: Vec::new(),
            current: None,
            multiclass: None,
            loops: Vec::new(),
            lets: Vec::new(),
            defsets: Vec::new(),
            finishing: None,
            is_for_record: false,
            instantiation: Default::default(),
            needless_depth: 0,
            tracer: Default::default(),
        }
    }

    /// A copy of what lasts, which is all that there is after a batch.
    pub(crate) fn state(&self) -> State {
        State {
            store: self.store.clone(),
            scope: self.scope.clone(),
            bindings: self.bindings.clone(),
            multiclass_bodies: self.multiclass_bodies.clone(),
            extents: self.extents.clone(),
            provenance: self.provenance.clone(),
            damage: self.damage.clone(),
            counts: self.counts,
            messages: self.messages.clone(),
        }
    }

    /// The [`State::size`] that a copy would have.
    pub(crate) fn state_size(&self) -> usize {
        self.store.size()
    }
}
