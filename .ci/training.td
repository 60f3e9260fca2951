// A made-up target, on which .ci/train profiles what real ones do most: multiclasses within
// multiclasses, encodings, patterns and look-ups by name.

include "llvm/Target/Target.td"

foreach i = 0...31 in
def R#i : Register<"r"#i> {
  let HWEncoding{4...0} = i;
}

foreach size = [8, 16, 32, 64] in {
  def GPR#size : RegisterClass<"Training", [!cast<ValueType>("i"#size)], size,
                               (add (sequence "R%u", 0, 31))>;
  foreach unit = ["Add", "Mul"] in
    def Write#unit#size : SchedWrite;
}

class Encoding<bits<7> opcode, bits<3> form, int size> {
  bits<5> rd;
  bits<5> rs1;
  bits<12> operand;
  field bits<32> Inst;

  let Inst{31...20} = operand;
  let Inst{19...15} = rs1;
  let Inst{14...12} = form;
  let Inst{11...7} = rd;
  let Inst{6...1} = opcode{5...0};
  let Inst{0} = !eq(size, 64);
}

class Base<string text, dag results, dag inputs, list<dag> pattern> : Instruction {
  let Namespace = "Training";
  let OutOperandList = results;
  let InOperandList = inputs;
  let AsmString = !strconcat(text, "\t$rd, $rs1, $operand");
  let Pattern = pattern;
  bit IsMasked = false;
  bits<2> Policy = 0;
  string Family = !subst("_MASK", "", !subst("_rr", "", !subst("_ri", "", NAME)));
  let TSFlags{0} = IsMasked;
  let TSFlags{2...1} = Policy;
}

multiclass Masking<string text, bits<7> opcode, bits<3> form, int size, dag inputs, dag value> {
  defvar registers = !cast<RegisterClass>("GPR"#size);
  def "" : Base<text, (outs registers:$rd), inputs, [(set registers:$rd, value)]>,
           Encoding<opcode, form, size>;
  let IsMasked = true, Policy = 0b11, Constraints = "$rs1 = $rd" in
  def _MASK : Base<text#".m", (outs registers:$rd), !con(inputs, (ins GPR8:$mask)), []>,
              Encoding<opcode, !xor(form, 4), size>;
  def : Pat<value, !setdagop(inputs, !cast<Instruction>(NAME))>, Sched<[]>;
}

multiclass Forms<string text, bits<7> opcode, SDPatternOperator node, bit isSlow = false> {
  foreach size = [8, 16, 32, 64] in {
    defvar registers = !cast<RegisterClass>("GPR"#size);
    defvar write = !cast<SchedWrite>("Write"#!if(isSlow, "Mul", "Add")#size);
    defvar suffix = !cond(!eq(size, 8) : "b", !eq(size, 16) : "h", true : "w");
    let SchedRW = [write] in {
      defm _#size#_rr : Masking<text#suffix, opcode, 0, size,
                                (ins registers:$rs1, registers:$operand),
                                (node registers:$rs1, registers:$operand)>;
      if !gt(size, 8) then
        defm _#size#_ri : Masking<text#"i"#suffix, opcode, 1, size,
                                  (ins registers:$rs1, i32imm:$operand),
                                  (node registers:$rs1, imm:$operand)>;
    }
  }
}

defvar nodes = [add, sub, mul, xor];

foreach i = 0...599 in
  defm OP#i : Forms<"op"#i, !and(i, 127), nodes[!and(i, 3)], !eq(!and(i, 3), 2)>;
