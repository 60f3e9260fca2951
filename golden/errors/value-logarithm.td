def Align { int Log = !logtwo(0); }
