//! "Did you mean".

/// The candidate nearest to a misspelt `name`, if one is near enough to suggest.
///
/// ```
/// assert_eq!(tdparse::closest_name("opcdoe", ["OpClass", "OpCode"]), Some("OpCode"));
/// assert_eq!(tdparse::closest_name("stages", ["OpClass", "OpCode"]), None);
/// ```
pub fn closest_name<'c>(
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Option<&'c str> {
    const LONGEST: usize = 256;
    if name.len() > LONGEST {
        return None;
    }
    let tolerance = ((name.len() + 1) / 3)
        .min(4)
        .min(name.len().saturating_sub(2));
    let folded = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|&candidate| candidate != name && candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|candidate| {
            (
                strsim::osa_distance(&folded, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}
