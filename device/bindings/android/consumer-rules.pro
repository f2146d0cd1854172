# libedgeuq.so finds these by name.
-keep class edgeuq.Native { native <methods>; }
