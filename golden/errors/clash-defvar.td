defvar Width = 32;
defvar Width = 64;
