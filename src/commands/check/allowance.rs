//! `--allow`: the findings that a user has accepted.

use itertools::Itertools;

use super::verdict::Finding;

#[derive(Clone)]
pub(super) struct Allowance {
    code: &'static str,
    record: Option<String>,
}

impl Allowance {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let (name, record) = text.split_once('=').unzip();
        let name = name.unwrap_or(text);
        let codes = tdrs_emitter::finding_codes().collect_vec();
        let Some(&code) = codes.iter().find(|&&code| code == name) else {
            return Err(match tdparse::closest_name(name, codes.iter().copied()) {
                Some(closest) => format!("no finding has this code; did you mean `{closest}`?"),
                None => format!("the codes are {}", codes.join(", ")),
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
