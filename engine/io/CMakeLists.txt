rollscope_library(io SOURCES
  checker.cpp codec.cpp csv.cpp dial.cpp differences.cpp edit.cpp fighters.cpp files.cpp json.cpp
  library.cpp log.cpp migration.cpp narration.cpp numbers.cpp outputs.cpp play.cpp replay.cpp scenario.cpp setting.cpp
  spelling.cpp text_log.cpp toml.cpp toml_writer.cpp trust.cpp verify.cpp vocabulary.cpp wording.cpp
  PUBLIC rollscope::core rollscope::games
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus spdlog::spdlog xxhash::xxhash)
