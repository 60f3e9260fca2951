#ifdef FAST
#else
#else
#endif
