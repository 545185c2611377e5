rollscope_library(bloodwars
  SOURCES content/gear.cpp content/limits.cpp content/prepare.cpp content/schema.cpp
    formulas/calc.cpp game.cpp
  HOT rules/blows.cpp
  PUBLIC rollscope::sim)
