//! The digest in a container's header, which Direct3D 12 checks before it loads a shader.

use md5::block_api::compress;

const BLOCK: usize = 64;
const MD5_START: [u32; 4] = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476];

/// The digest of `data`, which is all of a container that follows the digest itself.
///
/// This is MD5 with other padding: the last block starts and ends with a form of the length.
pub(super) fn digest(data: &[u8]) -> [u8; 16] {
    let mut state = MD5_START;
    let (blocks, rest) = data.as_chunks::<BLOCK>();
    compress(&mut state, blocks);

    // The remaining bytes go between the two lengths if they fit, and else in a block of their own.
    let mut tail = [[0; BLOCK]; 2];
    let fits = rest.len() < BLOCK - 8;
    let (start, last) = if fits { (4, 0) } else { (0, 1) };
    tail[0][start..][..rest.len()].copy_from_slice(rest);
    tail[0][start + rest.len()] = 0x80;
    let length = data.len() as u32;
    tail[last][..4].copy_from_slice(&(length << 3).to_le_bytes());
    tail[last][BLOCK - 4..].copy_from_slice(&(length << 1 | 1).to_le_bytes());
    compress(&mut state, &tail[..=last]);

    let mut digest = [0; 16];
    digest.copy_from_slice(state.map(u32::to_le_bytes).as_flattened());
    digest
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn pads_on_both_sides_of_a_block_boundary() {
        let cases = [
            (55, 0x842e55534ba93daa93e94bd5af9b0c03),
            (56, 0x00f9cc964ff2ec81959d4a3f092ce63f),
            (63, 0x4400d428a41d0e75dc98b936693f7bfb),
            (64, 0xf42eb06ca921c878e435e3b8d4f92b13),
            (130, 0xb56c3cec1878beca5fa02cd6401be624),
        ];
        for (length, expected) in cases {
            let data: Vec<u8> = (0..length).collect();
            assert_eq!(
                u128::from_be_bytes(digest(&data)),
                expected,
                "{length} bytes"
            );
        }
    }
}
