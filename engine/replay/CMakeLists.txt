rollscope_library(replay
  SOURCES codec.cpp difference.cpp notes.cpp record.cpp replay.cpp verify.cpp
  PUBLIC rollscope::scenario
  PRIVATE xxhash::xxhash)
