//! The hash table in which LLVM finds an implementation by its symbol.

use std::iter::successors;

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use super::Implementation;
use crate::writers::cpp::Cpp;

/// A table has fewer buckets than this for each symbol.
const BUCKETS_PER_SYMBOL: usize = 4;

struct HashTable {
    buckets: usize,
    /// The slots in each bucket.
    depth: usize,
    /// The numbers of implementations, or 0.
    slots: Vec<usize>,
}

impl HashTable {
    /// The table with the shallowest buckets, and of those the smallest.
    fn new(implementations: &[Implementation<'_>]) -> Self {
        let hash = |it: &Implementation<'_>| xxh3_64(it.symbol.as_bytes()) as u32 as usize;
        let firsts = (implementations.iter()).dedup_by(|left, right| left.symbol == right.symbol);
        let entries = firsts.map(|it| (hash(it), it.number)).collect_vec();
        let sizes = successors(Some(entries.len().next_power_of_two()), |size| {
            Some(size * 2).filter(|&next| next < BUCKETS_PER_SYMBOL * entries.len())
        });
        let tables = sizes.map(|buckets| Self::with_buckets(&entries, buckets));
        (tables.min_by_key(|table| table.depth)).expect("there is always a first size")
    }

    fn with_buckets(entries: &[(usize, usize)], buckets: usize) -> Self {
        let mut filled = vec![Vec::new(); buckets];
        for &(hash, number) in entries {
            filled[hash % buckets].push(number);
        }
        let depth = filled.iter().map(Vec::len).fold(1, usize::max);
        let padded = |bucket: Vec<usize>| bucket.into_iter().pad_using(depth, |_| 0);
        Self {
            buckets,
            depth,
            slots: filled.into_iter().flat_map(padded).collect(),
        }
    }
}

pub(super) fn write(out: &mut Cpp, implementations: &[Implementation<'_>]) {
    let longest = implementations.iter().map(|it| it.symbol.len()).max();
    out.section("GET_LOOKUP_LIBCALL_IMPL_NAME_BODY", |out| {
        writeln!(
            out,
            "  size_t Size = Name.size();
  if (Size == 0 || Size > {})
    return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);
 return lookupLibcallImplNameImpl(Name);",
            longest.unwrap_or(0)
        );
    });
    out.section("DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME", |out| {
        write_search(out, &HashTable::new(implementations));
    });
}

fn write_search(
    out: &mut Cpp,
    HashTable {
        buckets,
        depth,
        slots,
    }: &HashTable,
) {
    writeln!(
        out,
        "static inline uint64_t hash(StringRef Str) {{
  return static_cast<uint32_t>(xxh3_64bits(Str));
}}

iota_range<RTLIB::LibcallImpl> \
RTLIB::RuntimeLibcallsInfo::lookupLibcallImplNameImpl(StringRef Name) {{
  static constexpr uint16_t HashTableNameToEnum[{}] = {{",
        slots.len()
    );
    for slot in slots {
        writeln!(out, "    {slot},");
    }
    writeln!(
        out,
        "  }};

  unsigned Idx = (hash(Name) % {buckets}) * {depth};

  for (int I = 0; I != {depth}; ++I) {{
    const uint16_t Entry = HashTableNameToEnum[Idx + I];
    const uint16_t StrOffset = RuntimeLibcallNameOffsetTable[Entry];
    const uint8_t StrSize = RuntimeLibcallNameSizeTable[Entry];
    StringRef Str(
      &RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTableStorage[StrOffset],
      StrSize);
    if (Str == Name)
      return libcallImplNameHit(Entry, StrOffset);
  }}

  return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);
}}"
    );
}
