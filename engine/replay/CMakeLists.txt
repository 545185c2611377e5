rollscope_library(replay
  SOURCES codec.cpp record.cpp replay.cpp verify.cpp
  PUBLIC rollscope::scenario
  PRIVATE xxhash::xxhash)
