#include "engine/scenario/migration.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

// A key that is gone, and the label and French words under which it could also be written.
using Spellings = std::array<std::string_view, 5>;

constexpr auto gone_dq9_rules = std::to_array<Spellings>(
    {{"skill_factor", "A skill's factor", "multiplicateur de la technique",
      "multiplicateur de technique"},
     {"criticals", "coups critiques", "critiques"},
     {"defend", "défense", "se défendre", "défendre"},
     {"pincushion", "hérixe"},
     {"combo", "Combo chain", "enchaînement"},
     {"tension_guard", "Guard at tension 100", "garde de tension", "protection de la tension"}});

constexpr Spellings gone_stats_include{"stats_include", "Charms counted in the sheet",
                                       "charmes inclus", "charmes intégrés"};

constexpr Spellings gone_random_hits{"random_hits", "Random-target hits", "coups à cible aléatoire",
                                     "coups aléatoires"};
constexpr Spellings gone_taunt{"taunt", "provocation", "ridicule"};
constexpr Spellings gone_cells{"cells", "cases"};

// The rank and level at which a fighter has an entry, and what a `flat` came to there.
struct Standing {
    int rank = 22;
    double level = 127;

    double rank_factor() const {
        constexpr std::array twelfths{12,  16,  19,  22,  25,  30,  36,  42,  48,  56,  64,  72,
                                      80,  88,  96,  110, 124, 138, 152, 166, 180, 194, 208, 228,
                                      248, 268, 288, 308, 328, 348, 368, 388, 408, 428};
        return twelfths.at(static_cast<std::size_t>(rank - 1)) / 12.0;
    }

    double growth() const {
        constexpr std::array levels{102.0, 103.0, 110.0, 120.0, 127.0, 130.0};
        constexpr std::array curve{14930.0, 15039.0, 16494.0, 20510.0, 22595.0, 23488.0};
        const auto at =
            static_cast<std::size_t>(std::ranges::lower_bound(levels, level) - levels.begin());
        if (levels.at(at) == level) return curve[at] / 22595;
        return (curve[at - 1] + (curve[at] - curve[at - 1]) * (level - levels[at - 1]) /
                                    (levels[at] - levels[at - 1])) /
               22595;
    }

    double amount_of(std::string_view stat, double flat) const {
        const double figure = stat == "hp"                     ? 86'096
                              : stat == "atk" || stat == "def" ? 17'218
                              : stat == "spd"                  ? 13'775
                              : stat.starts_with("effect_")    ? 67'016
                              : stat.ends_with("_affinity")    ? 8'365
                                                               : 114'098;
        return flat * rank_factor() * figure * growth();
    }

    // How many times as much a shield's `flat` gives now, which grows with the quality.
    double shield_ratio() const {
        constexpr std::array last_ranks{2, 5, 9, 15, 23, 34};
        const auto quality = std::ranges::lower_bound(last_ranks, rank) - last_ranks.begin();
        return 50 * static_cast<double>(2 + quality) / 6;
    }
};

std::vector<std::string> stats_with_flat_parts() {
    return {"hp",
            "atk",
            "def",
            "spd",
            "effect_hit",
            "effect_res",
            "elemental_mastery",
            "physical_mastery",
            "elemental_res",
            "physical_res",
            "wind_affinity",
            "water_affinity",
            "fire_affinity",
            "light_affinity",
            "dark_affinity"};
}

// Calls `visit(reference, name)` for each name in a value that is respelled and not yet checked.
void for_each_name(Value& written, const Field& field, const auto& visit) {
    if (written.is_text() && field.type == FieldType::reference) return visit(field, written);
    if (written.is_text() && field.type == FieldType::record && field.shorthand)
        return for_each_name(written, field.head(), visit);
    if (written.is_list() && field.type == FieldType::list &&
        static_cast<double>(written.items().size()) <= field.max)
        for (Value& item : written.as_list()) for_each_name(item, field.item(), visit);
    if (!written.is_table()) return;
    const Field* record = field.type == FieldType::variant
                              ? field_named(field.fields, written[field.tag].text())
                              : &field;
    for (auto& [key, member] : written.as_table())
        if (const Field* inner = field.type == FieldType::map ? &field.fields.front()
                                 : record                     ? record->find(key)
                                                              : nullptr)
            for_each_name(member, *inner, visit);
}

