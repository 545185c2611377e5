# The viewer parses its arguments with this too.
rollscope_library(command_line SOURCES command_line.cpp options.cpp progress.cpp
  window_commands.cpp
  PUBLIC rollscope::report
  PRIVATE CLI11::CLI11 indicators::indicators)
target_compile_definitions(rollscope_command_line PRIVATE ROLLSCOPE_VERSION="${PROJECT_VERSION}")

rollscope_program(rollscope SOURCES
  calc.cpp check.cpp compare.cpp diff.cpp find.cpp list.cpp luck.cpp main.cpp matrix.cpp merge.cpp new.cpp
  odds.cpp optimize.cpp output.cpp play.cpp share.cpp show.cpp verify.cpp view.cpp
  weights.cpp
  characters.cpp
  check_replays.cpp
  seen.cpp
  sheet.cpp
  why.cpp
  PRIVATE rollscope::command_line)
