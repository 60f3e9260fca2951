class Packet<bit useLevel> {
  int Level = 5;
  bits<6> Word;
  let Word{5...3} = !cond(useLevel : Level, true : 0b001);
}
def Fast : Packet<true>;
