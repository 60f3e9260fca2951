/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
// Enum values for intrinsics.
    a_name_that_is_longer_than_the_column_it_is_in = 1,  // llvm.a.name.that.is.longer.than.the.column.it.is.in (enums.td:20)
    last,                                      // llvm.a_first (enums.td:19)
    sum,                                       // llvm.sum (enums.td:16)
    sum_all_i32,                               // llvm.sum.all.i32 (enums.td:18)
    sum_i,                                     // llvm.sum.i (enums.td:17)
    num_intrinsics = 9
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
    AK_Any = 0,
    AK_MatchType = 7,
#endif

