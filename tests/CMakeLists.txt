rollscope_library(test_support
  SOURCES support/main.cpp support/fights.cpp support/process.cpp support/reading.cpp
  PUBLIC rollscope::io doctest::doctest)
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(rollscope_test_support PUBLIC
  ROLLSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_custom_target(tests)

# rollscope_test(NAME FOLDER [library...]) makes a test program of every file in the folder.
# `./run test` configures afresh to find new files; CONFIGURE_DEPENDS would slow every other run.
function(rollscope_test name folder)
  file(GLOB sources ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  rollscope_program(${name}_tests SOURCES ${sources} PRIVATE rollscope::test_support ${ARGN})
  # Test bodies are long and run once; -Og keeps the precompiled header valid.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-Og>)
  add_dependencies(tests ${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

rollscope_test(core engine/core)
rollscope_test(games engine/games)
rollscope_test(sword_x_staff engine/games/sword_x_staff rollscope::sword_x_staff rapidcheck)
rollscope_test(grid engine/grid rollscope::grid)
rollscope_test(dofus engine/games/dofus rollscope::dofus)
rollscope_test(bloodwars engine/games/bloodwars rollscope::bloodwars)
rollscope_test(dq9 engine/games/dq9 rollscope::dq9)
rollscope_test(io engine/io)
rollscope_test(cli engine/cli)
rollscope_test(analysis engine/analysis rollscope::analysis)
rollscope_test(viewer_model viewer/model rollscope::viewer_model)
rollscope_test(window viewer/window)

rollscope_program(rollscope-bench SOURCES bench/allocations.cpp bench/main.cpp bench/programs.cpp
  PRIVATE rollscope::io benchmark::benchmark)
