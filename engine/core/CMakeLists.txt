rollscope_library(core SOURCES
  events.cpp field.cpp figures.cpp game.cpp problem.cpp recorder.cpp scene.cpp timeline.cpp
  value.cpp)
