rollscope_library(sim
  SOURCES dice.cpp game.cpp goal_tally.cpp orders.cpp recorder.cpp setup.cpp sheet.cpp
  PUBLIC rollscope::timeline)
