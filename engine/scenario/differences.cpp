#include "engine/scenario/differences.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/terrain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope {
namespace {

// The first of its values, and in brackets the others that were given.
std::string record_text(const Field& field, const Value& value, const Value& content,
                        std::string first) {
    std::vector<std::string> rest;
    for (const Field& inner : field.fields) {
        const Value& member = value[inner.key];
        if (member.is_null() || member == inner.fallback || member == Value::Table{}) continue;
        std::string text = value_text(inner, member, content);
        if (member.is_number() || member.is_flag()) text = fmt::format("{} {}", inner.label, text);
        (first.empty() ? first : rest.emplace_back()) = std::move(text);
    }
    return rest.empty() ? first : fmt::format("{} ({})", first, fmt::join(rest, ", "));
}

class EditFinder {
public:
    EditFinder(const Scenario& before, const Scenario& after) : before_(before), after_(after) {}

    std::vector<Edit> all() && {
        const Game& game = *before_.game;
        walk(game.schema.rules, before_.resolved["rules"], after_.resolved["rules"], "Rules");
        const auto was = before_.resolved["fighters"].items();
        const auto is = after_.resolved["fighters"].items();
        Field fighter = fighter_field(game);
        std::erase_if(fighter.fields, [](const Field& field) { return field.key == "assumed"; });
        for (std::size_t i = 0; i < std::max(was.size(), is.size()); ++i) {
            if (i < was.size() && i < is.size())
                walk(fighter, was[i], is[i], was[i]["name"].text());
            else
                edits_.emplace_back(fmt::format("Fighter {}", i),
                                    i < was.size() ? was[i]["name"].text() : "none",
                                    i < is.size() ? is[i]["name"].text() : "none");
        }
        // An entry that only one of them uses shows in whatever refers to it.
        for (const Field& entry : collections_of(game))
            for (const auto& [key, old] : before_.resolved["content"][entry.key].members())
                if (const Value& now = after_.resolved["content"][entry.key][key]; !now.is_null())
                    walk(entry, old, now, old["name"].text());
        return std::move(edits_);
    }

private:
    void walk(const Field& record, const Value& was, const Value& is, const std::string& owner) {
        for (const Field& field : record.fields) {
            const Value& old = was[field.key];
            const Value& now = is[field.key];
            if (old == now) continue;
            if (field.type == FieldType::record && !is_companion(field)) {
                walk(field, old, now, owner);
                continue;
            }
            if (is_companion(field) && old[field.head().key] == now[field.head().key]) {
                walk(field, old, now, fmt::format("{}'s {}", owner, field.label));
                continue;
            }
            edits_.emplace_back(fmt::format("{}, {}", owner, field.label),
                                value_text(field, old, *before_.content),
                                value_text(field, now, *after_.content));
            if (edits_.back().before == edits_.back().after) edits_.back().after = "another";
        }
    }

    const Scenario& before_;
    const Scenario& after_;
    std::vector<Edit> edits_;
};

} // namespace

std::string value_text(const Field& field, const Value& value, const Value& content) {
    if (value.is_null()) return "left out";
    std::vector<std::string> items;
    switch (field.type) {
    case FieldType::flag: return value.flag() ? "on" : "off";
    case FieldType::integer:
    case FieldType::number: return decimal(value.number(), 6);
    case FieldType::rate: return percent(value.number(), 4);
    case FieldType::text:
    case FieldType::choice: return value.text();
    case FieldType::reference: return content[field.collection][value.text()]["name"].text();
    case FieldType::cell: return cell_text(cell_of(value));
    case FieldType::terrain: return "a map";
    case FieldType::record: return record_text(field, value, content, "");
    case FieldType::variant: {
        const Field& kind = *field.find(value[field.tag].text());
        return record_text(kind, value, content, kind.label);
    }
    case FieldType::list:
        for (const Value& item : value.items())
            items.push_back(value_text(field.fields.front(), item, content));
        break;
    case FieldType::map:
        for (const auto& [key, item] : value.members())
            items.push_back(fmt::format("{} {}", content[field.collection][key]["name"].text(),
                                        value_text(field.fields.front(), item, content)));
        break;
    }
    return items.empty() ? "none" : fmt::to_string(fmt::join(items, ", "));
}

std::vector<Edit> edits_between(const Scenario& before, const Scenario& after) {
    return EditFinder{before, after}.all();
}

} // namespace rollscope
