rollscope_library(core SOURCES
  condition.cpp events.cpp field.cpp figures.cpp game.cpp problem.cpp recorder.cpp scene.cpp
  sheet.cpp terrain.cpp text.cpp timeline.cpp value.cpp watch.cpp)
