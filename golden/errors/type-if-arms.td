class Pick<bit b> { int Value = !if(b, 1, "two"); }
