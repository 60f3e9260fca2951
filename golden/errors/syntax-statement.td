register R0;
