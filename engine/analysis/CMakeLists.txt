rollscope_library(analysis
  SOURCES odds_report.cpp statistics.cpp workers.cpp
  HOT odds.cpp
  PUBLIC rollscope::core
  PRIVATE TBB::tbb)
