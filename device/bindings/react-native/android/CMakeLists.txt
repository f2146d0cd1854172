# The app's autolinking adds this folder, and defines the three targets that it links.
cmake_minimum_required(VERSION 3.13)

add_library(react_native_edgeuq STATIC ../cpp/NativeEdgeUQ.cpp ../cpp/edgeuq_bridge.c ../cpp/edgeuq.c)
set_target_properties(react_native_edgeuq PROPERTIES CXX_STANDARD 20 POSITION_INDEPENDENT_CODE ON)
target_include_directories(react_native_edgeuq PUBLIC ../cpp)
# A debug build would otherwise be many times slower.
target_compile_options(react_native_edgeuq PRIVATE $<$<COMPILE_LANGUAGE:C>:-O2>)
# React Native adds to this list with no PUBLIC or PRIVATE, and CMake forbids mixing the two forms.
target_link_libraries(react_native_edgeuq jsi reactnative react_codegen_EdgeUQSpec m)
