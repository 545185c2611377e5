rollscope_library(platform
  SOURCES display.cpp files.cpp paths.cpp process.cpp signals.cpp terminal.cpp web_page.cpp
    workers.cpp
  PUBLIC rollscope::base
  PRIVATE reproc++ Threads::Threads ${CMAKE_DL_LIBS})
