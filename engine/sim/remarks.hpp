// What a set-up has to say about how far its results can be trusted.
#pragma once

#include "engine/base/problem.hpp"
#include "engine/sim/rule.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rollscope {

// The result is right for what was typed, but the user may have meant something else.
struct Warning {
    std::string kind; // for programs: "migrated"
    std::string text;

    // With the file's name and the line before the text. Reports travel, so its folder is left out.
    static Warning at(Origin where, std::string kind, std::string what) {
        if (where.line > 0 && where.source)
            where.source =
                Origin::named(std::filesystem::path{*where.source}.filename().string()).source;
        where.column = 0;
        return {std::move(kind), Problem{std::move(where), std::move(what)}.text()};
    }
    bool operator==(const Warning&) const = default;
};

using Warnings = std::vector<Warning>;

struct Remarks {
    // What the game does in any such fight and Rollscope does not; the cards add their own.
    std::vector<std::string> unmodelled;
    Warnings warnings;
    // Reports list every `assumed` rule of the game but these, which cannot come into play.
    std::vector<std::string_view> idle_rules;
    // The same for the entries that the scenario refers to, each as its collection and its key.
    std::vector<std::pair<std::string, std::string>> idle_content;
    // The rules that the scenario's options change, by key, as they now read.
    std::map<std::string_view, std::string> restated;

    void restate_if(const Rule& rule, bool changed, std::string sentence) {
        if (changed) restated[rule.key] = std::move(sentence);
    }
    std::string sentence_of(const Rule& rule) const {
        const auto found = restated.find(rule.key);
        return found == restated.end() ? std::string{rule.sentence} : found->second;
    }

    void applies_if(const Rule& rule, bool in_play) {
        if (!in_play) idle_rules.push_back(rule.key);
    }
};

} // namespace rollscope
