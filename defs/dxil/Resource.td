// Handles, and access to buffers and textures without a sampler.

foreach name = ["createHandle", "createHandleForLib", "annotateHandle", "createHandleFromBinding",
                "createHandleFromHeap", "getDimensions", "checkAccessFullyMapped", "cbufferLoad",
                "cbufferLoadLegacy", "bufferLoad", "bufferStore", "bufferUpdateCounter",
                "rawBufferLoad", "rawBufferStore", "rawBufferVectorLoad", "rawBufferVectorStore",
                "textureLoad", "textureStore", "textureStoreSample", "atomicBinOp",
                "atomicCompareExchange"] in
  def ""#name : DXILOpClass;

defvar NarrowTexels = [ResRetHalfTy, ResRetFloatTy, ResRetInt16Ty, ResRetInt32Ty];
defvar AllTexels = [ResRetHalfTy, ResRetFloatTy, ResRetDoubleTy,
                    ResRetInt16Ty, ResRetInt32Ty, ResRetInt64Ty];

// Handles

def in_nonUniform : In<Int1Ty, "nonUniformIndex", "Whether the index may differ between lanes.",
                       literal = true>;
class RegisterIn<dag test>
    : In<Int32Ty, "index", "The register, which does not count from the start of the range.",
         [DXILRule<"Instr.OpConstRange", test>]>;
class InModule<dag test> : DXILRule<"Sm.OpcodeInInvalidFunction", test>;

