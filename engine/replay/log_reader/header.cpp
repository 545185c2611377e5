// The header of a log, and a fighter there or in an arrival.
#include "engine/base/text.hpp"
#include "engine/replay/log_reader/decode.hpp"
#include "engine/replay/log_reader/draft.hpp"
#include "engine/replay/log_reader/reader.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::log_reader {
namespace {

StatValue read_stat(std::string_view key, const Value& value, Fields& fields, const Draft& draft) {
    StatValue stat;
    if (value.is_table()) {
        Fields given = fields.inner(value, "stats");
        read_keys(given, draft.roster, stat);
        given.need({"value"});
    } else if (!value.is_null()) {
        fields.read(key, value, stat.value);
    }
    return stat;
}

// By key, or in the order of the header's `stats`.
void read_stats(const Value& stats, Fields& fields, Draft& draft, Fighter& fighter) {
    std::vector<StatEntry>& entries = draft.header.stats;
    if (!stats.is_null() && !stats.is_table() &&
        (!stats.is_list() || stats.items().size() > entries.size()))
        return fields.wrong("stats", stats, R"(an object such as {"attack": 12})");
    for (const Value& value : stats.items())
        fighter.stats.push_back(read_stat("stats", value, fields, draft));
    for (const auto& [key, value] : stats.members()) {
        const auto at = static_cast<std::size_t>(std::ranges::find(entries, key, &StatEntry::key) -
                                                 entries.begin());
        if (at == most::held) return fields.over_limit(most::held, "stats");
        if (std::string checked; !fields.read("key", key, checked)) return;
        if (at == entries.size()) entries.push_back({key, name_from_key(key)});
        fighter.stats.resize(entries.size());
        fighter.stats[at] = read_stat(key, value, fields, draft);
    }
}

// {"MP": 20} or {"MP": {"value": 5, "max": 20}} as the list that our own replays have.
Value resources_listed(const Value& resources) {
    Value::List list;
    for (const auto& [key, value] : resources.members()) {
        Value one = value.is_table() ? value : Value{Value::Table{{"value", value}}};
        list.push_back(std::move(one.set("key", key)));
    }
    return list;
}

void read_cards(const Value& cards, Fields& header, Draft& draft) {
    for (const Value& value : cards.items()) {
        if (!header.is_object("cards", value)) continue;
        Fields given = header.inner(value, fmt::format("card {}", draft.header.cards.size() + 1));
        Card& card = draft.header.cards.emplace_back();
        read_keys(given, draft.roster, card);
        given.need({"key"});
        if (!given.has("name")) card.name = name_from_key(card.key);
        draft.stated_cards.push_back({given.has("kind"), given.has("motion"), given.has("tone")});
    }
}

void read_rules(const Value& rules, Fields& header, Draft& draft) {
    for (const Value& value : rules.items()) {
        if (!header.is_object("rules", value)) continue;
        Fields given = header.inner(value, fmt::format("rule {}", draft.header.rules.size() + 1));
        RuleEntry& rule = draft.header.rules.emplace_back();
        read_keys(given, draft.roster, rule);
        given.need({"key"});
        if (!given.has("title")) rule.title = name_from_key(rule.key);
    }
}

} // namespace

