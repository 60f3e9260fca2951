#ifdef FAST
#endif
