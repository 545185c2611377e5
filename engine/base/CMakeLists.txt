rollscope_library(base
  SOURCES figures.cpp log.cpp problem.cpp stopping.cpp text.cpp value.cpp
  PRIVATE spdlog::spdlog)
