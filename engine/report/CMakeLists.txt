rollscope_library(report
  SOURCES compare_report.cpp divergence.cpp english.cpp luck_report.cpp moves.cpp narration.cpp
    points.cpp roll_story.cpp sides.cpp text_log.cpp text_table.cpp timeline_csv.cpp wording.cpp
    seen_report.cpp
    results/compare_csv.cpp results/compare_text.cpp results/fight_tables.cpp results/luck_text.cpp
    results/odds_text.cpp results/text_parts.cpp
    results/audit_text.cpp
    results/measure_text.cpp
    causes/causality.cpp causes/earlier_rolls.cpp causes/tracer.cpp
    story/aside_phrases.cpp story/commentary.cpp story/deeds.cpp story/fighter_set.cpp
    story/hp_changes.cpp story/moments.cpp story/phrases.cpp story/sentence.cpp story/summary.cpp
    story/summary_data.cpp story/summary_report.cpp story/table_rows.cpp story/totals.cpp
    story/verdict.cpp story/falls.cpp bare_events.cpp
    why/names.cpp why/sentences.cpp why/why_report.cpp
    gauge_text.cpp
  PUBLIC rollscope::analysis)
