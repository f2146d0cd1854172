# libedgeuq.so, for Android's NDK or a desktop JVM.
cmake_minimum_required(VERSION 3.18)
project(edgeuq C)

add_library(edgeuq SHARED src/main/cpp/edgeuq_jni.c core/edgeuq_bridge.c core/edgeuq.c)
if(NOT ANDROID)
  find_package(JNI)
endif()
target_include_directories(edgeuq PRIVATE core ${JAVA_INCLUDE_PATH} ${JAVA_INCLUDE_PATH2})
target_link_libraries(edgeuq PRIVATE m)
# A debug build would otherwise be many times slower.
target_compile_options(edgeuq PRIVATE -O2)
if(NOT APPLE AND NOT WIN32)
  # Google Play asks for 16 KB pages, and NDK r27 and older link at 4 KB.
  target_link_options(edgeuq PRIVATE -Wl,-z,max-page-size=16384 -Wl,-z,common-page-size=16384)
endif()
