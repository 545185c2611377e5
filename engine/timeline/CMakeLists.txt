rollscope_library(timeline EVERY_PASS
  SOURCES arithmetic.cpp events.cpp scene.cpp step.cpp timeline.cpp
  PUBLIC rollscope::schema)
