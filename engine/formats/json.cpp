#include "engine/formats/json.hpp"

#include "engine/base/types.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rollscope {
namespace {

using Json = nlohmann::ordered_json;

// A replay's header holds a scenario, which may itself nest to the limit.
constexpr std::size_t deepest = limit::nesting + 2;

constexpr std::size_t widest = 2 * limit::entries; // its own entries, and the shipped ones

// Builds a Value straight from the parser's events.
class JsonBuilder {
public:
    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_unsigned(std::uint64_t number) { return add(number); }
    bool number_float(double number, const std::string&) { return add(number); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Value::Table{}); }
    bool start_array(std::size_t) { return open(Value::List{}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        open_.back().as_table().emplace_back(std::move(name));
        if (open_.back().members().size() > widest)
            error_ = fmt::format("an object is over the limit of {} keys", widest);
        return error_.empty();
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception&) {
        error_ = fmt::format("not valid JSON at column {}", position);
        return false;
    }

    std::expected<Value, std::string> finish() && {
        if (!error_.empty()) return std::unexpected{std::move(error_)};
        return std::move(root_);
    }

private:
    bool add(Value value) {
        if (open_.empty())
            root_ = std::move(value);
        else if (open_.back().is_list())
            open_.back().as_list().push_back(std::move(value));
        else
            open_.back().as_table().back().value = std::move(value);
        return true;
    }

    bool open(Value container) {
        if (open_.size() == deepest)
            error_ = fmt::format("nesting is over the limit of {}", limit::nesting);
        open_.push_back(std::move(container));
        return error_.empty();
    }

    bool close() {
        Value done = std::move(open_.back());
        open_.pop_back();
        return add(std::move(done));
    }

    Value root_;
    std::vector<Value> open_;
    std::string error_;
};

Json convert(const Value& value) {
    if (value.is_flag()) return value.flag();
    if (value.is_whole()) return value.integer();
    if (value.is_number()) return value.number();
    if (value.is_text()) return value.text();
    if (value.is_null()) return nullptr;
    Json json = value.is_list() ? Json::array() : Json::object();
    for (const Value& item : value.items()) json.push_back(convert(item));
    for (const Member& member : value.members()) json[member.key] = convert(member.value);
    return json;
}

} // namespace

std::expected<Value, std::string> parse_json(std::string_view text) {
    JsonBuilder builder;
    Json::sax_parse(text, &builder);
    return std::move(builder).finish();
}

std::string to_json(const Value& value, JsonLayout layout) {
    return convert(value).dump(layout == JsonLayout::indented ? 2 : -1, ' ', false,
                               Json::error_handler_t::replace);
}

} // namespace rollscope
