rollscope_library(report
  SOURCES compare_report.cpp divergence.cpp luck_report.cpp narration.cpp points.cpp text_log.cpp
    timeline_csv.cpp wording.cpp
    story/commentary.cpp story/moments.cpp story/totals.cpp
  PUBLIC rollscope::analysis)
