rollscope_library(base EVERY_PASS
  SOURCES figures.cpp log.cpp problem.cpp stopping.cpp text.cpp value.cpp
  PRIVATE utf8proc::utf8proc
    spdlog::spdlog_header_only) # a compiled one would ask a newer C++ runtime of the library's users
