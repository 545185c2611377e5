# The library that is installed. It exports its one header and nothing else of the engine.
add_library(rollscope_engine SHARED)
rollscope_configure(rollscope_engine HOT engine.cpp PRIVATE rollscope::report)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(rollscope_engine PRIVATE LINKER:--version-script=${exports})
set_target_properties(rollscope_engine PROPERTIES
  OUTPUT_NAME rollscope
  SOVERSION ${PROJECT_VERSION_MAJOR}
  DEFINE_SYMBOL ""
  LINK_DEPENDS ${exports}
  CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
