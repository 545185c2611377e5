// The keys of one object of a log, read with patience: every mistake is noted, and reading goes on.
#pragma once

#include "engine/base/value.hpp"
#include "engine/replay/log_reader/mistakes.hpp"

#include <initializer_list>

namespace rollscope::log_reader {

// Whatever their case and underscores, so that `maxHp` is `max_hp`.
bool same_word(std::string_view one, std::string_view another);

// Null counts as left out.
const Value& member_of(const Value& table, std::string_view key);

// As a message quotes it.
std::string shown(const Value& value);

class Fields {
public:
    // `subject` begins each message: "damage", "fighter 2".
    Fields(const Value& table, std::string subject, Mistakes& mistakes);

    // Of an object inside this one.
    Fields inner(const Value& table, std::string_view name) const;

    const Value& operator[](std::string_view key) const { return member_of(table_, key); }

    // The same, and makes it a key of this object. It is null for a key that was taken before.
    const Value& take(std::string_view key);

    // Once all keys are taken: refuses any other that looks meant for one that was left out.
    void check_spelling();

    // A misspelt key counts, so that it is one mistake and not two.
    bool has(std::string_view key) const;

    // What is wrong with an earlier line may be why this one does not make sense.
    bool follows_a_mistake() const { return mistakes_.any(); }

    const Origin& where() const { return mistakes_.where(); }

    void need(std::initializer_list<std::string_view> keys);
    void lacks(std::string_view key, std::string_view advice);
    void wrong(std::string_view key, const Value& value, std::string_view expected);
    void complain(std::string_view what);
    void over_limit(std::size_t most, std::string_view of_what);

    // Each notes a mistake and gives false if the value is of another kind.
    bool is_object(std::string_view key, const Value& value);
    bool is_list(std::string_view key, const Value& value);
    bool read(std::string_view key, const Value& value, bool& flag);
    bool read(std::string_view key, const Value& value, double& number);
    bool read(std::string_view key, const Value& value, std::string& text);
    bool read_whole(std::string_view key, const Value& value, std::int64_t low, std::int64_t high);
    std::optional<std::size_t> read_name(std::string_view key, const Value& value,
                                         std::span<const std::string_view> names);

private:
    const Value& table_;
    std::string subject_;
    Mistakes& mistakes_;
    std::vector<std::string_view> taken_;
    std::vector<std::string_view> misspelt_;
};

} // namespace rollscope::log_reader
