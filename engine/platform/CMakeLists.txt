rollscope_library(platform
  SOURCES files.cpp workers.cpp
  PUBLIC rollscope::base
  PRIVATE TBB::tbb)
