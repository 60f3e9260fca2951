// golden err: -null-backend %s
// golden quiet: -null-backend -no-warn-on-unused-template-args %s
class Reg<int number, string name> { int Number = number; }
multiclass Bank<int size> { def _0; }
