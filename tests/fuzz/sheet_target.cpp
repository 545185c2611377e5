#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/scenario/sheet/character_table.hpp"
#include "tests/fuzz/targets.hpp"

namespace rollscope::fuzz {
namespace {

bool reads_as_sheet(std::string_view bytes, const Scenario& blank) {
    const auto reading = read_sheet(bytes, blank, 0);
    insist(reading || !reading.error().empty(), "a refusal gives a reason");
    if (!reading) return false;
    for (const UnreadText& one : reading->unread)
        insist(one.line > 0 && !one.why.empty(), "what is not read has a line and a cause");
    if (reading->read.empty() || !reading->scenario) return false;
    const auto again = parse_scenario(to_toml(reading->scenario->written), "printed");
    insist(again && same_fight(*again, *reading->scenario), "the fighter is the same once printed");
    return true;
}

} // namespace

bool sheet(std::string_view bytes) {
    static const std::vector<Scenario> blanks = [] {
        std::vector<Scenario> all;
        for (const Game* game : games()) all.push_back(blank_scenario(*game).value());
        return all;
    }();
    bool read = false;
    for (const Scenario& blank : blanks) read |= reads_as_sheet(bytes, blank);

    const auto table = parse_character_table(bytes, Origin::named("input"));
    insist(table || !table.error().empty(), "a refusal gives a reason");
    if (!table) return read;
    for (const LibraryItem& character : table->characters)
        insist(check_item(character, {}).empty(), "the library accepts each character of a table");
    return true;
}

} // namespace rollscope::fuzz
