#include "engine/scenario/tunable.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

struct PathEnd {
    const Field* field;
    const Value* value;
};

std::expected<PathEnd, std::string> step_into(PathEnd end, std::string& part,
                                              const Value& content) {
    const Value& value = *end.value;
    const Field& field = end.field->type == FieldType::variant
                             ? *end.field->find(value[end.field->tag].text())
                             : *end.field;
    if (field.type == FieldType::list) {
        if (const auto position = read_count(part); position && *position < value.items().size())
            return PathEnd{&field.fields.front(), &value.items()[*position]};
        return std::unexpected{fmt::format("a list of {}, counted from 0, has no item {}",
                                           value.items().size(), in_quotes(part))};
    }
    const bool is_map = field.type == FieldType::map;
    if (const Field* inner = respell_key(part, field, value, content);
        inner && (!is_map || !value[part].is_null()))
        return PathEnd{inner, &value[part]};
    const auto known = is_map ? keys_of(value) : keys_of(field.fields);
    return std::unexpected{"unknown key " + in_quotes(part) +
                           (known.empty() ? "" : "; " + suggestion(part, known))};
}

} // namespace

double rounded_for(const Field& field, double number) {
    const double grain = field.type == FieldType::integer ? 1 : 1e6;
    return std::round(number * grain) / grain;
}

double Tunable::step() const {
    if (field.type == FieldType::rate) return std::max(field.step, 0.01);
    const double least = field.step > 0 ? field.step : field.type == FieldType::integer ? 1 : 0.01;
    double unit = 1;
    while (unit * 1'000 <= std::abs(value)) unit *= 10;
    return std::max(least, std::round(std::abs(value) / 100 / unit) * unit);
}

double Tunable::roundest_near(double number, double slack) const {
    const double finest = field.type == FieldType::integer ? 1
                          : field.type == FieldType::rate  ? 0.001
                                                           : 0.01;
    double roundest = std::round(number / finest) * finest;
    double unit = finest;
    for (int digits = 0; digits < 12; ++digits, unit *= 10)
        for (const double coarser : {5 * unit, 10 * unit})
            if (const double rounder = std::round(number / coarser) * coarser;
                std::abs(rounder - number) <= slack)
                roundest = rounder;
    return rounded_for(field, roundest) + 0.0; // never −0
}

std::string Tunable::text(double number) const {
    return field.type == FieldType::rate ? percent(number) : decimal(number, 4);
}

std::string Tunable::step_text(double change) const {
    const double size = std::abs(change);
    return (change < 0 ? "−" : "+") +
           (field.type == FieldType::rate
                ? decimal(size * 100, 4) + (size == 0.01 ? " point" : " points")
                : decimal(size, 4));
}

std::optional<double> left_out_number(const Scenario& scenario, std::string_view path) {
    const Header& header = scenario.matchup->header();
    const auto parts = split(path, '.');
    const auto position = fighter_position(scenario, path);
    if (!position || (parts.size() > 3 && parts[2] != "stats" && parts[2] != "totals"))
        return std::nullopt;
    const Fighter& fighter = header.fighters[*position];
    if (parts.back() == "hp") return static_cast<double>(fighter.max_hp);
    for (const Resource& resource : fighter.resources)
        if (lower_case(resource.key) == parts.back()) return static_cast<double>(resource.max);
    for (std::size_t i = 0; i < header.stats.size(); ++i)
        if (header.stats[i].key == parts.back()) return fighter.stats[i].value;
    return std::nullopt;
}

Checked<Tunable> tunable_at(const Scenario& scenario, const Value& path) {
    const Field& whole = whole_field(*scenario.game);
    const Value all = Value{scenario.resolved}.set("content", *scenario.content);
    PathEnd end{&whole, &all};
    std::string spelled;
    for (const std::string_view written : split(path.text(), '.')) {
        std::string part{written};
        const auto inner = step_into(end, part, *scenario.content);
        if (!inner) return refuse(path.origin(), inner.error());
        end = *inner;
        spelled += (spelled.empty() ? "" : ".") + part;
    }
    if (!end.field->is_numeric())
        return refuse(path.origin(), in_quotes(path.text()) + " is not a number");
    const auto value =
        end.value->is_number() ? end.value->number() : left_out_number(scenario, spelled);
    if (!value)
        return refuse(path.origin(), in_quotes(path.text()) +
                                         " is left out of the scenario; give it a value first");
    // A fallback that the preset's own figures hide is nothing to start from.
    for (const Field& other : scenario.game->schema.fighter)
        if (const auto position = fighter_position(scenario, spelled);
            position && other.yields_to == end.field->key && !other.yields_to.empty() &&
            !end.field->optional &&
            scenario.written["fighters"].items()[*position][other.yields_to].is_null() &&
            scenario.written["fighters"].items()[*position][other.key].is_null() &&
            fighter_at(scenario, spelled)[other.key] != other.fallback)
            return refuse(path.origin(),
                          fmt::format("the preset gives {} in place of {}; give {} a value first",
                                      other.key, other.yields_to, other.yields_to));
    return Tunable{spelled, *end.field, *value, end.value->is_null(), path.origin()};
}

std::vector<Tunable> stats_of(const Scenario& scenario, std::size_t fighter) {
    std::vector<Tunable> stats;
    for (const Field& record : scenario.game->schema.fighter) {
        for (const Field& stat : record.fields) {
            if (stat.step == 0) continue;
            std::string path = fmt::format("fighters.{}.{}.{}", fighter, record.key, stat.key);
            const Value& given = fighter_at(scenario, path)[record.key][stat.key];
            if (!stat.replaces.empty()) {
                if (given.is_null()) continue;
                std::erase_if(stats,
                              [&](const Tunable& one) { return one.field.key == stat.replaces; });
            }
            const double value =
                given.is_number() ? given.number() : left_out_number(scenario, path).value_or(0);
            stats.emplace_back(std::move(path), stat, value, given.is_null());
        }
    }
    return stats;
}

Checked<Tunable> tunable_named(const Scenario& scenario, std::size_t fighter, const Value& name) {
    if (name.text().contains('.')) return tunable_at(scenario, name);
    const std::vector<Tunable> stats = stats_of(scenario, fighter);
    std::vector<Field> fields(stats.size());
    std::ranges::transform(stats, fields.begin(), &Tunable::field);
    if (const Field* named = field_named(fields, name.text())) {
        Tunable tunable = stats[named - fields.data()];
        tunable.origin = name.origin();
        return tunable;
    }
    return refuse(name.origin(), in_quotes(name.text()) + " is neither a stat nor a path; " +
                                     suggestion(name.text(), keys_of(fields)));
}

Checked<Scenario> with_number(const Scenario& scenario, const Tunable& tunable, double number) {
    return with_value(scenario, tunable.path,
                      Value{rounded_for(tunable.field, number)}.from(tunable.origin));
}

} // namespace rollscope
