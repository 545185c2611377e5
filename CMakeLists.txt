cmake_minimum_required(VERSION 3.28)
project(rollscope VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(third_party/dependencies.cmake)

# Fused multiply-adds round differently, so results would depend on the compiler and processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
add_link_options(LINKER:--as-needed)

# The installed library is made of the same objects as the programs.
add_compile_options(-fPIC -fno-semantic-interposition -fvisibility-inlines-hidden)

# The standard headers cost more than most source files, so they are compiled once.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(rollscope_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(rollscope_precompiled PRIVATE fmt::fmt)
target_precompile_headers(rollscope_precompiled PRIVATE
  <algorithm> <chrono> <expected> <filesystem> <functional> <map> <memory> <optional> <span>
  <string> <variant> <vector> <fmt/format.h>)

# Most code runs once per command or frame and is compiled at -O1, which keeps a first build
# short. The files under HOT are those that run once per roll, event or fight.
function(rollscope_configure target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;HOT;PUBLIC;PRIVATE")
  target_sources(${target} PRIVATE ${arg_SOURCES} ${arg_HOT})
  set_property(SOURCE ${arg_HOT} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  set_property(SOURCE ${arg_HOT} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE fmt::fmt ${arg_PRIVATE})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM rollscope_precompiled)
  endif()
endfunction()

# rollscope_library(NAME [SOURCES file...] [HOT file...] [PUBLIC target...] [PRIVATE target...])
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
add_custom_target(product DEPENDS rollscope rollscope-viewer)

# The programs look for their data in ../share/rollscope, so the build tree has that shape.
set(data_dir ${PROJECT_BINARY_DIR}/share/rollscope)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${data_dir}/assets SYMBOLIC)
file(CREATE_LINK ${ROLLSCOPE_FONT_DIR} ${data_dir}/fonts SYMBOLIC)

add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
