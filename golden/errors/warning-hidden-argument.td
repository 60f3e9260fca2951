// golden err: -null-backend %s
// A parent's field has the name of the child's template argument.
class Base<string k> { string kind = k; }
class Boxed<string kind> : Base<"box"> { string inner = kind; }
def B : Boxed<"apple">;
