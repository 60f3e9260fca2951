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

// Runs of arguments
defvar BufferElement = [HandleTy, Int32Ty, Int32Ty];  // Index, and byte offset in the element
defvar Texel = [HandleTy, Int32Ty, Int32Ty, Int32Ty]; // Three coordinates
defvar MaskedValues = !listsplat(OverloadTy, 4) # [Int8Ty];
defvar Alignment = [Int32Ty];

// Handles

let marked = [ReadOnly] in {
  // Resource class, range, index, whether the index varies between lanes
  def CreateHandle : Op<57, createHandle, "A handle to a resource in a declared range.">,
                     Takes<[Int8Ty, Int32Ty, Int32Ty, Int1Ty], HandleTy>, Literal<[0, 1, 3]>;

  let since = DXIL1_3, user_overload = UserObject in
  def CreateHandleForLib : Op<160, createHandleForLib, "A handle to a library's resource object.">,
                           Takes<[OverloadTy], HandleTy>;

  def GetDimensions : Op<72, getDimensions, "The size of a resource at a mip level.">,
                      Takes<[HandleTy, Int32Ty], DimensionsTy>;
  def CheckAccessFullyMapped
      : Op<71, checkAccessFullyMapped, "Whether a read's status says that every tile was mapped.">,
        Takes<[OverloadTy], Int1Ty, [Int32Ty]>;
}

let since = DXIL1_6, marked = [ReadNone] in {
  def AnnotateHandle : Op<216, annotateHandle, "Attaches a resource's properties to its handle.">,
                       Takes<[HandleTy, ResPropsTy], HandleTy>, Literal<[1]>;
  // Binding, index, whether the index varies between lanes
  def CreateHandleFromBinding
      : Op<217, createHandleFromBinding, "A handle to a resource in a range of registers.">,
        Takes<[ResBindTy, Int32Ty, Int1Ty], HandleTy>, Literal<[0, 2]>;
  // Index, whether the heap is the samplers', whether the index varies between lanes
  def CreateHandleFromHeap
      : Op<218, createHandleFromHeap, "A handle to an entry of a descriptor heap.">,
        Takes<[Int32Ty, Int1Ty, Int1Ty], HandleTy>, Literal<[1, 2]>;
}

// Reads

let marked = [ReadOnly] in {
  def CBufferLoad : Op<58, cbufferLoad, "Reads one value at a byte offset of a constant buffer.">,
                    Takes<[HandleTy, Int32Ty] # Alignment, OverloadTy, Floats # [Int8Ty] # Ints>,
                    Literal<[2]>;
  def CBufferLoadLegacy
      : Op<59, cbufferLoadLegacy, "Reads one 128-bit row of a constant buffer.">,
        Takes<[HandleTy, Int32Ty], OverloadTy,
              [CBufRetHalfTy, CBufRetFloatTy, CBufRetDoubleTy,
               CBufRetInt16Ty, CBufRetInt32Ty, CBufRetInt64Ty]>;

  // Mip level or sample, three coordinates, three offsets
  def TextureLoad : Op<66, textureLoad, "Reads one texel, unfiltered.">,
                    Takes<[HandleTy] # !listsplat(Int32Ty, 7), OverloadTy, NarrowTexels>;
  def BufferLoad : Op<68, bufferLoad, "Reads one element of a typed buffer.">,
                   Takes<BufferElement, OverloadTy, NarrowTexels>;

  let since = DXIL1_2 in
  def RawBufferLoad
      : Op<139, rawBufferLoad, "Reads the masked values from a raw or structured buffer.">,
        Takes<BufferElement # [Int8Ty] # Alignment, OverloadTy, AllTexels>, Literal<[3, 4]>;

  let since = DXIL1_9, onVectors = true in
  def RawBufferVectorLoad
      : Op<303, rawBufferVectorLoad, "Reads a whole vector from a raw or structured buffer.">,
        Takes<BufferElement # Alignment, OverloadTy, AllTexels>, Literal<[3]>;
}

// Writes

def TextureStore : Op<67, textureStore, "Writes one texel.">,
                   Takes<Texel # MaskedValues, VoidTy, NarrowScalars>;
def BufferStore : Op<69, bufferStore, "Writes one element of a typed buffer.">,
                  Takes<BufferElement # MaskedValues, VoidTy, NarrowScalars>;

let since = DXIL1_2 in
def RawBufferStore
    : Op<140, rawBufferStore, "Writes the masked values to a raw or structured buffer.">,
      Takes<BufferElement # MaskedValues # Alignment, VoidTy, Floats # Ints>, Literal<[7, 8]>;

let since = DXIL1_7 in
def TextureStoreSample : Op<225, textureStoreSample, "Writes one sample of a multisampled texel.">,
                         Takes<Texel # MaskedValues # [Int32Ty], VoidTy, NarrowScalars>,
                         Literal<[8]>;

let since = DXIL1_9, onVectors = true in
def RawBufferVectorStore
    : Op<304, rawBufferVectorStore, "Writes a whole vector to a raw or structured buffer.">,
      Takes<BufferElement # [OverloadTy] # Alignment, VoidTy, Floats # Ints>, Literal<[4]>;

// Atomics

def UpdateCounter : Op<70, bufferUpdateCounter, "Steps a buffer's hidden counter up or down.">,
                    Takes<[HandleTy, Int8Ty], Int32Ty>, NamedInDXIL<"BufferUpdateCounter">;
// Operator, three coordinates, operand
def AtomicBinOp : Op<78, atomicBinOp, "Combines a value into memory, and gives the old value.">,
                  Takes<[HandleTy] # !listsplat(Int32Ty, 4) # [OverloadTy], OverloadTy,
                        [Int32Ty, Int64Ty]>;
// The expected value, then the new one
def AtomicCompareExchange
    : Op<79, atomicCompareExchange, "Replaces a value that is as expected, and gives the old one.">,
      Takes<Texel # [OverloadTy, OverloadTy], OverloadTy, [Int32Ty, Int64Ty]>;
