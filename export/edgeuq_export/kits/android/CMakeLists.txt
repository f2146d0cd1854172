# libedgeuq.so, for Android's NDK or a desktop JVM. Give it onnxruntime with
# -DORT_INCLUDE=(the folder of onnxruntime_c_api.h) and -DORT_LIBRARY=(libonnxruntime.so).
cmake_minimum_required(VERSION 3.18)
project(edgeuq C)

add_library(edgeuq SHARED edgeuq_jni.c ../c/edgeuq.c)
if(NOT ANDROID)
  find_package(JNI)
endif()
target_include_directories(edgeuq PRIVATE ../c ${ORT_INCLUDE} ${JAVA_INCLUDE_PATH} ${JAVA_INCLUDE_PATH2})
target_link_libraries(edgeuq PRIVATE ${ORT_LIBRARY} m)
target_compile_options(edgeuq PRIVATE -O2)
