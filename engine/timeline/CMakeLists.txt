rollscope_library(timeline
  SOURCES events.cpp scene.cpp step.cpp timeline.cpp
  PUBLIC rollscope::schema)
