rollscope_library(play
  SOURCES log_text.cpp play.cpp share.cpp
  PUBLIC rollscope::replay)

rollscope_program(rollscope-training SOURCES training.cpp PRIVATE rollscope::scenario)
set_property(TARGET rollscope-training PROPERTY EXCLUDE_FROM_ALL ON)
if(ROLLSCOPE_PROFILE_GUIDED)
  target_link_options(rollscope-training PRIVATE -fprofile-arcs)
endif()
