cmake_minimum_required(VERSION 3.25...3.28)

# Most code runs once per command or frame. It is compiled at -O1 and sixty files at a time, which
# keeps a first build short.
set(CMAKE_CXX_FLAGS_RELEASE -O1 CACHE STRING "Flags of a Release build")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 60 CACHE STRING "How many files are compiled as one")

project(rollscope VERSION 1.0.0 LANGUAGES C CXX)

option(ROLLSCOPE_VIEWER "Build the window" ON)
option(ROLLSCOPE_TESTS "Offer the tests and the benchmark as targets" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(EMSCRIPTEN)
  include(third_party/emscripten.cmake)
endif()
include(third_party/compiler.cmake)

# The programs look for their data in ../share/rollscope, so the build tree has that shape.
set(data_dir ${PROJECT_BINARY_DIR}/share/rollscope)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${data_dir}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/web/rollscope.html ${data_dir}/rollscope.html SYMBOLIC)

# Before glibc 2.34 threads are a library. Asking for it with -pthread would define a macro in some
# targets only, and GCC would refuse them the precompiled header.
set(THREADS_HAVE_PTHREAD_ARG OFF)

add_subdirectory(third_party EXCLUDE_FROM_ALL SYSTEM)

# Fused multiply-adds round differently, so results would depend on the compiler and processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-Wno-shorten-64-to-32) # counts of 64 bits serve as positions in lists
else()
  add_link_options(LINKER:--as-needed)
  # The installed library is made of the same objects as the programs.
  add_compile_options(-fPIC -fno-semantic-interposition -fvisibility-inlines-hidden)
endif()

# These passes take a seventh of GCC's time at -O1, and do little for code that runs once.
include(CMakeDependentOption)
cmake_dependent_option(ROLLSCOPE_TUNE_GCC "Give GCC options that shorten the build" ON
  "CMAKE_CXX_COMPILER_ID STREQUAL GNU;CMAKE_BUILD_TYPE STREQUAL Release" OFF)
if(ROLLSCOPE_TUNE_GCC)
  set(slow_passes inline-functions-called-once tree-pta tree-dominator-opts tree-loop-optimize
    ipa-modref tree-slsr tree-bit-ccp thread-jumps move-loop-invariants dse)
  list(TRANSFORM slow_passes PREPEND -fno- OUTPUT_VARIABLE without_slow_passes)
  list(TRANSFORM slow_passes PREPEND -f OUTPUT_VARIABLE with_slow_passes)
  # Without them GCC cannot tell that an optional was checked before it is read.
  list(APPEND without_slow_passes -Wno-maybe-uninitialized)
  list(APPEND with_slow_passes -Wmaybe-uninitialized)
  add_compile_options(--param=ggc-min-heapsize=524288) # it collects no garbage under 512 MB
endif()

# The headers that nearly every file reads cost more than most files, so they are compiled once.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(rollscope_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_include_directories(rollscope_precompiled PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(rollscope_precompiled PRIVATE fmt::fmt)
target_precompile_headers(rollscope_precompiled PRIVATE
  <algorithm> <chrono> <cmath> <expected> <filesystem> <functional> <map> <memory> <optional>
  <span> <stop_token> <string> <variant> <vector> <fmt/format.h> <fmt/ranges.h>
  engine/base/text.hpp engine/schema/binding.hpp engine/timeline/timeline.hpp)

# The files under HOT are those that run once per roll or fight. EVERY_PASS is for a target that
# runs once per event or frame.
function(rollscope_configure target)
  cmake_parse_arguments(PARSE_ARGV 1 arg EVERY_PASS "" "SOURCES;HOT;PUBLIC;PRIVATE")
  target_sources(${target} PRIVATE ${arg_SOURCES} ${arg_HOT})
  set_property(SOURCE ${arg_HOT} APPEND PROPERTY COMPILE_OPTIONS
    $<$<CONFIG:Release>:-O3> ${with_slow_passes})
  set_property(SOURCE ${arg_HOT} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
  if(NOT arg_EVERY_PASS)
    target_compile_options(${target} PRIVATE ${without_slow_passes})
  endif()
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE fmt::fmt ${arg_PRIVATE})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM rollscope_precompiled)
  endif()
endfunction()

# rollscope_library(NAME [EVERY_PASS] [SOURCES file...] [HOT file...] [PUBLIC target...]
#                   [PRIVATE target...])
function(rollscope_library name)
  add_library(rollscope_${name} STATIC)
  add_library(rollscope::${name} ALIAS rollscope_${name})
  rollscope_configure(rollscope_${name} ${ARGN})
endfunction()

function(rollscope_program name)
  add_executable(${name})
  rollscope_configure(${name} ${ARGN})
endfunction()

add_subdirectory(engine)
add_subdirectory(viewer)

if(EMSCRIPTEN)
  add_subdirectory(tests/golden EXCLUDE_FROM_ALL)
  return()
endif()

set(programs rollscope)
if(ROLLSCOPE_VIEWER)
  list(APPEND programs rollscope-viewer)
endif()
add_custom_target(product DEPENDS ${programs})
add_dependencies(rollscope parsed_assets)

add_subdirectory(packaging)

if(ROLLSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
