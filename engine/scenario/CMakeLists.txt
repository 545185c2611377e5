rollscope_library(scenario
  SOURCES catalogue.cpp differences.cpp edit.cpp fighters.cpp file_kinds.cpp migration.cpp
    opponents.cpp saving.cpp scenario.cpp setting.cpp trust.cpp tunable.cpp
  PUBLIC rollscope::games)
