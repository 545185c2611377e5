rollscope_library(scenario
  SOURCES catalogue.cpp differences.cpp edit.cpp fight_digest.cpp fighters.cpp file_kinds.cpp
    loading.cpp migration.cpp opponents.cpp order_names.cpp saving.cpp scenario.cpp setting.cpp shared_fight.cpp
    shared_page.cpp trust.cpp tunable.cpp
    entry_edit.cpp
    library/backup.cpp library/changes.cpp library/characters.cpp library/copies.cpp
    library/item_file.cpp library/library.cpp library/references.cpp
    sheet/figures.cpp sheet/fitting.cpp sheet/labels.cpp sheet/layout.cpp sheet/line_pairs.cpp
    sheet/character_table.cpp sheet/sheet.cpp sheet/tokens.cpp sheet/values.cpp
  PUBLIC rollscope::games
  PRIVATE xxhash::xxhash)
