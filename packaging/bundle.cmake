# Copies the environment's libraries that the programs load, and the licences of all that goes
# into them. The C library, X11 and OpenGL must be the system's own.
cmake_policy(VERSION 3.28)
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

# Dear ImGui's SDL2 shim loads SDL3 by name at start, which no list of dependencies shows.
set(sdl3 "${environment}/lib/libSDL3.so.0")
file(GET_RUNTIME_DEPENDENCIES
  EXECUTABLES ${programs}
  LIBRARIES "${sdl3}"
  RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread)\\.so|libGL|libX|libxcb)")

set(bundled "")
file(MAKE_DIRECTORY "${prefix}/lib/rollscope")
foreach(library IN LISTS libraries sdl3)
  cmake_path(GET library FILENAME name)
  file(REMOVE "${prefix}/lib/rollscope/${name}") # a running program keeps the old one
  file(COPY_FILE "${library}" "${prefix}/lib/rollscope/${name}")
  list(APPEND bundled "lib/${name}")
endforeach()

set(notices "${prefix}/share/doc/rollscope/third_party")
set(versions "# What is bundled\n\n| Package | Version | Build | Licence |\n|---|---|---|---|\n")

# A file of each package that is a font, or is compiled in.
file(GLOB runtime RELATIVE "${environment}" "${environment}/lib/gcc/*/*/libstdc++.a")
list(APPEND bundled ${runtime} include/spdlog/spdlog.h)
list(APPEND bundled fonts/Ubuntu-R.ttf fonts/DejaVuSans.ttf include/CLI/CLI.hpp
  include/indicators/progress_bar.hpp include/nlohmann/json.hpp include/toml.hpp)
file(GLOB records "${environment}/conda-meta/*.json")
foreach(record IN LISTS records)
  file(READ "${record}" text)
  foreach(file IN LISTS bundled)
    string(FIND "${text}" "\"${file}\"" at)
    if(at EQUAL -1)
      continue()
    endif()
    string(JSON package GET "${text}" name)
    string(JSON source GET "${text}" link source)
    foreach(key version build license)
      string(JSON ${key} GET "${text}" ${key})
    endforeach()
    string(APPEND versions "| ${package} | ${version} | ${build} | ${license} |\n")
    if(license MATCHES "GCC-exception")
      # These packages have no licence text but the exception, which is in the environment itself.
      file(COPY "${CMAKE_CURRENT_LIST_DIR}/../third_party/GPL-3.0.txt"
                "${environment}/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION"
           DESTINATION "${notices}/${package}")
    elseif(EXISTS "${source}/info/licenses")
      file(COPY "${source}/info/licenses/" DESTINATION "${notices}/${package}")
    else()
      message(WARNING "The package cache has no licence text for ${package}")
    endif()
    break()
  endforeach()
endforeach()
string(APPEND versions "| libcsv | 3.0.3 | from its source, not from conda-forge | LGPL-2.1-or-later |\n")
file(WRITE "${notices}/VERSIONS.md" "${versions}")

# The compiler adds the environment to every search path, where it must not stay.
foreach(file bin/rollscope bin/rollscope-viewer lib/librollscope.so.1)
  file(RPATH_SET FILE "${prefix}/${file}" NEW_RPATH "$ORIGIN/../lib/rollscope")
endforeach()
