#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/formats/json.hpp"
#include "engine/games/registry.hpp"
#include "engine/replay/codec.hpp"

namespace rollscope::cli {
namespace {

// The same entries for programs and for people.
struct Listing {
    Value::List entries;
    std::vector<Row> rows;
};

void add_scenarios(Listing& listing, const Game& game) {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        if (scenario.game != game.key) continue;
        listing.entries.emplace_back(Value::Table{{"name", scenario.name},
                                                  {"game", scenario.game},
                                                  {"title", scenario.title},
                                                  {"description", scenario.description}});
        listing.rows.push_back({scenario.name, scenario.game, scenario.title});
    }
}

void add_rules(Listing& listing, const Game& game) {
    for (const RuleEntry& rule : game.rulebook()) {
        listing.entries.push_back(std::move(encode(rule).set("game", game.key)));
        listing.rows.push_back(
            {std::string{game.key}, rule.key, std::string{name_of(rule.basis)}, rule.sentence});
    }
}

void add_formulas(Listing& listing, const Game& game) {
    for (const Formula& formula : game.formulas) {
        Value::List inputs;
        std::string usage;
        for (const Field& input : formula.inputs.fields) {
            inputs.emplace_back(Value::Table{
                {"key", input.key}, {"label", input.label}, {"default", input.fallback}});
            usage += (usage.empty() ? "" : ", ") + input.key;
            if (!input.fallback.is_null()) usage += " (" + to_json(input.fallback) + ")";
        }
        listing.entries.emplace_back(Value::Table{{"key", formula.inputs.key},
                                                  {"game", game.key},
                                                  {"title", formula.inputs.label},
                                                  {"inputs", std::move(inputs)}});
        listing.rows.push_back({formula.inputs.key, formula.inputs.label, usage});
    }
}

void add_content(Listing& listing, const Game& game, const Value& content) {
    for (const Field& collection : collections_of(game)) {
        for (const auto& [key, entry] : content[collection.key].members()) {
            listing.entries.emplace_back(Value::Table{{"key", key},
                                                      {"game", game.key},
                                                      {"kind", collection.key},
                                                      {"name", entry["name"]},
                                                      {"basis", entry["basis"]},
                                                      {"entry", entry}});
            listing.rows.push_back({std::string{game.key}, collection.key, key,
                                    entry["name"].text(), entry["basis"].text()});
        }
    }
}

Checked<Exit> run_list(const Arguments& arguments) {
    std::vector<const Game*> wanted = games();
    if (arguments.has("--game")) {
        const auto game = game_named(arguments.text("--game"));
        if (!game) return std::unexpected{game.error()};
        wanted.assign(1, *game);
    }
    const std::string what = arguments.text("WHAT");
    Listing listing;
    for (const Game* game : wanted) {
        if (what == "scenarios") add_scenarios(listing, *game);
        if (what == "rules") add_rules(listing, *game);
        if (what == "formulas") add_formulas(listing, *game);
        if (what != "content") continue;
        const auto content = shipped_content(*game);
        if (!content) return std::unexpected{content.error()};
        add_content(listing, *game, **content);
    }
    if (arguments.has("--json"))
        print_json(listing.entries);
    else
        print_table(listing.rows);
    return Exit::done;
}

} // namespace

Subcommand list_command() {
    return {
        .name = "list",
        .summary = "List the shipped scenarios, rules, formulas or content",
        .options = {{.name = "WHAT",
                     .help = "scenarios, rules, formulas or content",
                     .required = true,
                     .choices = {"scenarios", "rules", "formulas", "content"}},
                    {.name = "--game", .help = "Only this game's", .value_name = "GAME"},
                    option::json()},
        .examples = {"list scenarios", "list rules --game sword-x-staff", "list content --json"},
        .run = run_list};
}

} // namespace rollscope::cli
