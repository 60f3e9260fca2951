// Short words are looked up in a cache, and short strings are searched in their own way.
def fifteen_letters;
def fifteen_letters_;
def fifteen_letters_a;
def fifteen_letters_b;
def a_name_of_thirty_two_letters_abc;
def a_name_of_thirty_two_letters_abcd;

def Uses {
  dag All = (fifteen_letters fifteen_letters_, fifteen_letters_a, fifteen_letters_b,
             a_name_of_thirty_two_letters_abc, a_name_of_thirty_two_letters_abcd, fifteen_letters);
  string Long = !interleave(!listsplat("aab", 30), "");
  list<string> Replaced = [!subst("ab", "-", "aabaab"), !subst("ab", "-", Long), !subst("abc", "", "ab")];
  list<int> Found = [!find("aab", "ab"), !find(Long, "ba", 70), !find("ab", ""), !find("", "a")];
}
def last;
