rollscope_game(dofus
  SOURCES content/cards.cpp content/content_schema.cpp content/limits.cpp content/prepare.cpp
    content/read_orders.cpp content/remarks.cpp content/roles.cpp content/schema.cpp
    content/spells.cpp formulas/calc.cpp game.cpp rules/commands.cpp visible.cpp
  HOT ai/aiming.cpp ai/default_behaviour.cpp ai/estimates.cpp ai/follow_orders.cpp ai/planner.cpp
    ai/side_effects.cpp rules/fight_view.cpp
  RULES matchup.cpp rules/casting.cpp rules/effects.cpp rules/glyphs.cpp rules/health.cpp
    rules/moves.cpp rules/removal.cpp rules/statuses.cpp rules/turn_order.cpp rules/turns.cpp
  PUBLIC rollscope::grid)