class Migration {
public:
    Migration(Value& written, const Game& game, const Content& base, Value names_then)
        : written_(written), game_(game), base_(base), names_then_(std::move(names_then)) {}

    Warnings run(Problems& problems) && {
        written_.set("format", Value{2}.from(written_["format"].origin()));
        respell(
            written_, whole_field(game_), names_then_,
            [&](const BareRate& rate) { keep_as_fraction(rate); }, problems);
        if (game_.key == "dq9" && written_["rules"].is_table())
            for (const Spellings& option : gone_dq9_rules)
                drop(written_.slot("rules"), option, "the game's own rule now always holds");
        if (game_.key == "sword-x-staff") {
            write_out_field();
            drop_cell_counts();
            for (const WrittenSheet& sheet : sheets()) {
                drop(sheet.written, gone_stats_include, "a sheet does not include its Charms");
                write_out_rank(sheet);
            }
        }
        write_out_names();
        keep_own_entries_whole();
        write_out_changed_presets();

        // The rest goes by what each fighter has in the end. Its faults are found again later.
        Problems faults;
        content_ = extend(game_, base_, written_["content"], faults);
        if (write_out_keys()) content_ = extend(game_, base_, written_["content"], faults = {});
        if (faults.empty() && game_.key == "sword-x-staff") write_out_own_entries();
        if (faults.empty())
            for (const WrittenSheet& sheet : sheets()) {
                if (game_.key == "dq9") write_out_ordered_skills(sheet);
                const Value checked = checked_sheet(sheet);
                if (game_.key == "dofus") write_out_totals(sheet, checked);
                // Its only limit that a file of format 1 could break was refused then too.
                if (game_.key != "sword-x-staff") lift_limits(sheet, checked);
            }
        return std::move(warnings_);
    }

private:
    // A fighter, or one of the scenario's own presets.
    struct WrittenSheet {
        Value& written;
        std::optional<std::string> preset_key;
    };

    std::vector<WrittenSheet> sheets() {
        std::vector<WrittenSheet> all;
        if (written_["fighters"].is_list() &&
            written_["fighters"].items().size() <= limit::fighters)
            for (Value& fighter : written_.slot("fighters").as_list())
                if (fighter.is_table()) all.emplace_back(fighter);
        if (written_["content"]["presets"].is_table())
            for (auto& [key, preset] : written_.slot("content").slot("presets").as_table())
                if (preset.is_table()) all.emplace_back(preset, key);
        return all;
    }

    Value checked_sheet(const WrittenSheet& sheet) const {
        Problems faults;
        if (sheet.preset_key) {
            Value whole = (*content_)["presets"][*sheet.preset_key];
            whole.overlay(sheet.written);
            return check(whole, collections_of(game_).back(), "", *content_, faults);
        }
        return check(over_preset(sheet.written, game_, *content_), fighter_field(game_), "",
                     *content_, faults);
    }

    void warn(const Value& at, std::string what) {
        warnings_.push_back(Warning::at(at.origin(), "migrated", std::move(what)));
    }

    static void write(Value& table, std::string_view key, Value value) {
        table.set(key, std::move(value.all_from(table.origin())));
    }

    static bool is_spelled(const Member& member, const Spellings& spellings) {
        const std::string key = squashed(member.key);
        return !key.empty() && std::ranges::contains(spellings, key, squashed);
    }

    void drop(Value& table, const Spellings& spellings, std::string_view why) {
        std::erase_if(table.as_table(), [&](const Member& member) {
            if (!is_spelled(member, spellings)) return false;
            warn(member.value,
                 fmt::format("{} is gone and was passed over, since {}; delete the line",
                             spellings.front(), why));
            return true;
        });
    }

    void keep_as_fraction(const BareRate& rate) {
        const double largest = rate.in_content ? 20 : 3;
        if (rate.number <= 1 || rate.number > largest) return;
        warn(rate.value,
             fmt::format(
                 R"({0}: a bare {1} is kept as {2}, as format 1 read it; write "{1}%" or "{2}")",
                 rate.field.key, rate.number, as_percentage(rate.number)));
        rate.write_as_percentage();
    }

