// The options under [rules] that choose between readings of a game's sources.
#pragma once

#include "engine/schema/binding.hpp"

namespace rollscope {

// Binds such options, each a flag or a choice whose default is its member's, under one heading.
struct ReadingsUnder {
    const char* heading;

    template <class Options, class Reading>
    Binding<Options> operator()(Reading Options::* member, const char* key, const char* label,
                                const char* help) const {
        const Reading usual = Options{}.*member;
        Field made;
        if constexpr (std::same_as<Reading, bool>)
            made = field::flag(key, label, usual);
        else
            made = field::choice<Reading>(key, label).or_else(usual);
        return {member, std::move(made).explained(help).in_group(heading)};
    }
};

} // namespace rollscope
