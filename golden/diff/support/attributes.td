// The classes that -gen-attrs asks for.
class EnumAttr;
class TypeAttr;
class IntAttr;
class ConstantRangeAttr;
class ConstantRangeListAttr;
class StrBoolAttr;
class ComplexStrAttr;
class CompatRule;
class MergeRule<string function> { string MergeFunc = function; }
