#include "engine/replay/log_reader/decode.hpp"

#include "engine/replay/codec_keys.hpp"
#include "engine/timeline/arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rollscope::log_reader {
namespace {

// What a small part of a line needs, and its defaults.
void complete(Cell&, Fields& given) { given.need({"x", "y"}); }
void complete(Force&, Fields& given) { given.need({"roll", "outcome"}); }
void complete(Alternative&, Fields& given) { given.need({"label"}); }
void complete(StatModifier&, Fields& given) { given.need({"origin", "amount"}); }

void complete(Choice& choice, Fields& given) {
    given.need({"label"});
    if (!given.has("weight")) choice.weight = 1;
}

void complete(StatEntry& stat, Fields& given) {
    given.need({"key"});
    if (!given.has("label")) stat.label = name_from_key(stat.key);
}

void complete(Resource& resource, Fields& given) {
    given.need({"key", "value"});
    if (!given.has("max")) resource.max = resource.value;
}

void complete(Step& step, Fields& given, const Step* before) {
    if (before) given.need({"op"});
    if (!given.has("operand")) {
        if (!step.parts.empty())
            step.operand = step.parts.back().value;
        else if (step.op == Op::start && given.has("value"))
            step.operand = step.value;
        else if (!is_one_of(step.op, Op::round_down, Op::round_up, Op::square_root))
            given.need({"operand"});
    }
    if (given.has("value")) return;
    step.value = worked_out(step.op, before ? before->value : 0, step.operand);
    if (std::isfinite(step.value)) return;
    step.value = 0;
    if (given.has("operand") || step.op == Op::square_root)
        given.lacks("value", "this step gives no number");
}

// What may stand for a whole object: [3, 4] for a cell, or "Bite" for a choice.
template <class Part>
Value spelt_out(const Value& value) {
    if constexpr (std::same_as<Part, Cell>) {
        if (value.items().size() == 2)
            return Value::Table{{"x", value.items()[0]}, {"y", value.items()[1]}};
    } else if constexpr (std::same_as<Part, Choice> || std::same_as<Part, Alternative>) {
        if (value.is_text()) return Value::Table{{"label", value}};
    }
    return {};
}

class KeyReader {
public:
    KeyReader(Fields& fields, const Roster& roster) : fields_(fields), roster_(roster) {}

    template <class Field>
    KeyReader& operator()(std::string_view key, Field& field) {
        if (const Value& value = fields_.take(key); !value.is_null()) read(key, value, field);
        return *this;
    }

    KeyReader& unless_default(std::string_view key, auto& field) { return (*this)(key, field); }

    KeyReader& as_flag(std::string_view key, double& number) {
        bool flag = false;
        (*this)(key, flag);
        number = flag ? 1 : 0;
        return *this;
    }

    void read_all(auto& object) {
        codec::keys(*this, object);
        fields_.check_spelling();
    }

private:
    static void read(std::string_view, const Value& value, Value& field) { field = value; }

    void read(std::string_view key, const Value& value, FighterId& field) {
        field = roster_.find(key, value, fields_);
    }

    void read(std::string_view key, const Value& value, Time& field) {
        const double longest = key == "time" ? codec::longest_seconds : codec::longest_duration;
        if (value.is_number() && value.number() >= 0 && value.number() <= longest)
            field = Time{std::llround(value.number() * 1000)};
        else
            fields_.wrong(key, value,
                          fmt::format("seconds of playback, from 0 to {:.0f}", longest));
    }

    void read(std::string_view key, const Value& value, Terrain& field) {
        std::string drawn = value.text();
        for (const Value& row : value.items()) drawn.append(row.text()) += '\n';
        if (auto map = Terrain::parse(drawn))
            field = std::move(*map);
        else
            fields_.complain(fmt::format(R"("{}": {})", key, map.error()));
    }

    template <class Item>
    void read(std::string_view key, const Value& value, std::optional<Item>& field) {
        read(key, value, field.emplace());
    }

    template <class Item>
    void read(std::string_view key, const Value& value, std::vector<Item>& field) {
        if (!fields_.is_list(key, value)) return;
        field.resize(value.items().size());
        for (std::size_t i = 0; i < field.size(); ++i)
            if constexpr (std::same_as<Item, Step>)
                read_part(key, value.items()[i], field[i], i == 0 ? nullptr : &field[i - 1]);
            else
                read(key, value.items()[i], field[i]);
    }

    template <class Field>
    void read(std::string_view key, const Value& value, Field& field) {
        if constexpr (requires { fields_.read(key, value, field); }) {
            fields_.read(key, value, field);
        } else if constexpr (Named<Field>) {
            if (const auto found = fields_.read_name(key, value, all_names<Field>))
                field = static_cast<Field>(*found);
        } else if constexpr (std::is_enum_v<Field>) {
            std::underlying_type_t<Field> number{};
            read(key, value, number);
            field = static_cast<Field>(number);
        } else if constexpr (std::integral<Field>) {
            using Limits = std::numeric_limits<Field>;
            constexpr auto exact = static_cast<std::int64_t>(limit::seed);
            constexpr auto high = std::cmp_less(Limits::max(), exact)
                                      ? static_cast<std::int64_t>(Limits::max())
                                      : exact;
            if (fields_.read_whole(key, value, Limits::is_signed ? -high : 0, high))
                field = static_cast<Field>(value.integer());
        } else if constexpr (requires { complete(field, fields_); }) { // the others are taken
            const Value whole = spelt_out<Field>(value);
            read_part(key, whole.is_null() ? value : whole, field);
        }
    }

    void read_part(std::string_view key, const Value& value, auto& part, auto... more) {
        if (!fields_.is_object(key, value)) return;
        Fields given = fields_.inner(value, key);
        KeyReader{given, roster_}.read_all(part);
        complete(part, given, more...);
    }

    Fields& fields_;
    const Roster& roster_;
};

} // namespace

void read_keys(Fields& fields, const Roster& roster, Header& header) {
    KeyReader{fields, roster}.read_all(header);
}

void read_keys(Fields& fields, const Roster& roster, Fighter& fighter) {
    KeyReader{fields, roster}.read_all(fighter);
}

void read_keys(Fields& fields, const Roster& roster, Card& card) {
    KeyReader{fields, roster}.read_all(card);
}

void read_keys(Fields& fields, const Roster& roster, RuleEntry& rule) {
    KeyReader{fields, roster}.read_all(rule);
}

void read_keys(Fields& fields, const Roster& roster, StatValue& stat) {
    KeyReader{fields, roster}.read_all(stat);
}

void read_keys(Fields& fields, const Roster& roster, Event& event) {
    KeyReader reader{fields, roster};
    reader("time", event.time);
    std::visit([&](auto& body) { reader.read_all(body); }, event.body);
}

std::string name_from_key(std::string_view key) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    // One with a space is a name already, and so is "U-turn".
    constexpr std::size_t longest = 100;
    if (key.size() > longest || key.contains(' ') ||
        (!key.contains('_') && key.contains('-') && !is_small(key.front())))
        return std::string{key};
    std::string name;
    char before = ' ';
    for (char next : key) {
        if (next == '_' || next == '-') next = ' ';
        if (is_small(before) && next >= 'A' && next <= 'Z') name += ' ';
        name += before == ' ' && is_small(next) ? static_cast<char>(next - 'a' + 'A') : next;
        before = next;
    }
    return name;
}

} // namespace rollscope::log_reader
