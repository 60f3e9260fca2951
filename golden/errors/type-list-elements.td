defvar Mixed = [1, "two"];
