rollscope_library(sim EVERY_PASS
  SOURCES dice.cpp explanation_budget.cpp game.cpp goal_tally.cpp orders.cpp recorder.cpp setup.cpp
          sheet.cpp
  PUBLIC rollscope::timeline)
