# Writes licences.txt: the texts of all that the page carries, since a page travels alone.

function(add_licence name)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(APPEND licences "\n==== ${name} ====\n\n${text}")
  endforeach()
  if(NOT ARGN)
    message(WARNING "The package cache has no licence text for ${name}")
  endif()
  set(licences "${licences}" PARENT_SCOPE)
endfunction()

# The environment has each of these, though some are compiled here from their own sources.
foreach(package imgui libpng zlib fmt spdlog libutf8proc toml11 nlohmann_json xxhash font-ttf-ubuntu
                font-ttf-dejavu-sans-mono)
  file(GLOB record ${ROLLSCOPE_ENVIRONMENT}/conda-meta/${package}-[0-9]*.json)
  file(READ "${record}" record)
  string(JSON folder GET "${record}" link source)
  file(GLOB_RECURSE files ${folder}/info/licenses/*)
  add_licence(${package} ${files})
endforeach()
add_licence(libcsv ${libcsv_licence})
add_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
add_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
add_licence(libc++ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE own)
file(CONFIGURE OUTPUT licences.txt CONTENT "Rollscope\n\n@own@@licences@" @ONLY)
