rollscope_library(dq9 SOURCES
  builds.cpp calc.cpp cards.cpp game.cpp orders.cpp prepare.cpp schema.cpp schema_skills.cpp skills.cpp
  visible.cpp
  HOT matchup.cpp mind/orders.cpp mind/start.cpp mind/tactics.cpp
  PUBLIC rollscope::core)
