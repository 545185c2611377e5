// A tree of plain data that remembers where it was written. Scenarios, content and reports all
// pass through it, which keeps the TOML and JSON libraries out of every header.
#pragma once

#include "engine/base/names.hpp"
#include "engine/base/problem.hpp"

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rollscope {

struct Member;

class Value {
public:
    using List = std::vector<Value>;
    using Table = std::vector<Member>; // in the order written

    Value();
    Value(bool flag);
    Value(double number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Table members);

    template <std::integral Integer>
    Value(Integer number) : Value(static_cast<double>(number)) {}

    template <Named Enum>
    Value(Enum choice) : Value(name_of(choice)) {}

    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    static Value list_of(std::span<const std::string> texts);

    bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
    bool is_flag() const { return std::holds_alternative<bool>(data_); }
    bool is_number() const { return std::holds_alternative<double>(data_); }
    bool is_text() const { return std::holds_alternative<std::string>(data_); }
    bool is_list() const { return std::holds_alternative<List>(data_); }
    bool is_table() const {
        return std::holds_alternative<Table>(data_) || std::holds_alternative<SharedTable>(data_);
    }
    bool is_whole() const; // a whole number that a double holds exactly

    // Each gives false, zero or nothing for a value of another type.
    bool flag() const;
    double number() const;
    std::int64_t integer() const;
    int small_integer() const { return static_cast<int>(integer()); } // once its range is checked
    const std::string& text() const;
    std::span<const Value> items() const;
    std::span<const Member> members() const;
    const Value& operator[](std::string_view key) const;

    template <Named Enum>
    Enum choice() const {
        return from_name<Enum>(text()).value_or(Enum{});
    }

    // Each first turns a value of another type into an empty list or table.
    List& as_list();
    Table& as_table();
    Value& slot(std::string_view key);
    Value& set(std::string_view key, Value value); // returns *this
    void erase(std::string_view key);

    // Tables merge key by key; anything else in `top` replaces what is here.
    void overlay(const Value& top);

    // Makes a table cheap to copy. Its copies share its members, until one of them is changed.
    Value& share();

    const Origin& origin() const { return origin_; }
    Value& from(Origin origin);
    Value& all_from(const Origin& origin); // this and everything in it

    // Origins do not count.
    bool operator==(const Value& other) const;

private:
    using SharedTable = std::shared_ptr<const Table>;

    std::variant<std::monostate, bool, double, std::string, List, Table, SharedTable> data_;
    Origin origin_;
};

struct Member {
    std::string key;
    Value value;

    bool operator==(const Member&) const = default;
};

// Equal but for the order of the keys of their tables.
bool same_in_any_order(const Value& one, const Value& another);

} // namespace rollscope
