// Conversions between types, and packing.

foreach name = ["makeDouble", "splitDouble", "bitcastI16toF16", "bitcastF16toI16",
                "bitcastI32toF32", "bitcastF32toI32", "bitcastI64toF64", "bitcastF64toI64",
                "legacyF32ToF16", "legacyF16ToF32", "legacyDoubleToFloat",
                "legacyDoubleToSInt32", "legacyDoubleToUInt32", "unpack4x8", "pack4x8"] in
  def ""#name : DXILOpClass;

class Convert<int opcode, DXILOpClass opClass, DXILOpParamType source, DXILOpParamType target,
              string doc>
    : Op<opcode, opClass, doc>, Signature<[In<source, "value", "What is converted.">], target>;

let marked = [ReadNone] in {
  def MakeDouble : Op<101, makeDouble, "Joins a low and a high 32-bit word into a double.">,
                   Yields<DoubleTy, [In<Int32Ty, "lo", "The low word.">,
                                     In<Int32Ty, "hi", "The high word.">]>,
                   From<int_dx_asdouble>;
  def SplitDouble : Op<102, splitDouble, "The low and the high 32-bit word of a double.">,
                    Signature<[in_value], SplitDoubleTy, [DoubleTy]>, From<int_dx_splitdouble>;

  def BitcastI16toF16 : Convert<124, bitcastI16toF16, Int16Ty, HalfTy, "The half with these bits.">;
  def BitcastF16toI16 : Convert<125, bitcastF16toI16, HalfTy, Int16Ty, "The bits of a half.">;
  def BitcastI32toF32 : Convert<126, bitcastI32toF32, Int32Ty, FloatTy,
                                "The float with these bits.">;
  def BitcastF32toI32 : Convert<127, bitcastF32toI32, FloatTy, Int32Ty, "The bits of a float.">;
  def BitcastI64toF64 : Convert<128, bitcastI64toF64, Int64Ty, DoubleTy,
                                "The double with these bits.">;
  def BitcastF64toI64 : Convert<129, bitcastF64toI64, DoubleTy, Int64Ty, "The bits of a double.">;

  def LegacyF32ToF16 : Convert<130, legacyF32ToF16, FloatTy, Int32Ty,
                               "Narrows a float to a half, held in the low 16 bits.">,
                       From<int_dx_legacyf32tof16>;
  def LegacyF16ToF32 : Convert<131, legacyF16ToF32, Int32Ty, FloatTy,
                               "Widens the half held in the low 16 bits to a float.">,
                       From<int_dx_legacyf16tof32>;
  def LegacyDoubleToFloat : Convert<132, legacyDoubleToFloat, DoubleTy, FloatTy,
                                    "Narrows a double to a float.">;
  def LegacyDoubleToSInt32 : Convert<133, legacyDoubleToSInt32, DoubleTy, Int32Ty,
                                     "Converts a double to a signed integer.">;
  def LegacyDoubleToUInt32 : Convert<134, legacyDoubleToUInt32, DoubleTy, Int32Ty,
                                     "Converts a double to an unsigned integer.">;

  let since = DXIL1_6 in {
    def Unpack4x8
        : Op<219, unpack4x8, "Widens the four bytes of a word to four integers.">,
          Signature<[In<Int8Ty, "unpackMode", "How each byte is extended.", values = UnpackMode>,
                     In<Int32Ty, "pk", "The four bytes.">],
                    FourOfOverloadTy, [Int16Ty, Int32Ty]>;
    def Pack4x8
        : Op<220, pack4x8, "Narrows four integers to the four bytes of a word.">,
          Signature<[In<Int8Ty, "packMode", "How each is made to fit.", values = PackMode>] #
                    !foreach(byte, !range(4), In<OverloadTy, !substr("xyzw", byte, 1),
                                                 "What becomes byte " # byte # ".">),
                    Int32Ty, [Int16Ty, Int32Ty]>;
  }
}
