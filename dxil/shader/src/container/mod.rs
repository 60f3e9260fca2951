//! The DXIL container: the file that Direct3D 12 loads.

mod bytes;
mod digest;
mod order;
mod signature;
mod state;

use md5::{Digest, Md5};
use tdrs_dispatch::rows::ContainerRows;
use tdrs_dispatch::{Signature, Stage, Version};

use self::bytes::Bytes;
use crate::Description;

const HEADER_SIZE: u32 = 32;
const PART_HEADER_SIZE: u32 = 8;
/// Where the digest lies in the header. It covers all that follows it.
const DIGEST: std::ops::Range<usize> = 4..20;

/// The signed container of a shader that has passed the check.
pub(crate) fn write(description: &Description, bitcode: &[u8], rows: &ContainerRows) -> Vec<u8> {
    let signature = |which| signature::part(description, which, rows);
    let mut parts = vec![
        (b"SFI0", features(description)),
        (b"ISG1", signature(Signature::Inputs)),
        (b"OSG1", signature(Signature::Outputs)),
    ];
    if !description.signatures.third.is_empty() {
        parts.push((b"PSG1", signature(Signature::PatchConstants)));
    }
    parts.push((b"PSV0", state::part(description)));
    parts.push((b"HASH", hash(bitcode)));
    parts.push((b"DXIL", program(description, bitcode)));
    assemble(&parts)
}

fn assemble(parts: &[(&[u8; 4], Bytes)]) -> Vec<u8> {
    let mut size = HEADER_SIZE + 4 * parts.len() as u32;
    let mut offsets = Vec::new();
    for (_, data) in parts {
        offsets.push(size);
        size += PART_HEADER_SIZE + data.len();
    }

    let mut out = Bytes(Vec::with_capacity(size as usize));
    out.bytes(b"DXBC");
    out.bytes(&[0; 16]);
    // The container's format is version 1.0.
    out.half_word(1);
    out.half_word(0);
    out.words(&[size, parts.len() as u32]);
    out.words(&offsets);
    for (name, data) in parts {
        out.bytes(*name);
        out.word(data.len());
        out.bytes(&data.0);
    }

    let Bytes(mut container) = out;
    let digest = digest::digest(&container[DIGEST.end..]);
    container[DIGEST].copy_from_slice(&digest);
    container
}

/// `SFI0`: the optional features that the hardware must have.
fn features(description: &Description) -> Bytes {
    let bits = (description.features.iter()).fold(0u64, |bits, feature| bits | 1 << feature.bit);
    Bytes(bits.to_le_bytes().into())
}

/// `HASH`: the name by which tools and caches know the shader.
fn hash(bitcode: &[u8]) -> Bytes {
    let mut out = Bytes::default();
    // No flags: the hash does not include the source.
    out.word(0);
    out.bytes(&Md5::digest(bitcode));
    out
}

/// `DXIL`: the bitcode, after a header for the program and one for the bitcode itself.
fn program(description: &Description, bitcode: &[u8]) -> Bytes {
    const PROGRAM_HEADER_SIZE: u32 = 8;
    const BITCODE_HEADER_SIZE: u32 = 16;
    let Version { major, minor } = description.version;
    let stage = stage_number(description.properties.stage());
    let length = bitcode.len() as u32;
    let size = PROGRAM_HEADER_SIZE + BITCODE_HEADER_SIZE + length;

    let mut out = Bytes::default();
    out.words(&[stage << 16 | 6 << 4 | minor, size.div_ceil(4)]);
    out.bytes(b"DXIL");
    out.words(&[major << 8 | minor, BITCODE_HEADER_SIZE, length]);
    out.bytes(bitcode);
    out.pad(4);
    out
}

fn stage_number(stage: Stage) -> u32 {
    match stage {
        Stage::Pixel => 0,
        Stage::Vertex => 1,
        Stage::Geometry => 2,
        Stage::Hull => 3,
        Stage::Domain => 4,
        Stage::Compute => 5,
        Stage::Mesh => 13,
        Stage::Amplification => 14,
        _ => unreachable!("a description has one of eight stages"),
    }
}
