rollscope_library(dq9 SOURCES
  builds.cpp calc.cpp cards.cpp game.cpp limits.cpp mind/pattern_words.cpp orders.cpp prepare.cpp
  remarks.cpp schema.cpp schema_skills.cpp skills.cpp visible.cpp
  HOT matchup.cpp mind/orders.cpp mind/start.cpp mind/tactics.cpp
  PUBLIC rollscope::core)
