rollscope_library(formats
  SOURCES csv.cpp json.cpp json_stream.cpp terrain.cpp toml.cpp toml_writer.cpp
  PUBLIC rollscope::platform
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
