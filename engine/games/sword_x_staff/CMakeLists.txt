rollscope_library(sword_x_staff SOURCES
  assumptions.cpp calc.cpp cards.cpp compiler.cpp curves.cpp game.cpp loadout.cpp phrases.cpp
  prepare.cpp scaling.cpp schema.cpp visible.cpp formulas/governor.cpp
  HOT duel.cpp
  PUBLIC rollscope::core)
