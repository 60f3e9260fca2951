defvar Width = 48;
assert !eq(Width, 64), "registers have 64 bits";
