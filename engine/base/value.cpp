#include "engine/base/value.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope {

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string{text}) {}
Value::Value(const char* text) : data_(std::string{text}) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Table members) : data_(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::list_of(std::span<const std::string> texts) {
    return List(texts.begin(), texts.end());
}

bool Value::is_whole() const {
    return is_number() && std::abs(number()) <= 0x1p53 && number() == std::trunc(number());
}

bool Value::flag() const { return is_flag() && std::get<bool>(data_); }
double Value::number() const { return is_number() ? std::get<double>(data_) : 0; }
std::int64_t Value::integer() const { return is_whole() ? static_cast<std::int64_t>(number()) : 0; }

const std::string& Value::text() const {
    static const std::string none;
    return is_text() ? std::get<std::string>(data_) : none;
}

std::span<const Value> Value::items() const {
    return is_list() ? std::get<List>(data_) : std::span<const Value>{};
}

std::span<const Member> Value::members() const {
    if (const auto* shared = std::get_if<SharedTable>(&data_)) return **shared;
    return is_table() ? std::get<Table>(data_) : std::span<const Member>{};
}

const Value& Value::operator[](std::string_view key) const {
    static const Value none;
    for (const Member& member : members())
        if (member.key == key) return member.value;
    return none;
}

Value::List& Value::as_list() { return is_list() ? std::get<List>(data_) : data_.emplace<List>(); }

Value::Table& Value::as_table() {
    if (const auto* shared = std::get_if<SharedTable>(&data_)) data_ = Table{**shared};
    return is_table() ? std::get<Table>(data_) : data_.emplace<Table>();
}

Value& Value::slot(std::string_view key) {
    Table& table = as_table();
    for (Member& member : table)
        if (member.key == key) return member.value;
    return table.emplace_back(std::string{key}).value;
}

Value& Value::set(std::string_view key, Value value) {
    slot(key) = std::move(value);
    return *this;
}

void Value::erase(std::string_view key) {
    std::erase_if(as_table(), [&](const Member& member) { return member.key == key; });
}

void Value::overlay(const Value& top) {
    if (!is_table() || !top.is_table()) {
        *this = top;
        return;
    }
    origin_ = top.origin_;
    for (const Member& member : top.members()) slot(member.key).overlay(member.value);
}

Value& Value::share() {
    if (auto* own = std::get_if<Table>(&data_))
        data_ = std::make_shared<const Table>(std::move(*own));
    return *this;
}

Value& Value::from(Origin origin) {
    origin_ = std::move(origin);
    return *this;
}

Value& Value::all_from(const Origin& origin) {
    if (is_list())
        for (Value& item : as_list()) item.all_from(origin);
    if (is_table())
        for (Member& member : as_table()) member.value.all_from(origin);
    return from(origin);
}

bool Value::operator==(const Value& other) const {
    if (!is_table() || !other.is_table()) return data_ == other.data_;
    return members().data() == other.members().data() ||
           std::ranges::equal(members(), other.members());
}

bool same_in_any_order(const Value& one, const Value& another) {
    if (one.is_list() && another.is_list())
        return std::ranges::equal(one.items(), another.items(), same_in_any_order);
    if (!one.is_table() || !another.is_table()) return one == another;
    return one.members().size() == another.members().size() &&
           std::ranges::all_of(one.members(), [&](const Member& member) {
               return same_in_any_order(member.value, another[member.key]);
           });
}

} // namespace rollscope
