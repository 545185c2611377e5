rollscope_library(platform
  SOURCES files.cpp growing_file.cpp signals.cpp team.cpp terminal.cpp web_page.cpp workers.cpp
  PUBLIC rollscope::base)

set(for_a_browser browser/cores.cpp browser/paths.cpp browser/process.cpp)
if(EMSCRIPTEN)
  target_sources(rollscope_platform PRIVATE ${for_a_browser})
else()
  target_sources(rollscope_platform PRIVATE cores.cpp display.cpp paths.cpp process.cpp)
  target_link_libraries(rollscope_platform PRIVATE reproc++ Threads::Threads ${CMAKE_DL_LIBS})
  # Nothing links it. It is here for the linter.
  add_library(rollscope_browser_platform OBJECT EXCLUDE_FROM_ALL)
  rollscope_configure(rollscope_browser_platform SOURCES ${for_a_browser} PRIVATE rollscope::base)
endif()