let marked = [ReadOnly] in {
  def CreateHandle
      : Op<57, createHandle, "A handle to a resource in a declared range.">,
        Signature<[In<Int8Ty, "resourceClass", "Its class.", values = ResourceClass,
                      literal = true>,
                   In<Int32Ty, "rangeId", "Its position among the resources of that class.",
                      [DXILRule<"Instr.OpConstRange", (is_declared $this, $resourceClass)>],
                      literal = true>,
                   RegisterIn<(is_in_declared $this, $rangeId, $resourceClass)>, in_nonUniform],
                  HandleTy>,
        Obeys<[InModule<(fails (in_library))>]> {
    let stages = [Stages<DXIL1_0, [all_stages]>, Stages<DXIL1_6, [removed]>];
  }

  let since = DXIL1_3, user_overload = UserObject in
  def CreateHandleForLib
      : Op<160, createHandleForLib, "A handle to a library's resource object.">,
        Signature<[In<OverloadTy, "Resource", "What the resource's global variable holds.">],
                  HandleTy>,
        Obeys<[InModule<(in_library)>]>;

  def GetDimensions
      : Op<72, getDimensions, "The size of a resource at a mip level.">,
        Signature<[HandleIn<"handle", "The resource.",
                            [OfKind<TextureKinds # BufferKinds, "Instr.ResourceKindForGetDim">]>,
                   In<Int32Ty, "mipLevel", "The level. A buffer has none.",
                      [UndefWhere<(has_kind $first, BufferKinds), "Instr.MipLevelForGetDimension">],
                      optional = true>], DimensionsTy>;
  def CheckAccessFullyMapped
      : Op<71, checkAccessFullyMapped, "Whether a read's status says that every tile was mapped.">,
        Signature<[In<OverloadTy, "status", "The last field of what the read returned.",
                      [DXILRule<"Instr.CheckAccessFullyMapped", (is_status $this)>]>],
                  Int1Ty, [Int32Ty]>;
}

let since = DXIL1_6, marked = [ReadNone] in {
  def AnnotateHandle
      : Op<216, annotateHandle, "Attaches a resource's properties to its handle.">,
        Signature<[In<HandleTy, "res", "The bare handle.">,
                   In<ResPropsTy, "props", "The two words that describe the resource.", [
                     DXILRule<"Instr.OpConstRange", (is_described $this)>,
                     DXILRule<"Instr.ReorderCoherentRequiresSM69", (since_version DXIL1_9),
                              [(is_reorder_coherent $this)]>,
                     DXILRule<"Sm.IncompatibleShaderModel", (since_version DXIL1_7),
                              [(has_class $this, ResourceClass_UAV), (has_kind $this, MultisampledKinds)]>,
                   ], literal = true>], HandleTy>;
  def CreateHandleFromBinding
      : Op<217, createHandleFromBinding, "A handle to a resource in a range of registers.">,
        Signature<[In<ResBindTy, "bind", "The first and last register, the space and the class.",
                      [DXILRule<"Instr.OpConstRange", (is_valid_binding $this)>], literal = true>,
                   RegisterIn<(is_in_binding $this, $bind)>, in_nonUniform], HandleTy>;
  def CreateHandleFromHeap
      : Op<218, createHandleFromHeap, "A handle to an entry of a descriptor heap.">,
        Signature<[In<Int32Ty, "index", "The entry.">,
                   In<Int1Ty, "samplerHeap", "Whether the heap is the samplers'.", literal = true>,
                   in_nonUniform], HandleTy>;
}

// Operands of reads and writes

defvar ByteKinds = [ResourceKind_RawBuffer, ResourceKind_StructuredBuffer];
defvar LoadableKinds = !listremove(TextureKinds, CubeKinds);

def Readable : OfClass<[ResourceClass_SRV, ResourceClass_UAV], "Instr.ResourceClassForLoad">;
def Writable : OfClass<[ResourceClass_UAV], "Instr.ResourceClassForUAVStore">;

// A buffer and a place in it, by the names of the three.
class PlaceIn<DXILRule access, list<DXILKind> kinds, string buffer, string index, string offset> {
  defvar isStructured = (has_kind $first, ResourceKind_StructuredBuffer);
  list<DXILOperand> all = [
    HandleIn<buffer, "The buffer.",
             [access, OfKind<kinds, "Instr.ResourceKindForBufferLoadStore">]>,
    In<Int32Ty, index, "The element, or in a raw buffer the byte.">,
    In<Int32Ty, offset, "In a structured buffer, the byte within the element.",
       [DefinedWhere<isStructured, "Instr.CoordinateCountForStructBuf">,
        UndefWhere<(fails isStructured), "Instr.CoordinateCountForRawTypedBuf">,
        DXILRule<"Documented.OperandRange", (is_inside $this, $first, 1), [isStructured]>],
       optional = true>,
  ];
}

// Three integer coordinates. The validator leaves their number to the shader's author.
class TexelIn<string stem> {
  list<DXILOperand> all = !foreach(axis, !range(3),
      CoordinateIn<Int32Ty, stem, axis, KindsWith<axis>.coordinate,
                   "Documented.Coordinates", "Documented.Coordinates">);
}

def in_alignment : In<Int32Ty, "alignment", "What the address is a multiple of, in bytes.",
                      [DXILRule<"Instr.ConstAlignForRawBuf", (is_literal $this)>], literal = true>;

// Four values, and the mask that says which of them are written.
class WrittenIn<bit declaredConst> {
  list<DXILOperand> all = !foreach(lane, !range(4),
      In<OverloadTy, "value" # lane, "Component " # lane # ", if the mask has it.",
         [DefinedWhere<(has_any_bit $mask, !shl(1, lane)), "Instr.UndefinedValueForUAVStore">,
          UndefWhere<(fails (has_any_bit $mask, !shl(1, lane))),
                     "Instr.WriteMaskMatchValueForUAVStore">], optional = !gt(lane, 0)>) # [
    In<Int8Ty, "mask", "The components that are written, from the first on.", [
      MustBeLiteral,
      DXILRule<"Instr.WriteMaskGapForUAV", (is_one_of $this, 1, 3, 7, 15)>,
      DXILRule<"Instr.WriteMaskForTypedUAVStore", (is_one_of $this, ComponentMask_All),
               [(fails (has_kind $first, ByteKinds))]>,
    ], ComponentMask, literal = declaredConst>];
}

