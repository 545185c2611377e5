// Names of enumerators. An enum opts in with a `names_of` overload that lists them in order.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace rollscope {

template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> names(Text... text) {
    return {text...};
}

template <class Enum>
concept Named = requires(Enum value) { names_of(value); };

template <Named Enum>
constexpr auto all_names = names_of(Enum{});

template <Named Enum>
constexpr std::size_t count_of = all_names<Enum>.size();

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
    return all_names<Enum>[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (std::size_t i = 0; i < count_of<Enum>; ++i)
        if (all_names<Enum>[i] == name) return static_cast<Enum>(i);
    return std::nullopt;
}

} // namespace rollscope
