rollscope_library(dq9
  SOURCES ai/pattern_words.cpp content/builds.cpp content/cards.cpp content/limits.cpp
    content/prepare.cpp content/read_orders.cpp content/remarks.cpp content/schema.cpp
    content/schema_skills.cpp content/skills.cpp formulas/calc.cpp game.cpp rules/visible.cpp
  HOT matchup.cpp ai/orders.cpp ai/start.cpp ai/tactics.cpp
  PUBLIC rollscope::sim)
