#include "engine/report/english.hpp"

#include <algorithm>
#include <array>

namespace rollscope {
namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

} // namespace

std::string listed(std::span<const std::string> items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i)
        text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
    return text;
}

std::string possessive(std::string_view name) { return std::string{name} + "'s"; }

std::string plural_of(std::string_view predicate) {
    std::string_view verb = predicate.substr(0, predicate.find_first_of(" ,"));
    const std::string rest{predicate.substr(verb.size())};
    if (verb == "is") return "are" + rest;
    if (verb == "has") return "have" + rest;
    const auto ends_verb = [&](std::string_view ending) { return verb.ends_with(ending); };
    if (verb.size() > 4 && ends_verb("ies"))
        return std::string{verb.substr(0, verb.size() - 3)} + 'y' + rest;
    if (std::ranges::any_of(std::array{"sses", "shes", "ches", "xes", "oes"}, ends_verb))
        verb.remove_suffix(2);
    else if (ends_verb("s"))
        verb.remove_suffix(1);
    return std::string{verb} + rest;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::string uncapitalised(std::string text) {
    if (text.size() > 1 && is_capital(text[0]) && !is_capital(text[1])) text[0] += 'a' - 'A';
    return text;
}

std::string words_of_key(std::string_view key) {
    std::string text{key};
    std::ranges::replace_if(text, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return capitalised(std::move(text));
}

} // namespace rollscope
