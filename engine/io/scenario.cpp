#include "engine/io/scenario.hpp"

#include "engine/core/figures.hpp"
#include "engine/core/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/io/checker.hpp"
#include "engine/io/encoding.hpp"
#include "engine/io/files.hpp"
#include "engine/io/replay.hpp"
#include "engine/io/setting.hpp"
#include "engine/io/spelling.hpp"
#include "engine/io/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <queue>

namespace rollscope {
namespace {

constexpr std::size_t longest_name = 80;

std::unexpected<Problems> not_a_scenario(std::string source) {
    return refuse(Origin::named(std::move(source)),
                  "is a replay, not a scenario; use show, verify or view");
}

Checked<const Game*> game_of(Value& written) {
    const Field first = field::record("", "", {field::text("format", ""), field::text("game", "")});
    if (written["format"].is_null() || written["game"].is_null())
        for (Member& member : written.as_table()) respell_key(member.key, first, written, {});
    const Origin top{written.origin().source, 1};
    const Value& format = written["format"];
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

Value over_preset(const Value& fighter, const Game& game, const Value& content) {
    const Value& presets = content["presets"];

    if (fighter["preset"].is_null() || presets.members().empty()) return fighter;

    // An unknown preset is reported once; any other spares a message for each key that it lacks.
    Value whole = Value::Table{};
    const Member* named = entry_named(presets, fighter["preset"].text());
    const Value* preset = &(named ? named : &presets.members().front())->value;
    whole.set("name", (*preset)["name"]);
    for (const Field& field : game.schema.fighter)
        if (!(*preset)[field.key].is_null()) whole.set(field.key, (*preset)[field.key]);
    // What is wrong with an inherited value is best mended in the user's own file.
    whole.all_from(fighter["preset"].origin());
    whole.overlay(fighter);
    return whole;
}

void check_sides(const Value& fighters, const Game& game, Problems& problems) {
    if (fighters.items().empty() || std::ranges::any_of(fighters.items(), [](const Value& one) {
            return one["side"].is_null();
        }))
        return;
    for (const Side side : {Side::left, Side::right}) {
        const std::size_t most = game.schema.most_fighters[index(side)];
        std::size_t count = 0;
        for (const Value& fighter : fighters.items())
            if (fighter["side"].choice<Side>() == side && ++count == most + 1)
                problems.emplace_back(
                    fighter["side"].origin(),
                    fmt::format("the {} side is over the limit of {} in {}", name_of(side),
                                counted(static_cast<std::int64_t>(most), "fighter"), game.name));
        if (count == 0)
            problems.emplace_back(fighters.items().back()["side"].origin(),
                                  fmt::format("no fighter has side = \"{}\"", name_of(side)));
    }
}

void check_loadout(const Value& fighter, const Game& game, const Value& content,
                   Problems& problems) {
    for (const Field& field : game.schema.fighter) {
        for_each_reference(fighter[field.key], field, [&](const Field& inner, const Value& key) {
            if (!inner.among.empty() &&
                !std::ranges::contains(keys_among(inner, fighter), key.text()))
                problems.emplace_back(key.origin(),
                                      fmt::format("{}: {} cannot use {}, which is not among its {}",
                                                  field.key, fighter["name"].text(),
                                                  in_quotes(key.text()),
                                                  fmt::join(inner.among, " or ")));
        });
        if (!field.slots) continue;
        for (const Value& key : fighter[field.key].items())
            if (auto why = key.is_null() ? std::nullopt
                                         : game.objection({content, fighter,
                                                           field.item().collection, key.text()}))
                problems.emplace_back(key.origin(), std::move(*why));
    }
}

// Whether what `check_loadout` reads was accepted; the checker leaves a null where it refuses.
bool has_sound_loadout(const Value& fighter, const Game& game) {
    return fighter.is_table() &&
           std::ranges::none_of(fighter.members(),
                                [&](const Member& member) {
                                    const Field* field =
                                        field_named(game.schema.fighter, member.key);
                                    return member.value.is_null() && field &&
                                           (field->type == FieldType::reference || field->slots ||
                                            field->type == FieldType::map);
                                }) &&
           std::ranges::none_of(game.schema.fighter, [&](const Field& field) {
               return field.sets_preset && !field.optional && fighter[field.key].is_null();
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

// The log tells fighters apart by name, so a second "Archmage" becomes "Archmage 2".
void number_namesakes(Value::List& fighters) {
    std::vector<std::string> taken;
    for (Value& fighter : fighters) {
        std::string name = fighter["name"].text();
        for (int number = 2; std::ranges::contains(taken, name); ++number)
            name = fmt::format("{} {}", fighter["name"].text(), number);
        taken.push_back(name);
        if (name.size() <= longest_name) fighter.set("name", name);
    }
}

Checked<Content> base_content(const Game& game, Shipped shipped) {
    return shipped == Shipped::used ? shipped_content(game) : std::make_shared<const Value>();
}

// `problems` are those found so far, to be given with all the others.
Checked<Scenario> resolve_with(Value written, Shipped shipped, Author author, Problems problems) {
    const auto refusal = [&](const Problems& more) {
        problems.insert(problems.end(), more.begin(), more.end());
        std::ranges::stable_sort(problems, {}, [](const Problem& one) { return one.where.line; });
        return std::unexpected{std::move(problems)};
    };
    const auto found = game_of(written);
    if (!found) return refusal(found.error());
    const Game& game = **found;
    const auto base = base_content(game, shipped);
    if (!base) return refusal(base.error());
    respell(written, whole_field(game), **base, author, problems);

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
    check_sides(resolved["fighters"], game, problems);
    for (const Value& fighter : resolved["fighters"].items())
        if (sound_content && has_sound_loadout(fighter, game))
            check_loadout(fighter, game, *content, problems);
    if (!problems.empty()) return refusal({});

    for (Value& fighter : resolved.slot("fighters").as_list()) fighter.erase("preset");
    number_namesakes(resolved.slot("fighters").as_list());
    if (resolved["title"].is_null()) {
        Value::Table& members = resolved.as_table();
        members.emplace(members.begin() + 2, "title", default_title(resolved["fighters"]));
    }
    resolved.set("content", content_used(resolved, described, game, *content));

    auto matchup = game.prepare(resolved);
    if (!matchup) {
        // What is wrong with an entry is met once for each fighter that has it.
        for (Problem& problem : matchup.error())
            if (!std::ranges::contains(problems, problem.text(), &Problem::text))
                problems.push_back(std::move(problem));
        return std::unexpected{std::move(problems)};
    }
    return Scenario{&game, std::move(written), std::move(resolved), content, std::move(*matchup)};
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

Field fighter_field(const Game& game) {
    std::vector fields{field::text("name", "Name", longest_name),
                       field::choice<Side>("side", "Side"),
                       field::reference("preset", "Preset", "presets").if_given()};
    fields.insert(fields.end(), game.schema.fighter.begin(), game.schema.fighter.end());
    return field::record("", "Fighter", std::move(fields));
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
    static const auto known = [] {
        std::map<const Game*, Field> all;
        for (const Game* one : games()) {
            Field& whole = all[one] = scenario_field(*one);
            for (const Field& entry : collections_of(*one))
                whole.fields.back().fields.push_back(
                    field::map(entry.key, entry.label, entry.key, entry));
        }
        return all;
    }();
    return known.at(&game);
}

Checked<Scenario> resolve(Value written, Shipped shipped) {
    return resolve_with(std::move(written), shipped, Author::program, {});
}

Checked<Scenario> parse_scenario(std::string_view text, std::string source,
                                 std::span<const std::string> settings) {
    if (text.size() > limit::scenario_bytes)
        return refuse(Origin::named(std::move(source)),
                      "is over the limit of 1 MiB for a scenario");
    const auto plain = decoded(text, Origin::named(source));
    if (!plain) return std::unexpected{plain.error()};
    if (plain->starts_with('{')) return not_a_scenario(std::move(source));
    Problems problems;
    auto written = parse_toml_around_errors(*plain, source, problems);
    if (!written) return std::unexpected{std::move(problems)};
    const bool lines_left_out = !problems.empty();

    for (const std::string& setting : settings) {
        // Its path leads through the keys as they are spelled in the end.
        if (const auto game = game_of(*written))
            if (const auto base = shipped_content(**game))
                respell(*written, whole_field(**game), **base, Author::person, problems);
        if (auto applied = apply_setting(*written, setting); !applied)
            problems.push_back(applied.error().front());
    }
    auto scenario =
        resolve_with(std::move(*written), Shipped::used, Author::person, std::move(problems));
    if (lines_left_out)
        std::erase_if(scenario.error(), [](const Problem& problem) {
            return problem.what.contains("\" is missing");
        });
    return scenario;
}

Checked<void> save_scenario(const Scenario& scenario, const std::filesystem::path& path) {
    const std::string text = to_toml(scenario.written);
    return parse_scenario(text, path.string()).and_then([&](const Scenario&) {
        return write_file(path, text);
    });
}

Checked<Scenario> load_scenario(const std::string& name, std::span<const std::string> settings) {
    return locate(name).and_then([&](const std::filesystem::path& path) -> Checked<Scenario> {
        if (is_replay_file(path)) return not_a_scenario(path.string());
        return read_file(path, limit::scenario_bytes, "a scenario")
            .and_then([&](const std::string& text) {
                return parse_scenario(text, path.string(), settings);
            });
    });
}

} // namespace rollscope
