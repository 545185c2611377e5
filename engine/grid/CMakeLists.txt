rollscope_library(grid SOURCES map.cpp HOT paths.cpp PUBLIC rollscope::sim)
