defvar Nothing = [];
