rollscope_library(play
  SOURCES play.cpp
  PUBLIC rollscope::replay)
