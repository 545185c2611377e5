rollscope_library(sword_x_staff
  SOURCES content/assumptions.cpp content/cards.cpp content/compiler.cpp content/curves.cpp
    content/loadout.cpp content/phrases.cpp content/prepare.cpp content/scaling.cpp
    content/schema.cpp formulas/calc.cpp formulas/governor.cpp game.cpp rules/visible.cpp
  HOT matchup.cpp
  PUBLIC rollscope::sim)