    // Format 1 had no grid, and a fight that reached the round cap was a draw.
    void write_out_field() {
        if (written_["rules"].is_null()) write(written_, "rules", Value::Table{});
        if (!written_["rules"].is_table()) return;
        Value& rules = written_.slot("rules");
        for (const Spellings& option : {gone_random_hits, gone_taunt})
            drop(rules, option, R"(field = "grid" now plays it as the game does)");
        if (!rules["field"].is_null()) return;
        write(rules, "field", "none");
        if (rules["at_cap"].is_null()) write(rules, "at_cap", "draw");
    }

    // Only `random_hits` read them, and that has its own warning.
    void drop_cell_counts() {
        for (const char* collection : {"techniques", "skills"}) {
            if (!written_["content"][collection].is_table()) continue;
            for (auto& [key, entry] : written_.slot("content").slot(collection).as_table())
                if (entry["random"].is_table())
                    std::erase_if(entry.slot("random").as_table(), [](const Member& member) {
                        return is_spelled(member, gone_cells);
                    });
        }
    }

    void write_out_rank(const WrittenSheet& sheet) {
        const bool inherits = sheet.preset_key
                                  ? !names_then_["presets"][*sheet.preset_key].is_null()
                                  : !sheet.written["preset"].is_null();
        if (inherits || !sheet.written["level"].is_null()) return;
        const auto keep = [&](std::string_view key, Value value, std::string_view shown) {
            if (!sheet.written[key].is_null()) return;
            write(sheet.written, key, std::move(value));
            warn(sheet.written, fmt::format("{0} is left out, and is kept at format 1's {1}; give "
                                            "the character's own level",
                                            key, shown));
        };
        keep("rank", "champion-3", "Champion III");
        keep("skill_level", 127, "127");
    }

    // That of the first fighter who equips the Charm; for any other entry, the first fighter's.
    Standing standing_of(const std::string& key) {
        Value wearer;
        for (const WrittenSheet& sheet : sheets()) {
            const Value checked = sheet.preset_key ? Value{} : checked_sheet(sheet);
            const bool wears = std::ranges::contains(checked["charms"].items(), Value{key});
            if (wearer.is_null() || wears) wearer = checked;
            if (wears) break;
        }
        const Value& own = wearer["charm_ranks"][key];
        const Value& rank = own.is_null() ? wearer["skill_rank"] : own;
        if (rank.is_null() || wearer["skill_level"].is_null()) return {};
        return {rank.small_integer(), wearer["skill_level"].number()};
    }

    // In the scenario's own Charms and statuses, `flat` was a factor on figures that are not the
    // game's, and the option `counters` widened every `hit-taken`.
    void write_out_own_entries() {
        const auto is = [](const Value& written, std::string choice) {
            return choice_named({&choice, 1}, written.text()) != nullptr;
        };
        for (const char* collection : {"charms", "statuses"}) {
            if (!written_["content"][collection].is_table()) continue;
            for (auto& [key, entry] : written_.slot("content").slot(collection).as_table()) {
                if (flat_of(entry["shield"]) > 0) write_out_shield(entry.slot("shield"), key);
                if (entry["modifiers"].is_list())
                    write_out_amounts(entry.slot("modifiers").as_list(), key);
                if (!entry["triggers"].is_list() ||
                    !is(written_["rules"]["counters"], "any-damage"))
                    continue;
                for (Value& trigger : entry.slot("triggers").as_list())
                    if (is(trigger["on"], "hit-taken")) {
                        warn(trigger["on"],
                             R"(hit-taken is kept as any damage; write on = "damage-taken")");
                        write(trigger, "on", "damage-taken");
                    }
            }
        }
    }

    static double flat_of(const Value& table) {
        return checked_number(table["flat"], field::number("", "", 0, 100)).value_or(0);
    }

    void write_out_shield(Value& shield, const std::string& key) {
        const double flat = flat_of(shield) / standing_of(key).shield_ratio();
        warn(shield["flat"],
             fmt::format(
                 "a shield keeps its amount as flat = {}, since flat is now the game's own factor",
                 decimal(flat, 6)));
        write(shield, "flat", flat);
    }

