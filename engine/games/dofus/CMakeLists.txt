rollscope_library(dofus
  SOURCES content/cards.cpp content/prepare.cpp content/read_orders.cpp content/remarks.cpp
    content/schema.cpp content/spells.cpp formulas/calc.cpp game.cpp rules/visible.cpp
  HOT rules/board.cpp matchup.cpp ai/default.cpp ai/mind.cpp ai/orders.cpp ai/side_effects.cpp
  PUBLIC rollscope::grid)
