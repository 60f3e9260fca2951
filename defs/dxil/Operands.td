// The operands that several families share. Names are those of Microsoft's compiler.

class In<DXILOpParamType type, string name, string doc, list<DXILRule> rules = [],
         DXILEnum values = NoEnum, bit literal = false, bit optional = false, bit computed = false>
    : DXILOperand<type, name, doc, rules, values, literal, optional, computed>;

// It is neither undef nor zero.
defvar IsHandle = [DXILRule<"Instr.NoReadingUninitialized", (is_defined $this)>,
                   DXILRule<"Instr.NoReadingUninitialized", (fails (is_literal $this))>];

class HandleIn<string name, string doc, list<DXILRule> rules = []>
    : In<HandleTy, name, doc,
         IsHandle # [DXILRule<"Instr.HandleNotFromCreateHandle", (is_described $this)>] # rules>;

def in_sample : In<Int32Ty, "index", "The sample.">;

// It is defined for a first operand of these `kinds`, and undef for any other.
class CoordinateIn<DXILOpParamType type, string stem, int axis, list<DXILKind> kinds,
                   string missing = "Instr.ResourceCoordinateMiss",
                   string surplus = "Instr.ResourceCoordinateTooMany", string what = "Coordinate">
    : In<type, stem # axis, what # " " # axis # !if(axis, ", if the resource has it.", "."),
         [DefinedWhere<(has_kind $first, kinds), missing>,
          UndefWhere<(fails (has_kind $first, kinds)), surplus>], optional = !gt(axis, 0)>;

// A run of operands, of which any but the first `needed` may be undef.
class UncheckedIn<DXILOpParamType type, string stem, string what, int count, int needed = 1> {
  list<DXILOperand> all = !foreach(position, !range(count),
      In<type, stem # position, what # " " # position # ".", optional = !ge(position, needed)>);
}

// Before DXIL 1.7, the offsets of a load or a sample are encoded in the instruction.
defvar BeforeDynamicOffsets = (fails (since_version DXIL1_7));
defvar SmallLiteral = [
  DXILRule<"Instr.TextureOffset", (is_literal $this), [(is_defined $this), BeforeDynamicOffsets]>,
  DXILRule<"Instr.TextureOffset", (is_between $this, -8, 7), [BeforeDynamicOffsets]>,
];

// Offsets in texels: all that the texture's kind has, or none.
class OffsetsIn<int count, list<DXILRule> rules> {
  list<DXILOperand> all = !foreach(axis, !range(count),
      In<Int32Ty, "offset" # axis, "Texels added to coordinate " # axis # ".",
         rules # !if(axis,
                     [DXILRule<"Instr.ResourceOffsetMiss", (is_defined $this),
                               [(is_defined $offset0), (has_kind $first, KindsWith<axis>.offset)]>,
                      UndefWhere<(fails (has_kind $first, KindsWith<axis>.offset)),
                                 "Instr.ResourceOffsetTooMany">],
                     []<DXILRule>), optional = true>);
}