Fighter read_fighter(const Value& value, std::string_view subject, Fields& outer, Draft& draft) {
    Fighter fighter{.id = static_cast<FighterId>(draft.roster.size())};
    Value listed = value;
    const auto returning = draft.roster.returning(value);
    if (returning) {
        fighter.id = *returning;
        if (member_of(value, "max_hp").is_null())
            allow_hp(draft, *returning, member_of(value, "hp").integer());
        const Tracked& known = draft.roster[*returning];
        const Value::Table as_it_left{{"name", known.name},
                                      {"side", known.side},
                                      {"hp", std::clamp<Hp>(known.hp, 0, known.max_hp)},
                                      {"max_hp", known.max_hp}};
        for (const Member& member : as_it_left)
            if (member_of(value, member.key).is_null()) listed.set(member.key, member.value);
    }
    for (auto& [key, member] : listed.as_table())
        if (same_word(key, "resources") && member.is_table()) member = resources_listed(member);
    Fields given = outer.inner(listed, subject);
    given.take("id");
    const Value& stats = given.take("stats");
    read_keys(given, draft.roster, fighter);
    read_stats(stats, given, draft, fighter);
    given.need({"name", "hp"});
    if (!given.has("side")) given.lacks("side", R"(it is "left" or "right")");
    if (fighter.name.empty() && !given["name"].is_text()) draft.roster.lose_track();

    const Hp most_shown = index(fighter.id) < draft.default_maxima.size()
                              ? draft.default_maxima[index(fighter.id)]
                              : 0;
    if (!given["max_hp"].is_whole())
        fighter.max_hp = std::clamp<Hp>(std::max(fighter.hp, most_shown), 1, limit::amount);
    else if (!given.read_whole("max_hp", given["max_hp"], 1, limit::amount))
        fighter.max_hp = limit::amount;
    const Hp highest = given.has("max_hp") ? fighter.max_hp : limit::amount;
    if (given["hp"].is_whole() && !given.read_whole("hp", given["hp"], 0, highest)) fighter.hp = 1;
    if (fighter.resources.size() > most::held) given.over_limit(most::held, "resources");

    if (draft.roster.size() * draft.header.stats.size() > most::events)
        given.over_limit(most::events, "stats of all fighters together");

    const bool max_is_stated = !member_of(value, "max_hp").is_null();
    if (returning) {
        Tracked& known = draft.roster[*returning];
        known.max_hp = fighter.max_hp;
        known.max_is_stated |= max_is_stated;
        if (!member_of(value, "hp").is_null()) known.healing_cut = known.overkill = 0;
        draft.roster.set_state(*returning, fighter.hp, Presence::standing);
        return fighter;
    }
    Tracked tracked{.name = fighter.name,
                    .side = fighter.side,
                    .hp = fighter.hp,
                    .max_hp = fighter.max_hp,
                    .max_is_stated = max_is_stated};
    for (std::size_t i = 0; i < fighter.resources.size(); ++i)
        tracked.resources.push_back(
            {fighter.resources[i], !member_of(given["resources"].items()[i], "max").is_null()});
    draft.roster.add(std::move(tracked), given);
    return fighter;
}

void read_header(const Value& value, Draft& draft, Mistakes& mistakes) {
    Fields given{value, "header", mistakes};
    const Value& format = given.take("format");
    if (format.is_number() && format != Value{replay_format})
        return mistakes.add_last(other_format(shown(format)));
    if (!format.is_null() && !format.is_number()) given.wrong("format", format, "1");
    if (const Value& complete = given.take("complete"); !complete.is_null())
        given.read("complete", complete, draft.is_complete);
    if (has_our_scenario(value))
        return mistakes.add_last(
            R"(a replay with a "scenario" is Rollscope's own, and has its header and "format" on its first line)");
    if (!given.take("scenario").is_null())
        given.complain(
            R"(only Rollscope's own replays have a "scenario"; call yours "title" or "_scenario")");
    if (given["events"].is_list())
        given.complain(R"(events do not go in "events", but after the header, one a line)");
    given.take("notes");

    // Fighters need the stats, and cards the fighters.
    const auto list = [&](std::string_view key) -> const Value& {
        const Value& items = given.take(key);
        if (!items.is_null()) given.is_list(key, items);
        return items;
    };
    const Value& fighters = list("fighters");
    const Value& cards = list("cards");
    const Value& rules = list("rules");
    Header& header = draft.header;
    header.seed = no_seed;
    read_keys(given, draft.roster, header);
    if (!given.has("format")) given.lacks("format", "it is 1");
    given.need({"game", "fighters"});
    if (!given.has("title")) header.title = header.game;
    if (header.stats.size() > most::held) return given.over_limit(most::held, "stats");
    if (std::max(cards.items().size(), rules.items().size()) > most::cards)
        return given.over_limit(most::cards, "cards or rules");
    if (fighters.items().size() > limit::fighters)
        return given.over_limit(limit::fighters, "fighters at once");
    if (fighters.is_list() && fighters.items().empty()) given.complain("a fight needs a fighter");

    for (const Value& one : fighters.items()) {
        const std::string subject = fmt::format("fighter {}", header.fighters.size() + 1);
        if (given.is_object("fighters", one))
            header.fighters.push_back(read_fighter(one, subject, given, draft));
    }
    if (header.fighters.empty() || header.fighters.size() < fighters.items().size())
        draft.roster.lose_track();
    read_cards(cards, given, draft);
    read_rules(rules, given, draft);
    if (auto notes = decode_notes(value))
        header.notes = std::move(*notes);
    else
        mistakes.add(std::move(notes.error()));
}

} // namespace rollscope::log_reader
