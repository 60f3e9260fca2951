def 8;
