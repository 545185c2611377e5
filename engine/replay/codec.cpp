#include "engine/replay/codec.hpp"

#include "engine/base/text.hpp"
#include "engine/replay/codec_keys.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

constexpr double longest_seconds = 1e9;

class Writer {
public:
    template <class Field>
    Writer& operator()(std::string_view key, const Field& field) {
        members_.emplace_back(std::string{key}, write(field));
        return *this;
    }

    template <class Field>
    Writer& unless_default(std::string_view key, const Field& field) {
        return field == Field{} ? *this : (*this)(key, field);
    }

    Writer& as_flag(std::string_view key, double number) { return (*this)(key, number != 0); }

    Value finish() && { return std::move(members_); }

    template <class Field>
    static Value write(const Field& field) {
        if constexpr (std::constructible_from<Value, Field>) {
            return field;
        } else if constexpr (std::is_enum_v<Field>) {
            return index(field);
        } else {
            Writer inner;
            codec::keys(inner, field);
            return std::move(inner).finish();
        }
    }

    static Value write(Time time) { return Seconds{time}.count(); }
    static Value write(const Terrain& terrain) { return terrain.text(); }

    template <class Item>
    static Value write(const std::optional<Item>& item) {
        return item ? write(*item) : Value{};
    }

    template <class Item>
    static Value write(const std::vector<Item>& items) {
        Value::List list;
        list.reserve(items.size());
        for (const Item& item : items) list.push_back(write(item));
        return list;
    }

private:
    Value::Table members_;
};

struct Reading {
    std::size_t fighters = 0;
    std::string error;
};

class Reader {
public:
    Reader(const Value& table, Reading& reading) : table_(table), reading_(reading) {}

    template <class Field>
    Reader& operator()(std::string_view key, Field& field) {
        if (reading_.error.empty() && !read(table_[key], field)) fail(key);
        return *this;
    }

    template <class Field>
    Reader& unless_default(std::string_view key, Field& field) {
        return table_[key].is_null() ? *this : (*this)(key, field);
    }

    Reader& as_flag(std::string_view key, double& number) {
        bool flag = false;
        (*this)(key, flag);
        number = flag ? 1 : 0;
        return *this;
    }

private:
    void fail(std::string_view key) {
        if (!reading_.error.empty()) return;
        reading_.error = fmt::format(
            "\"{}\" {}", key, table_[key].is_null() ? "is missing" : "has a value that cannot be");
    }

    static bool read(const Value& value, Value& field) {
        field = value;
        return value.is_table();
    }

    static bool read(const Value& value, bool& field) {
        field = value.flag();
        return value.is_flag();
    }

    static bool read(const Value& value, double& field) {
        field = value.number();
        return value.is_number();
    }

    static bool read(const Value& value, std::string& field) {
        field = value.text();
        return value.is_text();
    }

    static bool read(const Value& value, Terrain& field) {
        field = Terrain::parse(value.text()).value_or(Terrain{});
        return !field.empty();
    }

    static bool read(const Value& value, Time& field) {
        if (!value.is_number() || value.number() < 0 || value.number() > longest_seconds)
            return false;
        field = Time{std::llround(value.number() * 1000)};
        return true;
    }

    template <class Item>
    bool read(const Value& value, std::optional<Item>& field) {
        return read(value, field.emplace());
    }

    template <class Item>
    bool read(const Value& value, std::vector<Item>& field) {
        field.reserve(value.items().size());
        for (const Value& item : value.items())
            if (!read(item, field.emplace_back())) return false;
        return value.is_list();
    }

    template <class Field>
    bool read(const Value& value, Field& field) {
        if constexpr (Named<Field>) {
            field = value.choice<Field>();
            return name_of(field) == value.text();
        } else if constexpr (std::same_as<Field, FighterId>) {
            field = static_cast<FighterId>(value.integer());
            return value.is_whole() && value.integer() >= 0 &&
                   std::cmp_less(value.integer(), reading_.fighters);
        } else if constexpr (std::is_enum_v<Field>) {
            field = static_cast<Field>(value.integer());
            return value.is_whole() && std::cmp_equal(index(field), value.integer());
        } else if constexpr (std::integral<Field>) {
            field = static_cast<Field>(value.integer());
            return value.is_whole() && std::in_range<Field>(value.integer());
        } else {
            if (!value.is_table()) return false;
            Reader inner{value, reading_};
            codec::keys(inner, field);
            return reading_.error.empty();
        }
    }

    const Value& table_;
    Reading& reading_;
};

template <std::size_t Index = 0>
std::optional<EventBody> body_of_type(std::string_view type) {
    if constexpr (Index == std::variant_size_v<EventBody>)
        return std::nullopt;
    else if (std::variant_alternative_t<Index, EventBody>::type == type)
        return EventBody{std::in_place_index<Index>};
    else
        return body_of_type<Index + 1>(type);
}

} // namespace

Value encode(const Header& header) { return Writer::write(header); }
Value encode(const Steps& steps) { return Writer::write(steps); }
Value encode(const Card& card) { return Writer::write(card); }
Value encode(const RuleEntry& rule) { return Writer::write(rule); }

Value encode(const Event& event, EventIndex i) {
    Writer writer;
    writer("i", i)("time", event.time)("type", event.type()).unless_default("cause", event.cause);
    std::visit([&](const auto& body) { codec::keys(writer, body); }, event.body);
    return std::move(writer).finish();
}

std::expected<Header, std::string> decode_header(const Value& value) {
    Reading reading{.fighters = value["fighters"].items().size()};
    Reader reader{value, reading};
    Header header;
    codec::keys(reader, header);
    if (!reading.error.empty()) return std::unexpected{std::move(reading.error)};
    return header;
}

std::expected<Event, std::string> decode_event(const Value& value, std::size_t fighters) {
    auto body = body_of_type(value["type"].text());
    if (!body)
        return std::unexpected{in_quotes(value["type"].text()) + " is not a known type of event"};
    Event event{.body = std::move(*body)};
    Reading reading{.fighters = fighters + (event.is<event::Arrival>() ? 1 : 0)};
    Reader reader{value, reading};
    reader("time", event.time).unless_default("cause", event.cause);
    std::visit([&](auto& fields) { codec::keys(reader, fields); }, event.body);
    if (!reading.error.empty()) return std::unexpected{std::move(reading.error)};
    return event;
}

} // namespace rollscope
