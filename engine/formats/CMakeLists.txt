rollscope_library(formats
  SOURCES assets.cpp code_text.cpp csv.cpp json.cpp json_stream.cpp terrain.cpp toml.cpp
    toml_edit.cpp toml_list.cpp toml_writer.cpp
  PUBLIC rollscope::platform
  PRIVATE libcsv::libcsv nlohmann_json::nlohmann_json toml11::toml11 xxhash::xxhash ZLIB::ZLIB)

# A build for another system cannot run the program. It takes a native build's folder, or has none
# and parses the assets as it reads them.
add_custom_target(parsed_assets)
if(NOT CMAKE_CROSSCOMPILING)
  rollscope_program(rollscope-parse-assets SOURCES parse_assets.cpp PRIVATE rollscope::formats)
  set(rule ${CMAKE_CURRENT_BINARY_DIR}/parsed_assets.stamp)
  add_custom_command(OUTPUT ${rule} DEPFILE ${rule}.d DEPENDS rollscope-parse-assets
    COMMAND rollscope-parse-assets ${data_dir} ${rule}
    COMMAND ${CMAKE_COMMAND} -E touch ${rule}
    COMMENT "Parsing the assets" VERBATIM)
  target_sources(parsed_assets PRIVATE ${rule})
  set(parsed_assets_stamp ${rule} PARENT_SCOPE) # it changes with any asset
endif()
