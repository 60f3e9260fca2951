class Reg;
defset list<Reg> Regs = {
  def Stray;
}
