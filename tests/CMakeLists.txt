rollscope_library(test_support
  SOURCES support/main.cpp support/display.cpp support/fights.cpp support/made_up.cpp
          support/library.cpp support/odd_fight.cpp support/process.cpp support/reading.cpp
  PUBLIC rollscope::report doctest::doctest)
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(rollscope_test_support PUBLIC
  ROLLSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  DOCTEST_COUNTER=__COUNTER__) # under Clang it would name tests by line, and files are joined
target_compile_options(rollscope_test_support PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)

add_custom_target(tests)

# rollscope_test(NAME FOLDERS [library...]) makes a test program of every file in the folders.
# `./run test` configures afresh to find new files; CONFIGURE_DEPENDS would slow every other run.
function(rollscope_test name folders)
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB sources ${folders})
  list(FILTER sources EXCLUDE REGEX "/(fuzzer|sheet_target|targets|watching)\\.cpp$")
  rollscope_program(${name}_tests SOURCES ${sources} PRIVATE rollscope::test_support ${ARGN})
  # Test bodies are long and run once; -Og keeps the precompiled header valid.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-Og>)
  add_dependencies(tests ${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

rollscope_test(layout layout)
rollscope_test(sim "engine/base;engine/platform;engine/formats;engine/schema;engine/timeline;engine/sim")
rollscope_test(games engine/games)
rollscope_test(sword_x_staff engine/games/sword_x_staff rollscope::sword_x_staff rapidcheck)
rollscope_test(grid engine/grid rollscope::grid)
rollscope_test(dofus engine/games/dofus rollscope::dofus)
rollscope_test(bloodwars engine/games/bloodwars rollscope::bloodwars)
rollscope_test(dq9 engine/games/dq9 rollscope::dq9)
rollscope_test(scenario "engine/scenario;engine/replay;engine/play;engine/report")
rollscope_test(cli engine/cli)
rollscope_test(analysis engine/analysis)
rollscope_test(viewer_model "viewer/model;viewer/ui" rollscope::viewer_model)

add_subdirectory(toy)

if(ROLLSCOPE_VIEWER)
  rollscope_test(window viewer/window rollscope::viewer)
  set_property(TEST window PROPERTY COST 100) # the longest starts first

  rollscope_program(rollscope-bench SOURCES
    bench/allocations.cpp bench/analysis.cpp bench/batches.cpp bench/figures.cpp bench/limits.cpp
    bench/main.cpp bench/programs.cpp bench/scaling.cpp bench/window.cpp
    PRIVATE rollscope::viewer benchmark::benchmark)
  target_compile_definitions(rollscope-bench PRIVATE ROLLSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_property(SOURCE bench/allocations.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# An archive is made only from a conda environment.
if(ROLLSCOPE_ENVIRONMENT)
  rollscope_test(package package)
  target_compile_definitions(package_tests PRIVATE
    ROLLSCOPE_CMAKE="${CMAKE_COMMAND}" ROLLSCOPE_COMPILER="${CMAKE_CXX_COMPILER}"
    ROLLSCOPE_NINJA="${CMAKE_MAKE_PROGRAM}")
  set_property(TEST package PROPERTY RUN_SERIAL ON) # it runs ./run, which may link again
endif()

rollscope_library(fuzz_targets SOURCES fuzz/sheet_target.cpp fuzz/targets.cpp fuzz/watching.cpp
  PUBLIC rollscope::viewer_model rollscope::dofus rollscope::dq9)
rollscope_test(fuzz fuzz rollscope::fuzz_targets)
add_custom_target(fuzzers)
foreach(target scenario replay condition share sheet)
  rollscope_program(fuzz_${target} HOT fuzz/fuzzer.cpp PRIVATE rollscope::fuzz_targets)
  target_compile_definitions(fuzz_${target} PRIVATE ROLLSCOPE_FUZZ_TARGET=${target})
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${target})
endforeach()

add_subdirectory(golden)

# The package's test builds this against the installed files; here it is for the linter.
rollscope_program(example SOURCES package/example/main.cpp PRIVATE rollscope_engine)
target_include_directories(example PRIVATE ${PROJECT_SOURCE_DIR}/engine/api)