    void write_out_amounts(Value::List& modifiers, const std::string& key) {
        const auto stats = stats_with_flat_parts();
        Value::List added;
        for (Value& modifier : modifiers) {
            const std::string* stat = choice_named(stats, modifier["stat"].text());
            if (!stat || flat_of(modifier) == 0) continue;
            const double amount = standing_of(key).amount_of(*stat, flat_of(modifier));
            warn(modifier["flat"], fmt::format("a modifier's flat of {} is kept as a fixed {}, "
                                               "since flat is now the game's own factor",
                                               flat_of(modifier), decimal(amount, 0)));
            modifier.erase("flat");
            const auto is_zero = [](const Value& part) {
                return part.is_null() || part == Value{0};
            };
            Value& fixed = is_zero(modifier["add"]) && is_zero(modifier["share"])
                               ? modifier
                               : added.emplace_back(modifier);
            fixed.erase("share");
            write(fixed, "add", as_percentage(amount));
            write(fixed, "scaled", false);
        }
        std::ranges::move(added, std::back_inserter(modifiers));
    }

    // Of fighters whose names differ only in letter case or accents, an order meant the first.
    void write_out_names() {
        std::vector<std::string> names;
        for (const Value& fighter : written_["fighters"].items())
            names.push_back(fighter["name"].text());
        const auto settle = [&](Value& order, std::string_view key) {
            const std::string typed = order[key].text();
            if (typed.empty() || std::ranges::contains(names, typed) ||
                std::ranges::count(names, folded(typed), folded) < 2)
                return;
            const std::string& meant = *std::ranges::find(names, folded(typed), folded);
            warn(order[key], fmt::format("{} could be several fighters, and is kept as {}",
                                         in_quotes(typed), in_quotes(meant)));
            write(order, key, meant);
        };
        for (const WrittenSheet& sheet : sheets())
            for (auto& [key, orders] : sheet.written.as_table())
                if (orders.is_list())
                    for (Value& order : orders.as_list())
                        settle(order, key == "script" ? "on" : "who");
    }

    // An entry that was the scenario's own takes nothing from one that has shipped since.
    void keep_own_entries_whole() {
        if (!written_["content"].is_table()) return;
        for (auto& [collection, entries] : written_.slot("content").as_table()) {
            if (!entries.is_table() || entries.members().size() > limit::entries) continue;
            for (auto& [key, entry] : entries.as_table())
                if (entry.is_table() && entry[merge_key].is_null() && !entry["name"].is_null() &&
                    names_then_[collection][key].is_null() &&
                    entry_named((*base_)[collection], key))
                    write(entry, merge_key, false);
        }
    }

    // A preset that is now another character stays what it was, under the scenario's own changes.
    void write_out_changed_presets() {
        for (const Member& preset : names_then_["presets"].members()) {
            if (merges(preset.value)) continue;
            const auto fighters = written_["fighters"].items().first(
                std::min(written_["fighters"].items().size(), limit::fighters));
            const bool used = std::ranges::contains(fighters, &preset, [&](const Value& fighter) {
                return entry_named(names_then_["presets"], fighter["preset"].text());
            });
            const Value& content = written_["content"];
            const Value changes = content["presets"][preset.key];
            const auto sound = [](const Value& table) {
                return table.is_null() || table.is_table();
            };
            if ((!used && changes.is_null()) || !sound(content) || !sound(content["presets"]) ||
                !sound(changes))
                continue;
            Value whole = preset.value;
            whole.all_from({written_.origin().source});
            if (!changes.is_null()) whole.overlay(changes);
            written_.slot("content").slot("presets").set(preset.key, std::move(whole));
        }
    }

    // A name means the entry that had it then, and of several the first. True if any name would
    // now be read otherwise.
    bool write_out_keys() {
        Value then = names_then_;
        if (written_["content"].is_table()) then.overlay(written_["content"]);
        bool found = false;
        for_each_name(written_, whole_field(game_), [&](const Field& reference, Value& name) {
            const auto meant = entries_named(then[reference.collection], name.text());
            const Member* now = entry_named((*content_)[reference.collection], name.text());
            if (meant.empty() || (now && now->key == meant.front()->key)) return;
            if (meant.size() > 1)
                warn(name, fmt::format("{} is the name of several entries, and is kept as {}",
                                       in_quotes(name.text()), meant.front()->key));
            name = Value{meant.front()->key}.from(name.origin());
            found = true;
        });
        return found;
    }

