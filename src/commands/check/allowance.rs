//! `--allow`: the findings that a user has accepted.

use itertools::Itertools;

use super::verdict::Finding;
use super::{module, unused};

#[derive(Clone)]
pub(super) struct Allowance {
    code: &'static str,
    record: Option<String>,
}

impl Allowance {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let (name, record) = text.split_once('=').unzip();
        let name = name.unwrap_or(text);
        let mut codes = tdrs_emitter::finding_codes()
            .chain([unused::CODE])
            .collect_vec();
        // A module's codes take an evaluation of the embedded definitions.
        if !codes.contains(&name) {
            codes.extend(module::codes());
        }
        let Some(&code) = codes.iter().find(|&&code| code == name) else {
            return Err(match tdparse::closest_name(name, codes.iter().copied()) {
                Some(closest) => format!("no finding has this code; did you mean `{closest}`?"),
                None => "no finding has this code; each shows its own in brackets".to_owned(),
            });
        };
        let record = record.map(str::to_owned);
        Ok(Self { code, record })
    }

    pub(super) fn covers(&self, finding: &Finding) -> bool {
        finding.diagnostic.code() == Some(self.code)
            && (self.record.is_none() || self.record == finding.record)
    }
}
