rollscope_library(grid EVERY_PASS SOURCES map.cpp HOT paths.cpp PUBLIC rollscope::sim)
