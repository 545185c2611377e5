add_subdirectory(sword_x_staff)

rollscope_library(games SOURCES registry.cpp
  PUBLIC rollscope::core
  PRIVATE rollscope::sword_x_staff)
