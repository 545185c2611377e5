// The writer and the reader of any type that has a `keys` function in this namespace. Beside what
// codec_keys.hpp uses, `io.as(key, field, form)` leaves a field to the form's `write` and `read`.
#pragma once

#include "engine/replay/codec_keys.hpp"

#include <cmath>

namespace rollscope::codec {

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

    Writer& as(std::string_view key, const auto& field, const auto& form) {
        members_.emplace_back(std::string{key}, form.write(field));
        return *this;
    }

    Value finish() && { return std::move(members_); }

    template <class Field>
    static Value write(const Field& field) {
        if constexpr (std::constructible_from<Value, Field>) {
            return field;
        } else if constexpr (std::is_enum_v<Field>) {
            return index(field);
        } else {
            Writer inner;
            keys(inner, field);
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
        return list_of(items);
    }

    template <class Item, std::size_t Size>
    static Value write(const std::array<Item, Size>& items) {
        return list_of(items);
    }

private:
    static Value list_of(const auto& items) {
        Value::List list;
        list.reserve(items.size());
        for (const auto& item : items) list.push_back(write(item));
        return list;
    }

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
        if (!table_[key].is_null()) return (*this)(key, field);
        field = Field{};
        return *this;
    }

    Reader& as_flag(std::string_view key, double& number) {
        bool flag = false;
        (*this)(key, flag);
        number = flag ? 1 : 0;
        return *this;
    }

    Reader& as(std::string_view key, auto& field, const auto& form) {
        if (reading_.error.empty() && !form.read(table_[key], field)) fail(key);
        return *this;
    }

    void fail(std::string_view key) {
        if (!reading_.error.empty()) return;
        reading_.error = "\"" + std::string{key} + "\" " +
                         (table_[key].is_null() ? "is missing" : "has a value that cannot be");
    }

private:
    static bool read(const Value& value, Value& field) {
        field = value;
        return !value.is_null();
    }

    static bool read(const Value& value, bool& field) {
        field = value.flag();
        return value.is_flag();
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

    template <class Item, std::size_t Size>
    bool read(const Value& value, std::array<Item, Size>& field) {
        if (value.items().size() != Size) return false;
        for (std::size_t i = 0; i < Size; ++i)
            if (!read(value.items()[i], field[i])) return false;
        return true;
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
        } else if constexpr (std::floating_point<Field>) {
            field = static_cast<Field>(value.number());
            return value.is_number();
        } else if constexpr (std::integral<Field>) {
            field = static_cast<Field>(value.integer());
            return value.is_whole() && std::in_range<Field>(value.integer());
        } else {
            if (!value.is_table()) return false;
            Reader inner{value, reading_};
            keys(inner, field);
            return reading_.error.empty();
        }
    }

    const Value& table_;
    Reading& reading_;
};

} // namespace rollscope::codec
