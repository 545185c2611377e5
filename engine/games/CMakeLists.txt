# A game is a folder here, and its name in this list. Menus show them in this order.
set(games sword_x_staff dq9 dofus bloodwars)

include(profile_guided.cmake)

# rollscope_game(NAME [SOURCES file...] [HOT file...] RULES file... [SIDE_RULES file...]
#                [RARE_RULES file...] [PUBLIC target...])
# The files under RULES are compiled twice: see engine/sim/fight_kind.hpp. The quiet ones are one
# unit, so that the compiler can inline one rule into another. With a profile, SIDE_RULES (which
# only some actions reach) and RARE_RULES (which only some fights do) are units of their own, so that
# they do not swell the rules that call them. The HOT files go with the first, if there are any.
function(rollscope_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;HOT;RULES;SIDE_RULES;RARE_RULES;PUBLIC")
  set(rules ${arg_RULES} ${arg_SIDE_RULES} ${arg_RARE_RULES})
  add_library(rollscope_${name}_recorded OBJECT)
  rollscope_configure(rollscope_${name}_recorded EVERY_PASS SOURCES ${rules} PUBLIC rollscope::sim)
  target_compile_definitions(rollscope_${name}_recorded PRIVATE ROLLSCOPE_RECORDED)
  rollscope_library(${name} SOURCES ${arg_SOURCES} PUBLIC rollscope::sim ${arg_PUBLIC}
    PRIVATE rollscope_${name}_recorded)
  if(ROLLSCOPE_PROFILE_GUIDED AND name IN_LIST games)
    if(arg_SIDE_RULES)
      add_guided_rules(${name} ${name} ${arg_RULES})
      add_guided_rules(${name} ${name}_side ${arg_SIDE_RULES} ${arg_HOT})
      # Their loops mostly run once, so to give each its own registers only adds moves.
      target_compile_options(rollscope_${name}_side_quiet PRIVATE -fira-region=one)
    else()
      add_guided_rules(${name} ${name} ${arg_RULES} ${arg_HOT})
    endif()
    if(arg_RARE_RULES)
      add_guided_rules(${name} ${name}_rare ${arg_RARE_RULES})
    endif()
    return()
  endif()
  add_library(rollscope_${name}_quiet OBJECT)
  rollscope_configure(rollscope_${name}_quiet EVERY_PASS SOURCES ${rules} PUBLIC rollscope::sim)
  set_target_properties(rollscope_${name}_quiet PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 DISABLE_PRECOMPILE_HEADERS ON)
  # Packing a few scalars into vectors costs more than it saves, and a wide load of what was just
  # stored in pieces stalls.
  target_compile_options(rollscope_${name}_quiet PRIVATE
    "$<$<CONFIG:Release>:-O3;-fno-tree-slp-vectorize>")
  rollscope_configure(rollscope_${name} HOT ${arg_HOT} PRIVATE rollscope_${name}_quiet)
endfunction()

foreach(game IN LISTS games)
  add_subdirectory(${game})
endforeach()
if(ROLLSCOPE_PROFILE_GUIDED)
  add_profiling_step()
endif()
foreach(game IN LISTS games)
  string(APPEND includes "#include \"engine/games/${game}/game.hpp\"\n")
  string(REPLACE "_" "-" key ${game})
  list(APPEND entries "{\"${key}\", ${game}::game}")
  list(APPEND libraries rollscope::${game})
endforeach()
list(JOIN entries ", " entries)
file(CONFIGURE OUTPUT shipped_games.cpp CONTENT "${includes}#include \"engine/games/registry.hpp\"
std::vector<rollscope::ShippedGame> rollscope::shipped_games() { return {${entries}}; }\n")

rollscope_library(games SOURCES registry.cpp ${CMAKE_CURRENT_BINARY_DIR}/shipped_games.cpp
  PUBLIC rollscope::sim PRIVATE ${libraries})
