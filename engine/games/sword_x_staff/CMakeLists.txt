rollscope_game(sword_x_staff
  SOURCES content/ability_schema.cpp content/cards.cpp content/compiler.cpp content/curves.cpp
    content/levels.cpp content/loadout.cpp content/phrases.cpp content/prepare.cpp content/remarks.cpp
    content/scaled.cpp content/scaling.cpp content/schema.cpp formulas/calc.cpp formulas/governor.cpp
    content/ranks.cpp content/standing.cpp content/standing_remarks.cpp
    game.cpp visible.cpp
  HOT formulas/odds_cache.cpp formulas/opening_cache.cpp status_summary.cpp
  RULES matchup.cpp rules/applying.cpp rules/casting.cpp rules/clock.cpp rules/cooldowns.cpp
    rules/effects.cpp rules/health.cpp rules/hits.cpp rules/set_up.cpp rules/statuses.cpp rules/triggers.cpp
    rules/turns.cpp)
