//! The spellings of floating-point literals, in every version of LLVM.

use crate::{ConstantKind, FloatType, Module, Type};

/// The bits of `text` in the type `ty`, of the given `format`. `payload` is what the brackets after
/// a `nan` hold.
pub(super) fn bits_of(
    module: &mut Module,
    (ty, format): (Type, FloatType),
    text: &str,
    payload: Option<u128>,
) -> Option<u128> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
    let fits = |bits: &u128| bits.checked_shr(format.bits()).unwrap_or(0) == 0;
    let mut own_digits = ["f0x"].into_iter().chain(format.hex_prefix());
    if let Some(digits) = own_digits.find_map(|prefix| text.strip_prefix(prefix)) {
        return hex(digits).filter(fits);
    }
    let fraction = format.fraction_bits()?;
    let exponent = (1 << (format.bits() - 1)) - (1 << fraction);
    let sign = u128::from(text.starts_with('-')) << (format.bits() - 1);
    let quiet = 1 << (fraction - 1);
    let payload = payload.filter(|&payload| payload < quiet);
    let mut rounded = |value: f64| {
        let constant = module.float(ty, value);
        match module[constant] {
            ConstantKind::Float(bits) => Some((bits, module.number(constant)?)),
            _ => None,
        }
    };
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(text);
    match magnitude {
        "inf" => Some(sign | exponent),
        "qnan" => Some(sign | exponent | quiet),
        "nan" => Some(sign | exponent | quiet | payload?),
        "snan" => Some(sign | exponent | payload.filter(|&it| it != 0)?),
        _ => match magnitude.strip_prefix("0x") {
            Some(digits) if digits.contains(['p', 'P']) => {
                Some(sign | rounded(with_binary_exponent(digits)?)?.0)
            }
            // These digits are those of a `double`, whatever the type is.
            Some(_) => {
                let bits = u64::try_from(hex(text.strip_prefix("0x")?)?).ok()?;
                let double = f64::from_bits(bits);
                if double.is_nan() {
                    let sign = u128::from(bits >> 63) << (format.bits() - 1);
                    let kept = u128::from(bits << 12 >> 12 >> (52 - fraction));
                    return (kept != 0).then_some(sign | exponent | kept);
                }
                let (bits, value) = rounded(double)?;
                (value == double).then_some(bits)
            }
            None if !magnitude.starts_with(|first: char| first.is_ascii_digit()) => None,
            None if format == FloatType::Float => Some(text.parse::<f32>().ok()?.to_bits().into()),
            None => Some(rounded(text.parse().ok()?)?.0),
        },
    }
}

/// The value of digits such as `1.8p3`.
fn with_binary_exponent(digits: &str) -> Option<f64> {
    let (significand, exponent) = digits.split_once(['p', 'P'])?;
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let significand = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent =
        i32::from(exponent.parse::<i16>().ok()?) - 4 * i32::try_from(fraction.len()).ok()?;
    // In two steps, as one power of two could leave the range of a `double` when the result does not.
    let half = exponent / 2;
    Some(significand as f64 * 2f64.powi(half) * 2f64.powi(exponent - half))
}
