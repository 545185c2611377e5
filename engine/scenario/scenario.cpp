#include "engine/scenario/scenario.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/migration.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <queue>

namespace rollscope {
namespace {

Checked<const Game*> game_of(Value& written) {
    const Field first = field::record("", "", {field::text("format", ""), field::text("game", "")});
    if (written["format"].is_null() || written["game"].is_null())
        for (Member& member : written.as_table()) respell_key(member.key, first, written, {});
    const Origin top{written.origin().source, 1};
    const Value& format = written["format"];
    if (format.is_null() && !written["library"].is_null())
        return refuse(top, written["game"].is_null()
                               ? "is a backup of a library, not a scenario; use characters import"
                               : "is a file of a library, not a scenario; use characters add");
    if (format.is_null() && written["game"].is_null())
        return refuse(top,
                      fmt::format("the key \"format\" is missing; begin the file with format = {}",
                                  scenario_format));
    if (format.number() > scenario_format)
        return refuse(format.origin(),
                      fmt::format("format {} is newer than this version reads, which is {}",
                                  format.number(), scenario_format));
    if (written["game"].is_null()) return refuse(top, "the key \"game\" is missing");
    return game_named(written["game"]).transform([&](const Game* game) {
        written.set("game", Value{game->key}.from(written["game"].origin()));
        return game;
    });
}

// The entries that the scenario refers to, directly or not, in the order in which they are met.
Value content_used(const Value& resolved, const Field& described, const Game& game,
                   const Value& content) {
    const Field collections = field::record("", "", collections_of(game));
    Value used = Value::Table{};
    std::queue<std::pair<std::string, std::string>> met;
    const auto meet = [&](const Field& reference, const Value& key) {
        Value& slot = used.slot(reference.collection).slot(key.text());
        if (!slot.is_null()) return;
        slot = content[reference.collection][key.text()];
        met.emplace(reference.collection, key.text());
    };
    for_each_reference(resolved, described, meet);
    for (; !met.empty(); met.pop()) {
        const auto [collection, key] = met.front();
        for_each_reference(content[collection][key], *collections.find(collection), meet);
    }
    return used;
}

// A person may mean a percentage by a large bare number. A program means the fraction.
enum class WrittenBy : bool { program, person };

// What has been found so far, to be given with all the rest.
struct Findings {
    Problems problems;
    Warnings warnings;
};

void question(const BareRate& rate, Findings& found) {
    if (rate.number > 1) return found.problems.push_back(rate.refusal());
    found.warnings.push_back(Warning::at(rate.value.origin(), "bare_rate", rate.caution()));
}

// Into today's format and keys. Large rates become percentages, so that the result is not
// ambiguous when it is saved.
void normalise(Value& written, const Game& game, const Content& base, WrittenBy written_by,
               Findings& found) {
    std::ranges::move(migrate(written, game, base, found.problems),
                      std::back_inserter(found.warnings));
    const auto on_bare = [&](const BareRate& rate) {
        if (written_by == WrittenBy::person) question(rate, found);
        rate.write_as_percentage();
    };
    respell(written, whole_field(game), *base, on_bare, found.problems);
}

// The scenario's own content is laid over `known`, or if that is null over what is shipped.
Checked<Scenario> resolve_with(Value written, const Content& known, WrittenBy written_by,
                               FromLibrary from_library, Findings findings) {
    Problems& problems = findings.problems;
    const auto refusal = [&](const Problems& more) {
        problems.insert(problems.end(), more.begin(), more.end());
        std::ranges::stable_sort(problems, {}, [](const Problem& one) { return one.where.line; });
        return std::unexpected{std::move(problems)};
    };
    const auto found = game_of(written);
    if (!found) return refusal(found.error());
    const Game& game = **found;
    const auto base = known ? known : shipped_content(game);
    if (!base) return refusal(base.error());

    normalise(written, game, *base, written_by, findings);
    if (from_library == FromLibrary::yes) {
        // The checker would only say again, and less well, that they are unknown.
        Problems lacking;
        copy_from_library(written, game, **base, lacking);
        if (!lacking.empty()) return refusal(lacking);
    }
    spell_copies_exactly(written, game, **base);
    const std::size_t before_content = problems.size();
    const Content content = extend(game, *base, written["content"], problems);
    const bool sound_content = problems.size() == before_content;
    Value whole = written;
    whole.from({written.origin().source, 1}).erase("content");
    if (whole["fighters"].is_list() && whole["fighters"].items().size() <= limit::fighters)
        for (Value& fighter : whole.slot("fighters").as_list())
            fighter = over_preset(fighter, game, *content);

    const Field described = scenario_field(game);
    Value resolved = check(whole, described, "", *content, problems);
    if (game.fill_in && resolved.is_table()) {
        game.fill_in(resolved, *content);
        // Again, so that the keys are in the same order whether they were written or not.
        if (problems.empty()) resolved = check(resolved, described, "", *content, problems);
    }
    check_sides(resolved["fighters"], game, problems);
    for (const Value& fighter : resolved["fighters"].items())
        if (sound_content) check_loadout(fighter, game, *content, problems);
    if (!problems.empty()) return refusal({});
    // A program writes out every stat, whether it counts or not.
    if (written_by == WrittenBy::person)
        for (const Value& fighter : written["fighters"].items())
            std::ranges::move(hidden_bonuses(fighter, game), std::back_inserter(findings.warnings));

    for (Value& fighter : resolved.slot("fighters").as_list()) fighter.erase("preset");
    number_namesakes(resolved.slot("fighters").as_list());
    if (resolved["title"].is_null()) {
        Value::Table& members = resolved.as_table();
        members.emplace(members.begin() + 2, "title", default_title(resolved["fighters"]));
    }
    resolved.set("content", content_used(resolved, described, game, *content));

    auto matchup = game.prepare(resolved);
    if (matchup && (*matchup)->accounts().size() > Tally::max_accounts)
        matchup = refuse(resolved["fighters"].origin(),
                         fmt::format("the fighters are over the limit of {} skills in all",
                                     Tally::max_accounts));
    if (!matchup) {
        // What is wrong with an entry is met once for each fighter that has it.
        for (Problem& problem : matchup.error())
            if (!std::ranges::contains(problems, problem.text(), &Problem::text))
                problems.push_back(std::move(problem));
        return std::unexpected{std::move(problems)};
    }
    std::ranges::copy((*matchup)->remarks().warnings, std::back_inserter(findings.warnings));
    return Scenario{&game,   std::move(written),  std::move(resolved),
                    content, std::move(*matchup), std::move(findings.warnings)};
}

} // namespace

std::string default_title(const Value& fighters) {
    std::array<std::vector<std::string>, 2> sides;
    for (const Value& fighter : fighters.items())
        sides[index(fighter["side"].choice<Side>())].push_back(fighter["name"].text());
    const auto named = [](const std::vector<std::string>& side) {
        return side.size() == 1 ? side.front()
                                : side.front() + " and " + counted(std::ssize(side) - 1, "other");
    };
    return fmt::format("{} against {}", named(sides[0]), named(sides[1]));
}

Field scenario_field(const Game& game) {
    return field::record(
        "", "Scenario",
        {field::integer("format", "Format", scenario_format, scenario_format),
         field::text("game", "Game"), field::text("title", "Title", 200).if_given(),
         field::text("description", "Description", 1000).if_given(), game.schema.rules,
         field::list("fighters", "Fighters", fighter_field(game), 2, limit::fighters),
         field::record("content", "Content", {}).if_given()});
}

const Field& whole_field(const Game& game) {
    static std::mutex mutex;
    static std::map<const Game*, Field> known;
    const std::scoped_lock lock{mutex};
    if (const auto found = known.find(&game); found != known.end()) return found->second;
    Field& whole = known[&game] = scenario_field(game);
    for (const Field& entry : collections_of(game))
        whole.fields.back().fields.push_back(field::map(entry.key, entry.label, entry.key, entry));
    return whole;
}

Checked<Scenario> resolve(Value written, Shipped shipped, FromLibrary from_library) {
    const Content known = shipped == Shipped::used ? nullptr : std::make_shared<const Value>();
    return resolve_with(std::move(written), known, WrittenBy::program,
                        known ? FromLibrary::no : from_library, {});
}

Scenario lean_copy(Scenario scenario) {
    scenario.written.erase("content");
    scenario.lean = true;
    return scenario;
}

Checked<Scenario> resolve_edit(const Scenario& scenario, Value written) {
    if (scenario.lean)
        return resolve_with(std::move(written), scenario.content, WrittenBy::program,
                            FromLibrary::yes, {})
            .transform(lean_copy);
    drop_departed_copies(written, *scenario.game, scenario.written);
    auto after = resolve(std::move(written));
    if (after) after->text = scenario.text;
    return after;
}

Checked<Scenario> parse_scenario(std::string_view text, std::string source,
                                 std::span<const std::string> settings) {
    if (text.size() > limit::scenario_bytes)
        return refuse(Origin::named(std::move(source)),
                      "is over the limit of 1 MiB for a scenario");
    const auto plain = as_utf8(text, Origin::named(source));
    if (!plain) return std::unexpected{plain.error()};
    if (plain->starts_with('{')) return not_a_scenario(std::move(source));
    Findings found;
    Problems& problems = found.problems;
    auto written = parse_toml(*plain, std::move(source));
    if (!written) return std::unexpected{std::move(written.error())};

    for (const std::string& setting : settings) {
        // Its path leads through the keys as they are spelled in the end.
        if (const auto game = game_of(*written))
            if (const auto base = shipped_content(**game)) {
                normalise(*written, **game, *base, WrittenBy::person, found);
                Problems may_yet_be_replaced;
                copy_from_library(*written, **game, **base, may_yet_be_replaced);
            }
        if (auto applied = apply_setting(*written, setting); !applied)
            problems.push_back(applied.error().front());
    }
    auto scenario = resolve_with(std::move(*written), nullptr, WrittenBy::person, FromLibrary::yes,
                                 std::move(found));
    if (scenario) scenario->text = std::make_shared<const std::string>(text);
    return scenario;
}

} // namespace rollscope
