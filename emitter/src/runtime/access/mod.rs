// The files of this folder, which say which calls read or write a resource.
runtime!(ACCESS:);