// Reads

// The validator looks at the buffer only where the offset is a literal.
class ConstantsIn<string name, string doc, int unit> {
  list<DXILOperand> all = [
    HandleIn<"handle", "The constant buffer.">,
    In<Int32Ty, name, doc,
       [DXILRule<"Instr.CBufferClassForCBufferHandle", (has_class $first, ResourceClass_CBuffer),
                 [(is_literal $this)]>,
        DXILRule<"Instr.CBufferOutOfBound", (is_inside $this, $first, unit)>]>,
  ];
}

defvar IsUAV = (has_class $first, ResourceClass_UAV);
defvar IsMultisampled = (has_kind $first, MultisampledKinds);

let marked = [ReadOnly] in {
  def CBufferLoad
      : Op<58, cbufferLoad, "Reads one value at a byte offset of a constant buffer.">,
        Signature<ConstantsIn<"byteOffset", "Where the value starts.", 1>.all # [in_alignment],
                  OverloadTy, Floats # [Int8Ty] # Ints>;
  def CBufferLoadLegacy
      : Op<59, cbufferLoadLegacy, "Reads one 128-bit row of a constant buffer.">,
        Signature<ConstantsIn<"regIndex", "The row.", 16>.all, OverloadTy,
                  [CBufRetHalfTy, CBufRetFloatTy, CBufRetDoubleTy,
                   CBufRetInt16Ty, CBufRetInt32Ty, CBufRetInt64Ty]>;

  def TextureLoad
      : Op<66, textureLoad, "Reads one texel, unfiltered.">,
        Signature<[HandleIn<"srv", "The texture.",
                            [Readable, OfKind<LoadableKinds, "Instr.ResourceKindForTextureLoad">]>,
                   In<Int32Ty, "mipLevelOrSampleCount",
                      "The sample of a multisampled texture, or else the mip level of an SRV.",
                      [DefinedWhere<IsMultisampled, "Instr.SampleIndexForLoad2DMS">,
                       DXILRule<"Instr.MipOnUAVLoad", (fails (is_defined $this)),
                                [IsUAV, (fails IsMultisampled)]>], optional = true>] #
                  TexelIn<"coord">.all #
                  OffsetsIn<3, SmallLiteral # [UndefWhere<IsUAV, "Instr.OffsetOnUAVLoad">]>.all,
                  OverloadTy, NarrowTexels>;
  def BufferLoad : Op<68, bufferLoad, "Reads one element of a typed buffer.">,
                   Signature<PlaceIn<Readable, BufferKinds, "srv", "index", "wot">.all,
                             OverloadTy, NarrowTexels>;

  let since = DXIL1_2 in
  def RawBufferLoad
      : Op<139, rawBufferLoad, "Reads the masked values from a raw or structured buffer.">,
        Signature<PlaceIn<Readable, ByteKinds, "srv", "index", "elementOffset">.all #
                  [In<Int8Ty, "mask", "The components that are read.", values = ComponentMask,
                      literal = true>, in_alignment], OverloadTy, AllTexels> {
    let overloads = [Overloads<DXIL1_2, NarrowTexels>, Overloads<DXIL1_3, AllTexels>];
  }

  let since = DXIL1_9, onVectors = true in
  def RawBufferVectorLoad
      : Op<303, rawBufferVectorLoad, "Reads a whole vector from a raw or structured buffer.">,
        Signature<PlaceIn<Readable, ByteKinds, "buf", "index", "elementOffset">.all #
                  [in_alignment], OverloadTy, AllTexels>;
}

// Writes

def TextureStore
    : Op<67, textureStore, "Writes one texel.">,
      Signature<[HandleIn<"srv", "The texture.",
                          [Writable, OfKind<LoadableKinds, "Instr.ResourceKindForTextureStore">]>] #
                TexelIn<"coord">.all # WrittenIn<false>.all, VoidTy, NarrowScalars>;
