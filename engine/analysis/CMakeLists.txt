rollscope_library(analysis
  SOURCES find.cpp goal.cpp luck.cpp luck_report.cpp odds_report.cpp play_outs.cpp statistics.cpp
          workers.cpp
  HOT odds.cpp
  PUBLIC rollscope::io
  PRIVATE TBB::tbb)
