# find_package(rollscope) gives the target rollscope::engine.
if(TARGET rollscope::engine)
  return()
endif()
get_filename_component(_rollscope_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(rollscope::engine SHARED IMPORTED)
set_target_properties(rollscope::engine PROPERTIES
  IMPORTED_LOCATION "${_rollscope_prefix}/lib/librollscope.so.1"
  IMPORTED_SONAME librollscope.so.1
  INTERFACE_INCLUDE_DIRECTORIES "${_rollscope_prefix}/include"
  INTERFACE_COMPILE_FEATURES cxx_std_17)

# Built with conda, the engine brings its own recent standard library for older compilers.
if(EXISTS "${_rollscope_prefix}/lib/rollscope/libstdc++.so.6" AND
   (NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
  set_property(TARGET rollscope::engine PROPERTY INTERFACE_LINK_LIBRARIES
    "${_rollscope_prefix}/lib/rollscope/libstdc++.so.6")
endif()
unset(_rollscope_prefix)
