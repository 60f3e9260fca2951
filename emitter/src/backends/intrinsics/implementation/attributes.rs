//! Each intrinsic's attributes, as two numbers: one for the function's, one for its arguments'.

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Intrinsics, NAMED_ENDING, Part, end_row};
use crate::backends::intrinsics::memory::Effects;
use crate::backends::intrinsics::properties::{
    ArgumentAttribute, FLAGS, FunctionAttributes, Properties,
};
use crate::writers::cpp::{Cpp, SuffixTable};

/// Distinct items, numbered in the order of their first use.
struct Numbering<T> {
    numbers: FxHashMap<T, usize>,
    items: Vec<T>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self {
            numbers: FxHashMap::default(),
            items: Vec::new(),
        }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// The slots that have attributes, each with the number of its set.
type SlotList = Vec<(u16, usize)>;

struct Sets<'p> {
    functions: Numbering<FunctionAttributes>,
    /// The first intrinsic that has each of `functions`.
    first_users: Vec<&'p str>,
    arguments: Numbering<&'p [ArgumentAttribute]>,
    slot_lists: Numbering<SlotList>,
    /// The most sets that one intrinsic has.
    most: usize,
}

/// An intrinsic's numbers among [`Sets::functions`] and [`Sets::slot_lists`].
type Numbers = (Option<usize>, usize);

impl<'p> Sets<'p> {
    fn add(&mut self, properties: &'p Properties<'_>, user: &'p str) -> Numbers {
        let function = properties.function;
        let has_any = function.flags.contains(&true) || function.effects != Effects::ANY;
        let number = has_any.then(|| self.functions.number(function));
        self.first_users.resize(self.functions.items.len(), user);
        let slots = properties.slots.iter();
        let slots = slots.map(|(&slot, set)| (slot, self.arguments.number(set)));
        let slots = slots.collect_vec();
        self.most = self.most.max(slots.len() + usize::from(has_any));
        (number, self.slot_lists.number(slots))
    }
}

/// The number of bits needed to number `count` items. For no items, llvm-tblgen uses 32.
fn bits_for(count: usize) -> u32 {
    match count {
        0 => 32,
        _ => count.next_power_of_two().ilog2(),
    }
}

pub(super) fn write(out: &mut Cpp, all: &Intrinsics<'_>) {
    let mut sets = Sets {
        functions: Numbering::new(),
        first_users: Vec::new(),
        arguments: Numbering::new(),
        slot_lists: Numbering::new(),
        most: 0,
    };
    let mut known = vec![None; all.properties.len()];
    let numbers = all.sorted.iter().map(|entry| {
        let add = || sets.add(all.properties_of(entry), &entry.intrinsic.llvm_name);
        *known[all.details_of(entry).properties].get_or_insert_with(add)
    });
    let numbers = numbers.collect_vec();

    let function_bits = bits_for(sets.functions.items.len() + 1);
    let no_function = (1 << function_bits) - 1;
    let slot_bits = bits_for(sets.slot_lists.items.len());
    let width = (function_bits + slot_bits).max(8).next_power_of_two();
    let part = Part {
        guard: "GET_INTRINSIC_ATTRIBUTES",
        comment: "// Add parameter attributes that are not common to all intrinsics.\n",
        ending: NAMED_ENDING,
    };
    part.write(out, |out| {
        write_argument_sets(out, &sets);
        write_function_sets(out, &sets);
        writeln!(
            out,
            "static constexpr uint{width}_t IntrinsicsToAttributesMap[] = {{"
        );
        let shift = format!(" << {slot_bits} | ");
        for (entry, (function, slots)) in all.sorted.iter().zip(numbers) {
            out.push("    ");
            out.number(function.unwrap_or(no_function));
            out.push(&shift);
            end_row(out, slots, &entry.intrinsic.llvm_name);
        }
        out.push("}; // IntrinsicsToAttributesMap\n");
        write_slot_lists(out, &sets.slot_lists.items);
        write_functions(out, slot_bits, sets.most, no_function);
    });
}

