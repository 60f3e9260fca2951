//! The optional features of the hardware that a shader needs.

use tdrs_dispatch::rows::ContainerRows;

use super::Flags;

/// A feature that the hardware must have to run a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// The name of its shader flag in `defs/dxil/Flags.td`, such as `WaveOperations`.
    pub name: String,
    /// Its bit in the container's `SFI0` part, as Direct3D's `D3D_SHADER_REQUIRES_*` numbers it.
    pub bit: u32,
}

/// True 16-bit types are another feature than minimum precision, though one flag asks for both.
const NATIVE_16_BIT: (&str, u32) = ("Native16Bit", 18);

pub(crate) fn features(flags: Flags, rows: &ContainerRows) -> Vec<Feature> {
    let set = (rows.flags.iter()).filter(|row| flags.contains(Flags::bit(row.bit)));
    let features = set.filter_map(|row| {
        let (name, bit) = match Flags::bit(row.bit) {
            Flags::LOW_PRECISION if flags.contains(Flags::NATIVE_16_BIT) => NATIVE_16_BIT,
            _ => (&*row.name, row.feature?),
        };
        let name = name.to_owned();
        Some(Feature { name, bit })
    });
    features.collect()
}