    // Format 1 added even a whole sheet's points to the base: 3 MP, and 6 AP or from level 100 7.
    void write_out_totals(const WrittenSheet& sheet, const Value& checked) {
        const auto has_totals = [](const Value& fighter) {
            return fighter["stats"]["ap"].number() >= 6 && fighter["stats"]["mp"].number() >= 3;
        };
        const Value& preset = (*content_)["presets"][checked["preset"].text()];
        if (!checked["totals"]["ap"].is_null() || (!has_totals(checked) && !has_totals(preset)))
            return;
        const Value& weapon = (*content_)["weapons"][checked["weapon"].text()];
        const auto total = [&](std::string_view key, double base) {
            const double sum = std::max(0.0, base + checked["stats"][key].number() +
                                                 weapon["stats"][key].number());
            write(sheet.written.slot("totals").from(sheet.written.origin()), key, sum);
            if (sheet.written["stats"].is_table()) sheet.written.slot("stats").erase(key);
            return sum;
        };
        const double ap = total("ap", checked["level"].number() >= 100 ? 7 : 6);
        const double mp = total("mp", 3);
        if (has_totals(checked))
            warn(checked["stats"],
                 fmt::format("{0} keeps {1} AP and {2} MP, since format 1 added its stats to the "
                             "base; if they are a sheet's totals, write totals = {{ ap = {3}, mp = "
                             "{4} }} in their place",
                             checked["name"].text(), ap, mp, checked["stats"]["ap"].number(),
                             checked["stats"]["mp"].number()));
    }

    // Two presets had spells that their vocations cannot. An order that names one keeps it.
    void write_out_ordered_skills(const WrittenSheet& sheet) {
        constexpr auto lost = std::to_array<std::pair<std::string_view, std::string_view>>(
            {{"mage", "kafrizz"}, {"mage", "accelerate"}, {"ranger", "dazzle"}});
        if (!sheet.preset_key && !sheet.written["skills"].is_null()) return;
        const Value checked = checked_sheet(sheet);
        const std::string preset = sheet.preset_key.value_or(checked["preset"].text());
        Value skills = checked["skills"];
        for (const char* orders : {"plan", "priorities"})
            for (const Value& order : checked[orders].items())
                if (std::ranges::contains(lost,
                                          std::pair<std::string_view, std::string_view>{
                                              preset, order["skill"].text()}) &&
                    !std::ranges::contains(skills.items(), order["skill"]))
                    skills.as_list().push_back(order["skill"]);
        if (skills != checked["skills"]) write(sheet.written, "skills", std::move(skills));
    }

    // Format 1 had limits too: a class's skills, and in Dragon Quest IX those that nobody learns.
    bool was_refused(const Value& checked) const {
        const auto is_barred = [&](const Field& field, const Value& key) {
            const std::string& kind = field.item().collection;
            const Value& entry = (*content_)[kind][key.text()];
            if (game_.key != "dq9")
                return game_.objection({*content_, checked, kind, key.text()}).has_value();
            return entry["monsters_only"].flag() || entry["kind"].text().starts_with("co");
        };
        return std::ranges::any_of(game_.schema.fighter, [&](const Field& field) {
            return field.slots &&
                   std::ranges::any_of(checked[field.key].items(),
                                       [&](const Value& key) { return is_barred(field, key); });
        });
    }

    void lift_limits(const WrittenSheet& sheet, const Value& checked) {
        if (!sheet.written["unrestricted"].is_null()) return;
        const Problems beyond = beyond_limits(checked, game_, *content_);
        if (beyond.empty() || was_refused(checked)) return;
        write(sheet.written, "unrestricted", true);
        for (const auto& [where, what] : beyond)
            warnings_.push_back(
                Warning::at(where, "migrated", what + "; it is kept, as with unrestricted = true"));
    }

    Value& written_;
    const Game& game_;
    const Content& base_;
    const Value names_then_; // by collection, of the entries that shipped with format 1
    Content content_;
    Warnings warnings_;
};

} // namespace

Warnings migrate(Value& written, const Game& game, const Content& base, Problems& problems) {
    if (!checked_number(written["format"], field::integer("", "", 1, 1))) return {};
    // A replay's scenario has all of its content with it.
    auto names_then = base->members().empty() ? Checked<Value>{}
                                              : read_asset(data_dir() / "assets" / "format-1.toml");
    if (!names_then) std::ranges::move(names_then.error(), std::back_inserter(problems));
    return Migration{written, game, base, std::move(names_then).value_or(Value{})[game.key]}.run(
        problems);
}

} // namespace rollscope
