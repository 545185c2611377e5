rollscope_program(rollscope-digest SOURCES digest.cpp PRIVATE rollscope::report)
if(EMSCRIPTEN)
  embed_data(rollscope-digest) # tests/web runs it with Node.js
  target_link_options(rollscope-digest PRIVATE -sEXIT_RUNTIME)
else()
  add_dependencies(tests rollscope-digest)
  add_test(NAME digest COMMAND rollscope-digest ${CMAKE_CURRENT_SOURCE_DIR}/digests.txt)
endif()
