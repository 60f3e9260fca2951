def Words {
  bit Starts = !match("load word", "[[:<:]]word");
  bit Ends = !match("load word", "load[[:>:]]");
  bit Inside = !match("loadword", "[[:<:]]word");
}
