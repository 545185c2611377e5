rollscope_library(analysis SOURCES
  arena.cpp compare.cpp compare_report.cpp entrant.cpp find.cpp goal.cpp luck.cpp luck_report.cpp
  matrix.cpp odds_report.cpp optimize.cpp play_outs.cpp points.cpp rack.cpp shard_format_1.cpp
  shard_totals.cpp shards.cpp statistics.cpp unfinished.cpp wardrobe.cpp weights.cpp workers.cpp
  HOT odds.cpp
  PUBLIC rollscope::io
  PRIVATE TBB::tbb)
