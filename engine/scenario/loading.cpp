#include "engine/scenario/loading.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/web_page.hpp"
#include "engine/scenario/fight_digest.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/scenario/shared_page.hpp"

#include <algorithm>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view the_code = "the code";

// A scenario may mention a code in a comment.
bool is_text_of_code(std::string_view text) { return holds_code(text) && !names_a_game(text); }

std::expected<SharedFight, std::string> shared_fight_in(std::string_view json) {
    const auto value = parse_json(json);
    if (!value) return std::unexpected{"is not well made: " + value.error()};
    if (!(*value)["scenario"].is_table() || (*value)["digest"].text().empty())
        return std::unexpected{"is not well made: it needs a scenario and a digest"};
    return shared_fight_from(*value);
}

bool plays_as_shared(const Scenario& scenario, const SharedFight& fight) {
    const auto events = scenario.matchup->record(Dice::forced(fight.seed, fight.forces));
    return fight_digest(scenario.matchup->header().fighters, events) == fight.digest;
}

Warning warning_of_change(const SharedFight& fight) {
    std::string text = "Today's rules play the code's fight otherwise than when it was shared, so "
                       "this is not the fight that its sender saw.";
    if (!fight.forces.empty() || !fight.notes.empty())
        text += " Its forced rolls and its notes may now fall on other events.";
    return {std::string{changed_fight}, std::move(text)};
}

} // namespace

bool is_log_file(const fs::path& path) {
    if (!is_replay_file(path)) return false;
    std::string start;
    const auto line_end = [&] { return start.find('\n', start.find('{')); };
    std::ignore = read_pieces(path, [&](std::string_view piece) -> Checked<void> {
        start += piece;
        if (line_end() != std::string::npos || start.size() > limit::replay_line_bytes)
            return refuse({}, "that is enough");
        return {};
    });
    const std::size_t first = std::min(start.find('{'), start.size());
    const std::string_view line =
        trimmed(std::string_view{start}.substr(0, line_end()).substr(first));
    if (const auto header = parse_json(line))
        return !(*header)["fighters"].is_null() && (*header)["scenario"].is_null();
    // A log may also be indented, or be one list, as no replay of ours is.
    return (line == "{" || start.find('[') < first) && start.contains(R"("fighters")") &&
           start.contains(R"("format")") && !start.contains(R"("scenario")");
}

bool is_code(const std::string& name) {
    // A mistyped rs1.toml should be a missing file, and not a damaged code.
    const std::string ending = fs::path{name}.extension().string();
    const bool has_ending =
        ending.size() > 1 && ending.size() <= std::size(".replay") - 1 &&
        ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == std::string::npos;
    std::error_code unreadable;
    return (has_ending ? unpack_code(name).has_value() : holds_code(name)) &&
           !fs::exists(name, unreadable);
}

bool leads_to_code(const std::string& name) {
    if (is_code(name) || is_page_name(name)) return true;
    std::error_code unreadable;
    return fs::is_regular_file(name, unreadable) && !is_replay_file(name) &&
           is_text_of_code(read_file(name, limit::scenario_bytes, "").value_or(""));
}

std::string name_to_show(const std::string& name) {
    return is_code(name) ? std::string{the_code} : name;
}

Checked<LoadedScenario> parse_code(std::string_view text, const Origin& where,
                                   std::span<const std::string> settings) {
    const auto refusal = [&](const std::string& fault) {
        return refuse(where, std::string{the_code} + " " + fault);
    };
    if (is_packed_log(text)) return refuse(where, std::string{log_has_no_rules});
    auto unpacked = unpack_code(text);
    if (!unpacked) return refusal(unpacked.error());
    auto fight = shared_fight_in(unpacked->bytes);
    if (!fight) return refusal(fight.error());

    const Origin inside = Origin::named("the code's scenario");
    auto scenario =
        resolve(Value{fight->scenario}.all_from(inside), fight->shipped, FromLibrary::no);
    if (!scenario) return std::unexpected{std::move(scenario.error())};
    const bool same = plays_as_shared(*scenario, *fight);
    if (!settings.empty()) {
        // A setting is a person's, and is read as it would be for a file.
        scenario = parse_scenario(scenario_toml(*scenario), *inside.source, settings);
        if (!scenario) return std::unexpected{std::move(scenario.error())};
    }
    if (!same) scenario->warnings.insert(scenario->warnings.begin(), warning_of_change(*fight));
    return LoadedScenario{std::move(*scenario), std::move(*fight), std::move(unpacked->code)};
}

Checked<LoadedScenario> load_scenario_or_code(const std::string& name,
                                              std::span<const std::string> settings) {
    if (is_code(name)) return parse_code(name, {}, settings);
    const auto path = locate(name);
    if (!path) return std::unexpected{path.error()};
    const Origin where = Origin::named(path->string());
    if (is_log_file(*path)) return refuse(where, std::string{file_has_no_rules});
    if (is_replay_file(*path)) return not_a_scenario(path->string());

    const bool page = is_page_name(*path);
    const auto text = page ? read_file(*path, limit::page_bytes, "a page")
                           : read_file(*path, limit::scenario_bytes, "a scenario");
    if (!text) return std::unexpected{text.error()};
    if (page && code_in_page(*text).empty())
        return refuse(where, "is a page with no fight in it; `share -o` writes one that has");
    if (page) return parse_code(code_in_page(*text), where, settings);
    if (is_text_of_code(*text)) return parse_code(*text, where, settings);
    return parse_scenario(*text, path->string(), settings).transform([](Scenario&& scenario) {
        return LoadedScenario{std::move(scenario)};
    });
}

Checked<Scenario> load_scenario(const std::string& name, std::span<const std::string> settings) {
    return load_scenario_or_code(name, settings).transform([](LoadedScenario&& loaded) {
        return std::move(loaded.scenario);
    });
}

const Warning* changed_fight_in(const Warnings& warnings) {
    const auto found = std::ranges::find(warnings, changed_fight, &Warning::kind);
    return found == warnings.end() ? nullptr : &*found;
}

} // namespace rollscope
