# With GCC, a game's quiet rules are compiled with a profile of its shipped scenarios, which tells
# the compiler what is worth inlining and which branches are rare. So rules need no hints.
#
#   the rules, with counters -> rollscope-training plays them -> the profile -> the rules again
cmake_dependent_option(ROLLSCOPE_PROFILE_GUIDED "Compile the rules with a profile of their use" ON
  "CMAKE_CXX_COMPILER_ID STREQUAL GNU;CMAKE_BUILD_TYPE STREQUAL Release;NOT CMAKE_CROSSCOMPILING" OFF)

set(profiles ${CMAKE_CURRENT_BINARY_DIR}/profiles)

# add_guided_rules(GAME UNIT FILE...) links the files, as one unit, into each program that uses the
# game.
function(add_guided_rules game unit)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"${CMAKE_CURRENT_SOURCE_DIR}/\\0\"\n" OUTPUT_VARIABLE lines)
  string(CONCAT text ${lines})
  set_property(GLOBAL APPEND PROPERTY guided_units ${unit})
  foreach(kind counting quiet)
    set(target rollscope_${unit}_${kind})
    file(CONFIGURE OUTPUT ${kind}/${unit}.cpp CONTENT "${text}")
    add_library(${target} OBJECT)
    rollscope_configure(${target} EVERY_PASS SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${kind}/${unit}.cpp
      PUBLIC rollscope::sim)
    # ccache would not see the profile change.
    set_target_properties(${target} PROPERTIES
      UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON CXX_COMPILER_LAUNCHER "")
    # The profile is to name functions by their place in the unit, and not by the object's path.
    # Most loops here run once or twice, so copies of their bodies only crowd the processor's caches.
    # A small function is inlined before it gets counters, or all games would share one profile of it.
    # Each function starts a cache line, so that its speed depends less on what is linked before it.
    target_compile_options(${target} PRIVATE -O2 --param=profile-func-internal-id=1
      --param=max-inline-insns-auto=600 --param=inline-unit-growth=300
      --param=early-inlining-insns=30 -falign-functions=64 -fno-unroll-loops -fno-peel-loops
      -fno-split-loops -fno-unswitch-loops -fno-tracer -fno-tree-loop-vectorize
      -fno-tree-slp-vectorize -fno-profile-values)
    # To copy a few hundred bytes of a state, x86's own instruction is slower than memcpy.
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
      target_compile_options(${target} PRIVATE -mstringop-strategy=libcall)
    endif()
  endforeach()
  # The counters are put in early, and both builds must be the same up to there. These passes
  # come later and take half of the time. Before adding one, check that the profile stays the same.
  target_compile_options(rollscope_${unit}_counting PRIVATE -fprofile-arcs -dumpdir ${profiles}/new/
    -fno-inline-functions -fno-inline-functions-called-once -fno-gcse -fno-tree-pre
    -fno-schedule-insns2 -fno-expensive-optimizations)
  target_compile_options(rollscope_${unit}_quiet PRIVATE
    -fprofile-use --param=hot-bb-count-fraction=1000 -dumpdir ${profiles}/)
  add_dependencies(rollscope_${unit}_quiet profiles)
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/quiet/${unit}.cpp
    PROPERTY OBJECT_DEPENDS ${profiles}/${unit}.cpp.gcda)

  # No library may hold the objects, or the training would depend on its own result.
  set(is_linked "$<IN_LIST:$<TARGET_PROPERTY:TYPE>,EXECUTABLE$<SEMICOLON>SHARED_LIBRARY>")
  set(is_training "$<STREQUAL:$<TARGET_PROPERTY:NAME>,rollscope-training>")
  set(rules "rollscope_${unit}_$<IF:${is_training},counting,quiet>")
  # Make builds the objects in time only if their target is named too.
  target_link_libraries(rollscope_${game} INTERFACE
    "$<${is_linked}:${rules}>" "$<${is_linked}:$<TARGET_OBJECTS:${rules}>>")
endfunction()

# A profile that comes out the same is left alone, so that the rules are not compiled again.
function(add_profiling_step)
  get_property(units GLOBAL PROPERTY guided_units)
  list(TRANSFORM units REPLACE ".+" "${profiles}/\\0.cpp.gcda" OUTPUT_VARIABLE kept)
  list(TRANSFORM units REPLACE ".+" "${profiles}/new/\\0.cpp.gcda" OUTPUT_VARIABLE new)
  add_custom_command(OUTPUT ${profiles}/stamp BYPRODUCTS ${kept}
    DEPENDS rollscope-training parsed_assets ${parsed_assets_stamp}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${profiles}/new
    COMMAND rollscope-training
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${new} ${profiles}
    COMMAND ${CMAKE_COMMAND} -E touch ${profiles}/stamp
    COMMENT "Profiling the shipped scenarios" VERBATIM)
  add_custom_target(profiles DEPENDS ${profiles}/stamp)
endfunction()
