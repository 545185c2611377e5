rollscope_game(dq9
  SOURCES ai/legal_commands.cpp ai/pattern_words.cpp
    content/builds.cpp content/limits.cpp content/prepare.cpp content/read_orders.cpp
    content/remarks.cpp content/schema.cpp content/schema_parts.cpp

    content/cards.cpp content/schema_effects.cpp content/schema_skills.cpp content/skill.cpp

    content/gaps.cpp content/member_remarks.cpp content/members.cpp content/schema_vocations.cpp
    content/training.cpp content/tree_cards.cpp

    content/gear.cpp content/gear_cards.cpp content/gear_limits.cpp content/gear_remarks.cpp
    content/gear_shortlist.cpp content/schema_gear.cpp

    content/monster_cards.cpp content/monster_gaps.cpp content/monster_remarks.cpp
    content/monsters.cpp content/schema_monsters.cpp

    formulas/calc.cpp game.cpp visible.cpp
  HOT ai/co_op.cpp ai/orders.cpp ai/start.cpp ai/tactics.cpp
  RULES matchup.cpp rules/actions.cpp rules/arrivals.cpp rules/decisions.cpp rules/effects.cpp
    rules/flight.cpp rules/gear_effects.cpp
    rules/health.cpp rules/hits.cpp rules/monsters.cpp rules/rounds.cpp
    rules/spoils.cpp rules/statuses.cpp rules/turns.cpp rules/upkeep.cpp)
if(ROLLSCOPE_PROFILE_GUIDED)
  # A turn is over the usual size, and is still worth inlining into the loop of a fight.
  target_compile_options(rollscope_dq9_quiet PRIVATE --param=max-inline-insns-auto=1200)
endif()
