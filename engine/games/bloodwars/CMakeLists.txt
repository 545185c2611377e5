rollscope_game(bloodwars
  SOURCES content/gear.cpp content/limits.cpp content/prepare.cpp content/remarks.cpp
    content/schema.cpp formulas/calc.cpp game.cpp visible.cpp
  RULES matchup.cpp rules/blows.cpp rules/rounds.cpp)
