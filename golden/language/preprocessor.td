// parity records: -print-records %s
// parity defined: -print-records -DOUTSIDE -D OTHER %s

#define INSIDE
#ifdef INSIDE
def Defined;
#else
def NotDefined;
#endif

#ifndef OUTSIDE // A comment may follow.
def WithoutOption;
#else /* Of either kind. */
  #ifdef OTHER
def WithBothOptions;
  #endif
#endif

#ifdef NEVER
Skipped text need not be TableGen: "unclosed ( [{
#define HIDDEN
#ifdef INSIDE
#else
#endif
/*
#endif
*/
#endif

/* A comment may come first. */ #ifndef HIDDEN
def StillHidden {
#ifdef INSIDE
  int InBody = 1;
#endif
  code Untouched = [{
#ifdef NEVER
  }];
}
#endif
