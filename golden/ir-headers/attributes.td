// parity inc: -gen-attrs %s
// golden intersect.err: -gen-attrs -DINTERSECT %s
class Property;
foreach name = ["FnAttr", "ParamAttr", "IntersectAnd", "IntersectMin"] in def name : Property;

class Attr<string text, list<Property> properties> {
  string AttrString = text;
  list<Property> Properties = properties;
}
class EnumAttr<string text, list<Property> properties> : Attr<text, properties>;
class TypeAttr<string text> : Attr<text, [ParamAttr]>;
class IntAttr<string text, list<Property> properties> : Attr<text, properties>;
class ConstantRangeAttr<string text> : Attr<text, []>;
class ConstantRangeListAttr;
class StrBoolAttr<string text> : Attr<text, []>;
class ComplexStrAttr<string text> : Attr<text, [IntersectMin]>;

def Width : IntAttr<"width", [ParamAttr, IntersectMin]>;
def Level10 : EnumAttr<"level10", [FnAttr, IntersectAnd]>;
def Level9 : EnumAttr<"level9", [FnAttr]>;
def Pointee : TypeAttr<"pointee">;
def Bounds : ConstantRangeAttr<"bounds">;
def Fast : StrBoolAttr<"is-fast">;
def Mode : ComplexStrAttr<"mode">;

class CompatRule<string function, string attribute = ""> {
  string CompatFunc = function;
  string AttrName = attribute;
}
def : CompatRule<"sameLevel">;
def : CompatRule<"same", "mode">;

class MergeRule<string function> { string MergeFunc = function; }
def : MergeRule<"takeWider">;

#ifdef INTERSECT
def Depth : IntAttr<"depth", [IntersectAnd]>;
#endif
