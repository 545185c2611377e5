rollscope_library(sim
  SOURCES game.cpp recorder.cpp sheet.cpp watch.cpp
  PUBLIC rollscope::timeline)
