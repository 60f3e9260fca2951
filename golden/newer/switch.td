class Suffix<int width> { string Text = !switch(width, 8: "b", 16: "h", "w"); }
def Byte : Suffix<8>;
def Word : Suffix<32>;

def Folded {
  int ByString = !switch("h", "b": 8, "h": 16, 32);
  int FirstMatch = !switch(1, 1: 10, 1: 20, 0);
  int Unset = !switch(1, 1: ?, 0);
}
