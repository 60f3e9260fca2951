def Add;
#endif
