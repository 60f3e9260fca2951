// parity inc: -gen-target-library-info %s
// parity empty.inc: -gen-target-library-info -DEMPTY %s
// golden main.inc: -gen-target-library-info --llvm-version 23 -DEMPTY %s
class FuncArgType;
foreach name = ["Void", "Ptr", "Int"] in def name : FuncArgType;

class TargetLibCall<string symbol, FuncArgType result, list<FuncArgType> arguments = []> {
  string String = symbol;
  FuncArgType ReturnType = result;
  list<FuncArgType> ArgumentTypes = arguments;
}

#ifndef EMPTY
def put : TargetLibCall<"put", Int, [Ptr, Int]>;
// Its signature ends the one above.
def grow : TargetLibCall<"?grow@\"", Ptr, [Int]>;
def by_hand : TargetLibCall<"put", ?>;
#endif
