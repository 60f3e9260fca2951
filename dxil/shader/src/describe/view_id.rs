//! Which outputs depend on which inputs, and on the view ID.
//!
//! The runtime uses this to find the outputs that it must keep for each view. A scalar is numbered
//! `4 * row + column`, and a set of outputs has a bit for each scalar, in as many words as it needs.
//!
//! The words of the state are the number of input scalars, and then the groups. A group is the
//! number of its outputs, the set that depends on the view ID if the shader reads that, and a set
//! for each input.

use tdrs_dispatch::{Stage, Version};

use super::{Description, Element, Flags, STREAMS};

/// How one signature, or one stream of it, depends on another.
pub(crate) struct Group<'a> {
    /// The number of input scalars.
    pub(crate) inputs: u32,
    /// The number of output scalars.
    outputs: u32,
    /// One set, or no words at all.
    pub(crate) on_view_id: &'a [u32],
    /// One set for each input scalar.
    pub(crate) on_inputs: &'a [u32],
}

impl Group<'_> {
    pub(crate) fn set_words(&self) -> u32 {
        self.outputs.div_ceil(32)
    }
}

/// The scalars of one signature, or of one stream of it.
#[derive(Clone, Copy)]
struct Scalars {
    /// The number of the last one, plus one.
    count: u32,
    /// A bit for each one that belongs to an element.
    declared: u128,
}

impl Scalars {
    fn of(elements: &[Element], stream: u8) -> Self {
        let mut declared = 0;
        for element in elements.iter().filter(|it| it.stream == stream) {
            let columns = u128::from(element.in_register(element.all_columns()));
            for row in element.registers().take_while(|&row| row < 32) {
                declared |= columns << (4 * row);
            }
        }
        let count = u128::BITS - declared.leading_zeros();
        Self { count, declared }
    }
}

/// What the signatures say that a group must look like.
struct Shape {
    inputs: Scalars,
    outputs: Scalars,
    /// The count that the group starts with.
    heading: u32,
    has_view_id_set: bool,
}

fn shapes(description: &Description) -> Vec<Shape> {
    let signatures = &description.signatures;
    let inputs = Scalars::of(&signatures.inputs, 0);
    let third = Scalars::of(&signatures.third, 0);
    let outputs = |stream| Scalars::of(&signatures.outputs, stream);
    let from_inputs = |outputs: Scalars| Shape {
        inputs,
        outputs,
        heading: outputs.count,
        has_view_id_set: description.flags.contains(Flags::VIEW_ID),
    };
    match description.properties.stage() {
        Stage::Geometry => (0..STREAMS).map(outputs).map(from_inputs).collect(),
        Stage::Hull | Stage::Mesh => vec![from_inputs(outputs(0)), from_inputs(third)],
        Stage::Domain => {
            let from_patch_constants = Shape {
                inputs: third,
                outputs: outputs(0),
                heading: third.count,
                has_view_id_set: false,
            };
            vec![from_inputs(outputs(0)), from_patch_constants]
        }
        _ => vec![from_inputs(outputs(0))],
    }
}

/// The groups of the description's state, or `None` if it has none that fits its signatures.
pub(crate) fn groups(description: &Description) -> Option<Vec<Group<'_>>> {
    let mut words = description.view_id_state.as_deref()?;
    let mut take = |count: u32| words.split_off(..count as usize);
    let shapes = shapes(description);
    (take(1)? == [shapes[0].inputs.count]).then_some(())?;
    let groups = shapes.iter().map(|shape| {
        (take(1)? == [shape.heading]).then_some(())?;
        let set_words = shape.outputs.count.div_ceil(32);
        Some(Group {
            inputs: shape.inputs.count,
            outputs: shape.outputs.count,
            on_view_id: take(set_words * u32::from(shape.has_view_id_set))?,
            on_inputs: take(set_words * shape.inputs.count)?,
        })
    });
    let groups = groups.collect::<Option<_>>()?;
    words.is_empty().then_some(groups)
}

/// The state to write: the description's own if it fits the signatures, or else one in which every
/// output depends on everything. It is `None` where there are neither inputs nor outputs.
pub(crate) fn completed(description: &Description) -> Option<Vec<u32>> {
    let shapes = shapes(description);
    let given = groups(description);
    let mut words = vec![shapes[0].inputs.count];
    for (position, shape) in shapes.iter().enumerate() {
        words.push(shape.heading);
        let start = words.len();
        match &given {
            Some(groups) => {
                words.extend(groups[position].on_view_id);
                words.extend(groups[position].on_inputs);
            }
            None => depend_on_everything(&mut words, shape),
        }
        if must_be_empty(description, &shapes[position + 1..]) {
            words[start..].fill(0);
        }
    }
    words.iter().any(|&word| word != 0).then_some(words)
}

fn depend_on_everything(words: &mut Vec<u32>, shape: &Shape) {
    let mut push = |set: u128| {
        let indices = 0..shape.outputs.count.div_ceil(32);
        words.extend(indices.map(|index| (set >> (32 * index)) as u32));
    };
    if shape.has_view_id_set {
        push(shape.outputs.declared);
    }
    for input in 0..shape.inputs.count {
        let is_declared = shape.inputs.declared >> input & 1 == 1;
        push(if is_declared {
            shape.outputs.declared
        } else {
            0
        });
    }
}

/// Validator 1.6 expects empty sets in `PSV0` for every stream but the last, while later ones expect
/// the sets of the metadata. Only empty sets in both places satisfy all of them.
fn must_be_empty(description: &Description, later: &[Shape]) -> bool {
    description.properties.stage() == Stage::Geometry
        && description.validator < Version::new(1, 7)
        && later.iter().any(|shape| shape.outputs.count > 0)
}
