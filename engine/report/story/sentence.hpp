// A sentence built of clauses, which drops the least of them to stay short.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rollscope {

// A `key` clause is dropped only if the vital ones need its room, and a `vital` one never.
enum class Importance : std::uint8_t { detail, minor, major, key, vital };

class Sentence {
public:
    static constexpr std::size_t usual_length = 88; // a line of the stage in a small window

    // Clauses in a row with one subject share it: "A deals 5 and fells B; C resists Burn."
    void add(std::string subject, std::string predicate, Importance importance);

    // Words that follow the last clause, and go if it goes.
    void extend(std::string words, Importance importance);

    bool empty() const { return clauses_.empty(); }
    bool ends_with(std::string_view words) const {
        return !empty() && clauses_.back().words.ends_with(words);
    }
    bool has(Importance at_least) const;

    // The first clause always stays, and the vital ones can make it longer than `length`.
    std::string text(std::size_t length = usual_length) const;

private:
    struct Clause {
        std::string subject; // empty for an extension
        std::string words;
        Importance importance = Importance::detail;
    };

    static std::string joined(const std::vector<Clause>& clauses);

    std::vector<Clause> clauses_;
};

} // namespace rollscope
