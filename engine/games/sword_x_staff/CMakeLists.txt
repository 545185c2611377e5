# game.cpp is HOT because each fight's copy of the state is compiled in it.
rollscope_game(sword_x_staff
  SOURCES ai/explanation.cpp ai/options.cpp cards/card_parts.cpp cards/cards.cpp
    cards/companion_cards.cpp cards/condition_phrases.cpp cards/effect_phrases.cpp
    cards/omissions.cpp cards/phrases.cpp cards/reach_phrases.cpp cards/skill_phrases.cpp
    cards/status_phrases.cpp cards/trigger_phrases.cpp content/ability_schema.cpp
    content/aim_schema.cpp content/build_maker.cpp content/companion_schema.cpp
    content/companions.cpp content/compiler.cpp content/curves.cpp content/deployment.cpp
    content/effect_compiler.cpp content/effect_schema.cpp content/grid_readings.cpp
    content/grid_remarks.cpp content/levels.cpp content/loadout.cpp content/prepare.cpp
    content/ranks.cpp content/remarks.cpp content/repertoire.cpp content/scaled.cpp
    content/scaling.cpp content/schema.cpp content/standing.cpp content/standing_remarks.cpp
    content/targeting.cpp formulas/calc.cpp formulas/governor.cpp visible.cpp
  HOT ai/approach.cpp ai/planner.cpp ai/search.cpp formulas/odds_cache.cpp
    formulas/opening_cache.cpp game.cpp situation.cpp state.cpp status_summary.cpp
  RULES matchup.cpp rules/casting.cpp rules/clock.cpp rules/cooldowns.cpp rules/hits.cpp
    rules/turns.cpp
  SIDE_RULES rules/answers.cpp rules/applying.cpp rules/effects.cpp rules/health.cpp
    rules/set_up.cpp rules/statuses.cpp rules/triggers.cpp rules/wounds.cpp
  RARE_RULES rules/auras.cpp rules/companions.cpp rules/coverage.cpp rules/defeat.cpp
    rules/grid_turns.cpp rules/ground.cpp rules/moves.cpp rules/recipients.cpp rules/saves.cpp
    rules/situational_damage.cpp
  PUBLIC rollscope::grid)
