rollscope_game(sword_x_staff
  SOURCES content/ability_schema.cpp content/compiler.cpp content/curves.cpp
    content/levels.cpp content/loadout.cpp content/prepare.cpp content/remarks.cpp
    content/scaled.cpp content/scaling.cpp content/schema.cpp formulas/calc.cpp formulas/governor.cpp
    content/ranks.cpp content/standing.cpp content/standing_remarks.cpp
    content/aim_schema.cpp content/build_maker.cpp content/companion_schema.cpp content/companions.cpp
    content/deployment.cpp content/effect_compiler.cpp content/effect_schema.cpp content/targeting.cpp
    content/grid_remarks.cpp content/repertoire.cpp
    cards/card_parts.cpp cards/cards.cpp cards/companion_cards.cpp cards/condition_phrases.cpp
    cards/effect_phrases.cpp cards/omissions.cpp cards/phrases.cpp cards/reach_phrases.cpp
    cards/skill_phrases.cpp cards/status_phrases.cpp cards/trigger_phrases.cpp
    ai/explanation.cpp ai/options.cpp game.cpp visible.cpp content/grid_readings.cpp
  HOT ai/approach.cpp ai/planner.cpp ai/search.cpp formulas/odds_cache.cpp formulas/opening_cache.cpp
    situation.cpp state.cpp status_summary.cpp
  RULES matchup.cpp rules/answers.cpp rules/applying.cpp rules/casting.cpp rules/clock.cpp rules/cooldowns.cpp
    rules/effects.cpp rules/health.cpp rules/hits.cpp rules/set_up.cpp rules/statuses.cpp rules/triggers.cpp
    rules/turns.cpp rules/auras.cpp rules/companions.cpp rules/coverage.cpp rules/defeat.cpp
    rules/grid_turns.cpp rules/ground.cpp rules/moves.cpp rules/recipients.cpp rules/saves.cpp
    rules/situational_damage.cpp rules/wounds.cpp
  PUBLIC rollscope::grid)
