# libedgeuq_dart.so, for Android's NDK or a desktop's Dart VM.
cmake_minimum_required(VERSION 3.18)
project(edgeuq_dart C)

add_library(edgeuq_dart SHARED edgeuq_bridge.c edgeuq.c)
target_link_libraries(edgeuq_dart PRIVATE m)
# A debug build would otherwise be many times slower.
target_compile_options(edgeuq_dart PRIVATE -O2)
if(NOT APPLE)
  # Google Play asks for 16 KB pages, and NDK r27 and older link at 4 KB.
  target_link_options(edgeuq_dart PRIVATE -Wl,-z,max-page-size=16384 -Wl,-z,common-page-size=16384)
endif()
