#include "viewer/model/document/renamed_goal.hpp"

#include "engine/base/text.hpp"
#include "engine/schema/condition_text.hpp"

namespace rollscope::viewer {

std::string renamed_goal(std::string_view condition, std::span<const Fighter> before,
                         std::span<const Fighter> after) {
    std::vector<std::string> known;
    known.reserve(before.size());
    for (const Fighter& fighter : before) known.push_back(fighter.name);
    std::string text;
    // A name is an argument, or what `winner` is compared with.
    for (std::size_t sign = 0; (sign = condition.find_first_of("(,=")) != std::string_view::npos;) {
        const std::string_view rest = after_blanks(condition.substr(sign + 1));
        const LeadingName found =
            leading_name(rest, condition[sign] == '=' ? NameEnd::at_connective : NameEnd::at_comma);
        text += condition.substr(0, condition.size() - rest.size());
        condition = rest;
        const auto meant = names_meant(found.name, known);
        if (meant.size() != 1 || from_name<Outcome>(found.name) ||
            after[meant.front()].name == known[meant.front()])
            continue;
        const std::string& name = after[meant.front()].name;
        const std::string quote = is_word(name) && !from_name<Outcome>(lower_case(name)) ? ""
                                  : name.contains('"')                                   ? "'"
                                                                                         : "\"";
        text.append(quote).append(name).append(quote);
        condition.remove_prefix(found.length);
    }
    return text.append(condition);
}

} // namespace rollscope::viewer
