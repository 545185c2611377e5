rollscope_library(dofus SOURCES
  calc.cpp cards.cpp game.cpp orders.cpp prepare.cpp remarks.cpp schema.cpp spells.cpp visible.cpp
  HOT board.cpp matchup.cpp mind/default.cpp mind/mind.cpp mind/orders.cpp mind/side_effects.cpp
  PUBLIC rollscope::grid)
