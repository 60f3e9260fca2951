//! Every backend, and what the commands ask of them: to emit, to check and to compare.

mod check;
mod compare;
mod emitter;
mod list;
mod outputs;

pub use self::check::{Checker, Report, finding_codes};
pub use self::emitter::Emitter;
use crate::Action;
use crate::backends::interface::Backend;

fn backends() -> impl Iterator<Item = &'static Backend> {
    list::FOLDERS.iter().copied().flatten()
}

impl Action {
    /// Every action. The first is llvm-tblgen's default.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        backends().flat_map(|backend| backend.actions)
    }

    /// The action with this [name](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|action| action.name() == name)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_two_actions_share_a_name() {
        let repeated = Action::all().map(Action::name).duplicates().collect_vec();
        assert_eq!(repeated, [""; 0]);
        assert_eq!(Action::all().next(), Action::named("print-records"));
    }
}
