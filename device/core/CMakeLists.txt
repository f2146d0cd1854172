# add_subdirectory(path/to/kit/c edgeuq), and link with edgeuq::edgeuq.
cmake_minimum_required(VERSION 3.21)
project(edgeuq C)

# A kit has the core as one file, and the repository has its parts.
file(GLOB sources edgeuq.c src/*.c src/*/*.c)
add_library(edgeuq STATIC ${sources})
add_library(edgeuq::edgeuq ALIAS edgeuq)
target_include_directories(edgeuq PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_features(edgeuq PRIVATE c_std_99)
set_target_properties(edgeuq PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
  # Unoptimised, the kernels would be tens of times slower in an app's debug build.
  target_compile_options(edgeuq PRIVATE -O2)
  target_link_libraries(edgeuq PUBLIC m)
endif()

if(PROJECT_IS_TOP_LEVEL)
  foreach(program example conformance)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} edgeuq::edgeuq)
  endforeach()
endif()
