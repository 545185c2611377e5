rollscope_library(analysis
  SOURCES analysis_codec.cpp compare/compare.cpp compare/matrix.cpp compare/variant.cpp
    compare/weights.cpp goal.cpp
    luck/luck.cpp luck/play_outs.cpp odds/find.cpp odds/odds_report.cpp odds/shard_format_1.cpp
    odds/shard_totals.cpp odds/shards.cpp remote.cpp search/loadout_space.cpp search/optimize.cpp
    search/slot_choices.cpp statistics.cpp unfinished.cpp
    goal_terms.cpp measure.cpp odds/spread.cpp
    credit.cpp hp_changes.cpp
    seen/blows.cpp seen/question.cpp seen/seen.cpp seen/situations.cpp seen/stat_fits.cpp
    seen/survey.cpp seen/volleys.cpp seen/ways.cpp
    audit/contradictions.cpp audit/dice_audit.cpp audit/evidence.cpp audit/printed.cpp
    audit/repeats.cpp audit/roll_faults.cpp audit/step_faults.cpp
    why/break_even.cpp why/break_even_search.cpp why/break_even_trials.cpp
    why/batch.cpp why/causes.cpp why/count_fight.cpp why/count_turns.cpp why/counts.cpp
    why/differences.cpp why/ledger.cpp why/why.cpp
    compare/gauge.cpp compare/paired_values.cpp
  HOT odds/odds.cpp
  PUBLIC rollscope::play)
