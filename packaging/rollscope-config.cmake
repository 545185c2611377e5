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
unset(_rollscope_prefix)
