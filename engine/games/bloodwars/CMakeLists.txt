rollscope_library(bloodwars SOURCES calc.cpp game.cpp gear.cpp limits.cpp prepare.cpp schema.cpp
  HOT blows.cpp
  PUBLIC rollscope::core)
