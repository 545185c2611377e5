# The page: the viewer as WebAssembly, with its data and its script, in one HTML file.
set(sources input.cpp main.cpp page_files.cpp page_jobs.cpp page_memory.cpp worker.cpp)
if(NOT EMSCRIPTEN)
  # Nothing links it. It is here for the linter.
  add_library(rollscope_page OBJECT EXCLUDE_FROM_ALL)
  rollscope_configure(rollscope_page SOURCES ${sources} PRIVATE rollscope::canvas)
  return()
endif()

rollscope_program(rollscope-page SOURCES ${sources} PRIVATE rollscope::canvas)
embed_data(rollscope-page ${data_dir}/fonts)
set_target_properties(rollscope-page PROPERTIES SUFFIX .mjs)
target_link_options(rollscope-page PRIVATE --no-entry -sENVIRONMENT=web,worker -sEXPORT_ES6
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,UTF8ToString,stringToNewUTF8)

# Emscripten refuses an import that none of its own libraries has, so it is given empty ones.
file(STRINGS bridge.hpp imports REGEX "^FROM_SCRIPT")
string(REGEX MATCHALL "FROM_SCRIPT\\([a-z_]+" imports "${imports}")
list(TRANSFORM imports REPLACE "FROM_SCRIPT\\((.*)" "\\1() {}")
list(JOIN imports ", " imports)
file(CONFIGURE OUTPUT imports.js CONTENT "addToLibrary({${imports}});")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bridge.hpp)
target_link_options(rollscope-page PRIVATE --js-library=${CMAKE_CURRENT_BINARY_DIR}/imports.js)

include(licences.cmake)
find_program(ESBUILD esbuild REQUIRED)
file(GLOB page_files CONFIGURE_DEPENDS page/*)
set(page ${PROJECT_BINARY_DIR}/rollscope.html)
add_custom_command(OUTPUT ${page} DEPENDS rollscope-page assemble.cmake ${page_files}
  COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DPROGRAM=$<TARGET_FILE_DIR:rollscope-page>
    -DLICENCES=${CMAKE_CURRENT_BINARY_DIR}/licences.txt -DPAGE=${page}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
  COMMENT "Assembling the page" VERBATIM)
add_custom_target(page DEPENDS ${page})