def BufferStore : Op<69, bufferStore, "Writes one element of a typed buffer.">,
                  Signature<PlaceIn<Writable, BufferKinds, "uav", "coord0", "coord1">.all #
                            WrittenIn<false>.all, VoidTy, NarrowScalars>;

defvar WrittenPlace = PlaceIn<Writable, ByteKinds, "uav", "index", "elementOffset">.all;

let since = DXIL1_2 in
def RawBufferStore
    : Op<140, rawBufferStore, "Writes the masked values to a raw or structured buffer.">,
      Signature<WrittenPlace # WrittenIn<true>.all # [in_alignment], VoidTy, Floats # Ints> {
  let overloads = [Overloads<DXIL1_2, NarrowScalars>, Overloads<DXIL1_3, Floats # Ints>];
}

let since = DXIL1_7 in
def TextureStoreSample
    : Op<225, textureStoreSample, "Writes one sample of a multisampled texel.">,
      Signature<[HandleIn<"srv", "The texture.">] #
                UncheckedIn<Int32Ty, "coord", "Coordinate", 3>.all #
                UncheckedIn<OverloadTy, "value", "Component", 4>.all #
                [In<Int8Ty, "mask", "The components that are written.", values = ComponentMask,
                    literal = true>, In<Int32Ty, "sampleIdx", "The sample.">],
                VoidTy, NarrowScalars>;

let since = DXIL1_9, onVectors = true in
def RawBufferVectorStore
    : Op<304, rawBufferVectorStore, "Writes a whole vector to a raw or structured buffer.">,
      Signature<WrittenPlace #
                [In<OverloadTy, "value0", "What is written.",
                    [DXILRule<"Instr.UndefinedValueForUAVStore", (is_defined $this)>]>,
                 in_alignment], VoidTy, Floats # Ints>;

// Atomics

def UpdateCounter
    : Op<70, bufferUpdateCounter, "Steps a buffer's hidden counter up or down.">,
      Signature<[HandleIn<"uav", "The buffer.",
                          [OfClass<[ResourceClass_UAV], "Instr.BufferUpdateCounterOnUAV">,
                           OfKind<[ResourceKind_StructuredBuffer], "Sm.CounterOnlyOnStructBuf">,
                           DXILRule<"Instr.BufferUpdateCounterOnResHasCounter",
                                    (has_counter $this)>]>,
                 In<Int8Ty, "inc", "1 or -1.",
                    [MustBeLiteral, DXILRule<"Documented.OperandRange", (is_one_of $this, 1, -1)>]>],
                Int32Ty>,
      NamedInDXIL<"BufferUpdateCounter">;

class Atomic<int opcode, DXILOpClass opClass, string doc, list<DXILOperand> before,
             list<DXILOperand> after>
    : Op<opcode, opClass, doc>,
      Signature<[HandleIn<"handle", "The buffer or texture.",
                          [OfClass<[ResourceClass_UAV], "Instr.AtomicIntrinNonUAV">]>] #
                before # TexelIn<"offset">.all # after, OverloadTy, [Int32Ty, Int64Ty]> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>, Overloads<DXIL1_6, [Int32Ty, Int64Ty]>];
}

def AtomicBinOp
    : Atomic<78, atomicBinOp, "Combines a value into memory, and gives the old value.",
             [In<Int32Ty, "atomicOp", "How they are combined.", values = AtomicBinOpCode>],
             [In<OverloadTy, "newValue", "The value that is combined.">]>;
def AtomicCompareExchange
    : Atomic<79, atomicCompareExchange,
             "Replaces a value that is as expected, and gives the old one.", [],
             [In<OverloadTy, "compareValue", "The value that is expected.">,
              In<OverloadTy, "newValue", "The value that replaces it.">]>;