fn write_argument_sets(out: &mut Cpp, sets: &Sets<'_>) {
    out.push(
        r#"static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                Type *ArgType) {
  unsigned BitWidth = ArgType->getScalarSizeInBits();
  switch (ID) {
  default: llvm_unreachable("Invalid attribute set number");
"#,
    );
    for (number, &set) in sets.arguments.items.iter().enumerate() {
        writeln!(out, "  case {number}:\n    return AttributeSet::get(C, {{");
        for &attribute in set {
            writeln!(out, "      Attribute::{},", constructor(attribute));
        }
        out.push("    });\n");
    }
    out.push("  }\n} // getIntrinsicArgAttributeSet\n\n");
}

fn constructor(attribute: ArgumentAttribute) -> String {
    let bound = |value: u64| {
        let value = value.cast_signed();
        format!("APInt(BitWidth, {value}, /*isSigned=*/true, /*implicitTrunc=*/true)")
    };
    let arguments = match attribute {
        ArgumentAttribute::Mark {
            name: "NoCapture", ..
        } => return "getWithCaptureInfo(C, CaptureInfo::none())".to_owned(),
        ArgumentAttribute::Mark { name, .. } => name.to_owned(),
        ArgumentAttribute::Alignment(bytes) => format!("Alignment, {bytes}"),
        ArgumentAttribute::Dereferenceable(bytes) => format!("Dereferenceable, {bytes}"),
        ArgumentAttribute::Range(lower, upper) => {
            format!("Range, ConstantRange({}, {})", bound(lower), bound(upper))
        }
    };
    format!("get(C, Attribute::{arguments})")
}

fn write_function_sets(out: &mut Cpp, sets: &Sets<'_>) {
    out.push(
        r#"static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
  switch (ID) {
    default: llvm_unreachable("Invalid attribute set number");
"#,
    );
    for (number, &function) in sets.functions.items.iter().enumerate() {
        writeln!(out, "  case {number}: // {}", sets.first_users[number]);
        out.push("    return AttributeSet::get(C, {\n");
        for (flag, _) in FLAGS
            .iter()
            .zip(function.flags)
            .filter(|&(_, is_set)| is_set)
        {
            writeln!(out, "      Attribute::get(C, Attribute::{flag}),");
        }
        let effects = function.effects;
        if effects != Effects::ANY {
            let value = format!("MemoryEffects::createFromIntValue({})", effects.0);
            writeln!(out, "      // {effects}");
            writeln!(out, "      Attribute::getWithMemoryEffects(C, {value}),");
        }
        out.push("    });\n");
    }
    out.push("  }\n} // getIntrinsicFnAttributeSet\n");
}

fn write_slot_lists(out: &mut Cpp, lists: &[SlotList]) {
    let filled = lists.iter().filter(|list| !list.is_empty());
    let table = SuffixTable::unterminated(filled.map(Vec::as_slice));
    write!(
        out,
        "
namespace {{
struct ArgNoAttrIDPair {{
  uint16_t ArgNo, ArgAttrID;
}};
}} // namespace

// Number of entries: {}
static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {{\n",
        table.size()
    );
    out.suffix_rows(&table, None, "{0, 0}", |out, (slot, set)| {
        write!(out, "{{{slot}, {set}}}");
    });
    write!(
        out,
        "}}; // ArgAttrIdTable

namespace {{
struct ArgAttributesInfo {{
  uint16_t StartIndex;
  uint16_t NumAttrs;
}};
}} // namespace

// Number of entries: {}
static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {{\n",
        lists.len()
    );
    for list in lists {
        let start = if list.is_empty() {
            0
        } else {
            table.offset(list)
        };
        writeln!(out, "  {{{start}, {}}},", list.len());
    }
    out.push("}; // ArgAttributesInfoTable\n\n");
}

fn write_functions(out: &mut Cpp, slot_bits: u32, most_sets: usize, no_function: usize) {
    write!(
        out,
        r#"
template <typename IDTy>
inline std::pair<uint32_t, uint32_t> unpackID(const IDTy PackedID) {{
  constexpr uint8_t UniqAttributesBitSize = {slot_bits};
  const uint32_t FnAttrID = PackedID >> UniqAttributesBitSize;
  const uint32_t ArgAttrID = PackedID &
    maskTrailingOnes<uint32_t>(UniqAttributesBitSize);
  return {{FnAttrID, ArgAttrID}};
}}

AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id,
                                       FunctionType *FT) {{
  if (id == 0)
    return AttributeList();
  auto [FnAttrID, ArgAttrID] = unpackID(IntrinsicsToAttributesMap[id - 1]);
  using PairTy = std::pair<unsigned, AttributeSet>;
  alignas(PairTy) char ASStorage[sizeof(PairTy) * {most_sets}];
  PairTy *AS = reinterpret_cast<PairTy *>(ASStorage);

  // Construct an ArrayRef for easier range checking.
  ArrayRef<ArgAttributesInfo> ArgAttributesInfoTableAR(ArgAttributesInfoTable);
  if (ArgAttrID >= ArgAttributesInfoTableAR.size())
    llvm_unreachable("Invalid arguments attribute ID");

  auto [StartIndex, NumAttrs] = ArgAttributesInfoTableAR[ArgAttrID];
  for (unsigned Idx = 0; Idx < NumAttrs; ++Idx) {{
    auto [ArgNo, ArgAttrID] = ArgAttrIdTable[StartIndex + Idx];
    AS[Idx] = {{ArgNo,
        getIntrinsicArgAttributeSet(C, ArgAttrID, FT->getContainedType(ArgNo))}};
  }}
  if (FnAttrID != {no_function}) {{
    AS[NumAttrs++] = {{AttributeList::FunctionIndex,
                      getIntrinsicFnAttributeSet(C, FnAttrID)}};
  }}
  return AttributeList::get(C, ArrayRef(AS, NumAttrs));
}}

AttributeSet Intrinsic::getFnAttributes(LLVMContext &C, ID id) {{
  if (id == 0)
    return AttributeSet();
  auto [FnAttrID, _] = unpackID(IntrinsicsToAttributesMap[id - 1]);
  if (FnAttrID == {no_function})
    return AttributeSet();
  return getIntrinsicFnAttributeSet(C, FnAttrID);
}}
"#
    );
}
