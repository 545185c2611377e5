rollscope_library(base
  SOURCES figures.cpp log.cpp problem.cpp text.cpp value.cpp
  PRIVATE spdlog::spdlog utf8proc::utf8proc)
