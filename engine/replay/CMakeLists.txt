rollscope_library(replay
  SOURCES codec.cpp difference.cpp log_warnings.cpp notes.cpp record.cpp replay.cpp verify.cpp
          log_reader/cards.cpp log_reader/causes.cpp log_reader/decode.cpp log_reader/fields.cpp
          log_reader/header.cpp log_reader/looks.cpp log_reader/mistakes.cpp log_reader/pacing.cpp
          log_reader/reader.cpp log_reader/records.cpp log_reader/roster.cpp log_reader/values.cpp
  PUBLIC rollscope::scenario
  PRIVATE xxhash::xxhash)
