rollscope_library(base
  SOURCES figures.cpp log.cpp problem.cpp text.cpp value.cpp
  PRIVATE spdlog::spdlog_header_only) # a compiled one would ask a newer C++ runtime of the library's users
