# Stands in for an Android app's build. React Native's own sources are in package/, and build.mjs
# has written linked.cmake and generated/.
cmake_minimum_required(VERSION 3.18)
project(host C CXX)
set(CMAKE_CXX_STANDARD 20)
include(linked.cmake)
set(common package/ReactCommon)

add_library(jsi STATIC ${common}/jsi/jsi/jsi.cpp ${common}/jsc/JSCRuntime.cpp)
target_include_directories(jsi SYSTEM PUBLIC ${common} ${common}/jsi ${common}/jsc /usr/include/webkitgtk-4.1)
target_link_libraries(jsi PUBLIC javascriptcoregtk-4.1)

# Folly is not packaged, and the module passes none of its values.
file(WRITE ${common}/react/bridging/Dynamic.h "")
add_library(reactnative STATIC ${common}/react/nativemodule/core/ReactCommon/TurboModule.cpp)
target_include_directories(reactnative SYSTEM PUBLIC ${common}/callinvoker ${common}/react/nativemodule/core)
target_compile_definitions(reactnative PUBLIC NDEBUG)
target_link_libraries(reactnative PUBLIC jsi)

add_library(react_codegen_${LIBRARY_NAME} INTERFACE)
target_include_directories(react_codegen_${LIBRARY_NAME} SYSTEM INTERFACE generated)

add_subdirectory(${MODULE_FOLDER} module)
add_library(common_flags INTERFACE)
target_compile_options(common_flags INTERFACE -Wall -Werror)
target_link_libraries(${MODULE_TARGET} common_flags)

add_executable(host main.cpp)
target_compile_definitions(host PRIVATE MODULE_CLASS=${MODULE_CLASS} MODULE_HEADER="${MODULE_CLASS}.h")
target_link_libraries(host ${MODULE_TARGET})
